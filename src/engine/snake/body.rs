//! The snake's cells: a window on the trail of every cell that its head has entered.
//!
//! The trail behind the window is the undo log, so taking a move back only moves the window.

use std::ops::Range;

use super::cell_set::CellSet;
use super::{Cell, Direction};

#[derive(Clone, Debug)]
pub(super) struct Body {
    trail: Vec<Cell>,
    /// Where on the trail the tail is. The head is its last cell.
    tail: usize,
    covered: CellSet,
}

/// Where the body lay on the trail at some moment.
pub(super) type Span = Range<usize>;

impl Body {
    /// One cell long, in the top left corner.
    pub(super) fn new() -> Self {
        let mut covered = CellSet::default();
        covered.insert(Cell::default());
        Self { trail: vec![Cell::default()], tail: 0, covered }
    }

    /// `None` unless the body, from `tail` on, has some cells and covers none twice.
    #[cfg(feature = "server")]
    pub(super) fn on_trail(trail: Vec<Cell>, tail: usize) -> Option<Self> {
        let mut covered = CellSet::default();
        let is_body = tail < trail.len() && trail[tail..].iter().all(|&cell| covered.insert(cell));
        is_body.then_some(Self { trail, tail, covered })
    }

    pub(super) fn span(&self) -> Span {
        self.tail..self.trail.len()
    }

    /// Tail first. There is always at least one.
    pub(super) fn cells(&self) -> &[Cell] {
        &self.trail[self.tail..]
    }

    /// The whole trail, oldest first, and the index of the tail in it.
    #[cfg(feature = "server")]
    pub(super) fn trail(&self) -> (&[Cell], usize) {
        (&self.trail, self.tail)
    }

    pub(super) fn head(&self) -> Cell {
        self.trail[self.trail.len() - 1]
    }

    /// The way that the latest step went. `None` before the first.
    pub(super) fn heading(&self) -> Option<Direction> {
        let &[from, to] = self.trail.last_chunk()?;
        [Direction::Up, Direction::Down, Direction::Left, Direction::Right]
            .into_iter()
            .find(|way| way.next_to(from) == to)
    }

    pub(super) fn covers(&self, cell: Cell) -> bool {
        self.covered.contains(cell)
    }

    /// The cells entered since the body lay on `span`, newest first.
    pub(super) fn entered_since(&self, span: &Span) -> Vec<Cell> {
        self.trail[span.end..].iter().rev().copied().collect()
    }

    /// Moves the head to `cell`, unless the body is in the way. The tail follows unless the snake grows.
    pub(super) fn enter(&mut self, cell: Cell, grow: bool) -> bool {
        let tail = self.trail[self.tail];
        if grow || cell != tail {
            if !self.covered.insert(cell) {
                return false;
            }
            if !grow {
                self.covered.remove(tail);
            }
        }
        self.tail += usize::from(!grow);
        self.trail.push(cell);
        true
    }

    /// Moves back to an earlier `span`, and returns the cells that it regains, nearest the head first.
    pub(super) fn rewind(&mut self, span: Span) -> Vec<Cell> {
        for &cell in &self.trail[self.tail.max(span.end)..] {
            self.covered.remove(cell);
        }
        let regained: Vec<Cell> = self.trail[span.start..self.tail.min(span.end)].iter().rev().copied().collect();
        for &cell in &regained {
            self.covered.insert(cell);
        }
        self.trail.truncate(span.end);
        self.tail = span.start;
        regained
    }

    /// Puts recorded `heads`, newest first, in front, and grows by `grown` cells, at most one for each.
    #[cfg(feature = "server")]
    pub(super) fn extend(&mut self, heads: &[Cell], grown: usize) {
        let Range { start, end } = self.span();
        self.trail.extend(heads.iter().rev());
        self.tail += heads.len() - grown;
        self.trail[start..self.tail.min(end)].iter().for_each(|&cell| self.covered.remove(cell));
        self.trail[self.tail.max(end)..].iter().for_each(|&cell| _ = self.covered.insert(cell));
    }

    #[cfg(feature = "server")]
    pub(super) fn footprint(&self) -> usize {
        self.trail.capacity() * size_of::<Cell>() + self.covered.footprint()
    }
}
