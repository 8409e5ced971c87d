use super::{Finished, Game, Lobby, Paused, Resting, WaitingToRoll, sealed};
use crate::engine::ladders::View;
use crate::engine::{EndReason, Event, Phase};

/// The game is over with no result. Nothing leads on, and it has neither a ranking nor a winner.
#[derive(Debug)]
pub struct Cancelled {
    pub(super) ending: EndReason,
}

/// The states where a game can be cancelled: all that it rests in, but for [`Cancelled`] itself.
pub trait Cancellable: Resting {}

impl Cancellable for Lobby {}
impl Cancellable for WaitingToRoll {}
impl Cancellable for Paused {}
impl Cancellable for Finished {}

impl<S: Cancellable> Game<S> {
    /// Ends the game with no result, or withdraws the result that it has. The tokens stay where they are.
    pub fn cancel(self, reason: &str) -> (Game<Cancelled>, Event) {
        self.cancel_as(EndReason::Cancelled, reason)
    }

    pub(in crate::engine::ladders) fn cancel_as(self, ending: EndReason, reason: &str) -> (Game<Cancelled>, Event) {
        let voided = self.view().phase() == Phase::Finished;
        let mut table = self.table;
        table.record_event();
        (Game { table, state: Cancelled { ending } }, Event::Cancelled { reason: reason.into(), voided })
    }
}

impl Resting for Cancelled {}

impl sealed::Viewed for Cancelled {
    fn view(game: &Game<Self>) -> View<'_> {
        View { end: Some((game.state.ending, &[])), ..View::new(&game.table, Phase::Finished) }
    }
}
