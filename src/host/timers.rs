use std::collections::BTreeSet;
use std::sync::Arc;

use crate::engine::Time;

/// When to look at which game. A timer only asks the engine whether a deadline has passed, so one
/// that is out of date, or set twice, does no harm.
#[derive(Debug, Default)]
pub(super) struct Timers(BTreeSet<(Time, Arc<str>)>);

impl Timers {
    pub(super) fn set(&mut self, due: Time, game_id: Arc<str>) {
        self.0.insert((due, game_id));
    }

    pub(super) fn clear(&mut self, due: Time, game_id: Arc<str>) {
        self.0.remove(&(due, game_id));
    }

    pub(super) fn next(&self) -> Option<Time> {
        self.0.first().map(|(due, _)| *due)
    }

    pub(super) fn pop_first(&mut self) -> Option<(Time, Arc<str>)> {
        self.0.pop_first()
    }

    /// The longest overdue first, so that games take turns.
    pub(super) fn pop_due(&mut self, now: Time) -> Option<(Time, Arc<str>)> {
        self.next().filter(|due| *due <= now).and_then(|_| self.pop_first())
    }
}
