//! A set of cells as 8×8 tiles of bits. Neighbours share a tile, so a long snake stays in the CPU's cache.

use foldhash::HashMap;

use super::Cell;

#[derive(Clone, Debug, Default)]
pub(super) struct CellSet {
    /// Where each tile is in `bits`.
    places: HashMap<Tile, usize>,
    bits: Vec<u64>,
    /// The head and the tail seldom leave their tiles, so most steps hash nothing.
    last_inserted: Option<(Tile, usize)>,
    last_removed: Option<(Tile, usize)>,
}

/// A row of tiles in its upper half, and a column in its lower.
type Tile = u32;

fn tile_and_bit(Cell { row, col }: Cell) -> (Tile, u64) {
    ((row / 8) << 16 | (col / 8), 1 << (row % 8 * 8 + col % 8))
}

impl CellSet {
    pub(super) fn contains(&self, cell: Cell) -> bool {
        let (tile, bit) = tile_and_bit(cell);
        self.places.get(&tile).is_some_and(|&place| self.bits[place] & bit != 0)
    }

    /// Adds `cell`. Returns false if the cell was already in the set.
    pub(super) fn insert(&mut self, cell: Cell) -> bool {
        let (tile, bit) = tile_and_bit(cell);
        let place = self.place(tile, self.last_inserted);
        self.last_inserted = Some((tile, place));
        let is_new = self.bits[place] & bit == 0;
        self.bits[place] |= bit;
        is_new
    }

    pub(super) fn remove(&mut self, cell: Cell) {
        let (tile, bit) = tile_and_bit(cell);
        let place = self.place(tile, self.last_removed);
        self.last_removed = Some((tile, place));
        self.bits[place] &= !bit;
    }

    fn place(&mut self, tile: Tile, guess: Option<(Tile, usize)>) -> usize {
        match guess {
            Some((guessed, place)) if guessed == tile => place,
            _ => self.look_up(tile),
        }
    }

    #[cold]
    fn look_up(&mut self, tile: Tile) -> usize {
        *self.places.entry(tile).or_insert_with(|| {
            self.bits.push(0);
            self.bits.len() - 1
        })
    }

    #[cfg(feature = "server")]
    pub(super) fn footprint(&self) -> usize {
        self.places.capacity() * size_of::<(Tile, usize)>() + self.bits.capacity() * size_of::<u64>()
    }
}
