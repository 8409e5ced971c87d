//! What both stores index a game by.
//!
//! A game is listed once in each scope that holds it (everything, its group, each player, and each
//! player within the group), under its kind and phase. Any filter is then one scope and at
//! most eight kinds and phases, each read in order from an index, however many games are stored. A finished game is listed
//! in the same scopes again, by when it finished.

use std::sync::Arc;

use super::Identity;
use crate::engine::Time;
use crate::proto::{GameKind, Phase};

const KINDS: [GameKind; 2] = [GameKind::Ladders, GameKind::Snake];
const PHASES: [Phase; 4] = [Phase::Lobby, Phase::Playing, Phase::Paused, Phase::Finished];

/// What the host tells a store of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Summary {
    pub(crate) phase: Phase,
    /// One id a line. An id holds no control characters.
    pub(crate) players: Arc<str>,
    pub(crate) deadline: Option<Time>,
    pub(crate) finished: Option<Time>,
}

impl Summary {
    pub(super) fn kind_and_phase(&self, game: &Identity) -> i32 {
        kind_and_phase(game.kind, self.phase)
    }

    /// The rows that list the game.
    pub(crate) fn listing_rows(&self) -> usize {
        2 * (self.players.lines().count() + 1) * (1 + usize::from(self.finished.is_some()))
    }
}

fn kind_and_phase(kind: GameKind, phase: Phase) -> i32 {
    kind as i32 * 10 + phase as i32
}

/// Where the search for the groups that begin with `prefix` and follow `after` starts.
pub(super) fn first_group(prefix: &str, after: &str) -> String {
    group_after(after).max(prefix.into())
}

/// No name has a control character, so this lies between a group's scopes and the next group.
pub(super) fn group_after(group: &str) -> String {
    format!("{group}\x0b")
}

fn scope(group: &str, player: &str) -> String {
    format!("{group}\n{player}")
}

/// Every scope that holds a game of this group, with these lines of players.
pub(super) fn scopes<'a>(group: &'a str, players: &'a str) -> impl Iterator<Item = String> + 'a {
    players.lines().chain([""]).flat_map(move |player| [scope("", player), scope(group, player)])
}

/// Where a game stands in a listing, which goes from the highest down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place {
    /// In nanoseconds. It is 0 unless the listing is by finish time.
    pub(crate) finished: i64,
    pub(crate) arrival: i64,
}

impl Place {
    pub(crate) const TOP: Self = Self { finished: i64::MAX, arrival: i64::MAX };
}

/// A part that is empty or unspecified matches every game.
#[derive(Clone, Debug, Default)]
pub(crate) struct Filter {
    pub(crate) group: String,
    pub(crate) player: String,
    pub(crate) kind: GameKind,
    pub(crate) phase: Phase,
    /// The phase must then be FINISHED.
    pub(crate) by_finish_time: bool,
}

impl Filter {
    pub(super) fn scope(&self) -> String {
        scope(&self.group, &self.player)
    }

    pub(super) fn kinds_and_phases(&self) -> Vec<i32> {
        let kinds = KINDS.into_iter().filter(|kind| self.allows_kind(*kind));
        let phases = PHASES.into_iter().filter(|phase| self.allows_phase(*phase));
        kinds.flat_map(|kind| phases.clone().map(move |phase| kind_and_phase(kind, phase))).collect()
    }

    /// Returns true if its scope, kinds and phases would list this game.
    pub(super) fn matches(&self, game: &Identity, summary: &Summary) -> bool {
        self.allows_phase(summary.phase)
            && self.allows_kind(game.kind)
            && (self.group.is_empty() || self.group == *game.group)
            && (self.player.is_empty() || summary.players.lines().any(|player| player == self.player))
    }

    fn allows_kind(&self, kind: GameKind) -> bool {
        [GameKind::Unspecified, kind].contains(&self.kind)
    }

    fn allows_phase(&self, phase: Phase) -> bool {
        [Phase::Unspecified, phase].contains(&self.phase)
    }
}
