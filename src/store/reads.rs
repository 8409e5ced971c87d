//! What reads take, and what they give back.

use std::ops::Range;
use std::sync::Arc;

use foldhash::HashMap;

use super::{Identity, Place, Record, Renaming, Uid};

/// As [`Wanted::bytes`], it reads a single record.
pub(crate) const ONE_RECORD: usize = 0;
/// The most bytes of records in one page of a listing.
pub(crate) const PAGE_BYTES: usize = 1 << 20;

/// A game, and about its latest version.
pub(crate) type Found = (Arc<Identity>, u32);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Wanted {
    pub(crate) game: Uid,
    /// The first version to read.
    pub(crate) from: u32,
    /// Reading stops with the record that reaches this.
    pub(crate) bytes: usize,
}

#[derive(Debug)]
pub(crate) struct Page {
    /// Of a deleted game, only its `deleted` event.
    pub(crate) records: Vec<Record>,
    pub(crate) latest: u32,
    pub(crate) deleted: bool,
    /// The version of the latest `erased` event, or 0. Records that were read before it was made are out of date.
    pub(crate) erased: u32,
    pub(crate) renaming: Option<Renaming>,
}

#[derive(Debug)]
pub(crate) struct Listed {
    pub(crate) place: Place,
    pub(crate) game: Identity,
    /// As in its [`Summary`](super::Summary).
    pub(crate) players: Arc<str>,
    pub(crate) latest: Record,
}

/// A game, as a copy needs it.
#[derive(Debug)]
pub(crate) struct Entry {
    pub(super) arrival: i64,
    pub(super) game: Arc<Identity>,
    pub(super) feed_from: u32,
    /// As in its [`Summary`](super::Summary).
    pub(super) players: Arc<str>,
}

/// A place in the feed. Only its order means anything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Position(pub(crate) i64, pub(crate) i64);

impl Position {
    /// The place that many records further on within one commit.
    pub(crate) fn plus(self, records: usize) -> Self {
        Self(self.0, self.1 + records as i64)
    }

    /// A place from which this one is the next.
    pub(crate) fn before(self) -> Self {
        Self(self.0, self.1 - 1)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct FeedEnd {
    pub(crate) last: Position,
    /// The transactions that may yet add to the feed before any that begins now.
    pub(crate) under_way: Range<i64>,
    /// The latest `deleted` event that has been dropped for its age.
    pub(crate) dropped: Position,
}

#[derive(Clone, Debug)]
pub(crate) struct FeedQuery {
    pub(crate) after: Position,
    /// `None` for every group.
    pub(crate) groups: Option<Vec<String>>,
    /// Only [finishes](super::Write::finishes) are wanted.
    pub(crate) results_only: bool,
    /// Reading stops with the record that reaches this.
    pub(crate) bytes: usize,
}

impl FeedQuery {
    /// The most rows of the log to look at. A filter passes most of them by.
    pub(super) fn rows(&self) -> i64 {
        if self.groups.is_some() { 2048 } else { self.bytes as i64 / 128 + 1 }
    }
}

#[derive(Debug)]
pub(crate) struct FeedPage {
    pub(crate) entries: Vec<(Position, Arc<Identity>, Record)>,
    /// Of the games in `entries`.
    pub(crate) renamings: HashMap<Uid, Renaming>,
    /// Everything up to here is in `entries`, or is not for this reader.
    pub(crate) reached: Position,
    /// The feed went on beyond `reached`.
    pub(crate) more: bool,
    /// As in [`FeedEnd`].
    pub(crate) dropped: Position,
    /// What comes right after `reached` cannot be read.
    pub(crate) damage: Option<FeedDamage>,
}

impl FeedPage {
    pub(super) fn empty(reached: Position, dropped: Position) -> Self {
        Self { entries: Vec::new(), renamings: HashMap::default(), reached, more: false, dropped, damage: None }
    }
}

/// A part of the feed that cannot be read.
#[derive(Clone, Debug)]
pub(crate) struct FeedDamage {
    /// The feed goes on after this position.
    pub(crate) behind: Position,
    /// Set if it is known whose events they were.
    pub(crate) game_id: Option<Arc<str>>,
}

#[derive(Debug)]
pub(crate) struct Changes {
    /// Each with its latest version. `None` if any game may have changed.
    pub(crate) games: Option<Vec<(Uid, u32)>>,
    pub(crate) mark: ChangeMark,
}

/// Which transactions had ended at some moment: those below `next`, but for the `open` ones.
#[derive(Clone, Debug, Default)]
pub(crate) struct ChangeMark {
    /// How many connections had been made. It holds until the next, since a database that has crashed uses some ids again.
    pub(super) connections: u64,
    pub(super) next: i64,
    pub(super) open: Vec<i64>,
}

/// One run of the database, or of the server that holds a file. Within it, nothing that was stored is lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Era(pub(crate) i64);
