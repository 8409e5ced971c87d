//! The default store: one SQLite file, held by one server.
//!
//! A move only appends a row to the log. Rows that are not yet indexed are remembered in a
//! [`Backlog`](backlog::Backlog), which is written out at leisure and rebuilt from the log at start-up.

mod backlog;
mod open;
mod read;
mod tidy;
mod write;

use std::fs::File;
use std::path::PathBuf;
use std::sync::Arc;

use async_trait::async_trait;
use rusqlite::Connection;
use tokio::sync::Mutex;

use self::backlog::Backlog;
use super::{
    Entry, FeedEnd, FeedPage, Filter, GameResult, Identity, Listed, Mode, Page, Position, Result, Store, StoreError,
    Traits, Uid, Wanted, Write,
};
use crate::engine::Time;
use crate::proto as pb;

pub(super) struct Sqlite {
    traits: Traits,
    held: Arc<Mutex<Held>>,
    /// All but commits queue here first, so that a commit waits behind one of them at most.
    turnstile: Mutex<()>,
}

struct Held {
    /// `None` after a failure, until the file is opened again.
    database: Option<Database>,
    /// `None` for a store in memory.
    file: Option<(PathBuf, File)>,
}

struct Database {
    connection: Connection,
    backlog: Backlog,
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        Self(error.to_string())
    }
}

impl Held {
    fn database(&mut self) -> Result<&mut Database> {
        let database = match self.database.take() {
            Some(database) => database,
            None => Database::open(self.file.as_ref().map(|(path, _)| path.as_path()), Mode::Existing)?,
        };
        Ok(self.database.insert(database))
    }

    /// After a failed write only the file knows what was stored, so everything else is thrown away.
    fn write<T>(&mut self, work: impl FnOnce(&Connection, &mut Backlog) -> Result<T>) -> Result<T> {
        let Database { connection, backlog } = self.database()?;
        let result = (|| {
            connection.prepare_cached("BEGIN IMMEDIATE")?.execute([])?;
            let value = work(connection, backlog)?;
            connection.prepare_cached("COMMIT")?.execute([])?;
            Ok(value)
        })();
        if result.is_err() {
            self.database = None;
        }
        result
    }
}

impl Sqlite {
    pub(super) async fn open(path: Option<PathBuf>, mode: Mode) -> Result<Self> {
        blocking(move || {
            let file = path.map(|path| open::lock(&path, mode).map(|lock| (path, lock))).transpose()?;
            let database = Database::open(file.as_ref().map(|(path, _)| path.as_path()), mode)?;
            let traits = open::traits(&database.connection)?;
            Ok(Self {
                traits,
                held: Arc::new(Mutex::new(Held { database: Some(database), file })),
                turnstile: Mutex::new(()),
            })
        })
        .await
    }

    async fn first<T: Send + 'static>(&self, work: impl FnOnce(&mut Held) -> Result<T> + Send + 'static) -> Result<T> {
        let mut held = self.held.clone().lock_owned().await;
        blocking(move || work(&mut held)).await
    }

    async fn in_turn<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Held) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        // On a busy core the work may be done before it is awaited. A long run of reads would then never wait,
        // and the runtime would not look at its sockets.
        tokio::task::yield_now().await;
        let _turn = self.turnstile.lock().await;
        self.first(work).await
    }

    async fn query<T: Send + 'static>(&self, work: impl FnOnce(&Database) -> Result<T> + Send + 'static) -> Result<T> {
        self.in_turn(|held| work(held.database()?)).await
    }

    /// Indexes everything that has been committed so far, a slice at a time.
    async fn catch_up(&self) -> Result<()> {
        let (end, mut behind) =
            self.query(|db| Ok((db.backlog.end(), db.backlog.reaches_back_to(db.backlog.end())))).await?;
        while behind {
            behind = self
                .in_turn(move |held| held.write(|connection, backlog| backlog.index_up_to(connection, end)))
                .await?;
        }
        Ok(())
    }
}

async fn blocking<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(|error| StoreError(error.to_string()))?
}

#[async_trait]
impl Store for Sqlite {
    fn traits(&self) -> &Traits {
        &self.traits
    }

    async fn commit(&self, writes: Arc<Vec<Write>>) -> Result<Vec<Uid>> {
        self.first(move |held| held.write(|connection, backlog| write::commit(connection, backlog, &writes))).await
    }

    async fn find(&self, game_id: &str) -> Result<Option<Identity>> {
        let game_id = game_id.to_owned();
        self.query(move |database| database.find(&game_id)).await
    }

    async fn read(&self, wanted: Vec<Wanted>) -> Result<Vec<Option<Page>>> {
        self.query(move |database| wanted.into_iter().map(|wanted| database.page(wanted)).collect()).await
    }

    async fn list(&self, filter: Filter, before: i64, limit: usize) -> Result<(Vec<Listed>, bool)> {
        self.catch_up().await?;
        self.query(move |database| database.list(&filter, before, limit)).await
    }

    async fn feed_end(&self, _: bool) -> Result<FeedEnd> {
        self.query(Database::feed_end).await
    }

    async fn feed(&self, after: Position, group: Option<String>) -> Result<FeedPage> {
        self.query(move |database| database.feed(after, group.as_deref())).await
    }

    async fn standings(
        &self,
        group: String,
        kind: pb::GameKind,
        after: (i32, String),
        limit: usize,
    ) -> Result<Vec<pb::Standing>> {
        self.query(move |database| database.standings(&group, kind, &after, limit)).await
    }

    async fn claim_deadlines(&self, now: Time) -> Result<Vec<(Time, String)>> {
        self.query(move |database| database.deadlines(now)).await
    }

    async fn finished_before(&self, time: Time, limit: usize) -> Result<Vec<(Identity, u32)>> {
        self.query(move |database| database.finished_before(time, limit)).await
    }

    async fn tidy(&self, now: Time) -> Result<bool> {
        self.in_turn(move |held| held.write(|connection, backlog| tidy::tidy(connection, backlog, now))).await
    }

    async fn inventory(&self, after: i64, limit: usize) -> Result<Vec<Entry>> {
        self.catch_up().await?;
        self.query(move |database| database.inventory(after, limit)).await
    }

    async fn results(&self, after: (Uid, String), limit: usize) -> Result<Vec<GameResult>> {
        self.query(move |database| database.results(&after, limit)).await
    }

    async fn adopt(&self, salt: Vec<u8>, results: Vec<GameResult>) -> Result<()> {
        let adopt = move |connection: &Connection, _: &mut Backlog| {
            connection.execute("UPDATE meta SET salt = ?", [salt])?;
            write::add_results(connection, &results)
        };
        self.first(|held| held.write(adopt)).await
    }
}
