//! A game in a checkpoint: its table, then the state that it rests in.

use super::{Finished, Game, Lobby, Paused, WaitingToRoll};
use crate::engine::checkpoint::bytes::{Reader, Writer};
use crate::engine::ladders::table::{Table, Turn};
use crate::engine::ladders::{AnyGame, Player, Setup, capacity};
use crate::engine::{CheckpointMark, ReplayError, Time};

const LOBBY: u8 = 0;
const WAITING: u8 = 1;
const PAUSED: u8 = 2;
const FINISHED: u8 = 3;

impl AnyGame {
    pub(in crate::engine) fn write_checkpoint(&self, since: CheckpointMark, writer: &mut Writer) {
        self.view().table.write_checkpoint(since, writer);
        match self {
            Self::Lobby(Game { table: _, state: Lobby }) => writer.number(LOBBY),
            Self::Waiting(Game { table: _, state: WaitingToRoll { turn, deadline } }) => {
                writer.number(WAITING);
                turn.write(writer);
                writer.optional(deadline.map(|deadline| deadline.nanos().cast_unsigned()));
            }
            Self::Paused(Game { table: _, state: Paused { turn } }) => {
                writer.number(PAUSED);
                turn.write(writer);
            }
            Self::Finished(Game { table: _, state: Finished { reason, ranks } }) => {
                writer.number(FINISHED);
                writer.end_reason(*reason);
                writer.size(ranks.len());
                ranks.iter().for_each(|&rank| writer.number(rank));
            }
        }
    }

    /// Each of `readers` stands just after its header.
    pub(in crate::engine) fn read_checkpoints(
        setup: Setup,
        players: Vec<Player>,
        readers: &mut [Reader<'_>],
    ) -> Result<Self, ReplayError> {
        let table = Table::read_checkpoints(setup, players, readers)?;
        let reader = readers.last_mut().ok_or(ReplayError)?;
        match reader.number()? {
            LOBBY => Ok(Game { table, state: Lobby }.into()),
            WAITING => {
                let turn = Turn::read(&table, reader)?;
                let deadline = reader.optional()?.map(u64::cast_signed).map(Time::from_nanos);
                Ok(Game { table, state: WaitingToRoll { turn, deadline } }.into())
            }
            PAUSED => Ok(Game { state: Paused { turn: Turn::read(&table, reader)? }, table }.into()),
            FINISHED => {
                let reason = reader.end_reason()?;
                let rank_count = reader.at_most(capacity::SEATS)?;
                let ranks = (0..rank_count).map(|_| reader.count()).collect::<Result<_, _>>()?;
                Ok(Game { table, state: Finished { reason, ranks } }.into())
            }
            _ => Err(ReplayError),
        }
    }
}
