//! When a game's deadlines come, whichever clock has set them.
//!
//! The times of a game's events never decrease. So after a clock that was fast, they stand still until the true time
//! has caught up with them, while the rules go by the true time.

use std::time::Duration;

use super::LoadedGame;
use crate::engine::{Clock, Phase, Time};
use crate::host::game::{Grace, holds, still_in};

/// How far the nodes' clocks may be apart before one of them counts as fast.
const SKEW: Duration = Duration::from_secs(1);

impl LoadedGame {
    /// When this node will next act in the game.
    pub(crate) fn next_due(&self, grace: Grace) -> Option<Time> {
        holds::first(&self.engine, self.updated, grace).map(|held| held.due)
    }

    /// The clock that has run out, if one has.
    pub(crate) fn overdue(&self, grace: Grace, now: Time) -> Option<Clock> {
        let held = holds::first(&self.engine, self.updated, grace)?;
        (held.due <= self.time_for_rules(now)).then_some(held.deadline.clock)
    }

    /// Returns true if the latest event needs another in the same transaction: [`Clock::AtOnce`] is due.
    pub(crate) fn needs_follow_up(&self) -> bool {
        // FindGame's next caller would otherwise get what is left of this lobby's wait.
        let is_emptied =
            self.identity.queue.is_some() && self.engine.phase() == Phase::Lobby && still_in(self).is_empty();
        is_emptied || self.engine.deadlines().of_state.is_some_and(|deadline| deadline.clock == Clock::AtOnce)
    }

    /// Begins afresh any deadline that a fast clock has set further off than the rules allow.
    pub(crate) fn cap_deadlines(&mut self, now: Time) {
        if self.is_ahead_of(now) {
            let before = self.engine.deadlines();
            self.engine.limit_deadlines(now);
            self.deadlines_capped |= before != self.engine.deadlines();
        }
    }

    pub(crate) fn has_capped_deadlines(&self) -> bool {
        self.deadlines_capped
    }

    pub(super) fn time_for_rules(&self, now: Time) -> Time {
        if self.is_ahead_of(now) { now } else { now.max(self.updated) }
    }

    fn is_ahead_of(&self, now: Time) -> bool {
        self.updated > now + SKEW
    }
}
