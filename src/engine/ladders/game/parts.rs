//! A game taken apart into its table and a plain value for its state. Only loading and hosting go this way.

use serde::{Deserialize, Serialize};

use super::{Cancelled, Finished, Game, Lobby, Paused, WaitingToRoll};
use crate::engine::ladders::AnyGame;
use crate::engine::ladders::table::{Table, Turn};
use crate::engine::{EndReason, Time};

#[derive(Serialize, Deserialize)]
pub(super) enum State {
    Lobby { deadline: Option<Time> },
    Waiting { turn: Turn, deadline: Option<Time> },
    Paused { turn: Turn },
    Finished { reason: EndReason, ranks: Vec<u32> },
    Cancelled { ending: EndReason },
}

impl State {
    pub(super) fn turn(&self) -> Option<Turn> {
        match *self {
            Self::Waiting { turn, .. } | Self::Paused { turn } => Some(turn),
            Self::Lobby { .. } | Self::Finished { .. } | Self::Cancelled { .. } => None,
        }
    }
}

impl AnyGame {
    pub(super) fn state(&self) -> State {
        match *self {
            Self::Lobby(Game { state: Lobby { deadline }, .. }) => State::Lobby { deadline },
            Self::Waiting(Game { state: WaitingToRoll { turn, deadline }, .. }) => State::Waiting { turn, deadline },
            Self::Paused(Game { state: Paused { turn }, .. }) => State::Paused { turn },
            Self::Finished(Game { state: Finished { reason, ref ranks }, .. }) => {
                State::Finished { reason, ranks: ranks.clone() }
            }
            Self::Cancelled(Game { state: Cancelled { ending }, .. }) => State::Cancelled { ending },
        }
    }

    pub(super) fn into_table(self) -> Box<Table> {
        match self {
            Self::Lobby(Game { table, .. })
            | Self::Waiting(Game { table, .. })
            | Self::Paused(Game { table, .. })
            | Self::Finished(Game { table, .. })
            | Self::Cancelled(Game { table, .. }) => table,
        }
    }

    pub(super) fn from_parts(table: Box<Table>, state: State) -> Self {
        match state {
            State::Lobby { deadline } => Game { table, state: Lobby { deadline } }.into(),
            State::Waiting { turn, deadline } => Game { table, state: WaitingToRoll { turn, deadline } }.into(),
            State::Paused { turn } => Game { table, state: Paused { turn } }.into(),
            State::Finished { reason, ranks } => Game { table, state: Finished { reason, ranks } }.into(),
            State::Cancelled { ending } => Game { table, state: Cancelled { ending } }.into(),
        }
    }

    pub(in crate::engine) fn duplicate(&self) -> Self {
        Self::from_parts(Box::new(self.view().table.clone()), self.state())
    }

    pub(in crate::engine) fn mark(mut self, now: Time) -> Self {
        self.table_mut().record_event();
        self.wind_idle_clock(true, now)
    }

    pub(in crate::engine) fn set_clocks(&mut self, choose: fn(Option<Time>, Option<Time>) -> Option<Time>, now: Time) {
        match self {
            Self::Lobby(Game { table, state }) => {
                state.deadline = choose(state.deadline, table.setup.lobby_wait().map(|wait| now + wait));
            }
            Self::Waiting(Game { table, state }) => {
                state.deadline = choose(state.deadline, table.deadline(state.turn, now));
            }
            Self::Paused(_) | Self::Finished(_) | Self::Cancelled(_) => {}
        }
        let table = self.table_mut();
        let afresh = table.idle_deadline.and(table.setup.options.idle_timeout).map(|timeout| now + timeout);
        table.idle_deadline = choose(table.idle_deadline, afresh);
    }

    pub(in crate::engine) fn rank_by_position(self) -> Self {
        match (self.state(), self.view().table.cannot_go_on()) {
            (State::Finished { reason, .. }, _) | (State::Waiting { .. } | State::Paused { .. }, Some(reason)) => {
                let table = self.into_table();
                let ranks = table.ranks_by(|_| 0);
                Self::from_parts(table, State::Finished { reason, ranks })
            }
            _ => self,
        }
    }
}
