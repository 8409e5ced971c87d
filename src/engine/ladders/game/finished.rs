use super::{Game, Resting, sealed};
use crate::engine::ladders::View;
use crate::engine::ladders::table::Table;
use crate::engine::{EndReason, Phase};

/// The game is over and everyone has a rank. Only an undo leads on.
#[derive(Debug)]
pub struct Finished {
    pub(super) reason: EndReason,
    /// In seat order.
    pub(super) ranks: Vec<u32>,
}

impl Game<Finished> {
    pub(super) fn finish(table: Box<Table>, reason: EndReason) -> Self {
        Self { state: Finished { reason, ranks: table.ranks() }, table }
    }

    /// Why the game finished.
    pub fn reason(&self) -> EndReason {
        self.state.reason
    }
}

impl Resting for Finished {}

impl sealed::Viewed for Finished {
    fn view(game: &Game<Self>) -> View<'_> {
        View { end: Some((game.state.reason, &game.state.ranks)), ..View::new(&game.table, Phase::Finished) }
    }
}
