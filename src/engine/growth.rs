//! What a game has gained between two checkpoints.

use serde::{Deserialize, Serialize};

use super::ReplayError;

/// How far a game's checkpoints reach. The default means that nothing is saved yet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CheckpointMark {
    /// An undo log is a stack, so each entry up to this version that it still holds is saved.
    pub(in crate::engine) version: u32,
    /// The length of a snake's trail. A ranked game has no undo log to tell it from.
    pub(in crate::engine) trail_len: usize,
}

/// How a list that works as a stack has changed.
#[derive(Serialize, Deserialize)]
pub(super) struct Growth<T> {
    kept: usize,
    gained: Vec<T>,
}

impl<T: Clone> Growth<T> {
    /// The first `kept` entries of `list` are as they were.
    pub(super) fn behind(kept: usize, list: &[T]) -> Self {
        Self { kept, gained: list[kept..].to_vec() }
    }

    pub(super) fn add_to(self, list: &mut Vec<T>) -> Result<(), ReplayError> {
        ReplayError::unless(self.kept <= list.len())?;
        list.truncate(self.kept);
        list.extend(self.gained);
        Ok(())
    }
}
