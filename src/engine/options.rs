use std::fmt;

use super::invalid::{Checks, MAX_SEED_BYTES};

/// The settings that both games share.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Equal seeds give equal dice and food. Keep it secret while the game is on. If you publish its
    /// SHA-256 as a commitment, keep it to 64 bytes: HMAC takes that very hash for a longer key.
    pub seed: String,
    /// A ranked game cannot be undone, and takes no weights, script or food list.
    pub ranked: bool,
    /// What is drawn after an undo is new, instead of what was drawn before it.
    pub redraw_after_undo: bool,
    /// The game finishes after this many moves: 1 to 1,000,000.
    pub max_moves: u32,
}

impl Options {
    /// An unranked game of at most 100,000 moves.
    pub fn seeded(seed: impl Into<String>) -> Self {
        Self { seed: seed.into(), ranked: false, redraw_after_undo: false, max_moves: 100_000 }
    }

    pub(super) fn check(&self, checks: &mut Checks) {
        checks.text("seed", &self.seed, MAX_SEED_BYTES);
        checks.range("max_moves", self.max_moves, 1..=1_000_000);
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
