//! What a commit takes, and what it gives back.

use std::sync::Arc;

use bytes::Bytes;

use super::{GameResult, Identity, PlayerHash, Position, QueueClaim, Record, Renaming, Search, Summary, Uid};
use crate::engine::Time;

/// What one commit adds to one game.
#[derive(Clone, Debug)]
pub(crate) struct Write {
    pub(crate) game: Arc<Identity>,
    pub(crate) action: Action,
    /// At least one, in order. Version 0 opens a game.
    pub(crate) records: Vec<Record>,
    /// The events of the last records, as callers get them: those that the feed shows. A store does not look at them.
    pub(crate) shown: Vec<Bytes>,
    /// The game after these records. `None` if it is not to be listed.
    pub(crate) summary: Option<Summary>,
    /// When a shared store should hand the summary's deadline to some node.
    pub(crate) claim_at: Option<Time>,
    /// For the leaderboard, if these records finish a ranked game.
    pub(crate) results: Vec<GameResult>,
    /// These records take the game's results off the leaderboard.
    pub(crate) voids: bool,
    /// The versions among them whose phase is FINISHED.
    pub(crate) finishes: Vec<u32>,
    /// For a game that FindGame opens.
    pub(crate) queue_claim: Option<QueueClaim>,
    /// For such a game: who is still in it, if that may have changed.
    pub(crate) seats: Option<Vec<String>>,
    /// The calls that these records seat.
    pub(crate) searches: Vec<Search>,
    /// Those whom these records name, and by whom the game will not be listed. A store adds a deleted game's itself.
    pub(crate) former_players: Vec<String>,
    /// It is in conflict if one of these players has an erasure with another stamp.
    pub(crate) unless_erased: Vec<(PlayerHash, i64)>,
    /// Set if the one record is an `erased` event.
    pub(crate) renaming: Option<Box<Renaming>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// Keeps records of a game that nobody can see yet.
    Stage,
    /// Gives the game its id, and shows its events in the feed from this version on.
    Publish {
        feed_from: u32,
    },
    Append,
    /// Frees the id. Only the one record, the `deleted` event, stays.
    Delete,
}

impl Write {
    pub(crate) fn new(game: Arc<Identity>, action: Action, records: Vec<Record>) -> Self {
        Self {
            game,
            action,
            records,
            shown: Vec::new(),
            summary: None,
            claim_at: None,
            results: Vec::new(),
            voids: false,
            finishes: Vec::new(),
            queue_claim: None,
            seats: None,
            searches: Vec::new(),
            former_players: Vec::new(),
            unless_erased: Vec::new(),
            renaming: None,
        }
    }

    pub(crate) fn first_version(&self) -> u32 {
        self.records.first().map_or(0, |record| record.version)
    }

    pub(crate) fn last_version(&self) -> u32 {
        self.records.last().map_or(0, |record| record.version)
    }

    /// The first version that the feed shows, if this write changes that.
    pub(super) fn feed_from(&self) -> Option<u32> {
        match self.action {
            Action::Publish { feed_from } => Some(feed_from),
            Action::Delete => Some(self.last_version()),
            Action::Stage | Action::Append => None,
        }
    }
}

/// The outcome of a commit, and the proof that there has been one. Only a store can make it.
#[derive(Debug)]
pub(crate) struct Receipt {
    /// In order, as is `damaged`.
    conflicts: Vec<Uid>,
    damaged: Vec<Uid>,
    /// Where the feed ended before, if the stored records took the very next positions, in order.
    pub(crate) follows: Option<Position>,
}

/// What became of one write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Stored,
    /// The game had moved on, its id was taken, or another writer held it.
    Conflict,
    /// It needs a part of the store that cannot be read.
    Damaged,
}

impl Receipt {
    pub(super) fn new(mut conflicts: Vec<Uid>, mut damaged: Vec<Uid>, follows: Option<Position>) -> Self {
        conflicts.sort_unstable();
        damaged.sort_unstable();
        Self { conflicts, damaged, follows }
    }

    pub(crate) fn outcome(&self, write: &Write) -> Outcome {
        if self.conflicts.binary_search(&write.game.uid).is_ok() {
            Outcome::Conflict
        } else if self.damaged.binary_search(&write.game.uid).is_ok() {
            Outcome::Damaged
        } else {
            Outcome::Stored
        }
    }

    pub(crate) fn stored(&self, write: &Write) -> bool {
        self.outcome(write) == Outcome::Stored
    }
}
