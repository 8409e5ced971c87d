//! What each move changed, so that it can be taken back without keeping copies of the game.

use super::Roller;

/// The inverse of one roll or skip. Cells and seats fit these widths.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "server", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Inverse {
    /// The version that the move made.
    pub(super) version: u32,
    pub(super) cell: u16,
    pub(super) seat: u8,
    /// `None` for a skip.
    pub(super) roller: Option<Roller>,
}

/// The rest of an inverse. Under the classic rules it is all zeros, and then it takes no room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "server", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Extras {
    /// One bit for each seat.
    pub(super) captured: u64,
    pub(super) streak: u32,
    pub(super) missed_turns: u32,
    /// Where the turn began, if that is not the inverse's `cell`.
    pub(super) turn_began_on: Option<u16>,
    pub(super) scripted_faces: u8,
}

impl Inverse {
    fn by_caller(&self) -> bool {
        self.roller == Some(Roller::Caller)
    }
}

/// The moves that can be undone. The first is always a caller's.
#[derive(Clone, Debug, Default)]
pub(super) struct UndoLog {
    pub(super) moves: Vec<Inverse>,
    /// Each with the version of its move.
    pub(super) extras: Vec<(u32, Extras)>,
}

impl UndoLog {
    pub(super) fn push(&mut self, inverse: Inverse, extras: Extras) {
        if inverse.by_caller() || !self.moves.is_empty() {
            self.moves.push(inverse);
            if extras != Extras::default() {
                self.extras.push((inverse.version, extras));
            }
        }
    }

    pub(super) fn pop(&mut self) -> Option<(Inverse, Extras)> {
        let inverse = self.moves.pop()?;
        let extras = self.extras.pop_if(|(version, _)| *version == inverse.version);
        Some((inverse, extras.map(|(_, extras)| extras).unwrap_or_default()))
    }

    pub(super) fn latest_by_caller(&self) -> Option<Inverse> {
        self.moves.iter().rfind(|inverse| inverse.by_caller()).copied()
    }

    #[cfg(feature = "server")]
    pub(super) fn footprint(&self) -> usize {
        self.moves.capacity() * size_of::<Inverse>() + self.extras.capacity() * size_of::<(u32, Extras)>()
    }
}
