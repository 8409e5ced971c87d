//! Lays out jumps as a designer would: none shares a cell with another or stays within one row,
//! each begins in its own stretch of the board, and most are short and steep.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::engine::ladders::{Board, Jump, row_and_column};

#[derive(Clone, Debug)]
pub(super) struct Layout {
    width: u32,
    height: u32,
    snakes: usize,
    /// The snakes, then the ladders.
    jumps: Vec<Option<Jump>>,
    /// By cell.
    taken: Vec<bool>,
}

/// How far a jump may stray from the usual, to meet a hard target or to find room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Licence {
    None,
    AnyLength,
    Anywhere,
}

impl Layout {
    /// With no jump placed yet.
    pub(super) fn new(width: u32, height: u32, snakes: usize, ladders: usize, start_cell: u32) -> Self {
        let taken = (0..=width * height).map(|cell| cell <= start_cell).collect();
        Self { width, height, snakes, jumps: vec![None; snakes + ladders], taken }
    }

    pub(super) fn len(&self) -> usize {
        self.jumps.len()
    }

    /// Puts one jump somewhere new. If there is no room, it is left off.
    pub(super) fn place(&mut self, index: usize, licence: Licence, random: &mut impl Rng) {
        self.mark(index, false);
        let mut licences =
            [Licence::None, Licence::AnyLength, Licence::Anywhere].into_iter().filter(|wider| *wider >= licence);
        self.jumps[index] = licences.find_map(|licence| self.draw(index, licence, random));
        self.mark(index, true);
    }

    /// `None` while a jump is left off.
    pub(super) fn board(&self) -> Option<Board> {
        let pairs = self.jumps.iter().map(|jump| jump.map(|jump| (jump.from, jump.to)));
        let mut snakes: Vec<(u32, u32)> = pairs.collect::<Option<_>>()?;
        let mut ladders = snakes.split_off(self.snakes);
        snakes.sort_unstable();
        ladders.sort_unstable();
        Board::new(self.width, self.height, snakes, ladders).ok()
    }

    fn mark(&mut self, index: usize, taken: bool) {
        if let Some(jump) = self.jumps[index] {
            (self.taken[jump.from as usize], self.taken[jump.to as usize]) = (taken, taken);
        }
    }

    fn draw(&self, index: usize, licence: Licence, random: &mut impl Rng) -> Option<Jump> {
        let (is_snake, last) = (index < self.snakes, self.width * self.height);
        let (nth, count) =
            if is_snake { (index, self.snakes) } else { (index - self.snakes, self.len() - self.snakes) };
        let (lowest, room) = (if is_snake { self.width + 1 } else { 1 }, last - self.width);
        let boundary = |nth: usize| lowest + room * nth as u32 / count as u32;
        let stretch =
            if licence == Licence::Anywhere { lowest..lowest + room } else { boundary(nth)..boundary(nth + 1) };
        let from = self.free_cell(stretch.filter(|cell| *cell != last), random)?;

        let (row, column) = row_and_column(self.width, from);
        let longest = random.random_range(1..=(self.height * 2 / 3).max(1));
        let fits = |to: &u32| {
            let (to_row, to_column) = row_and_column(self.width, *to);
            let (rise, drift) = (to_row.abs_diff(row), to_column.abs_diff(column));
            rise > 0 && (licence > Licence::None || (rise <= longest && drift <= rise + 1 && *to != last))
        };
        let ends = if is_snake { 1..from } else { from + 1..last + 1 };
        Some(Jump { from, to: self.free_cell(ends.filter(fits), random)? })
    }

    fn free_cell(&self, cells: impl Iterator<Item = u32>, random: &mut impl Rng) -> Option<u32> {
        cells.filter(|cell| !self.taken[*cell as usize]).collect::<Vec<_>>().choose(random).copied()
    }
}
