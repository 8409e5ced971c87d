use super::table::Table;
use super::{Cell, Turns};
use crate::engine::deadline::{Clock, Deadlines};
use crate::engine::{EndReason, Phase, Time};

/// A game as it can be read in any state. It shows neither the seed nor the food to come.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    pub(super) table: &'a Table,
    pub(super) phase: Phase,
    pub(super) end_reason: Option<EndReason>,
    pub(super) step_deadline: Option<Time>,
}

impl<'a> View<'a> {
    pub(crate) fn setup(self) -> &'a super::SetupDraft {
        &self.table.setup
    }

    /// The grid's columns.
    pub fn width(self) -> u32 {
        self.table.setup.width
    }

    /// The grid's rows.
    pub fn height(self) -> u32 {
        self.table.setup.height
    }

    /// The number of events so far, counting the creation.
    pub fn version(self) -> u32 {
        self.table.version
    }

    /// The state that the game is in.
    pub fn phase(self) -> Phase {
        self.phase
    }

    /// Why the game ended, if it has.
    pub fn end_reason(self) -> Option<EndReason> {
        self.end_reason
    }

    /// Where the head is.
    pub fn head(self) -> Cell {
        self.table.body.head()
    }

    /// The snake's cells, head first.
    pub fn body(self) -> impl ExactSizeIterator<Item = Cell> + 'a {
        self.table.body.cells().iter().rev().copied()
    }

    /// Every cell that the head has entered, oldest first and less those undone, and the index of the tail
    /// among them. The body is `trail[tail..]`.
    #[cfg(feature = "server")]
    pub(crate) fn trail(self) -> (&'a [Cell], usize) {
        self.table.body.trail()
    }

    /// When a snake on the clock takes its next step.
    pub fn step_deadline(self) -> Option<Time> {
        self.step_deadline
    }

    /// When [`idle_timeout`](crate::engine::Options::idle_timeout) is up.
    pub fn idle_deadline(self) -> Option<Time> {
        self.table.idle_deadline.filter(|_| self.phase != Phase::Finished)
    }

    pub(crate) fn deadlines(self) -> Deadlines {
        Deadlines { of_state: Clock::Tick.at(self.step_deadline), idle: Clock::Idle.at(self.idle_deadline()) }
    }

    /// The turns that wait for their ticks.
    pub fn turns(self) -> Turns {
        if self.phase == Phase::Finished { Turns::default() } else { self.table.turns }
    }

    /// Whose snake it is.
    pub fn player_id(self) -> &'a str {
        &self.table.setup.player_id
    }

    /// Pieces of food eaten.
    pub fn score(self) -> u32 {
        self.table.score() as u32
    }

    /// The food that is showing.
    pub fn food(self) -> Option<Cell> {
        self.table.food
    }

    /// Steps so far, a fatal one included, less those undone.
    pub fn move_count(self) -> u32 {
        self.table.move_count
    }

    #[cfg(feature = "server")]
    pub(crate) fn footprint(self) -> usize {
        let food = self.setup().food.as_deref().map_or(0, size_of_val);
        size_of::<Table>() + food + self.table.body.footprint() + 2 * size_of_val(&*self.table.undo_log)
    }
}

#[cfg(all(test, feature = "server"))]
mod tests {
    use crate::engine::Options;
    use crate::engine::snake::{AnyGame, Cell, Game, SetupDraft};

    #[test]
    fn the_trail_ends_in_the_body() {
        let cells = [0, 1, 2, 3].map(|col| Cell { row: 0, col });
        let draft = SetupDraft { food: Some(vec![cells[1]]), ..SetupDraft::new(Options::seeded("")) };
        let (next, _) = Game::new(draft.check().unwrap()).slither(&"RRR".parse().unwrap());
        assert_eq!(AnyGame::from(next).view().trail(), (&cells[..], 2));
    }
}
