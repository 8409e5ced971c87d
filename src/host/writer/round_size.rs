//! How many bytes a round may take.
//!
//! A move waits for the round under way, and then for its own. So while callers send moves one at a time, all other
//! work gets only a few milliseconds of each round. Without such callers it gets more, which shares each sync by more.

use std::time::{Duration, Instant};

/// How many times a short round's bytes a long one takes.
const LONG: usize = 8;
/// How long rounds stay short after a single move.
const STAY_SHORT: Duration = Duration::from_secs(10);
/// Where even the quickest commit takes longer than this, rounds grow in step, so that the wait is shared by more.
const QUICK_COMMIT: Duration = Duration::from_millis(2);
const MAX_GROWTH: f64 = 16.0;

pub(super) struct RoundSize {
    short_bytes: usize,
    quickest_commit: Option<Duration>,
    short_until: Option<Instant>,
}

/// The limits of one round.
#[derive(Clone, Copy)]
pub(super) struct RoundLimits {
    /// Of the callers' jobs.
    pub(super) bytes: usize,
    /// Of those that are not a key's single moves.
    pub(super) bulk_bytes: usize,
}

impl RoundSize {
    pub(super) fn new(short_bytes: usize) -> Self {
        Self { short_bytes, quickest_commit: None, short_until: None }
    }

    pub(super) fn note_commit(&mut self, took: Duration) {
        self.quickest_commit = Some(self.quickest_commit.map_or(took, |quickest| quickest.min(took)));
    }

    pub(super) fn note_single_move(&mut self, now: Instant) {
        self.short_until = Some(now + STAY_SHORT);
    }

    pub(super) fn limits(&self, now: Instant) -> RoundLimits {
        let growth = self.quickest_commit.map_or(1.0, |quickest| quickest.div_duration_f64(QUICK_COMMIT));
        let short = (self.short_bytes as f64 * growth.clamp(1.0, MAX_GROWTH)) as usize;
        let is_short = self.short_until.is_some_and(|until| now < until);
        RoundLimits { bytes: LONG * short, bulk_bytes: if is_short { short } else { LONG * short } }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounds_are_short_for_a_while_after_a_single_move_and_grow_on_a_slow_disk() {
        let mut size = RoundSize::new(1000);
        let now = Instant::now();
        assert_eq!(size.limits(now).bulk_bytes, 8000);
        size.note_single_move(now);
        assert_eq!((size.limits(now).bulk_bytes, size.limits(now).bytes), (1000, 8000));
        assert_eq!(size.limits(now + STAY_SHORT).bulk_bytes, 8000);
        [30, 6, 50].into_iter().for_each(|millis| size.note_commit(Duration::from_millis(millis)));
        assert_eq!(size.limits(now).bulk_bytes, 3000);
    }
}
