//! What a commit takes, and what it gives back.

use std::sync::Arc;

use bytes::Bytes;

use super::{Identity, Position, Record, Summary, Uid};
use crate::engine::Time;
use crate::proto as pb;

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
        Self { game, action, records, shown: Vec::new(), summary: None, claim_at: None, results: Vec::new() }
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

/// How one player did in one ranked game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameResult {
    pub(crate) game: Uid,
    pub(crate) group: String,
    pub(crate) kind: pb::GameKind,
    pub(crate) player: String,
    pub(crate) won: bool,
    pub(crate) score: i32,
    pub(crate) finished: Time,
}

/// The outcome of a commit.
#[derive(Debug, Default)]
pub(crate) struct Receipt {
    /// The games whose writes were not stored, in order: the game had moved on, its id was taken,
    /// or another writer held it.
    pub(crate) conflicts: Vec<Uid>,
    /// Where the feed ended before, if the stored records took the very next positions, in order.
    pub(crate) follows: Option<Position>,
}

impl Receipt {
    pub(super) fn new(mut conflicts: Vec<Uid>, follows: Option<Position>) -> Self {
        conflicts.sort_unstable();
        Self { conflicts, follows }
    }

    pub(crate) fn stored(&self, write: &Write) -> bool {
        self.conflicts.binary_search(&write.game.uid).is_err()
    }
}
