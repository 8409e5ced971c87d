//! Moves that a Play stream has read, and that wait behind its chunk. They beat a timer as queued ones do.

use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use super::reply::Chunk;
use crate::engine::Time;
use crate::host::game::Written;

/// How long a stream has to bring them once its chunk is answered. One whose client does not read never will.
const COME_BACK: Duration = Duration::from_millis(50);

#[derive(Default)]
pub(super) struct HeldBack(Vec<Behind>);

struct Behind {
    chunk: Weak<Chunk<Written>>,
    arrived: Time,
    answered: Option<Instant>,
}

impl HeldBack {
    pub(super) fn note(&mut self, chunk: &Arc<Chunk<Written>>, arrived: Time) {
        self.0.push(Behind { chunk: Arc::downgrade(chunk), arrived, answered: None });
    }

    /// When the one that has waited longest arrived.
    pub(super) fn oldest(&mut self, now: Instant) -> Option<Time> {
        self.0
            .retain_mut(|moves| moves.chunk.strong_count() > 0 || now - *moves.answered.get_or_insert(now) < COME_BACK);
        self.0.iter().map(|moves| moves.arrived).min()
    }
}
