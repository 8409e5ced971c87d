//! When a game's deadlines come, whichever clock has set them.
//!
//! The times of a game's events never decrease. So after a clock that was fast, they stand still until the true time
//! has caught up with them, while the rules go by the true time.

use std::time::Duration;

use super::LoadedGame;
use crate::engine::{Command, Time};
use crate::host::game::Grace;

/// How far the nodes' clocks may be apart before one of them counts as fast.
const SKEW: Duration = Duration::from_secs(1);

impl LoadedGame {
    /// When this node will next act in the game.
    pub(crate) fn next_due(&self, grace: Grace) -> Option<Time> {
        self.clocks.first(&self.engine, self.updated, grace).map(|deadline| deadline.due)
    }

    /// What the server must do about a deadline that has come.
    pub(crate) fn overdue(&self, grace: Grace, now: Time) -> Option<Command> {
        let deadline = self.clocks.first(&self.engine, self.updated, grace)?;
        (deadline.due <= self.time_for_rules(now)).then(|| deadline.command(&self.engine))
    }

    /// Begins afresh any deadline that a fast clock has set further off than the rules allow.
    pub(crate) fn cap_deadlines(&mut self, now: Time) {
        if self.is_ahead_of(now) {
            let before = (self.clocks, self.engine.deadline());
            self.clocks = self.clocks.capped(&self.engine, now);
            self.engine.limit_deadline(now);
            self.deadlines_capped |= before != (self.clocks, self.engine.deadline());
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
