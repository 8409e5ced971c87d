//! What a reader gets of a game in memory.

use std::sync::Arc;

use super::live::Live;
use super::{Error, Result};
use crate::analysis::Race;
use crate::engine::AnyGame;
use crate::proto as pb;
use crate::store::Identity;

/// Where a game stands.
pub(super) struct Look {
    pub(super) game: Arc<Identity>,
    pub(super) version: u32,
    pub(super) finished: bool,
    pub(super) sight: Sight,
}

/// What a look should bring back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wish {
    Nothing,
    Snapshot,
    Race,
}

#[derive(Clone)]
pub(super) enum Sight {
    Nothing,
    Snapshot(Arc<pb::Game>),
    Race(Box<Race>),
}

impl Wish {
    /// A game of Snake has no race.
    pub(super) fn of(self, live: &Live) -> Sight {
        match (self, &live.game) {
            (Self::Snapshot, _) => Sight::Snapshot(Arc::new(live.snapshot())),
            (Self::Race, AnyGame::Ladders(game)) => Sight::Race(Box::new(Race::of(game.view()))),
            _ => Sight::Nothing,
        }
    }
}

impl Sight {
    pub(super) fn snapshot(self) -> Option<pb::Game> {
        if let Self::Snapshot(game) = self { Some(Arc::unwrap_or_clone(game)) } else { None }
    }
}

impl Look {
    /// The `wanted` version, or the latest, if it lies from `least` to the latest.
    pub(super) fn within(&self, wanted: Option<u64>, least: u32) -> Result<u32> {
        let version = u32::try_from(wanted.unwrap_or(self.version.into())).ok();
        version
            .filter(|version| (least..=self.version).contains(version))
            .ok_or(Error::VersionOutOfRange { current: self.version })
    }
}
