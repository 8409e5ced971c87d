//! When the server acts by itself.
//!
//! Every stored deadline is covered by a timer here, or will be handed over by the store in time.
//! A timer only asks its game whether a deadline has passed, so one that is out of date, or set
//! twice, does no harm.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use crate::engine::Time;
use crate::store::StoreInfo;

/// A timer is kept for a deadline this near, even if its game leaves the cache.
const NEAR: Duration = Duration::from_secs(60);
/// How far ahead the store hands over the others. It is longer than the pause between claims.
pub(crate) const HORIZON: Duration = Duration::from_secs(2);
/// How late the node that set a deadline may be before another steps in.
const TAKE_OVER_AFTER: Duration = Duration::from_millis(200);
/// The pause before a deadline is tried again after a failure.
const RETRY_AFTER: Duration = Duration::from_millis(250);

/// How often the store is asked for deadlines.
pub(crate) fn claim_every(store: &StoreInfo) -> Duration {
    Duration::from_millis(if store.shared { 100 } else { 500 })
}

/// When a shared store should hand a deadline that is set `now` to some node.
pub(super) fn claim_at(deadline: Time, now: Time) -> Time {
    if deadline <= now + NEAR {
        deadline + TAKE_OVER_AFTER
    } else {
        // Rounded down, so that most moves leave it as it is, and with it the store's index.
        let nanos = deadline.nanos() - HORIZON.as_nanos() as i64;
        let step = if deadline >= now + 3 * NEAR { NEAR.as_nanos() as i64 } else { 1 };
        Time::from_nanos(nanos / step * step)
    }
}

type Timer = (Time, Arc<str>);

/// When to look at which game.
#[derive(Debug, Default)]
pub(super) struct Deadlines {
    timers: BTreeSet<Timer>,
    /// Due timers whose games are not in memory.
    cold: BTreeSet<Timer>,
}

impl Deadlines {
    pub(super) fn set(&mut self, due: Time, game_id: Arc<str>) {
        self.timers.insert((due, game_id));
    }

    pub(super) fn replace(&mut self, game_id: &Arc<str>, old: Option<Time>, new: Option<Time>) {
        if let Some(old) = old.filter(|old| Some(*old) != new) {
            self.timers.remove(&(old, game_id.clone()));
        }
        if let Some(new) = new {
            self.set(new, game_id.clone());
        }
    }

    /// For a game that may have a deadline which no timer now covers.
    pub(super) fn retry_soon(&mut self, game_id: Arc<str>, now: Time) {
        // Rounded, so that a game has one such timer however many calls fail.
        let step = RETRY_AFTER.as_nanos() as i64;
        self.set(Time::from_nanos((now.nanos() / step + 1) * step), game_id);
    }

    /// For a game that leaves the cache. The store will hand its deadline over when that comes near.
    pub(super) fn forget_if_far(&mut self, game_id: &Arc<str>, deadline: Option<Time>, now: Time) {
        self.replace(game_id, deadline.filter(|deadline| *deadline > now + NEAR), None);
    }

    pub(super) fn next(&self) -> Option<Time> {
        self.timers.first().map(|(due, _)| *due)
    }

    /// The longest overdue first, so that games take turns.
    pub(super) fn pop_due(&mut self, now: Time) -> Option<Timer> {
        self.next().filter(|due| *due <= now).and_then(|_| self.timers.pop_first())
    }

    pub(super) fn push_cold(&mut self, timer: Timer) {
        self.cold.insert(timer);
    }

    pub(super) fn pop_cold(&mut self) -> Option<Timer> {
        self.cold.pop_first()
    }

    pub(super) fn has_cold(&self) -> bool {
        !self.cold.is_empty()
    }
}
