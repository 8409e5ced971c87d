//! What a reader gets of a game in memory.

use std::sync::Arc;

use super::LoadedGame;
use crate::analysis::Race;
use crate::engine::AnyView;
use crate::host::{Error, Result};
use crate::proto::encoded::EncodedGame;
use crate::store::Identity;

/// Where a game stands.
pub(crate) struct ReadResult {
    pub(crate) identity: Arc<Identity>,
    pub(crate) version: u32,
    pub(crate) finished: bool,
    /// The version of the latest `erased` event, or 0.
    pub(crate) erased: u32,
    /// One id a line.
    pub(crate) players: Arc<str>,
    pub(crate) projected: Projected,
}

/// What a read should bring back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Projection {
    Nothing,
    Snapshot,
    Race,
}

pub(crate) enum Projected {
    Nothing,
    Snapshot(EncodedGame),
    Race(Box<Race>),
}

impl Projection {
    pub(crate) fn of(self, game: &mut LoadedGame) -> Projected {
        match (self, game.engine().view()) {
            (Self::Nothing, _) | (Self::Race, AnyView::Snake(_)) => Projected::Nothing,
            (Self::Race, AnyView::Ladders(game)) => Projected::Race(Box::new(Race::of(game))),
            (Self::Snapshot, _) => Projected::Snapshot(game.snapshot()),
        }
    }
}

impl Projected {
    pub(crate) fn snapshot(self) -> Option<EncodedGame> {
        if let Self::Snapshot(game) = self { Some(game) } else { None }
    }

    /// A game of Snake has none.
    pub(crate) fn race(self) -> Result<Box<Race>> {
        if let Self::Race(race) = self { Ok(race) } else { Err(Error::IsSnake) }
    }
}

impl ReadResult {
    /// The `wanted` version, or the latest, if it lies from `least` to the latest.
    pub(crate) fn within(&self, wanted: Option<u64>, least: u32) -> Result<u32> {
        let version = u32::try_from(wanted.unwrap_or(self.version.into())).ok();
        version
            .filter(|version| (least..=self.version).contains(version))
            .ok_or(Error::VersionOutOfRange { current: self.version })
    }
}
