//! The rows at the end of the log that the other tables do not yet know of.
//!
//! Indexing a game once for many moves is what makes a move cheap. The backlog is bounded, which
//! bounds its memory, the start-up after a crash, and what a listing has to look through.
//!
//! It changes only after a transaction has committed. So a reader that looks here first, and at the
//! tables next, finds every row in one of the two.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use foldhash::HashMap;

use crate::engine::Time;
use crate::store::{Identity, Summary, Uid};

const MAX_ROWS: i64 = 500_000;
const MAX_GAMES: usize = 131_072;
const MAX_RELISTED: usize = 16_384;
const MAX_PLAYER_BYTES: usize = 16 << 20;

#[derive(Debug, Default)]
pub(super) struct Backlog {
    games: HashMap<Uid, Unindexed>,
    /// Each game of `games` with its first position here, oldest first. One that was deleted stays until its turn.
    queue: VecDeque<(i64, Uid)>,
    /// The games that the table `listing` is wrong about, by row id.
    relisted: BTreeMap<i64, Uid>,
    player_bytes: usize,
    /// The last position given out.
    end: i64,
    /// Damage keeps it from being written out, so it grows without its bounds.
    is_stuck: bool,
}

#[derive(Debug)]
pub(super) struct Unindexed {
    pub(super) identity: Arc<Identity>,
    pub(super) row_id: i64,
    pub(super) first_version: u32,
    pub(super) positions: Vec<i64>,
    pub(super) summary: Option<Summary>,
}

/// Where one write has been put.
#[derive(Clone, Copy, Debug)]
pub(super) struct Placement {
    pub(super) row_id: i64,
    /// The game's phase, players or finish time are not what they were.
    pub(super) relisted: bool,
}

impl Unindexed {
    pub(super) fn next_version(&self) -> u32 {
        self.first_version + self.positions.len() as u32
    }

    pub(super) fn position(&self, version: u32) -> Option<i64> {
        self.positions.get(version.checked_sub(self.first_version)? as usize).copied()
    }

    pub(super) fn head(&self) -> Option<i64> {
        self.positions.last().copied()
    }
}

impl Backlog {
    /// Stands for a row that is lost. The log has none there.
    pub(super) const NO_POSITION: i64 = 0;

    pub(super) fn ending_at(end: i64) -> Self {
        Self { end, ..Self::default() }
    }

    pub(super) fn end(&self) -> i64 {
        self.end
    }

    pub(super) fn get(&self, uid: Uid) -> Option<&Unindexed> {
        self.games.get(&uid)
    }

    /// `None` if the table `games` has them.
    pub(super) fn players(&self, uid: Uid) -> Option<Arc<str>> {
        Some(self.get(uid)?.summary.as_ref()?.players.clone())
    }

    /// Notes a game's next records, from `first_version` on.
    pub(super) fn note(
        &mut self,
        identity: &Arc<Identity>,
        Placement { row_id, relisted }: Placement,
        first_version: u32,
        positions: impl IntoIterator<Item = i64>,
        summary: Option<Summary>,
    ) {
        let new =
            || Unindexed { identity: identity.clone(), row_id, first_version, positions: Vec::new(), summary: None };
        let game = self.games.entry(identity.uid).or_insert_with(new);
        let is_new = game.positions.is_empty();
        game.positions.extend(positions);
        self.end = self.end.max(game.head().unwrap_or(0));
        self.player_bytes = self.player_bytes + player_bytes(&summary) - player_bytes(&game.summary);
        game.summary = summary;
        if is_new && let Some(&first) = game.positions.iter().find(|position| **position != Self::NO_POSITION) {
            self.queue.push_back((first, identity.uid));
        }
        if relisted {
            self.relisted.insert(row_id, identity.uid);
        }
    }

    /// Notes a `deleted` event, which is indexed as it is written.
    pub(super) fn note_deletion(&mut self, uid: Uid, position: i64) {
        self.end = position;
        self.remove(uid);
    }

    fn remove(&mut self, uid: Uid) {
        if let Some(game) = self.games.remove(&uid) {
            self.relisted.remove(&game.row_id);
            self.player_bytes -= player_bytes(&game.summary);
        }
    }

    /// The games in the order that they are indexed. `None` stands for one that has been deleted.
    pub(super) fn oldest_first(&self) -> impl Iterator<Item = Option<&Unindexed>> {
        self.queue.iter().map(|(_, uid)| self.games.get(uid))
    }

    /// The position up to which all is indexed, once the oldest `games` are.
    pub(super) fn indexed_after(&self, games: usize) -> i64 {
        self.queue.get(games).map_or(self.end, |(first, _)| first - 1)
    }

    pub(super) fn remove_oldest(&mut self, games: usize) {
        for _ in 0..games {
            if let Some((_, uid)) = self.queue.pop_front() {
                self.remove(uid);
            }
        }
    }

    pub(super) fn is_stuck(&self) -> bool {
        self.is_stuck
    }

    pub(super) fn set_stuck(&mut self) {
        self.is_stuck = true;
    }

    /// The deadlines up to `horizon` that the table `games` will never have, with their games' ids.
    pub(super) fn stuck_deadlines(&self, horizon: Time) -> Vec<(Time, String)> {
        let due = |game: &Unindexed| {
            let deadline = game.summary.as_ref()?.deadline.filter(|deadline| *deadline <= horizon)?;
            Some((deadline, (*game.identity.id).into()))
        };
        if self.is_stuck { self.games.values().filter_map(due).collect() } else { Vec::new() }
    }

    pub(super) fn is_over_its_bounds(&self) -> bool {
        self.end - self.indexed_after(0) > MAX_ROWS
            || self.queue.len() > MAX_GAMES
            || self.relisted.len() > MAX_RELISTED
            || self.player_bytes > MAX_PLAYER_BYTES
    }

    /// The games below the row id `before` that the table `listing` is wrong about, newest first.
    pub(super) fn relisted_before(&self, before: i64) -> impl Iterator<Item = &Unindexed> {
        self.relisted.range(..before).rev().filter_map(|(_, uid)| self.games.get(uid))
    }

    /// The game with this row id, if the table `listing` is wrong about it.
    pub(super) fn relisted(&self, row_id: i64) -> Option<&Unindexed> {
        self.games.get(self.relisted.get(&row_id)?)
    }
}

fn player_bytes(summary: &Option<Summary>) -> usize {
    summary.as_ref().map_or(0, |summary| summary.players.len())
}

/// The backlog, as the writer shares it with the readers.
#[derive(Clone, Debug)]
pub(super) struct SharedBacklog(Arc<RwLock<Backlog>>);

impl SharedBacklog {
    pub(super) fn new(backlog: Backlog) -> Self {
        Self(Arc::new(RwLock::new(backlog)))
    }

    pub(super) fn read(&self) -> RwLockReadGuard<'_, Backlog> {
        self.0.read().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn write(&self) -> RwLockWriteGuard<'_, Backlog> {
        self.0.write().unwrap_or_else(PoisonError::into_inner)
    }
}
