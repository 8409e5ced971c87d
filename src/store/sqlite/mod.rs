//! The default store: one SQLite file, held by one server.
//!
//! A move only appends a row to the log. Rows that are not yet indexed are remembered in a
//! [`Backlog`](backlog::Backlog), which is written out at leisure and rebuilt from the log at start-up.

mod backlog;
mod index;
mod list;
mod open;
mod read;
mod rows;
mod tidy;
mod write;
mod writer;

use std::fs::File;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use rusqlite::Connection;
use tokio::sync::Mutex;

use self::backlog::SharedBacklog;
use self::read::Reader;
use self::writer::Writer;
use super::{
    ChangeMark, Changes, Entry, FeedEnd, FeedPage, FeedQuery, Filter, GameResult, Identity, Lane, Listed, Mode, Page,
    Receipt, Record, Result, Store, StoreError, StoreInfo, Summarize, Uid, Wanted, Write,
};
use crate::engine::Time;
use crate::proto as pb;

pub(super) struct Sqlite {
    info: StoreInfo,
    backlog: SharedBacklog,
    /// By lane. A store in memory has only the writer's connection, which its lanes borrow in turn.
    readers: Vec<Arc<Mutex<Option<Connection>>>>,
    writer: Arc<Mutex<Writer>>,
    _lock: Option<File>,
}

impl Sqlite {
    pub(super) async fn open(path: Option<PathBuf>, mode: Mode, summarize: Summarize) -> Result<Self> {
        blocking(move || {
            let path = path.as_deref();
            let lock = path.map(|path| open::lock(path, mode)).transpose()?;
            let writer = Writer::new(open::writer(path, mode)?, summarize)?;
            let reader = |_| Ok(Arc::new(Mutex::new(path.map(open::reader).transpose()?)));
            Ok(Self {
                info: open::info(writer.connection())?,
                backlog: writer.backlog().clone(),
                readers: Lane::ALL.into_iter().map(reader).collect::<Result<_>>()?,
                writer: Arc::new(Mutex::new(writer)),
                _lock: lock,
            })
        })
        .await
    }

    async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Writer) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let mut writer = self.writer.clone().lock_owned().await;
        blocking(move || work(&mut writer)).await
    }

    async fn query<T: Send + 'static>(
        &self,
        lane: Lane,
        work: impl FnOnce(Reader<'_>) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        // On a busy core the work may be done before it is awaited. A long run of reads would then never wait,
        // and the runtime would not look at its sockets.
        tokio::task::yield_now().await;
        let reader = self.readers[lane as usize].clone().lock_owned().await;
        let backlog = self.backlog.clone();
        let writer = self.writer.clone();
        blocking(move || match &*reader {
            Some(connection) => work(Reader { connection, backlog: &backlog }),
            None => work(Reader { connection: writer.blocking_lock().connection(), backlog: &backlog }),
        })
        .await
    }
}

async fn blocking<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(|error| StoreError(error.to_string()))?
}

#[async_trait]
impl Store for Sqlite {
    fn info(&self) -> &StoreInfo {
        &self.info
    }

    async fn commit(&self, writes: Arc<Vec<Write>>) -> Result<Receipt> {
        self.write(move |writer| writer.commit(&writes)).await
    }

    async fn probe(&self) -> Result<()> {
        let count = |connection: &Connection, _: &_| Ok(connection.execute("UPDATE meta SET probes = probes + 1", [])?);
        self.write(move |writer| writer.transaction(count)).await?;
        for lane in Lane::ALL {
            self.query(lane, |reader| reader.find("")).await?;
        }
        Ok(())
    }

    async fn find(&self, game_ids: Vec<Arc<str>>) -> Result<Vec<(Identity, u32)>> {
        self.query(Lane::Load, move |reader| game_ids.iter().filter_map(|id| reader.find(id).transpose()).collect())
            .await
    }

    async fn read(&self, lane: Lane, wanted: Vec<Wanted>) -> Result<Vec<Option<Page>>> {
        self.query(lane, move |reader| wanted.into_iter().map(|wanted| reader.page(wanted)).collect()).await
    }

    async fn checkpoints(&self, lane: Lane, wanted: Wanted, last: u32) -> Result<Vec<Record>> {
        self.query(lane, move |reader| reader.checkpoints(wanted, last)).await
    }

    async fn save_checkpoints(&self, checkpoints: Vec<(Uid, Record)>) -> Result<()> {
        self.write(move |writer| writer.transaction(|connection, _| write::save_checkpoints(connection, &checkpoints)))
            .await
    }

    /// There are no other nodes.
    async fn changes(&self, _: Option<ChangeMark>) -> Result<Changes> {
        Ok(Changes { games: Some(Vec::new()), mark: ChangeMark::default() })
    }

    async fn list(&self, filter: Filter, before: i64, limit: usize) -> Result<(Vec<Listed>, bool)> {
        self.query(Lane::List, move |reader| list::list(reader.connection, reader.backlog, &filter, before, limit))
            .await
    }

    async fn feed_end(&self, lane: Lane, _: Duration) -> Result<FeedEnd> {
        self.query(lane, |reader| reader.feed_end()).await
    }

    async fn feed(&self, lane: Lane, query: FeedQuery) -> Result<FeedPage> {
        self.query(lane, move |reader| reader.feed(&query)).await
    }

    async fn standings(
        &self,
        group: String,
        kind: pb::GameKind,
        after: (i32, String),
        limit: usize,
    ) -> Result<Vec<pb::Standing>> {
        self.query(Lane::List, move |reader| reader.standings(&group, kind, &after, limit)).await
    }

    async fn claim_deadlines(&self, horizon: Time) -> Result<Vec<(Time, String)>> {
        self.query(Lane::Upkeep, move |reader| reader.deadlines(horizon)).await
    }

    async fn finished_before(&self, time: Time, limit: usize) -> Result<Vec<(Identity, u32)>> {
        self.query(Lane::Upkeep, move |reader| reader.finished_before(time, limit)).await
    }

    async fn tidy(&self, now: Time) -> Result<bool> {
        tokio::task::yield_now().await;
        self.write(move |writer| writer.tidy(now)).await
    }

    async fn inventory(&self, after: i64, limit: usize) -> Result<Vec<Entry>> {
        self.query(Lane::List, move |reader| reader.inventory(after, limit)).await
    }

    async fn results(&self, after: (Uid, String), limit: usize) -> Result<Vec<GameResult>> {
        self.query(Lane::List, move |reader| reader.results(&after, limit)).await
    }

    async fn adopt(&self, salt: Vec<u8>, results: Vec<GameResult>) -> Result<()> {
        let adopt = move |connection: &Connection, _: &_| {
            connection.execute("UPDATE meta SET salt = ?", [salt])?;
            write::add_results(connection, &results)
        };
        self.write(|writer| writer.transaction(adopt)).await
    }
}
