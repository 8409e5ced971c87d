use std::fmt;
use std::ops::RangeInclusive;
use std::time::Duration;

use super::invalid::{Checks, MAX_SEED_BYTES};

pub(crate) const IDLE_TIMEOUTS: RangeInclusive<Duration> = Duration::from_millis(100)..=Duration::from_hours(366 * 24);

/// The settings that both games share.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Equal seeds give equal dice and food. Keep it secret while the game is on. If you publish its
    /// SHA-256 as a commitment, keep it to 64 bytes: HMAC takes that very hash for a longer key.
    pub seed: String,
    /// A ranked game cannot be undone, and its dice take no weights or script.
    pub ranked: bool,
    /// What is drawn after an undo is new, instead of what was drawn before it.
    pub redraw_after_undo: bool,
    /// The game finishes after this many moves: 1 to 1,000,000.
    pub max_moves: u32,
    /// How long the game waits for a caller's next command to [`apply`](super::AnyGame::apply): 0.1 s to a year.
    /// Then it is abandoned. If it is ranked and has had a roll or a step, whoever kept it waiting leaves it instead.
    pub idle_timeout: Option<Duration>,
}

impl Options {
    /// An unranked game of at most 100,000 moves.
    pub fn seeded(seed: impl Into<String>) -> Self {
        Self { seed: seed.into(), ranked: false, redraw_after_undo: false, max_moves: 100_000, idle_timeout: None }
    }

    pub(super) fn check(&self, checks: &mut Checks) {
        checks.text("seed", &self.seed, MAX_SEED_BYTES);
        checks.range("max_moves", self.max_moves, 1..=1_000_000);
        checks.span("idle_timeout", self.idle_timeout, IDLE_TIMEOUTS, "0.1 s to a year");
    }
}

// Written by hand so that no log can show the seed.
impl fmt::Debug for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Options")
            .field("ranked", &self.ranked)
            .field("redraw_after_undo", &self.redraw_after_undo)
            .field("max_moves", &self.max_moves)
            .finish_non_exhaustive()
    }
}
