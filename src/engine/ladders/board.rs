use std::sync::Arc;

#[cfg(feature = "server")]
use super::capacity;
use crate::engine::Invalid;
#[cfg(feature = "server")]
use crate::engine::ReplayError;
use crate::engine::invalid::Checks;

/// A snake if it leads down, a ladder if it leads up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Jump {
    /// A snake's head or a ladder's bottom.
    pub from: u32,
    /// A snake's tail or a ladder's top.
    pub to: u32,
}

impl Jump {
    pub(super) fn all(pairs: impl IntoIterator<Item = (u32, u32)>) -> Vec<Self> {
        pairs.into_iter().map(|(from, to)| Self { from, to }).collect()
    }
}

/// A valid board. Its cells are numbered from 1, and the last is the goal. Clones share their data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board(Arc<Layout>);

#[derive(Debug, PartialEq, Eq)]
struct Layout {
    width: u32,
    height: u32,
    snakes: Vec<Jump>,
    ladders: Vec<Jump>,
    /// For each cell, where one jump leads; the cell itself if none begins there.
    hops: Vec<u32>,
    /// For each cell, where the chain of jumps ends; `None` if it loops.
    chain_ends: Vec<Option<u32>>,
}

/// How one kind of jump is spoken of.
struct Kind {
    name: &'static str,
    ends: (&'static str, &'static str),
    leads: &'static str,
}

const SNAKE: Kind = Kind { name: "snake", ends: ("head", "tail"), leads: "below" };
const LADDER: Kind = Kind { name: "ladder", ends: ("bottom", "top"), leads: "above" };

impl Board {
    pub(crate) const MAX_SIDE: u32 = 100;

    /// Checks a board of up to 100×100 cells. Each snake and ladder is the cell where it begins, and the one where it ends.
    ///
    /// ```
    /// # use snakepit::engine::ladders::Board;
    /// let board = Board::new(5, 5, [(24, 3)], [(2, 17)])?;
    /// assert_eq!(board.last_cell(), 25);
    ///
    /// let error = Board::new(5, 5, [(25, 3)], []).unwrap_err();
    /// assert_eq!(error.to_string(), "snakes[0].head: 25 is the last cell; a snake cannot begin there");
    /// # Ok::<(), snakepit::engine::Invalid>(())
    /// ```
    pub fn new(
        width: u32,
        height: u32,
        snakes: impl IntoIterator<Item = (u32, u32)>,
        ladders: impl IntoIterator<Item = (u32, u32)>,
    ) -> Result<Self, Invalid> {
        let (snakes, ladders) = (Jump::all(snakes), Jump::all(ladders));
        check_size(width, height)?;
        check_jumps(width * height, &snakes, &ladders)?;
        Ok(Self::lay_out(width, height, snakes, ladders))
    }

    /// A stored game's board. Its tables must be of a bounded size, and every jump must lie within them.
    #[cfg(feature = "server")]
    pub(crate) fn from_stored(
        width: u32,
        height: u32,
        snakes: Vec<Jump>,
        ladders: Vec<Jump>,
    ) -> Result<Self, ReplayError> {
        let last = width.saturating_mul(height);
        ReplayError::unless((1..=capacity::CELLS).contains(&last))?;
        ReplayError::unless(snakes.iter().chain(&ladders).all(|jump| jump.from <= last && jump.to <= last))?;
        Ok(Self::lay_out(width, height, snakes, ladders))
    }

    /// Builds a board from parts that are known to be valid.
    pub(super) fn lay_out(width: u32, height: u32, snakes: Vec<Jump>, ladders: Vec<Jump>) -> Self {
        let mut hops: Vec<u32> = (0..=width * height).collect();
        for jump in snakes.iter().chain(&ladders) {
            hops[jump.from as usize] = jump.to;
        }
        let chain_ends = chain_ends(&hops);
        Self(Arc::new(Layout { width, height, snakes, ladders, hops, chain_ends }))
    }

    /// Columns.
    pub fn width(&self) -> u32 {
        self.0.width
    }

    /// Rows.
    pub fn height(&self) -> u32 {
        self.0.height
    }

    /// The goal.
    pub fn last_cell(&self) -> u32 {
        self.0.width * self.0.height
    }

    /// The jumps that lead down.
    pub fn snakes(&self) -> &[Jump] {
        &self.0.snakes
    }

    /// The jumps that lead up.
    pub fn ladders(&self) -> &[Jump] {
        &self.0.ladders
    }

    /// This board, less any jump that begins on `cell`. It fits a preset to a start on cell 1.
    pub fn without_jump_from(&self, cell: u32) -> Self {
        if self.jump_from(cell).is_none() {
            return self.clone();
        }
        let keep = |jumps: &[Jump]| jumps.iter().copied().filter(|jump| jump.from != cell).collect();
        Self::lay_out(self.width(), self.height(), keep(self.snakes()), keep(self.ladders()))
    }

    pub(crate) fn jump_from(&self, from: u32) -> Option<Jump> {
        self.0.hops.get(from as usize).filter(|to| **to != from).map(|&to| Jump { from, to })
    }

    /// Where a token stops if it takes every jump from `cell` on; `None` if it never would.
    pub(crate) fn chain_end(&self, cell: u32) -> Option<u32> {
        self.0.chain_ends.get(cell as usize).copied().flatten()
    }

    /// The bytes that only this clone keeps alive.
    #[cfg(feature = "server")]
    pub(super) fn footprint(&self) -> usize {
        let jumps = size_of_val(self.snakes()) + size_of_val(self.ladders());
        let tables = size_of_val(&*self.0.hops) + size_of_val(&*self.0.chain_ends);
        if self.is_preset() { 0 } else { jumps + tables }
    }
}

/// Where a cell is drawn, counted from 0 from the bottom left. The rows run to and fro.
pub(crate) fn row_and_column(width: u32, cell: u32) -> (u32, u32) {
    let (row, along) = ((cell - 1) / width, (cell - 1) % width);
    (row, if row % 2 == 0 { along } else { width - 1 - along })
}

fn check_size(width: u32, height: u32) -> Result<(), Invalid> {
    let mut checks = Checks::default();
    checks.range("width", width, 1..=Board::MAX_SIDE);
    checks.range("height", height, 1..=Board::MAX_SIDE);
    if (width, height) == (1, 1) {
        checks.fail("width", "a board needs at least 2 cells");
    }
    checks.finish()
}

fn check_jumps(last: u32, snakes: &[Jump], ladders: &[Jump]) -> Result<(), Invalid> {
    let mut checks = Checks::default();
    let mut taken = vec![false; last as usize];
    for (kind, jumps, up) in [(SNAKE, snakes, false), (LADDER, ladders, true)] {
        let Kind { name, ends: (begin, end), leads } = kind;
        for (index, &Jump { from, to }) in jumps.iter().enumerate() {
            let from_field = format_args!("{name}s[{index}].{begin}");
            let to_field = format_args!("{name}s[{index}].{end}");
            if !(checks.range(from_field, from, 1..=last) & checks.range(to_field, to, 1..=last)) {
                continue;
            }
            if from == last {
                checks.fail(from_field, format_args!("{from} is the last cell; a {name} cannot begin there"));
            } else if to == from || (to > from) != up {
                checks.fail(to_field, format_args!("a {name}'s {end} must be {leads} its {begin}, {from}"));
            } else if std::mem::replace(&mut taken[from as usize], true) {
                checks.fail(from_field, format_args!("another snake or ladder already begins on {from}"));
            }
        }
    }
    checks.finish()
}

/// Follows each chain once, so that a roll costs the same however long the chains are.
fn chain_ends(hops: &[u32]) -> Vec<Option<u32>> {
    let mut ends = vec![None; hops.len()];
    let mut seen = vec![false; hops.len()];
    let mut chain = Vec::new();
    for start in 0..hops.len() {
        let mut cell = start;
        while !std::mem::replace(&mut seen[cell], true) {
            chain.push(cell);
            cell = hops[cell] as usize;
        }
        // A cell of this same chain has no end yet, which is the answer for a loop.
        let end = if hops[cell] as usize == cell { Some(hops[cell]) } else { ends[cell] };
        chain.drain(..).for_each(|cell| ends[cell] = end);
    }
    ends
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rows_run_to_and_fro() {
        let drawn = [1, 4, 5, 6, 8, 9, 13].map(|cell| row_and_column(4, cell));
        assert_eq!(drawn, [(0, 0), (0, 3), (1, 3), (1, 2), (1, 0), (2, 0), (3, 3)]);
    }
}
