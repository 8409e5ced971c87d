//! What every case has: a store, a server, a bystander, and a record of how they fared.

use std::cell::{Cell, OnceCell};
use std::fmt;
use std::future::pending;
use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::{sleep, timeout};

use super::bystander::{Bystander, Rolls};
use super::refusals::Refusals;
use super::storage::Storage;
use crate::database::Database;
use crate::process::{Games, Server};
use crate::workload::during;

/// How long the bystander rolls with no load.
pub const ALONE: Duration = Duration::from_secs(2);
/// The least and the most time for which it rolls beside a load.
pub const SHORTEST: Duration = Duration::from_secs(4);
pub const LONGEST: Duration = Duration::from_secs(12);

/// A case stores the games that it needs, calls [`Scene::restart`], and then runs its load beside the bystander.
pub struct Scene<'a> {
    pub storage: &'a Storage,
    /// A second store of the same kind, for a case that compares two servers.
    pub twin_storage: &'a Storage,
    pub server: Server,
    /// What the load was refused.
    pub refusals: Refusals,
    bystander: Bystander,
    alone: OnceCell<Rolls>,
    beside: OnceCell<Rolls>,
    /// The highest value of the metric that was seen beside the load.
    cached_bytes: Cell<Option<f64>>,
}

impl<'a> Scene<'a> {
    pub async fn new(storage: &'a Storage, twin_storage: &'a Storage) -> Self {
        let server = storage.serve();
        let bystander = Bystander::new(&server.connect().await).await;
        Self {
            storage,
            twin_storage,
            server,
            refusals: Refusals::default(),
            bystander,
            alone: OnceCell::new(),
            beside: OnceCell::new(),
            cached_bytes: Cell::new(None),
        }
    }

    pub fn database(&self) -> &Database {
        let Storage::Postgres(database) = self.storage else { panic!("this case needs PostgreSQL") };
        database
    }

    pub async fn connections(&self, count: usize) -> Vec<Games> {
        join_all((0..count).map(|_| self.server.connect())).await
    }

    /// Restarts the server, so that every game is cold, and times the bystander alone.
    pub async fn restart(&mut self) {
        self.server.finish_indexing().await;
        self.server.kill();
        self.server = self.storage.serve();
        let rolling = self.bystander.start(&self.server, ALONE).await;
        sleep(ALONE).await;
        self.alone = rolling.finish().await.into();
    }

    /// Times the bystander beside `load`.
    pub async fn beside(&self, load: impl Future) {
        self.beside_until(load, async {}).await;
    }

    /// Times the bystander beside a load that ends by itself, until it has.
    pub async fn beside_burst<T>(&self, burst: impl Future<Output = T>) -> Option<T> {
        self.beside_until(async {}, burst).await
    }

    /// Times the bystander beside `load` until `probe` ends. Returns `None` if that takes longer than [`LONGEST`].
    /// The load goes on until the bystander has its last answer, so that its end cuts no stall short.
    pub async fn beside_until<T>(&self, load: impl Future, probe: impl Future<Output = T>) -> Option<T> {
        let rolling = self.bystander.start(&self.server, LONGEST).await;
        let background = async {
            tokio::join!(load, self.watch_cache());
            pending().await
        };
        let foreground = async {
            let (outcome, ()) = tokio::join!(timeout(LONGEST, probe), sleep(SHORTEST));
            assert!(self.beside.set(rolling.finish().await).is_ok(), "a case has one load");
            outcome.ok()
        };
        during(background, foreground).await
    }

    async fn watch_cache(&self) {
        loop {
            if let Some(bytes) = self.server.metric("cached_bytes").await {
                self.cached_bytes.set(Some(self.cached_bytes.get().map_or(bytes, |most| most.max(bytes))));
            }
            sleep(Duration::from_millis(500)).await;
        }
    }
}

impl fmt::Display for Scene<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mebibytes = |bytes: f64| format!("{:.0} MiB", bytes / 1048576.0);
        if let (Some(alone), Some(beside)) = (self.alone.get(), self.beside.get()) {
            let bound = Duration::from_millis(if matches!(self.storage, Storage::Postgres(_)) { 250 } else { 100 });
            write!(f, "{} | ", beside.compared_with(alone, bound))?;
        }
        let peak = self.server.peak_resident_bytes().map_or("unknown (the server DIED)".into(), mebibytes);
        write!(f, "load refused: {} | peak {peak}", self.refusals)?;
        self.cached_bytes.get().map_or(Ok(()), |bytes| write!(f, ", cache {}", mebibytes(bytes)))
    }
}
