//! The undo log in a checkpoint. A move without extras takes four bytes.

use super::{Extras, Inverse, UndoLog};
use crate::engine::ReplayError;
use crate::engine::checkpoint::bytes::{Reader, Writer};
use crate::engine::ladders::{Roller, capacity};

/// What undoing a whole log would ask of the table.
pub(in crate::engine::ladders) struct Demands {
    pub(in crate::engine::ladders) latest_version: u32,
    pub(in crate::engine::ladders) moves: usize,
    /// Up to the highest seat that moved.
    pub(in crate::engine::ladders) seats: usize,
    pub(in crate::engine::ladders) rolls_by_seat: [u32; capacity::SEATS],
    pub(in crate::engine::ladders) highest_cell: u16,
    pub(in crate::engine::ladders) scripted_faces: u64,
}

impl UndoLog {
    /// Writes how many moves are left of those up to `saved_version`, and the moves after them.
    pub(in crate::engine::ladders) fn write_since(&self, saved_version: u32, writer: &mut Writer) {
        let Self { moves, extras } = self;
        let (kept, gained) = moves.split_at(moves.partition_point(|inverse| inverse.version <= saved_version));
        let mut gained_extras = &extras[extras.partition_point(|(version, _)| *version <= saved_version)..];
        writer.size(kept.len());
        writer.size(gained.len());
        let mut previous_version = latest_version(kept);
        for &Inverse { version, cell, seat, roller } in gained {
            let extras = gained_extras.first().filter(|(of_version, _)| *of_version == version);
            writer.number(u64::from(version - previous_version) << 1 | u64::from(extras.is_some()));
            writer.bytes(&[seat << 2 | roller_code(roller)]);
            // A fixed width reads faster than one that changes from move to move.
            writer.bytes(&cell.to_le_bytes());
            if let Some(&(_, extras)) = extras {
                write_extras(extras, writer);
                gained_extras = &gained_extras[1..];
            }
            previous_version = version;
        }
    }

    /// Brings the log from one checkpoint to the next.
    pub(in crate::engine::ladders) fn read_changes(&mut self, reader: &mut Reader<'_>) -> Result<(), ReplayError> {
        self.moves.truncate(reader.at_most(self.moves.len())?);
        let mut previous_version = latest_version(&self.moves);
        self.extras.truncate(self.extras.partition_point(|(version, _)| *version <= previous_version));
        for _ in 0..reader.count()? {
            let rise_and_flag: u32 = reader.number()?;
            let version = previous_version.wrapping_add(rise_and_flag >> 1);
            ReplayError::unless(version > previous_version)?;
            let [seat_and_roller] = reader.array()?;
            let cell = u16::from_le_bytes(reader.array()?);
            let roller = ROLLERS[usize::from(seat_and_roller & 3)];
            self.moves.push(Inverse { version, cell, seat: seat_and_roller >> 2, roller });
            if rise_and_flag & 1 == 1 {
                self.extras.push((version, read_extras(reader)?));
            }
            previous_version = version;
        }
        ReplayError::unless(self.moves.first().is_none_or(Inverse::by_caller))
    }

    pub(in crate::engine::ladders) fn demands(&self) -> Demands {
        let mut seats = 0;
        let mut rolls_by_seat = [0; capacity::SEATS];
        let mut highest_cell = 0;
        for inverse in &self.moves {
            let seat = usize::from(inverse.seat);
            seats = seats.max(seat + 1);
            rolls_by_seat[seat] += u32::from(inverse.roller.is_some());
            highest_cell = highest_cell.max(inverse.cell);
        }
        let extras = self.extras.iter().map(|(_, extras)| extras);
        Demands {
            latest_version: latest_version(&self.moves),
            moves: self.moves.len(),
            seats,
            rolls_by_seat,
            highest_cell: extras.clone().filter_map(|extras| extras.turn_began_on).fold(highest_cell, u16::max),
            scripted_faces: extras.map(|extras| u64::from(extras.scripted_faces)).sum(),
        }
    }
}

// A seat shares its byte with the two bits of a roller.
const _: () = assert!(capacity::SEATS == 1 << 6);

/// Indexed by [`roller_code`].
const ROLLERS: [Option<Roller>; 4] = [None, Some(Roller::Caller), Some(Roller::Bot), Some(Roller::Timeout)];

fn roller_code(roller: Option<Roller>) -> u8 {
    match roller {
        None => 0,
        Some(Roller::Caller) => 1,
        Some(Roller::Bot) => 2,
        Some(Roller::Timeout) => 3,
    }
}

fn latest_version(moves: &[Inverse]) -> u32 {
    moves.last().map_or(0, |inverse| inverse.version)
}

fn write_extras(extras: Extras, writer: &mut Writer) {
    let Extras { captured, streak, missed_turns, turn_began_on, scripted_faces } = extras;
    writer.number(captured);
    writer.number(streak);
    writer.number(missed_turns);
    writer.optional(turn_began_on);
    writer.number(scripted_faces);
}

fn read_extras(reader: &mut Reader<'_>) -> Result<Extras, ReplayError> {
    Ok(Extras {
        captured: reader.number()?,
        streak: reader.count()?,
        missed_turns: reader.count()?,
        turn_began_on: reader.optional()?,
        scripted_faces: reader.number()?,
    })
}
