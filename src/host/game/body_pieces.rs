//! A long snake's body, encoded once for all its snapshots.
//!
//! The body is a window on the trail of the cells that the head has entered. The trail is cut into
//! blocks. Two versions differ only in the blocks at the window's ends, and share those between.

use std::collections::BTreeMap;

use bytes::Bytes;
use prost::Message;

use crate::engine::snake::{Cell, View};
use crate::proto::{self as pb, write_spec};

pub(super) const BLOCK_CELLS: usize = 1024;

/// Whole blocks, by their number on the trail.
#[derive(Clone, Debug, Default)]
pub(super) struct BodyPieces(BTreeMap<usize, Bytes>);

impl BodyPieces {
    /// The field `snake_body`, in pieces.
    pub(super) fn encode(&mut self, snake: View<'_>) -> Vec<Bytes> {
        let (trail, tail) = snake.trail();
        self.0 = self.0.split_off(&(tail / BLOCK_CELLS));
        let piece = |block: usize| {
            let cells = &trail[tail.max(block * BLOCK_CELLS)..trail.len().min((block + 1) * BLOCK_CELLS)];
            match cells.len() {
                BLOCK_CELLS => self.0.entry(block).or_insert_with(|| encode(cells)).clone(),
                _ => encode(cells),
            }
        };
        (tail / BLOCK_CELLS..trail.len().div_ceil(BLOCK_CELLS)).rev().map(piece).collect()
    }

    /// Forgets the blocks that an undo has cut into.
    pub(super) fn rewind(&mut self, snake: View<'_>) {
        let (trail, _) = snake.trail();
        self.0.split_off(&(trail.len() / BLOCK_CELLS));
    }

    pub(super) fn footprint(&self) -> usize {
        self.0.values().map(Bytes::len).sum()
    }
}

fn encode(cells: &[Cell]) -> Bytes {
    let snake_body = cells.iter().rev().copied().map(write_spec::cell).collect();
    pb::Game { snake_body, ..pb::Game::default() }.encode_to_vec().into()
}
