use super::{Finished, Game, Paused, Playing, Resting, sealed};
use crate::engine::{EndReason, Event, Phase};

/// The game is over with no result. Nothing leads on.
#[derive(Debug)]
pub struct Cancelled {
    pub(super) ending: EndReason,
}

/// The states where a game can be cancelled: all but [`Cancelled`] itself.
pub trait Cancellable: Resting {}

impl Cancellable for Playing {}
impl Cancellable for Paused {}
impl Cancellable for Finished {}

impl<S: Cancellable> Game<S> {
    /// Ends the game with no result, or withdraws the result that it has. The snake and its score stay.
    pub fn cancel(self, reason: &str) -> (Game<Cancelled>, Event) {
        self.cancel_as(EndReason::Cancelled, reason)
    }

    pub(in crate::engine::snake) fn cancel_as(mut self, ending: EndReason, reason: &str) -> (Game<Cancelled>, Event) {
        self.table.record_event();
        let event = Event::Cancelled { reason: reason.into(), voided: S::PHASE == Phase::Finished };
        (Game { table: self.table, state: Cancelled { ending } }, event)
    }
}

impl Resting for Cancelled {}

impl sealed::Phased for Cancelled {
    const PHASE: Phase = Phase::Finished;

    fn end_reason(&self) -> Option<EndReason> {
        Some(self.ending)
    }
}
