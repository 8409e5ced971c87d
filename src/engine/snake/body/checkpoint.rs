//! The body in a checkpoint. A cell of the trail takes four bytes, since a grid's sides fit 16 bits.

use super::Body;
use crate::engine::ReplayError;
use crate::engine::checkpoint::bytes::{Reader, Writer};
use crate::engine::snake::Cell;
use crate::engine::snake::cell_set::CellSet;

const CELL_BYTES: usize = 4;

impl Body {
    /// Writes that `kept` cells of the saved trail stay, the cells after them, and where the tail is.
    pub(in crate::engine::snake) fn write_after(&self, kept: usize, writer: &mut Writer) {
        let Self { trail, tail, covered: _ } = self;
        writer.size(kept);
        writer.size(trail.len() - kept);
        for &Cell { row, col } in &trail[kept..] {
            writer.bytes(&(row << 16 | col).to_le_bytes());
        }
        writer.size(*tail);
    }

    /// Reads what each checkpoint did to the trail, and then works out the covered cells once.
    pub(in crate::engine::snake) fn read_checkpoints(readers: &mut [Reader<'_>]) -> Result<Self, ReplayError> {
        let mut trail = Vec::new();
        let mut tail = 0;
        for reader in readers {
            trail.truncate(reader.at_most(trail.len())?);
            let gained = reader.at_most(usize::MAX / CELL_BYTES)?;
            let (cells, _) = reader.bytes(gained * CELL_BYTES)?.as_chunks::<CELL_BYTES>();
            let cells = cells.iter().map(|bytes| u32::from_le_bytes(*bytes));
            trail.extend(cells.map(|packed| Cell { row: packed >> 16, col: packed & 0xffff }));
            tail = reader.number()?;
        }
        ReplayError::unless(tail < trail.len())?;
        let mut covered = CellSet::default();
        ReplayError::unless(trail[tail..].iter().all(|&cell| covered.insert(cell)))?;
        Ok(Self { trail, tail, covered })
    }
}
