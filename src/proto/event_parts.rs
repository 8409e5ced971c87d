//! The parts of an event that lie inside its oneofs.

use super::event::{Change, State};
use super::time::time;
use crate::engine::Time;
use crate::proto as pb;

impl pb::Event {
    pub(crate) fn ladders(&self) -> Option<&pb::LaddersState> {
        match &self.state {
            Some(State::Ladders(state)) => Some(state),
            Some(State::Snake(_)) | None => None,
        }
    }

    pub(crate) fn snake(&self) -> Option<&pb::SnakeState> {
        match &self.state {
            Some(State::Snake(state)) => Some(state),
            Some(State::Ladders(_)) | None => None,
        }
    }

    /// Empty for Snake.
    pub(crate) fn players(&self) -> &[pb::PlayerState] {
        self.ladders().map_or(&[], |state| &state.players)
    }

    /// Of either game, in the order of their seats.
    pub(crate) fn player_ids(&self) -> impl Iterator<Item = &str> {
        let snake = self.snake().map(|state| &*state.player_id).filter(|id| !id.is_empty());
        self.players().iter().map(|player| &*player.id).chain(snake)
    }

    /// The player who has left a lobby with this event. No later state names them.
    pub(crate) fn lobby_leaver(&self) -> Option<&str> {
        match &self.change {
            Some(Change::Left(left)) if self.phase() == pb::Phase::Lobby => Some(&left.player_id),
            _ => None,
        }
    }

    /// The earliest of those that it shows.
    pub(crate) fn first_deadline(&self) -> Option<Time> {
        let of_state = match &self.state {
            Some(State::Ladders(state)) => state.turn_deadline.or(state.start_deadline),
            Some(State::Snake(state)) => state.step_deadline,
            None => None,
        };
        [of_state, self.idle_deadline].into_iter().filter_map(time).min()
    }

    /// Returns true if it finishes a game with ranks that do not follow from where the players stand.
    pub(crate) fn ranks_by_more_than_position(&self) -> bool {
        let mut stayed = Vec::from_iter(self.players().iter().filter(|player| !player.left));
        stayed.sort_by_key(|player| player.rank);
        // Those on the last cell are in the order that they came, and others who share a cell in the order of their seats.
        let last_cell = stayed.first().map_or(0, |winner| winner.cell);
        let is_out_of_place = |pair: &[&pb::PlayerState]| {
            let [ahead, behind] = [pair[0], pair[1]].map(|player| (player.cell, -player.seat));
            ahead < behind && behind.0 != last_cell
        };
        let has_result = self.phase() == pb::Phase::Finished && self.players().iter().any(|player| player.rank > 0);
        has_result && (self.players().iter().any(|player| player.rank == 0) || stayed.windows(2).any(is_out_of_place))
    }

    /// When the game finished, if it has.
    pub(crate) fn finished(&self) -> Option<prost_types::Timestamp> {
        self.finish_time.or(self.time).filter(|_| self.phase() == pb::Phase::Finished)
    }
}
