//! What both stores index a game by.
//!
//! A game is listed once in each scope that holds it (everything, its group, each player, and each
//! player within the group), on the shelf of its kind and phase. Any filter is then one scope and at
//! most eight shelves, each read in order from an index, however many games are stored.

use super::{Filter, Identity, Record};
use crate::engine::Time;
use crate::proto::time::time;
use crate::proto::{self as pb, GameKind, Phase};

const KINDS: [GameKind; 2] = [GameKind::Ladders, GameKind::Snake];
const PHASES: [Phase; 4] = [Phase::Lobby, Phase::Playing, Phase::Paused, Phase::Finished];

#[derive(Debug)]
pub(super) struct Summary {
    pub(super) shelf: i32,
    /// One id a line. An id holds no control characters.
    pub(super) players: String,
    pub(super) deadline: Option<i64>,
    /// The time of the latest event, if the game has finished.
    pub(super) finished: Option<i64>,
}

impl Summary {
    /// `None` if the record is damaged, or is not an event.
    pub(super) fn of(game: &Identity, latest: &Record) -> Option<Self> {
        let event: pb::Event = latest.decode(game).ok().filter(|_| latest.version > 0)?;
        let (players, deadline) = match &event.state {
            Some(pb::event::State::Ladders(state)) => {
                let ids: Vec<&str> = state.players.iter().map(|player| player.id.as_str()).collect();
                (ids.join("\n"), time(state.turn_deadline))
            }
            _ => (game.snake_player.as_deref().unwrap_or_default().into(), None),
        };
        let finished = time(event.time).filter(|_| event.phase() == Phase::Finished);
        let (deadline, finished) = (deadline.map(Time::nanos), finished.map(Time::nanos));
        Some(Self { shelf: shelf(game.kind(), event.phase()), players, deadline, finished })
    }
}

fn shelf(kind: GameKind, phase: Phase) -> i32 {
    kind as i32 * 10 + phase as i32
}

fn scope(group: &str, player: &str) -> String {
    format!("{group}\n{player}")
}

/// Every scope that holds a game of this group, with these lines of players.
pub(super) fn scopes<'a>(group: &'a str, players: &'a str) -> impl Iterator<Item = String> + 'a {
    players.lines().chain([""]).flat_map(move |player| [scope("", player), scope(group, player)])
}

impl Filter {
    pub(super) fn scope(&self) -> String {
        scope(&self.group, &self.player)
    }

    pub(super) fn shelves(&self) -> Vec<i32> {
        let kinds = KINDS.into_iter().filter(|kind| [GameKind::Unspecified, *kind].contains(&self.kind));
        let phases = PHASES.into_iter().filter(|phase| [Phase::Unspecified, *phase].contains(&self.phase));
        kinds.flat_map(|kind| phases.clone().map(move |phase| shelf(kind, phase))).collect()
    }
}
