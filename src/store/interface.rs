//! What the host asks of a store.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;

use super::{
    ChangeMark, Changes, Entry, Era, Erasure, FeedEnd, FeedPage, FeedQuery, Filter, Found, GameResult, Identity,
    Listed, Page, Place, PlayerHash, Position, Queue, QueueKey, Receipt, Record, Result, Rewrite, Search, SearchKey,
    Standings, StandingsQuery, TombstoneRewrite, Trace, Uid, Wanted, Write,
};
use crate::engine::Time;
use crate::proto::Phase;

/// How long a `deleted` event stays in the feed.
pub(super) const TOMBSTONE_LIFE: Duration = Duration::from_secs(7 * 24 * 3600);
/// How long an import may be silent before what it has staged is thrown away.
pub(super) const STAGING_LIFE: Duration = Duration::from_secs(3600);

/// Who is reading. Each lane has connections of its own, so that a crowd in one holds up no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lane {
    /// The round that is being committed.
    Writer,
    /// What a move, a timer or a live stream is waiting for.
    Load,
    /// All other calls, and upkeep.
    Bulk,
}

impl Lane {
    /// In the order of their numbers.
    pub(super) const ALL: [Self; 3] = [Self::Writer, Self::Load, Self::Bulk];

    pub(super) fn connections(self) -> usize {
        if self == Self::Writer { 1 } else { 4 }
    }
}

/// A whole store. Most of its users hold only their own part.
pub(crate) trait Store: WriteStore + ReadStore + UpkeepStore + EraseStore + CopyStore {}

impl<T: WriteStore + ReadStore + UpkeepStore + EraseStore + CopyStore> Store for T {}

/// What the one task that changes games asks.
#[async_trait]
pub(crate) trait WriteStore: Send + Sync {
    /// Makes the writes durable, each wholly or not at all. It waits for no game that another
    /// writer holds. A game has at most one write. Even with no write, it makes durable all that could be read before.
    async fn commit(&self, writes: Arc<Vec<Write>>) -> Result<Receipt>;

    /// Makes searches durable that have changed no game. Each replaces any of the same key.
    async fn note_searches(&self, searches: Vec<Search>) -> Result<()>;
}

/// What loads, streams and listings ask.
#[async_trait]
pub(crate) trait ReadStore: Send + Sync {
    fn info(&self) -> &StoreInfo;

    /// `None` if its history cannot change while it is open.
    fn failover(&self) -> Option<&dyn Failover> {
        None
    }

    fn era(&self) -> Era;

    /// Returns true if the feed still has everything up to a position that was reached in that era.
    async fn has_kept(&self, era: Era, position: Position) -> Result<bool>;

    /// Returns true if the game may have had another event at this version: the game was there at a break in the
    /// store's history, and the event was stored after it.
    async fn may_have_replaced(&self, game: Uid, version: u32) -> Result<bool>;

    /// For each id, the game that has it now. Damage fails only the lookups that meet it.
    async fn find(&self, game_ids: Vec<Arc<str>>) -> Result<Vec<Result<Option<Found>>>>;

    /// A queue of FindGame's, with the seats of these players and the games of these searches.
    async fn queue(&self, key: QueueKey, players: Vec<String>, searches: Vec<SearchKey>) -> Result<Queue>;

    /// One page for each entry of `wanted`; `None` for a game that has left no trace.
    async fn read(&self, lane: Lane, wanted: Vec<Wanted>) -> Result<Vec<Option<Page>>>;

    /// A game's checkpoints from a version on, in order, up to the version `last`.
    async fn checkpoints(&self, lane: Lane, wanted: Wanted, last: u32) -> Result<Vec<Record>>;

    /// The games that other nodes may have written since `mark`.
    async fn changes(&self, mark: Option<ChangeMark>) -> Result<Changes>;

    /// The games below a place, the highest first, reflecting every commit so far. It stops
    /// early at [`PAGE_BYTES`](super::PAGE_BYTES), and says whether there are more.
    async fn list(&self, filter: Filter, below: Place, limit: usize) -> Result<(Vec<Listed>, bool)>;

    /// How many games are in a phase. It looks at no others.
    async fn count(&self, phase: Phase) -> Result<i64>;

    /// The groups that have a game or a result, begin with `prefix` and follow `after`, in order.
    async fn groups(&self, prefix: String, after: String, limit: usize) -> Result<Vec<String>>;

    async fn feed_end(&self, lane: Lane) -> Result<FeedEnd>;

    /// A page of the feed.
    async fn feed(&self, lane: Lane, query: FeedQuery) -> Result<FeedPage>;

    async fn standings(&self, query: StandingsQuery) -> Result<Standings>;
}

/// What the background tasks ask.
#[async_trait]
pub(crate) trait UpkeepStore: Send + Sync {
    /// Proves that it can write, and that every lane can read.
    async fn probe(&self) -> Result<()>;

    /// Keeps checkpoints, in place of any of the same versions. It passes by those of a game that has been deleted.
    async fn save_checkpoints(&self, checkpoints: Vec<(Uid, Record)>) -> Result<()>;

    /// The deadlines that this node should take up, with their games' ids: those up to `horizon`,
    /// and on a shared store, only those whose [`Write::claim_at`] has come.
    async fn claim_deadlines(&self, horizon: Time) -> Result<Vec<(Time, String)>>;

    /// The time that was last noted. It tells a later start that the clock has gone back.
    async fn noted_time(&self) -> Result<Time>;

    async fn note_time(&self, now: Time) -> Result<()>;

    /// Games that finished before `time`, with their versions.
    async fn finished_before(&self, time: Time, limit: usize) -> Result<Vec<(Identity, u32)>>;

    /// Does a short piece of upkeep. Returns true if more is waiting.
    async fn tidy(&self, now: Time) -> Result<bool>;
}

/// What ErasePlayer asks.
#[async_trait]
pub(crate) trait EraseStore: Send + Sync {
    /// Each replaces the player's last. It waits for the commits under way that rest on that one.
    async fn note_erasures(&self, erasures: Vec<Erasure>) -> Result<()>;

    /// From that hash on, in order.
    async fn erasures(&self, lane: Lane, from: PlayerHash, limit: usize) -> Result<Vec<Erasure>>;

    /// Some of the games whose rows may name the player, as they all were at one moment.
    async fn traces(&self, player: String, limit: usize) -> Result<Vec<Trace>>;

    /// Returns the games whose records it has replaced. It waits for none that another writer holds.
    async fn rewrite(&self, rewrites: Vec<Rewrite>) -> Result<Vec<Uid>>;

    /// Returns false if the tombstone has changed, or the game's other records have yet to be tidied away.
    /// An import that is staged is given up.
    async fn rewrite_tombstone(&self, rewrite: TombstoneRewrite) -> Result<bool>;

    /// Takes some of the player's results off every leaderboard, and forgets their searches. Returns true if there were results.
    async fn drop_results(&self, player: String) -> Result<bool>;
}

/// What a copy asks.
#[async_trait]
pub(crate) trait CopyStore: Send + Sync {
    /// The games that arrived after `after`, oldest first.
    async fn inventory(&self, after: i64, limit: usize) -> Result<Vec<Entry>>;

    /// The results behind `after`, by game and then by player.
    async fn results(&self, after: (Uid, String), limit: usize) -> Result<Vec<GameResult>>;

    /// The searches whose keys lie behind `after`, in order.
    async fn searches(&self, after: SearchKey, limit: usize) -> Result<Vec<Search>>;

    /// Takes another store's salt, and some of its results.
    async fn adopt(&self, salt: Vec<u8>, results: Vec<GameResult>) -> Result<()>;

    /// While this is set, the store refuses to be opened.
    async fn set_copying(&self, copying: bool) -> Result<()>;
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
    /// About how many bytes of events it commits in 15 ms.
    pub(crate) round_bytes: usize,
}

/// What the host asks of a store whose history can be cut back under it, by a failover or a restore.
#[async_trait]
pub(crate) trait Failover: Send + Sync {
    /// Returns once the database may have lost something that this store has read or written. From then on
    /// the store refuses everything, so nothing that was made from the old history can reach the new one.
    async fn happened(&self);

    /// A store for the new history.
    async fn reopen(&self) -> Result<Arc<dyn Store>>;
}
