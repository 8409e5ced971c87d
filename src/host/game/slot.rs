use std::sync::Arc;

use super::{Holds, LoadedGame};
use crate::engine::Time;
use crate::store::Identity;

/// What loading a game gives.
pub(crate) enum Slot {
    Loaded(Box<LoadedGame>),
    /// It cannot be played or read, but it can be deleted.
    Corrupt {
        identity: Arc<Identity>,
        damaged: u32,
        latest: u32,
    },
}

impl Slot {
    pub(crate) fn game(&self) -> Option<&LoadedGame> {
        match self {
            Self::Loaded(game) => Some(game),
            Self::Corrupt { .. } => None,
        }
    }

    pub(crate) fn into_game(self) -> Option<Box<LoadedGame>> {
        match self {
            Self::Loaded(game) => Some(game),
            Self::Corrupt { .. } => None,
        }
    }

    pub(crate) fn identity(&self) -> &Arc<Identity> {
        match self {
            Self::Loaded(game) => game.identity(),
            Self::Corrupt { identity, .. } => identity,
        }
    }

    pub(crate) fn version(&self) -> u32 {
        match self {
            Self::Loaded(game) => game.version(),
            Self::Corrupt { latest, .. } => *latest,
        }
    }

    pub(crate) fn next_due(&self, holds: &Holds) -> Option<Time> {
        self.game()?.next_due(holds)
    }
}
