//! A game in a checkpoint: its table, then the state that it rests in.

use super::{Finished, Game, Paused, Playing};
use crate::engine::checkpoint::bytes::{Reader, Writer};
use crate::engine::snake::table::Table;
use crate::engine::snake::{AnyGame, Setup};
use crate::engine::{CheckpointMark, ReplayError};

const PLAYING: u8 = 0;
const PAUSED: u8 = 1;
const FINISHED: u8 = 2;

impl AnyGame {
    pub(in crate::engine) fn write_checkpoint(&self, since: CheckpointMark, writer: &mut Writer) {
        self.view().table.write_checkpoint(since, writer);
        match self {
            Self::Playing(Game { table: _, state: Playing }) => writer.number(PLAYING),
            Self::Paused(Game { table: _, state: Paused }) => writer.number(PAUSED),
            Self::Finished(Game { table: _, state: Finished { reason } }) => {
                writer.number(FINISHED);
                writer.end_reason(*reason);
            }
        }
    }

    /// Each of `readers` stands just after its header.
    pub(in crate::engine) fn read_checkpoints(setup: Setup, readers: &mut [Reader<'_>]) -> Result<Self, ReplayError> {
        let table = Table::read_checkpoints(setup, readers)?;
        let reader = readers.last_mut().ok_or(ReplayError)?;
        match reader.number()? {
            PLAYING => Ok(Game { table, state: Playing }.into()),
            PAUSED => Ok(Game { table, state: Paused }.into()),
            FINISHED => Ok(Game { table, state: Finished { reason: reader.end_reason()? } }.into()),
            _ => Err(ReplayError),
        }
    }
}
