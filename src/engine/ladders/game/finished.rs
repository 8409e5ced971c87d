use super::{Game, Resting, sealed};
use crate::engine::ladders::table::Table;
use crate::engine::ladders::{Player, View};
use crate::engine::{EndReason, Phase};

/// The game is over and everyone who played has a rank. Only an undo or a cancellation leads on.
#[derive(Debug)]
pub struct Finished {
    pub(super) reason: EndReason,
    /// In seat order. 0 is no rank.
    pub(super) ranks: Vec<u32>,
}

impl Game<Finished> {
    pub(super) fn finish(table: Box<Table>, reason: EndReason) -> Self {
        Self { state: Finished { reason, ranks: table.ranks(reason) }, table }
    }

    /// Why the game finished.
    pub fn reason(&self) -> EndReason {
        self.state.reason
    }

    /// Every player who has a rank, from first place to last. Those who left come after those who stayed.
    pub fn ranking(&self) -> Vec<&Player> {
        let mut tokens: Vec<_> = self.view().tokens().filter(|token| token.rank.is_some()).collect();
        tokens.sort_by_key(|token| token.rank);
        tokens.into_iter().map(|token| token.player).collect()
    }

    /// The player in first place. `None` if every player has left.
    pub fn winner(&self) -> Option<&Player> {
        self.view().winner()
    }
}

impl Resting for Finished {}

impl sealed::Viewed for Finished {
    fn view(game: &Game<Self>) -> View<'_> {
        View { end: Some((game.state.reason, &game.state.ranks)), ..View::new(&game.table, Phase::Finished) }
    }
}
