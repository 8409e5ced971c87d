//! Loads a game from recorded outcomes, without asking the rules or drawing food again.

use super::parts::State;
use crate::engine::snake::table::Table;
use crate::engine::snake::{AnyGame, Cell, Setup, Slither, Turns};
use crate::engine::{EndReason, Event, Phase, ReplayError, Time};

/// What the rules made of an event when it happened.
#[derive(Debug)]
pub(crate) struct RecordedState {
    pub(crate) phase: Phase,
    pub(crate) end_reason: Option<EndReason>,
    pub(crate) score: u32,
    pub(crate) food: Option<Cell>,
    pub(crate) turns: Turns,
    pub(crate) step_deadline: Option<Time>,
    pub(crate) idle_deadline: Option<Time>,
}

impl AnyGame {
    /// The game as it was created.
    pub(crate) fn restore(setup: Setup, recorded: RecordedState) -> Result<Self, ReplayError> {
        settle(Table::new(setup), recorded)
    }

    /// The game after one more recorded event.
    pub(crate) fn replay(self, event: &Event, recorded: RecordedState) -> Result<Self, ReplayError> {
        ReplayError::unless(
            !matches!(self, Self::Cancelled(_)) || matches!(event, Event::Imported | Event::Erased(_)),
        )?;
        let mut table = self.into_table();
        match event {
            Event::SnakeMoved(slither) => record(&mut table, slither, &recorded)?,
            Event::Steered(_) => table.record_move(false),
            Event::Undone { .. } => drop(table.record_undo().ok_or(ReplayError)?),
            Event::Paused
            | Event::Resumed
            | Event::Left { .. }
            | Event::Cancelled { .. }
            | Event::Imported
            | Event::Erased(_) => table.record_event(),
            Event::Joined(_) | Event::Started { .. } | Event::Rolled(_) | Event::TurnSkipped { .. } => {
                return Err(ReplayError);
            }
        }
        settle(table, recorded)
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
    table.turns = recorded.turns;
    table.idle_deadline = recorded.idle_deadline;
    let state = match (recorded.phase, recorded.end_reason) {
        (Phase::Playing, None) => recorded.step_deadline.map_or(State::Playing, |deadline| State::Ticking { deadline }),
        (Phase::Paused, None) => State::Paused,
        (Phase::Finished, Some(ending @ (EndReason::Cancelled | EndReason::Abandoned))) => State::Cancelled { ending },
        (Phase::Finished, Some(reason)) => State::Finished { reason },
        (Phase::Lobby, _) | (Phase::Playing | Phase::Paused, Some(_)) | (Phase::Finished, None) => {
            return Err(ReplayError);
        }
    };
    Ok(AnyGame::from_parts(table, state))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Options;
    use crate::engine::snake::{Direction, Game, SetupDraft};

    #[test]
    fn a_step_fits_if_it_stays_on_the_grid_and_eats_once_at_most() {
        for (col, score, fits) in [(1, 1, true), (1, 2, false), (20, 0, false)] {
            let game = AnyGame::from(Game::new(SetupDraft::new(Options::seeded("")).check().unwrap()));
            let event = Event::SnakeMoved(Slither {
                path: Direction::Right.into(),
                heads: vec![Cell { row: 0, col }],
                timed_out: false,
            });
            let recorded = RecordedState {
                phase: Phase::Playing,
                end_reason: None,
                score,
                food: None,
                turns: Turns::default(),
                step_deadline: None,
                idle_deadline: None,
            };
            assert_eq!(game.replay(&event, recorded).is_ok(), fits, "{col} {score}");
        }
    }
}
