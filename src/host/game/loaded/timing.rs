//! When a game's deadlines come, whichever clock has set them.
//!
//! The times of a game's events never decrease. So after a clock that was fast, they stand still until the true time
//! has caught up with them, while the rules go by the true time.

use std::time::Duration;

use super::LoadedGame;
use crate::engine::{AnyView, Clock, Phase, Time};
use crate::host::game::holds::{Holds, Latest};

/// How far the nodes' clocks may be apart before one of them counts as fast.
const SKEW: Duration = Duration::from_secs(1);

impl LoadedGame {
    /// When this node will next act in the game.
    pub(crate) fn next_due(&self, holds: &Holds) -> Option<Time> {
        holds.first(&self.engine, self.latest()).map(|held| held.due)
    }

    /// The clock that has run out, if one has.
    pub(crate) fn overdue(&self, holds: &Holds) -> Option<Clock> {
        let held = holds.first(&self.engine, self.latest())?;
        (held.due <= self.time_for_rules(holds.now)).then_some(held.deadline.clock)
    }

    /// Notes when the latest event could first be seen. The time that its commit took is nobody's to lose.
    pub(crate) fn note_shown(&mut self, now: Time) {
        let deadline = self.engine.deadline();
        let kept = if self.lag.0 == deadline { self.lag.1 } else { Duration::ZERO };
        self.lag = (deadline, kept.max(now.since(self.updated)));
    }

    fn has_people(&self) -> bool {
        matches!(self.engine.view(), AnyView::Ladders(game) if game.tokens().any(|token| !token.player.is_bot()))
    }

    fn latest(&self) -> Latest {
        Latest { time: self.updated, lag: self.lag.1 }
    }

    /// Returns true if the latest event needs another in the same transaction: [`Clock::AtOnce`] is due.
    pub(crate) fn needs_follow_up(&self) -> bool {
        // FindGame's next caller would otherwise get what is left of this lobby's wait.
        let is_emptied = self.identity.queue.is_some() && self.engine.phase() == Phase::Lobby && !self.has_people();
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
