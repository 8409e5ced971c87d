//! A game taken apart into its table and a plain value for its state. Only loading and hosting go this way.

use serde::{Deserialize, Serialize};

use super::{Cancelled, Finished, Game, Paused, Playing, Ticking};
use crate::engine::snake::table::Table;
use crate::engine::snake::{AnyGame, Path};
use crate::engine::untyped::Applied;
use crate::engine::{Command, EndReason, Time};

#[derive(Serialize, Deserialize)]
pub(super) enum State {
    Playing,
    Ticking { deadline: Time },
    Paused,
    Finished { reason: EndReason },
    Cancelled { ending: EndReason },
}

impl AnyGame {
    pub(super) fn state(&self) -> State {
        match *self {
            Self::Playing(_) => State::Playing,
            Self::Ticking(Game { state: Ticking { deadline, .. }, .. }) => State::Ticking { deadline },
            Self::Paused(_) => State::Paused,
            Self::Finished(Game { state: Finished { reason }, .. }) => State::Finished { reason },
            Self::Cancelled(Game { state: Cancelled { ending }, .. }) => State::Cancelled { ending },
        }
    }

    pub(super) fn into_table(self) -> Box<Table> {
        match self {
            Self::Playing(Game { table, .. })
            | Self::Ticking(Game { table, .. })
            | Self::Paused(Game { table, .. })
            | Self::Finished(Game { table, .. })
            | Self::Cancelled(Game { table, .. }) => table,
        }
    }

    pub(super) fn from_parts(table: Box<Table>, state: State) -> Self {
        match state {
            State::Playing => Game { table, state: Playing }.into(),
            State::Ticking { deadline } => match (Game { table, state: Playing }).run(deadline) {
                Ok(Game { table, state }) => Game { table, state: Ticking { deadline, ..state } }.into(),
                Err(off_the_clock) => off_the_clock.into(),
            },
            State::Paused => Game { table, state: Paused }.into(),
            State::Finished { reason } => Game { table, state: Finished { reason } }.into(),
            State::Cancelled { ending } => Game { table, state: Cancelled { ending } }.into(),
        }
    }

    pub(in crate::engine) fn duplicate(&self) -> Self {
        Self::from_parts(Box::new(self.view().table.clone()), self.state())
    }

    pub(in crate::engine) fn mark(mut self, now: Time) -> Self {
        self.table_mut().record_event();
        self.after_call(now)
    }

    pub(in crate::engine) fn set_clocks(&mut self, choose: fn(Option<Time>, Option<Time>) -> Option<Time>, now: Time) {
        if let Self::Ticking(Game { state, .. }) = self {
            state.deadline = choose(Some(state.deadline), Some(now + state.tick)).unwrap_or(state.deadline);
        }
        let table = self.table_mut();
        table.idle_deadline =
            choose(table.idle_deadline, table.setup.options.idle_timeout.map(|timeout| now + timeout));
    }

    /// Turns that wait show that the snake was steered, and then no caller can have stepped it.
    pub(in crate::engine) fn step(self, path: &Path, now: Time) -> Applied<Self> {
        match self {
            Self::Playing(Game { table, .. }) | Self::Ticking(Game { table, .. })
                if table.turns.iter().next().is_none() =>
            {
                let (next, event) = Game { table, state: Playing }.slither(path);
                (Self::from(next).after_call(now), Ok(event))
            }
            game => game.apply(&Command::Slither(path.clone()), now),
        }
    }
}
