//! The default store: one SQLite file, held by one server.
//!
//! A move only appends a row to the log. Rows that are not yet indexed are remembered in a
//! [`Backlog`], which is written out at leisure and rebuilt from the log at start-up.

mod backlog;
mod backup;
mod damage;
mod eras;
mod erase;
mod feed;
mod files;
mod group_index;
mod index;
mod list;
mod listing_rows;
mod migrate;
mod new_file;
mod open;
mod queue;
mod read;
mod readers;
mod results;
mod rows;
mod salvage;
mod standings;
mod tidy;
mod unindexed;
mod write;
mod writer;

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use async_trait::async_trait;
use rusqlite::Connection;
use tokio::sync::Mutex;

pub(super) use self::backup::back_up;

use self::backlog::{Backlog, SharedBacklog};
use self::damage::unless_damaged;
use self::eras::Eras;
use self::files::Loss;
use self::read::Reader;
use self::readers::Readers;
use self::writer::Writer;
use super::{
    ChangeMark, Changes, CopyStore, Decoder, Entry, Era, EraseStore, Erasure, FeedEnd, FeedPage, FeedQuery, Filter,
    Found, GameResult, Identity, Lane, Listed, Losses, Mode, Page, Place, PlayerHash, Position, Queue, QueueKey,
    ReadStore, Receipt, Record, Result, Rewrite, Search, SearchKey, Standings, StandingsQuery, StoreError, StoreInfo,
    TombstoneRewrite, Trace, Uid, UpkeepStore, Wanted, Write, WriteStore,
};
use crate::engine::Time;
use crate::proto::Phase;

pub(super) struct Sqlite {
    info: StoreInfo,
    eras: Eras,
    backlog: SharedBacklog,
    loss: Loss,
    /// By lane.
    readers: Vec<Arc<Readers>>,
    writer: Arc<Mutex<Writer>>,
    _lock: Option<File>,
}

impl Sqlite {
    /// Without a path, the store is in memory.
    pub(super) async fn open(path: Option<PathBuf>, mode: Mode, decoder: Decoder) -> Result<Self> {
        blocking(move || {
            let Some(path) = path else { return Self::new(Connection::open_in_memory()?, None, mode, decoder) };
            let path = std::path::absolute(path)?;
            let lock = open::lock(&path, mode)?;
            Ok(Self { _lock: Some(lock), ..Self::new(open::writer(&path)?, Some(&path), mode, decoder)? })
        })
        .await
    }

    /// A temporary store with all that can be read of a file, which stays as it is.
    pub(super) async fn salvage(path: PathBuf, decoder: Decoder) -> Result<(Self, Losses)> {
        blocking(move || {
            let path = std::path::absolute(path)?;
            let lock = open::lock(&path, Mode::Existing)?;
            let (connection, losses) = salvage::salvage(&open::for_salvage(&path)?, decoder)?;
            Ok((Self { _lock: Some(lock), ..Self::new(connection, None, Mode::Existing, decoder)? }, losses))
        })
        .await
    }

    fn new(connection: Connection, path: Option<&Path>, mode: Mode, decoder: Decoder) -> Result<Self> {
        let (writer, info) = Writer::open(connection, path, mode, decoder)?;
        let reader = |lane| Readers::open(path, lane);
        Ok(Self {
            info,
            eras: Eras::read(writer.connection())?,
            backlog: writer.backlog().clone(),
            loss: writer.loss().clone(),
            readers: Lane::ALL.into_iter().map(reader).collect::<Result<_>>()?,
            writer: Arc::new(Mutex::new(writer)),
            _lock: None,
        })
    }

    async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Writer) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let mut writer = self.writer.clone().lock_owned().await;
        blocking(move || writer.loss().check().and_then(|()| work(&mut writer))).await
    }

    /// For work that comes in long runs. It first lets the runtime look at its sockets.
    async fn transaction<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection, &Backlog) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        tokio::task::yield_now().await;
        self.write(move |writer| writer.transaction(work)).await
    }

    async fn query<T: Send + 'static>(
        &self,
        lane: Lane,
        work: impl FnOnce(Reader<'_>) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        // On a busy core the work may be done before it is awaited. A long run of reads would then never wait,
        // and the runtime would not look at its sockets.
        if lane == Lane::Bulk {
            tokio::task::yield_now().await;
        }
        let lease = self.readers[lane as usize].lease().await?;
        let backlog = self.backlog.clone();
        let writer = self.writer.clone();
        let loss = self.loss.clone();
        blocking(move || {
            let Some(connection) = &lease.connection else {
                return work(Reader { connection: writer.blocking_lock().connection(), backlog: &backlog });
            };
            let read = work(Reader { connection, backlog: &backlog });
            // A repeated write would be answered from a record that is in no file.
            loss.check().and(read)
        })
        .await
    }
}

async fn blocking<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(|error| StoreError(error.to_string()))?
}

#[async_trait]
impl WriteStore for Sqlite {
    async fn commit(&self, writes: Arc<Vec<Write>>) -> Result<Receipt> {
        self.write(move |writer| writer.commit(&writes)).await
    }

    async fn note_searches(&self, searches: Vec<Search>) -> Result<()> {
        self.transaction(move |connection, _| queue::note_searches(connection, &searches)).await
    }
}

#[async_trait]
impl ReadStore for Sqlite {
    fn info(&self) -> &StoreInfo {
        &self.info
    }

    fn era(&self) -> Era {
        self.eras.current
    }

    async fn has_kept(&self, era: Era, position: Position) -> Result<bool> {
        Ok(self.eras.has_kept(era, position))
    }

    async fn may_have_replaced(&self, game: Uid, version: u32) -> Result<bool> {
        if self.eras.break_since(0).is_none() {
            return Ok(false);
        }
        let (first, position) = self.query(Lane::Bulk, move |reader| reader.positions(game, version)).await?;
        Ok(self.eras.break_since(first).is_some_and(|last| position.is_none_or(|position| position > last)))
    }

    async fn find(&self, game_ids: Vec<Arc<str>>) -> Result<Vec<Result<Option<Found>>>> {
        self.query(Lane::Load, move |reader| Ok(game_ids.iter().map(|id| reader.find(id)).collect())).await
    }

    async fn queue(&self, key: QueueKey, players: Vec<String>, searches: Vec<SearchKey>) -> Result<Queue> {
        self.query(Lane::Bulk, move |reader| queue::read(reader.connection, key, &players, &searches)).await
    }

    async fn read(&self, lane: Lane, wanted: Vec<Wanted>) -> Result<Vec<Option<Page>>> {
        self.query(lane, move |reader| wanted.iter().map(|wanted| reader.page(*wanted)).collect()).await
    }

    async fn checkpoints(&self, lane: Lane, wanted: Wanted, last: u32) -> Result<Vec<Record>> {
        self.query(lane, move |reader| reader.checkpoints(wanted, last)).await
    }

    /// There are no other nodes.
    async fn changes(&self, _: Option<ChangeMark>) -> Result<Changes> {
        Ok(Changes { games: Some(Vec::new()), mark: ChangeMark::default() })
    }

    async fn list(&self, filter: Filter, below: Place, limit: usize) -> Result<(Vec<Listed>, bool)> {
        self.query(Lane::Bulk, move |reader| list::list(reader.connection, reader.backlog, &filter, below, limit)).await
    }

    async fn count(&self, phase: Phase) -> Result<i64> {
        self.query(Lane::Bulk, move |reader| list::count(reader.connection, reader.backlog, phase)).await
    }

    async fn groups(&self, prefix: String, after: String, limit: usize) -> Result<Vec<String>> {
        self.query(Lane::Bulk, move |reader| list::groups(reader.connection, reader.backlog, &prefix, &after, limit))
            .await
    }

    async fn feed_end(&self, lane: Lane) -> Result<FeedEnd> {
        self.query(lane, |reader| feed::end(reader.connection, reader.feed_end())).await
    }

    async fn feed(&self, lane: Lane, query: FeedQuery) -> Result<FeedPage> {
        self.query(lane, move |reader| feed::page(reader.connection, reader.feed_end(), &query)).await
    }

    async fn standings(&self, query: StandingsQuery) -> Result<Standings> {
        self.query(Lane::Bulk, move |reader| standings::read(reader.connection, &query)).await
    }
}

#[async_trait]
impl UpkeepStore for Sqlite {
    async fn probe(&self) -> Result<()> {
        self.write(Writer::probe).await?;
        for lane in Lane::ALL {
            self.query(lane, |reader| unless_damaged(reader.find(""))).await?;
        }
        Ok(())
    }

    async fn save_checkpoints(&self, checkpoints: Vec<(Uid, Record)>) -> Result<()> {
        self.transaction(move |connection, _| write::save_checkpoints(connection, &checkpoints)).await
    }

    async fn claim_deadlines(&self, horizon: Time) -> Result<Vec<(Time, String)>> {
        self.query(Lane::Bulk, move |reader| reader.deadlines(horizon)).await
    }

    async fn noted_time(&self) -> Result<Time> {
        self.query(Lane::Bulk, move |reader| reader.noted_time()).await
    }

    async fn note_time(&self, now: Time) -> Result<()> {
        self.transaction(move |connection, _| {
            Ok(connection.execute("UPDATE meta SET clock = ?", [now.nanos()]).map(drop)?)
        })
        .await
    }

    async fn finished_before(&self, time: Time, limit: usize) -> Result<Vec<(Identity, u32)>> {
        self.query(Lane::Bulk, move |reader| reader.finished_before(time, limit)).await
    }

    async fn tidy(&self, now: Time) -> Result<bool> {
        tokio::task::yield_now().await;
        self.write(move |writer| writer.tidy(now)).await
    }
}

#[async_trait]
impl EraseStore for Sqlite {
    async fn note_erasures(&self, erasures: Vec<Erasure>) -> Result<()> {
        self.transaction(move |connection, _| erase::note(connection, &erasures)).await
    }

    async fn erasures(&self, lane: Lane, from: PlayerHash, limit: usize) -> Result<Vec<Erasure>> {
        self.query(lane, move |reader| erase::noted(reader.connection, from, limit)).await
    }

    /// Only the writer sees the tables and the backlog at one moment.
    async fn traces(&self, player: String, limit: usize) -> Result<Vec<Trace>> {
        self.transaction(move |connection, backlog| erase::traces(connection, backlog, &player, limit)).await
    }

    async fn rewrite(&self, rewrites: Vec<Rewrite>) -> Result<Vec<Uid>> {
        self.transaction(move |connection, backlog| erase::rewrite(connection, backlog, &rewrites)).await
    }

    async fn rewrite_tombstone(&self, rewrite: TombstoneRewrite) -> Result<bool> {
        self.transaction(move |connection, _| erase::rewrite_tombstone(connection, &rewrite)).await
    }

    async fn drop_results(&self, player: String) -> Result<bool> {
        self.transaction(move |connection, _| {
            queue::forget_searches(connection, &player)?;
            results::drop_some(connection, &player)
        })
        .await
    }
}

#[async_trait]
impl CopyStore for Sqlite {
    async fn inventory(&self, after: i64, limit: usize) -> Result<Vec<Entry>> {
        self.query(Lane::Bulk, move |reader| reader.inventory(after, limit)).await
    }

    async fn results(&self, after: (Uid, String), limit: usize) -> Result<Vec<GameResult>> {
        self.query(Lane::Bulk, move |reader| results::after(reader.connection, &after, limit)).await
    }

    async fn searches(&self, after: SearchKey, limit: usize) -> Result<Vec<Search>> {
        self.query(Lane::Bulk, move |reader| queue::searches(reader.connection, after, limit)).await
    }

    async fn adopt(&self, salt: Vec<u8>, results: Vec<GameResult>) -> Result<()> {
        let adopt = move |connection: &Connection, _: &_| {
            connection.execute("UPDATE meta SET salt = ?", [&salt])?;
            results::add(connection, &results)
        };
        self.transaction(adopt).await
    }

    async fn set_copying(&self, copying: bool) -> Result<()> {
        self.transaction(move |connection, _| {
            connection.execute("UPDATE meta SET copying = ?", [copying])?;
            // The source may have gone on.
            eras::mark_break(connection)
        })
        .await
    }
}
