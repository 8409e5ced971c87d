use super::{Game, Resting, WaitingToRoll, sealed};
use crate::engine::ladders::table::Turn;
use crate::engine::ladders::{Player, View};
use crate::engine::{Event, Phase, Time};

/// The turn is kept, but it has no deadline and nobody can roll.
#[derive(Debug)]
pub struct Paused {
    pub(super) turn: Turn,
}

impl Game<Paused> {
    /// The player who rolls next, once the game is resumed.
    pub fn current_player(&self) -> &Player {
        self.table.player(self.state.turn)
    }

    /// Goes on with the same turn, and a fresh deadline.
    pub fn resume(self, now: Time) -> (Game<WaitingToRoll>, Event) {
        let Self { mut table, state } = self;
        table.record_event();
        (Game { state: WaitingToRoll::new(&table, state.turn, now), table }, Event::Resumed)
    }
}

impl Resting for Paused {}

impl sealed::Viewed for Paused {
    fn view(game: &Game<Self>) -> View<'_> {
        View { turn: Some(game.state.turn), ..View::new(&game.table, Phase::Paused) }
    }
}
