//! A game in a checkpoint.

use serde::{Deserialize, Serialize};

use super::parts::State;
use crate::engine::growth::{CheckpointMark, Growth};
use crate::engine::snake::body::Body;
use crate::engine::snake::table::{Inverse, Table};
use crate::engine::snake::{AnyGame, Cell, Setup, Turns};
use crate::engine::{ReplayError, Time};

#[derive(Serialize, Deserialize)]
pub(in crate::engine) struct Checkpoint {
    trail: Growth<Cell>,
    undo_log: Growth<Inverse>,
    tail: usize,
    food: Option<Cell>,
    foods_drawn: u32,
    version: u32,
    move_count: u32,
    turns: Turns,
    idle_deadline: Option<Time>,
    state: State,
}

impl AnyGame {
    pub(in crate::engine) fn checkpoint(&self, since: CheckpointMark) -> Checkpoint {
        let view = self.view();
        let Table { setup, undo_log, .. } = view.table;
        let (trail, tail) = view.trail();
        let (kept, gained) = undo_log.split_at(undo_log.partition_point(|inverse| inverse.version <= since.version));
        let unchanged = if setup.tick.is_some() && !setup.options.ranked {
            // Ticks leave no entry, so they may have been undone and made anew since the last saved call began.
            kept.last().map_or(0, |inverse| inverse.span.end)
        } else {
            // The saved trail still holds up to where the first unsaved move began.
            gained.first().map_or(trail.len(), |inverse| inverse.span.end)
        };
        Checkpoint {
            trail: Growth::behind(unchanged.min(since.trail_len), trail),
            undo_log: Growth::behind(kept.len(), undo_log),
            tail,
            food: view.food(),
            foods_drawn: view.table.foods_drawn,
            version: view.version(),
            move_count: view.move_count(),
            turns: view.turns(),
            idle_deadline: view.idle_deadline(),
            state: self.state(),
        }
    }

    pub(in crate::engine) fn from_checkpoints(setup: Setup, checkpoints: Vec<Checkpoint>) -> Result<Self, ReplayError> {
        let mut table = Table::new(setup);
        let mut trail = Vec::new();
        let mut last = None;
        for saved in checkpoints {
            saved.trail.add_to(&mut trail)?;
            saved.undo_log.add_to(&mut table.undo_log)?;
            table.food = saved.food;
            table.foods_drawn = saved.foods_drawn;
            table.version = saved.version;
            table.move_count = saved.move_count;
            table.turns = saved.turns;
            table.idle_deadline = saved.idle_deadline;
            last = Some((saved.tail, saved.state));
        }
        let (tail, state) = last.ok_or(ReplayError)?;
        ReplayError::unless(trail.iter().all(|&cell| table.setup.holds(cell)))?;
        table.body = Body::on_trail(trail, tail).ok_or(ReplayError)?;
        ReplayError::unless(fits(&table))?;
        Ok(Self::from_parts(table, state))
    }
}

/// Returns false if play or an undo could leave the trail, or take a count out of its range.
fn fits(table: &Table) -> bool {
    let is_count = |count: u32| count < u32::MAX / 2;
    let spans = || table.undo_log.iter().map(|inverse| inverse.span.clone()).chain([table.body.span()]);
    spans().all(|span| !span.is_empty())
        && spans().is_sorted_by(|earlier, later| earlier.start <= later.start && earlier.end <= later.end)
        && table.undo_log.iter().all(|inverse| is_count(inverse.foods_drawn) && is_count(inverse.move_count))
        && is_count(table.foods_drawn)
        && is_count(table.move_count)
}
