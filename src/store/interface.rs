//! What the host asks of a store.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;

use super::{
    ChangeMark, Changes, Entry, FeedEnd, FeedPage, FeedQuery, Filter, GameResult, Identity, Listed, Page, Receipt,
    Record, Result, Uid, Wanted, Write,
};
use crate::engine::Time;
use crate::proto as pb;

/// How long a `deleted` event stays in the feed.
pub(super) const TOMBSTONE_LIFE: Duration = Duration::from_secs(7 * 24 * 3600);
/// How long an import may be silent before what it has staged is thrown away.
pub(super) const STAGING_LIFE: Duration = Duration::from_secs(3600);

/// Who is reading. Each lane has connections of its own, so that a crowd in one holds up no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lane {
    /// The round that is being committed.
    Writer,
    /// What a move is waiting for: its game, or the first answer to its request.
    Load,
    /// Watchers, feed readers and exports that are behind what is in memory.
    CatchUp,
    /// Earlier versions.
    Replay,
    /// Listings and leaderboards.
    List,
    /// The task that follows the store for all streams.
    Tail,
    /// Deadlines, retention and tidying.
    Upkeep,
}

impl Lane {
    /// In the order of their numbers.
    pub(super) const ALL: [Self; 7] =
        [Self::Writer, Self::Load, Self::CatchUp, Self::Replay, Self::List, Self::Tail, Self::Upkeep];
}

#[async_trait]
pub(crate) trait Store: Send + Sync {
    fn info(&self) -> &StoreInfo;

    /// Makes the writes durable, each wholly or not at all. It waits for no game that another
    /// writer holds. A game has at most one write.
    async fn commit(&self, writes: Arc<Vec<Write>>) -> Result<Receipt>;

    /// Proves that it can write, and that every lane can read.
    async fn probe(&self) -> Result<()>;

    /// The games that have these ids now, in any order, each with about its latest version.
    async fn find(&self, game_ids: Vec<Arc<str>>) -> Result<Vec<(Identity, u32)>>;

    /// One page for each entry of `wanted`; `None` for a game that has left no trace.
    async fn read(&self, lane: Lane, wanted: Vec<Wanted>) -> Result<Vec<Option<Page>>>;

    /// A game's checkpoints from a version on, in order, up to the version `last`.
    async fn checkpoints(&self, lane: Lane, wanted: Wanted, last: u32) -> Result<Vec<Record>>;

    /// Keeps checkpoints, in place of any of the same versions. It passes by those of a game that has been deleted.
    async fn save_checkpoints(&self, checkpoints: Vec<(Uid, Record)>) -> Result<()>;

    /// The games that other nodes may have written since `mark`.
    async fn changes(&self, mark: Option<ChangeMark>) -> Result<Changes>;

    /// Games that arrived before `before`, newest first, reflecting every commit so far. It stops
    /// early at [`PAGE_BYTES`](super::PAGE_BYTES), and says whether there are more.
    async fn list(&self, filter: Filter, before: i64, limit: usize) -> Result<(Vec<Listed>, bool)>;

    /// Where the feed ends. It first waits up to `patience` for commits that are under way.
    async fn feed_end(&self, lane: Lane, patience: Duration) -> Result<FeedEnd>;

    /// A page of the feed.
    async fn feed(&self, lane: Lane, query: FeedQuery) -> Result<FeedPage>;

    /// Standings by merit and then by player, from behind `after` on.
    async fn standings(
        &self,
        group: String,
        kind: pb::GameKind,
        after: (i32, String),
        limit: usize,
    ) -> Result<Vec<pb::Standing>>;

    /// The deadlines that this node should take up, with their games' ids: those up to `horizon`,
    /// or on a shared store, those whose [`Write::claim_at`] has come.
    async fn claim_deadlines(&self, horizon: Time) -> Result<Vec<(Time, String)>>;

    /// Games that finished before `time`, with their versions.
    async fn finished_before(&self, time: Time, limit: usize) -> Result<Vec<(Identity, u32)>>;

    /// Does a short piece of upkeep. Returns true if more is waiting.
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
pub(crate) struct StoreInfo {
    /// A secret that turns request ids into game ids. A copy of the store keeps it.
    pub(crate) salt: Vec<u8>,
    /// Ties cursors and page tokens to this store. A copy gets a new one.
    pub(crate) instance: u64,
    /// Other nodes write to it too.
    pub(crate) shared: bool,
    /// About how many bytes of events it commits in a few milliseconds.
    pub(crate) round_bytes: usize,
}

/// The time by this machine's clock.
pub(crate) fn clock() -> Time {
    Time::default() + std::time::UNIX_EPOCH.elapsed().unwrap_or_default()
}
