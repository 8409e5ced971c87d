//! A game in a checkpoint.

use serde::{Deserialize, Serialize};

use super::parts::State;
use crate::engine::growth::{CheckpointMark, Growth};
use crate::engine::ladders::table::{Counts, Seat, Table};
use crate::engine::ladders::undo_log::{Extras, Inverse, UndoLog};
use crate::engine::ladders::{AnyGame, Player, Setup, capacity};
use crate::engine::{ReplayError, Time};

#[derive(Serialize, Deserialize)]
pub(in crate::engine) struct Checkpoint {
    moves: Growth<Inverse>,
    extras: Growth<(u32, Extras)>,
    entropy: String,
    seats: Vec<Seat>,
    counts: Counts,
    idle_deadline: Option<Time>,
    state: State,
}

impl AnyGame {
    pub(in crate::engine) fn checkpoint(&self, since: CheckpointMark) -> Checkpoint {
        let Table { setup: _, draws, seats, undo_log: UndoLog { moves, extras }, counts, idle_deadline } =
            self.view().table;
        Checkpoint {
            moves: Growth::behind(moves.partition_point(|inverse| inverse.version <= since.version), moves),
            extras: Growth::behind(extras.partition_point(|(version, _)| *version <= since.version), extras),
            entropy: draws.entropy().into(),
            seats: seats.clone(),
            counts: *counts,
            idle_deadline: *idle_deadline,
            state: self.state(),
        }
    }

    /// `players` are those who were seated at the last of the checkpoints.
    pub(in crate::engine) fn from_checkpoints(
        setup: Setup,
        players: Vec<Player>,
        checkpoints: Vec<Checkpoint>,
    ) -> Result<Self, ReplayError> {
        let mut table = Table::new(setup);
        let mut state = None;
        for saved in checkpoints {
            saved.moves.add_to(&mut table.undo_log.moves)?;
            saved.extras.add_to(&mut table.undo_log.extras)?;
            table.draws.mix_in(&saved.entropy);
            table.seats = saved.seats;
            table.counts = saved.counts;
            table.idle_deadline = saved.idle_deadline;
            state = Some(saved.state);
        }
        ReplayError::unless(players.len() == table.seats.len())?;
        table.seats.iter_mut().zip(players).for_each(|(seat, player)| seat.player = player);
        let state = state.filter(|state| fits(&table, state)).ok_or(ReplayError)?;
        Ok(Self::from_parts(table, state))
    }
}

/// Returns false if play or an undo could name a seat or a cell that is not there, or take a count out of its range.
fn fits(table: &Table, state: &State) -> bool {
    let Table { setup, seats, undo_log: UndoLog { moves, extras }, counts, .. } = table;
    let is_cell = |cell: u32| cell <= setup.course.board().last_cell();
    let is_count = |count: u32| count <= counts.version;
    let mut rolls_left = Vec::from_iter(seats.iter().map(|seat| i64::from(seat.rolls)));
    let mut can_undo = |inverse: &Inverse| {
        rolls_left.get_mut(usize::from(inverse.seat)).is_some_and(|rolls| {
            *rolls -= i64::from(inverse.roller.is_some());
            *rolls >= 0 && is_cell(inverse.cell.into())
        })
    };
    let extras_fit = |(_, extras): &(u32, Extras)| {
        is_cell(extras.turn_began_on.unwrap_or(0).into()) && is_count(extras.streak) && is_count(extras.missed_turns)
    };
    let scripted: usize = extras.iter().map(|(_, extras)| usize::from(extras.scripted_faces)).sum();
    seats.len() <= capacity::SEATS
        && seats
            .iter()
            .all(|seat| is_cell(seat.cell) && [seat.missed_turns, seat.skips, seat.rolls].into_iter().all(is_count))
        && is_count(counts.moves)
        && is_count(counts.seats_ever.saturating_sub(capacity::SEATS as u32))
        && moves.len() <= counts.moves as usize
        && moves.iter().all(&mut can_undo)
        && extras.iter().all(extras_fit)
        && (scripted..=setup.course.dice().script().len()).contains(&counts.script_played)
        && state.turn().is_none_or(|turn| turn.seat < seats.len() && is_cell(turn.began_on) && is_count(turn.streak))
}
