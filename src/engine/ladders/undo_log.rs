//! What each move changed, so that it can be taken back without keeping copies of the game.

use super::Roller;

/// The small inverse of one roll or skip. Cells, seats and missed turns fit these widths.
#[derive(Clone, Copy, Debug)]
pub(super) struct Inverse {
    /// The version that the move made.
    pub(super) version: u32,
    pub(super) streak: u32,
    pub(super) missed_turns: u32,
    pub(super) turn_began_on: u16,
    pub(super) cell: u16,
    pub(super) seat: u8,
    /// How many entries of the log's `captured` are this move's.
    pub(super) captures: u8,
    pub(super) scripted_faces: u8,
    /// `None` for a skip.
    pub(super) roller: Option<Roller>,
}

impl Inverse {
    pub(super) fn by_caller(&self) -> bool {
        self.roller == Some(Roller::Caller)
    }
}

/// The moves that can be undone. The first is always a caller's.
#[derive(Debug, Default)]
pub(super) struct UndoLog {
    moves: Vec<Inverse>,
    captured: Vec<u8>,
}

impl UndoLog {
    pub(super) fn push(&mut self, inverse: Inverse, captured: impl Iterator<Item = usize>) {
        if inverse.by_caller() || !self.moves.is_empty() {
            self.moves.push(inverse);
            self.captured.extend(captured.map(|seat| seat as u8));
        }
    }

    /// The latest move, and the seats that it captured.
    pub(super) fn pop(&mut self) -> Option<(Inverse, impl Iterator<Item = usize>)> {
        let inverse = self.moves.pop()?;
        let first = self.captured.len() - usize::from(inverse.captures);
        Some((inverse, self.captured.drain(first..).map(usize::from)))
    }

    pub(super) fn latest_by_caller(&self) -> Option<Inverse> {
        self.moves.iter().rfind(|inverse| inverse.by_caller()).copied()
    }

    #[cfg(feature = "server")]
    pub(super) fn footprint(&self) -> usize {
        self.moves.capacity() * size_of::<Inverse>() + self.captured.capacity()
    }
}
