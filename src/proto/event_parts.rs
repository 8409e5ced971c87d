//! The parts of an event that lie inside its oneofs.

use super::event::{Change, State};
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

    /// When the game finished, if it has.
    pub(crate) fn finished(&self) -> Option<prost_types::Timestamp> {
        self.finish_time.or(self.time).filter(|_| self.phase() == pb::Phase::Finished)
    }
}
