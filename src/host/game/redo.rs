//! Makes an event of a save again. It need only have been legal, so it need not be what the server would choose today.

use super::repeats::command_of;
use crate::engine::snake::Path;
use crate::engine::{AnyGame, Applied, Clock, Command, Event, Time};
use crate::proto as pb;
use crate::proto::event::Change;

/// What could have made an event.
pub(super) enum Cause<'a> {
    Call(Command),
    /// A caller's steps. A snake on the clock once took them too.
    Steps(Path),
    Clock(Clock),
    Removal(&'a str),
    Abandonment,
    Import,
    Erasure(&'a str),
}

impl<'a> Cause<'a> {
    pub(super) fn of(event: &'a pb::Event) -> Option<Self> {
        Some(match (command_of(event), event.change.as_ref()?) {
            (Some(Command::Slither(path)), Change::SnakeMoved(_)) => Self::Steps(path),
            (Some(command), _) => Self::Call(command),
            (None, Change::Rolled(_) | Change::TurnSkipped(_)) => Self::Clock(Clock::Turn),
            (None, Change::SnakeMoved(moved)) if moved.timed_out => Self::Clock(Clock::Tick),
            (None, Change::Left(left)) => Self::Removal(&left.player_id),
            (None, Change::Cancelled(_)) => Self::Abandonment,
            (None, Change::Imported(_)) => Self::Import,
            (None, Change::Erased(erased)) => Self::Erasure(&erased.alias),
            (None, _) => return None,
        })
    }

    pub(super) fn redo(self, game: AnyGame, saved: &pb::Event, time: Time) -> Applied<AnyGame> {
        let had_finished = game.end_reason().is_some();
        let (game, event) = match self {
            Self::Call(command) => game.apply(&command, time),
            Self::Steps(path) => game.step(&path, time),
            Self::Clock(clock) => game.meet(clock, time),
            Self::Removal(player) => game.time_out_player(player, time),
            Self::Abandonment => game.abandon(),
            Self::Import => game.import(time),
            Self::Erasure(alias) => game.mark(Event::Erased(alias.into()), time),
        };
        // A save shows the ranks only where they do not follow from the players' positions.
        let says_finished = saved.phase() == pb::Phase::Finished || game.end_reason().is_some();
        let is_by_position = !had_finished && says_finished && !saved.ranks_by_more_than_position();
        (if is_by_position { game.rank_by_position() } else { game }, event)
    }
}
