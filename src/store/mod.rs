//! Where games are kept: a log of records for each, and the indexes that find them.
//!
//! A store knows no rules. What it indexes, it reads from a game's latest event.

mod copy;
mod identity;
mod location;
mod postgres;
mod record;
mod sqlite;
mod summary;

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;

pub(crate) use copy::{Tally, copy};
pub(crate) use identity::{Identity, Uid};
pub(crate) use location::{Location, Mode};
pub(crate) use record::{Damaged, Record};

use crate::engine::Time;
use crate::proto as pb;

/// How long a `deleted` event stays in the feed.
const TOMBSTONE_LIFE: Duration = Duration::from_secs(7 * 24 * 3600);
/// How long an import may be silent before what it has staged is thrown away.
const STAGING_LIFE: Duration = Duration::from_secs(3600);
/// A host keeps its timer for a deadline this near, even if the game leaves its cache.
pub(crate) const NEAR: Duration = Duration::from_secs(60);
/// How far ahead other deadlines are handed to a host. It is longer than the pause between its claims.
const HORIZON: Duration = Duration::from_secs(2);
/// The columns of an [`Identity`], in both stores.
const IDENTITY: &str = "id, uid, game_group, ranked, snake_player, created";
/// Rows of the log that one page of the feed looks at.
const FEED_ROWS: i64 = 2048;
/// As [`Wanted::bytes`], it reads a single record.
pub(crate) const ONE_RECORD: usize = 0;
/// The most bytes of records in one page of a listing or of the feed.
pub(crate) const PAGE_BYTES: usize = 1 << 20;

/// The store could not be read or written. After a failed commit, the outcome is unknown.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct StoreError(pub(crate) String);

impl StoreError {
    fn later_release() -> Self {
        Self("a later release of snakepit wrote it; upgrade this one".into())
    }
}

pub(crate) type Result<T, E = StoreError> = std::result::Result<T, E>;

#[async_trait]
pub(crate) trait Store: Send + Sync {
    fn traits(&self) -> &Traits;

    /// Makes the writes durable in one transaction, but for the games that it returns: those were
    /// not at the version before their first record, or their id was taken. With no writes it
    /// still writes something, to prove that it can.
    async fn commit(&self, writes: Arc<Vec<Write>>) -> Result<Vec<Uid>>;

    /// The game that has this id now.
    async fn find(&self, game_id: &str) -> Result<Option<Identity>>;

    /// One page for each entry of `wanted`; `None` for a game that has left no trace.
    async fn read(&self, wanted: Vec<Wanted>) -> Result<Vec<Option<Page>>>;

    /// The same, for the commit loop, which must not wait behind other readers.
    async fn refresh(&self, wanted: Vec<Wanted>) -> Result<Vec<Option<Page>>> {
        self.read(wanted).await
    }

    /// Games that arrived before `before`, newest first, reflecting every commit so far. It stops
    /// early at [`PAGE_BYTES`], and says whether there are more.
    async fn list(&self, filter: Filter, before: i64, limit: usize) -> Result<(Vec<Listed>, bool)>;

    /// Where the feed ends. If `settled`, it first waits a moment for commits that are under way.
    async fn feed_end(&self, settled: bool) -> Result<FeedEnd>;

    /// The feed's events after a position.
    async fn feed(&self, after: Position, group: Option<String>) -> Result<FeedPage>;

    /// Standings by merit and then by player, from behind `after` on.
    async fn standings(
        &self,
        group: String,
        kind: pb::GameKind,
        after: (i32, String),
        limit: usize,
    ) -> Result<Vec<pb::Standing>>;

    /// The ids of games whose deadline this node should meet, beside those that it set itself.
    async fn claim_deadlines(&self, now: Time) -> Result<Vec<(Time, String)>>;

    /// Games that finished before `time`, with their versions.
    async fn finished_before(&self, time: Time, limit: usize) -> Result<Vec<(Identity, u32)>>;

    /// Does a short piece of upkeep, and says whether more is waiting.
    async fn tidy(&self, now: Time) -> Result<bool>;

    /// For a copy: the games that arrived after `after`, oldest first.
    async fn inventory(&self, after: i64, limit: usize) -> Result<Vec<Entry>>;

    /// For a copy: the results behind `after`, by game and then by player.
    async fn results(&self, after: (Uid, String), limit: usize) -> Result<Vec<GameResult>>;

    /// For a copy: takes another store's salt, and some of its results.
    async fn adopt(&self, salt: Vec<u8>, results: Vec<GameResult>) -> Result<()>;
}

/// What is fixed for the life of a store.
#[derive(Clone, Debug)]
pub(crate) struct Traits {
    /// A secret that turns request ids into game ids. A copy of the store keeps it.
    pub(crate) salt: Vec<u8>,
    /// Ties cursors and page tokens to this store. A copy gets a new one.
    pub(crate) instance: u64,
    /// Other nodes write to it too.
    pub(crate) shared: bool,
}

/// What one commit adds to one game.
#[derive(Clone, Debug)]
pub(crate) struct Write {
    pub(crate) game: Arc<Identity>,
    pub(crate) action: Action,
    /// At least one, in order. Version 0 opens a game.
    pub(crate) records: Vec<Record>,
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
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Filter {
    pub(crate) group: String,
    pub(crate) player: String,
    pub(crate) kind: pb::GameKind,
    pub(crate) phase: pb::Phase,
}

#[derive(Debug)]
pub(crate) struct Listed {
    pub(crate) arrival: i64,
    pub(crate) game: Identity,
    pub(crate) latest: Record,
}

#[derive(Debug)]
pub(crate) struct Entry {
    arrival: i64,
    game: Arc<Identity>,
    feed_from: u32,
}

/// A place in the feed. Only its order means anything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Position(pub(crate) i64, pub(crate) i64);

#[derive(Clone, Copy, Debug)]
pub(crate) struct FeedEnd {
    pub(crate) last: Position,
    /// No position that this store has given out is above it.
    pub(crate) ceiling: Position,
    /// The latest `deleted` event that has been dropped for its age.
    pub(crate) dropped: Position,
}

#[derive(Debug)]
pub(crate) struct FeedPage {
    pub(crate) entries: Vec<(Position, Arc<Identity>, Record)>,
    /// Everything up to here is in `entries`, or is not for this reader.
    pub(crate) reached: Position,
    /// The feed went on beyond `reached`.
    pub(crate) more: bool,
    /// As in [`FeedEnd`].
    pub(crate) dropped: Position,
}

/// The time by this machine's clock.
pub(crate) fn clock() -> Time {
    Time::default() + std::time::UNIX_EPOCH.elapsed().unwrap_or_default()
}
