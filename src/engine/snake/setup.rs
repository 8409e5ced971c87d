use std::fmt;
use std::time::Duration;

use super::Cell;
#[cfg(feature = "server")]
use crate::engine::ReplayError;
use crate::engine::invalid::{Checks, MAX_LIST_ENTRIES};
use crate::engine::{Invalid, Options};

/// A set-up that has not been checked. Change its fields, then [`check`](Self::check) it.
#[derive(Clone)]
#[non_exhaustive]
pub struct SetupDraft {
    /// Columns, 1 to 10,000.
    pub width: u32,
    /// Rows, 1 to 10,000.
    pub height: u32,
    /// Food that appears one piece at a time, in this order. `None`: it is drawn onto free cells.
    pub food: Option<Vec<Cell>>,
    /// Who plays.
    pub player_id: String,
    /// The seed, and the other settings that both games share.
    pub options: Options,
    /// Snake in real time: 0.05 s to an hour. From its first step on, [`AnyGame`](super::AnyGame) keeps it on this clock.
    pub tick: Option<Duration>,
}

impl SetupDraft {
    /// A grid of 20×20 with drawn food, for `p1`.
    pub fn new(options: Options) -> Self {
        Self { width: 20, height: 20, food: None, player_id: "p1".into(), options, tick: None }
    }

    /// Checks the grid, the food and the options.
    pub fn check(self) -> Result<Setup, Invalid> {
        let mut checks = Checks::default();
        self.options.check(&mut checks);
        checks.name("snake.player_id", &self.player_id);
        checks.span("snake.tick", self.tick, Duration::from_millis(50)..=Duration::from_hours(1), "0.05 s to an hour");
        let has_grid =
            checks.range("snake.width", self.width, 1..=10_000) & checks.range("snake.height", self.height, 1..=10_000);
        match &self.food {
            None if (self.width, self.height) == (1, 1) => {
                checks.fail("snake.width", "a 1×1 grid has no room for drawn food; make it larger, or list the food");
            }
            Some(food) if has_grid && checks.at_most("snake.food.cells", food.len(), MAX_LIST_ENTRIES) => {
                for (index, cell) in food.iter().enumerate() {
                    checks.range(format_args!("snake.food.cells[{index}].row"), cell.row, 0..=self.height - 1);
                    checks.range(format_args!("snake.food.cells[{index}].col"), cell.col, 0..=self.width - 1);
                }
            }
            _ => {}
        }
        checks.finish().map(|()| Setup(self))
    }

    pub(super) fn holds(&self, cell: Cell) -> bool {
        cell.row < self.height && cell.col < self.width
    }
}

// Written by hand so that no log can show the food to come.
impl fmt::Debug for SetupDraft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SetupDraft")
            .field("width", &self.width)
            .field("height", &self.height)
            .field("player_id", &self.player_id)
            .field("options", &self.options)
            .finish_non_exhaustive()
    }
}

/// A valid set-up. It holds the seed and the food to come, so it cannot be read back.
#[derive(Clone, Debug)]
pub struct Setup(SetupDraft);

impl Setup {
    /// A stored game's set-up. Each side must fit 16 bits, since food is drawn from the area in 32.
    #[cfg(feature = "server")]
    pub(crate) fn from_stored(draft: SetupDraft) -> Result<Self, ReplayError> {
        let sides = 1..=u32::from(u16::MAX);
        ReplayError::unless(sides.contains(&draft.width) && sides.contains(&draft.height))?;
        Ok(Self(draft))
    }

    #[cfg(feature = "server")]
    pub(crate) fn fields(&self) -> &SetupDraft {
        &self.0
    }

    pub(super) fn into_fields(self) -> SetupDraft {
        self.0
    }
}
