//! The table and a turn in a checkpoint.

use std::cmp::Reverse;

use super::{Seat, Standing, Table, Turn};
use crate::engine::checkpoint::bytes::{Reader, Writer};
use crate::engine::draws::Draws;
use crate::engine::ladders::undo_log::UndoLog;
use crate::engine::ladders::{Player, Setup, capacity};
use crate::engine::{CheckpointMark, ReplayError};

impl Table {
    pub(in crate::engine::ladders) fn write_checkpoint(&self, since: CheckpointMark, writer: &mut Writer) {
        let Self { setup: _, draws, seats, version, move_count, undo_log, seats_ever, script_played } = self;
        undo_log.write_since(since.version, writer);
        writer.text(draws.entropy());
        writer.size(seats.len());
        seats.iter().for_each(|seat| seat.write(writer));
        writer.number(*version);
        writer.number(*move_count);
        writer.number(*seats_ever);
        writer.size(*script_played);
    }

    /// Reads the history from every checkpoint, and the rest of the table from the last.
    pub(in crate::engine::ladders) fn read_checkpoints(
        setup: Setup,
        players: Vec<Player>,
        readers: &mut [Reader<'_>],
    ) -> Result<Box<Self>, ReplayError> {
        let mut undo_log = UndoLog::default();
        readers.iter_mut().try_for_each(|reader| undo_log.read_changes(reader))?;
        let reader = readers.last_mut().ok_or(ReplayError)?;
        let mut draws = Draws::new(&setup.options.seed);
        draws.mix_in(reader.text()?);
        ReplayError::unless(reader.at_most(capacity::SEATS)? == players.len())?;
        let table = Box::new(Self {
            seats: players.into_iter().map(|player| Seat::read(player, reader)).collect::<Result<_, _>>()?,
            version: reader.count()?,
            move_count: reader.count()?,
            seats_ever: reader.count()?,
            script_played: reader.at_most(setup.course.dice().script().len())?,
            setup,
            draws,
            undo_log,
        });
        ReplayError::unless(table.seats.iter().all(|seat| table.has_cell(seat.cell)))?;
        table.check_undo_log()?;
        Ok(table)
    }

    /// Fails if an undo could name a seat or a cell that is not there, or take a count below zero.
    fn check_undo_log(&self) -> Result<(), ReplayError> {
        let demands = self.undo_log.demands();
        ReplayError::unless(demands.latest_version <= self.version)?;
        ReplayError::unless(demands.moves <= self.move_count as usize)?;
        ReplayError::unless(demands.seats <= self.seats.len())?;
        ReplayError::unless(self.seats.iter().zip(demands.rolls_by_seat).all(|(seat, rolls)| rolls <= seat.rolls))?;
        ReplayError::unless(self.has_cell(demands.highest_cell.into()))?;
        ReplayError::unless(demands.scripted_faces <= self.script_played as u64)
    }

    fn has_cell(&self, cell: u32) -> bool {
        cell <= self.setup.course.board().last_cell()
    }
}

impl Seat {
    fn write(&self, writer: &mut Writer) {
        let Self { player: _, number, cell, standing, missed_turns, rolls } = self;
        writer.number(*number);
        writer.number(*cell);
        standing.write(writer);
        writer.number(*missed_turns);
        writer.number(*rolls);
    }

    fn read(player: Player, reader: &mut Reader<'_>) -> Result<Self, ReplayError> {
        Ok(Self {
            player,
            number: reader.count()?,
            cell: reader.number()?,
            standing: Standing::read(reader)?,
            missed_turns: reader.count()?,
            rolls: reader.count()?,
        })
    }
}

const IN_PLAY: u8 = 0;
const FINISHED: u8 = 1;
const LEFT: u8 = 2;

impl Standing {
    fn write(self, writer: &mut Writer) {
        match self {
            Self::InPlay => writer.number(IN_PLAY),
            Self::Finished { rank } => {
                writer.number(FINISHED);
                writer.number(rank);
            }
            Self::Left { version: Reverse(version) } => {
                writer.number(LEFT);
                writer.number(version);
            }
        }
    }

    fn read(reader: &mut Reader<'_>) -> Result<Self, ReplayError> {
        match reader.number()? {
            IN_PLAY => Ok(Self::InPlay),
            FINISHED => Ok(Self::Finished { rank: reader.count()? }),
            LEFT => Ok(Self::Left { version: Reverse(reader.count()?) }),
            _ => Err(ReplayError),
        }
    }
}

impl Turn {
    pub(in crate::engine::ladders) fn write(self, writer: &mut Writer) {
        let Self { seat, streak, began_on } = self;
        writer.size(seat);
        writer.number(streak);
        writer.number(began_on);
    }

    /// Fails unless the turn is that of a seat in play at `table`.
    pub(in crate::engine::ladders) fn read(table: &Table, reader: &mut Reader<'_>) -> Result<Self, ReplayError> {
        let turn = Self { seat: reader.number()?, streak: reader.count()?, began_on: reader.number()? };
        ReplayError::unless(table.seats.get(turn.seat).is_some_and(Seat::in_play))?;
        ReplayError::unless(table.has_cell(turn.began_on))?;
        Ok(turn)
    }
}
