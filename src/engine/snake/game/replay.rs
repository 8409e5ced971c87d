//! Loads a game from recorded outcomes, without asking the rules or drawing food again.

use super::{Cancelled, Finished, Game, Paused, Playing};
use crate::engine::snake::table::Table;
use crate::engine::snake::{AnyGame, Cell, Setup, Slither};
use crate::engine::{EndReason, Event, Phase, ReplayError};

/// What the rules made of an event when it happened.
#[derive(Debug)]
pub(crate) struct RecordedState {
    pub(crate) phase: Phase,
    pub(crate) end_reason: Option<EndReason>,
    pub(crate) score: u32,
    pub(crate) food: Option<Cell>,
}

impl AnyGame {
    /// The game as it was created.
    pub(crate) fn restore(setup: Setup, recorded: RecordedState) -> Result<Self, ReplayError> {
        settle(Table::new(setup), recorded)
    }

    /// The game after one more recorded event.
    pub(crate) fn replay(self, event: &Event, recorded: RecordedState) -> Result<Self, ReplayError> {
        let mut table = match self {
            Self::Playing(game) => game.table,
            Self::Paused(game) => game.table,
            Self::Finished(game) => game.table,
        };
        match event {
            Event::SnakeMoved(slither) => record(&mut table, slither, &recorded)?,
            Event::Undone { .. } => drop(table.record_undo().ok_or(ReplayError)?),
            Event::Paused | Event::Resumed | Event::Imported | Event::Erased(_) => table.record_event(),
            Event::Joined(_)
            | Event::Left { .. }
            | Event::Started { .. }
            | Event::Rolled(_)
            | Event::TurnSkipped { .. }
            | Event::Cancelled { .. } => return Err(ReplayError),
        }
        settle(table, recorded)
    }

    /// A deep copy, for savepoints. The game is not `Clone`, so that no user can try a move on a copy.
    pub(crate) fn duplicate(&self) -> Self {
        match self {
            Self::Playing(Game { table, state: Playing }) => Game { table: table.clone(), state: Playing }.into(),
            Self::Paused(Game { table, state: Paused }) => Game { table: table.clone(), state: Paused }.into(),
            Self::Finished(Game { table, state }) => Game { table: table.clone(), state: Finished { ..*state } }.into(),
        }
    }
}

impl Game<Cancelled> {
    pub(in crate::engine) fn duplicate(&self) -> Self {
        Self { table: self.table.clone(), state: Cancelled { ..self.state } }
    }
}

fn record(table: &mut Table, slither: &Slither, recorded: &RecordedState) -> Result<(), ReplayError> {
    let eaten = (recorded.score as usize).checked_sub(table.score()).ok_or(ReplayError)?;
    if eaten > slither.heads.len() || !slither.heads.iter().all(|&cell| table.setup.holds(cell)) {
        return Err(ReplayError);
    }
    table.record_move(slither.timed_out);
    table.body.extend(&slither.heads, eaten);
    table.move_count += slither.path.steps().len() as u32;
    if table.setup.food.is_none() {
        // Each piece eaten draws the next, but for the one that fills the grid.
        table.foods_drawn += (eaten as u32).saturating_sub(recorded.food.is_none().into());
    }
    Ok(())
}

fn settle(mut table: Box<Table>, recorded: RecordedState) -> Result<AnyGame, ReplayError> {
    table.food = recorded.food;
    match (recorded.phase, recorded.end_reason) {
        (Phase::Playing, None) => Ok(Game { table, state: Playing }.into()),
        (Phase::Paused, None) => Ok(Game { table, state: Paused }.into()),
        (Phase::Finished, Some(reason)) => Ok(Game { table, state: Finished { reason } }.into()),
        (Phase::Lobby, _) | (Phase::Playing | Phase::Paused, Some(_)) | (Phase::Finished, None) => Err(ReplayError),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Options;
    use crate::engine::snake::{Direction, SetupDraft};

    #[test]
    fn a_step_fits_if_it_stays_on_the_grid_and_eats_once_at_most() {
        for (col, score, fits) in [(1, 1, true), (1, 2, false), (20, 0, false)] {
            let game = AnyGame::from(Game::new(SetupDraft::new(Options::seeded("")).check().unwrap()));
            let event = Event::SnakeMoved(Slither {
                path: Direction::Right.into(),
                heads: vec![Cell { row: 0, col }],
                timed_out: false,
            });
            let recorded = RecordedState { phase: Phase::Playing, end_reason: None, score, food: None };
            assert_eq!(game.replay(&event, recorded).is_ok(), fits, "{col} {score}");
        }
    }
}
