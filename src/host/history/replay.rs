use std::sync::Arc;

use super::ErasureCheck;
use crate::host::game::{Checkpoint, LoadedGame};
use crate::host::{Error, Result};
use crate::store::{Damaged, Identity, Record};

/// A game that is being replayed.
pub(super) struct Replay {
    pub(super) identity: Arc<Identity>,
    /// The record of version 0, until the next has been read.
    header: Option<Record>,
    game: Option<Box<LoadedGame>>,
    /// It goes no further than this version.
    pub(super) last: u32,
    /// The game will be played on, and not only read.
    is_load: bool,
    pub(super) erasures: ErasureCheck,
}

impl Replay {
    /// With `u32::MAX` for `last`, it is a load.
    pub(super) fn new(identity: Arc<Identity>, game: Option<Box<LoadedGame>>, last: u32) -> Self {
        let erasures = ErasureCheck { as_of: game.as_ref().map(|game| game.version()) };
        Self { identity, header: None, game, last, is_load: last == u32::MAX, erasures }
    }

    pub(super) fn next_version(&self) -> u32 {
        self.game.as_ref().map_or(self.header.is_some().into(), |game| game.version() + 1)
    }

    /// Begins at the last of the `checkpoints`. If they cannot be used, it stays at its start.
    pub(super) fn skip_to(mut self, records: &[Record; 2], checkpoints: &[Checkpoint]) -> Self {
        self.game = LoadedGame::from_checkpoints(self.identity.clone(), records, checkpoints, self.is_load);
        if self.game.is_none() {
            tracing::warn!(game_id = &*self.identity.id, "its checkpoints cannot be used, so the game is replayed");
        }
        self
    }

    pub(super) fn advance(mut self, records: Vec<Record>) -> Result<Self> {
        let corrupt = |damage| Error::corrupt(&self.identity, damage);
        for record in records.into_iter().take_while(|record| record.version <= self.last) {
            match (self.game.take(), self.header.take()) {
                (Some(game), _) => self.game = Some(game.replay(&record).map_err(corrupt)?),
                (None, Some(header)) => {
                    self.game = Some(LoadedGame::restore(self.identity.clone(), &header, &record).map_err(corrupt)?);
                }
                (None, None) => self.header = Some(record),
            }
        }
        Ok(self)
    }

    pub(super) fn finish(self) -> Result<Box<LoadedGame>> {
        self.game.ok_or_else(|| Error::corrupt(&self.identity, Damaged(1)))
    }
}
