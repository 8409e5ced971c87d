//! The table in a checkpoint.
//!
//! No count falls from one entry of the undo log to the next, so each is written as its rise, mostly in one byte.

use super::{Inverse, Table};
use crate::engine::checkpoint::bytes::{Reader, Writer};
use crate::engine::draws::Draws;
use crate::engine::snake::body::Body;
use crate::engine::snake::{Cell, Setup, SetupDraft};
use crate::engine::{CheckpointMark, ReplayError};

/// What the first entry of the undo log rises from.
const ZERO: Inverse = Inverse { version: 0, span: 0..0, food: None, foods_drawn: 0, move_count: 0 };

impl Table {
    pub(in crate::engine::snake) fn write_checkpoint(&self, since: CheckpointMark, writer: &mut Writer) {
        // Snake mixes in no entropy, so its draws follow from the set-up.
        let Self { setup, body, food, foods_drawn, version, move_count, undo_log, draws: _ } = self;
        let (kept, gained) = undo_log.split_at(undo_log.partition_point(|inverse| inverse.version <= since.version));
        let unchanged = if setup.tick.is_some() && !setup.options.ranked {
            // Ticks leave no entry, so they may have been undone and made anew since the last saved move began.
            kept.last().unwrap_or(&ZERO).span.end
        } else {
            // The saved trail still holds up to where the first unsaved move began.
            gained.first().map_or(body.span().end, |inverse| inverse.span.end)
        };
        body.write_after(unchanged.min(since.trail_len), writer);
        writer.size(kept.len());
        writer.size(gained.len());
        let mut previous = kept.last().unwrap_or(&ZERO);
        for inverse in gained {
            inverse.write_after(previous, writer);
            previous = inverse;
        }
        write_food(*food, writer);
        writer.number(*foods_drawn);
        writer.number(*version);
        writer.number(*move_count);
    }

    /// Reads the history from every checkpoint, and the rest of the table from the last.
    pub(in crate::engine::snake) fn read_checkpoints(
        setup: Setup,
        readers: &mut [Reader<'_>],
    ) -> Result<Box<Self>, ReplayError> {
        let setup = setup.into_fields();
        let body = Body::read_checkpoints(readers)?;
        ReplayError::unless(body.trail().0.iter().all(|&cell| setup.holds(cell)))?;
        let undo_log = read_undo_log(&setup, readers)?;
        let reader = readers.last_mut().ok_or(ReplayError)?;
        let table = Box::new(Self {
            food: read_food(&setup, reader)?,
            foods_drawn: reader.count()?,
            version: reader.count()?,
            move_count: reader.count()?,
            draws: Draws::new(&setup.options.seed),
            setup,
            body,
            undo_log,
        });
        table.check_undo_log()?;
        Ok(table)
    }

    /// Fails if the log is ahead of the table. Its counts only rise, so its last entry speaks for all.
    fn check_undo_log(&self) -> Result<(), ReplayError> {
        let Inverse { version, span, food: _, foods_drawn, move_count } = self.undo_log.last().unwrap_or(&ZERO);
        ReplayError::unless(*version <= self.version)?;
        ReplayError::unless(span.start <= self.body.span().start)?;
        ReplayError::unless(span.end <= self.body.span().end)?;
        ReplayError::unless(*foods_drawn <= self.foods_drawn)?;
        ReplayError::unless(*move_count <= self.move_count)
    }
}

fn read_undo_log(setup: &SetupDraft, readers: &mut [Reader<'_>]) -> Result<Vec<Inverse>, ReplayError> {
    let mut undo_log: Vec<Inverse> = Vec::new();
    for reader in readers {
        undo_log.truncate(reader.at_most(undo_log.len())?);
        let mut previous = undo_log.last().cloned().unwrap_or(ZERO);
        for _ in 0..reader.count()? {
            previous = Inverse::read_after(&previous, setup, reader)?;
            undo_log.push(previous.clone());
        }
    }
    Ok(undo_log)
}

impl Inverse {
    fn write_after(&self, previous: &Self, writer: &mut Writer) {
        let Self { version, span, food, foods_drawn, move_count } = self;
        writer.number(version - previous.version);
        writer.size(span.start - previous.span.start);
        writer.size(span.end - previous.span.end);
        write_food(*food, writer);
        writer.number(foods_drawn - previous.foods_drawn);
        writer.number(move_count - previous.move_count);
    }

    fn read_after(previous: &Self, setup: &SetupDraft, reader: &mut Reader<'_>) -> Result<Self, ReplayError> {
        let version = reader.count_from(previous.version)?;
        let start = reader.count_from(previous.span.start as u32)? as usize;
        let end = reader.count_from(previous.span.end as u32)? as usize;
        ReplayError::unless(version > previous.version && start < end)?;
        Ok(Self {
            version,
            span: start..end,
            food: read_food(setup, reader)?,
            foods_drawn: reader.count_from(previous.foods_drawn)?,
            move_count: reader.count_from(previous.move_count)?,
        })
    }
}

/// The row is counted from 1, so that 0 can mean that there is no food.
fn write_food(food: Option<Cell>, writer: &mut Writer) {
    match food {
        Some(Cell { row, col }) => {
            writer.number(u64::from(row) + 1);
            writer.number(col);
        }
        None => writer.number(0_u8),
    }
}

#[inline(always)]
fn read_food(setup: &SetupDraft, reader: &mut Reader<'_>) -> Result<Option<Cell>, ReplayError> {
    let Some(row) = reader.number::<u32>()?.checked_sub(1) else { return Ok(None) };
    let cell = Cell { row, col: reader.number()? };
    ReplayError::unless(setup.holds(cell)).map(|()| Some(cell))
}
