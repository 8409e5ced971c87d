//! Live games: commands, retries, commits, timers, watchers and the cache.
//!
//! A [`Host`] is a handle. It queues jobs for the [commit loop](commit_loop), which owns every cached
//! game, and it reads what is already stored by itself.

mod boards;
mod cache;
mod calls;
mod commit_loop;
mod create;
mod error;
mod feed;
#[cfg(any(fuzzing, test))]
pub mod fuzz;
mod job;
mod live;
mod load;
mod look;
mod meters;
mod pages;
mod replayer;
mod reply;
mod requests;
mod saves;
mod sitting;
mod tails;
mod timers;
mod token;
mod upkeep;
mod watch;

use std::ops::Deref;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Notify, Semaphore, mpsc, watch as signal};
use tokio_util::sync::CancellationToken;

pub(crate) use calls::{PLAY_CHUNK, weight};
pub(crate) use error::Error;
pub(crate) use feed::Batch;
pub(crate) use job::Written;
pub(crate) use meters::Meters;
pub(crate) use replayer::Replayer;
pub(crate) use watch::Update;

use self::boards::Thinkers;
use self::commit_loop::{CommitLoop, Message};
use self::tails::Tails;
use crate::proto::presets::Presets;
use crate::store::{Store, StoreError};

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Calls that may wait for the commit loop. One more is refused as `OVERLOADED`.
const MAX_WAITING_CALLS: usize = 8192;
/// The weight of the moves from Play streams that may wait for it. More are held back.
const MAX_WAITING_PLAY: usize = 8192;
/// Games that are read from the store at once.
const MAX_LOADS: usize = 32;
/// Earlier versions that are replayed at once.
const MAX_RECALLS: usize = 8;
/// Imports that are checked at once.
const MAX_IMPORTS: usize = 8;
/// After this much silence, a stream says that it is still there.
const HEARTBEAT: Duration = Duration::from_secs(15);

#[derive(Clone, Debug)]
pub(crate) struct Settings {
    pub(crate) presets: Presets,
    /// Finished games are deleted at this age.
    pub(crate) retain: Option<Duration>,
    pub(crate) cache_bytes: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Self { presets: Presets::default(), retain: None, cache_bytes: 256 << 20 }
    }
}

#[derive(Clone)]
pub(crate) struct Host(Arc<Shared>);

pub(crate) struct Shared {
    pub(crate) settings: Settings,
    pub(crate) meters: Meters,
    store: Arc<dyn Store>,
    inbox: mpsc::UnboundedSender<Message>,
    waiting_calls: Arc<Semaphore>,
    waiting_play: Arc<Semaphore>,
    loads: Semaphore,
    recalls: Semaphore,
    imports: Semaphore,
    tails: Tails,
    thinkers: Thinkers,
    /// Whether the store took the latest write.
    healthy: signal::Sender<bool>,
    /// Wakes the task that heals.
    failed: Notify,
    /// Changes with every commit.
    committed: signal::Sender<()>,
}

impl Deref for Host {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

impl Host {
    /// The host, and the work that must run for it to answer. That ends soon after `stop`.
    pub(crate) fn new(
        store: Arc<dyn Store>,
        settings: Settings,
        stop: CancellationToken,
    ) -> (Self, impl Future<Output = ()>) {
        let (inbox, messages) = mpsc::unbounded_channel();
        let meters = Meters::default();
        let host = Self(Arc::new(Shared {
            settings,
            store,
            inbox,
            waiting_calls: Arc::new(Semaphore::new(MAX_WAITING_CALLS)),
            waiting_play: Arc::new(Semaphore::new(MAX_WAITING_PLAY)),
            loads: Semaphore::new(MAX_LOADS),
            recalls: Semaphore::new(MAX_RECALLS),
            imports: Semaphore::new(MAX_IMPORTS),
            tails: Tails::default(),
            thinkers: Thinkers::default(),
            healthy: signal::Sender::new(true),
            failed: Notify::new(),
            committed: signal::Sender::new(()),
            meters,
        }));
        let (commit_loop, upkeep) = (CommitLoop::new(host.clone(), messages), host.clone().keep_up());
        (host, async move {
            let upkeep = tokio::spawn(stop.clone().run_until_cancelled_owned(upkeep));
            commit_loop.run(stop).await;
            let _ = upkeep.await;
        })
    }

    /// Follows whether the store takes writes.
    pub(crate) fn health(&self) -> signal::Receiver<bool> {
        self.healthy.subscribe()
    }

    fn store_failed(&self, error: &StoreError) {
        if self.healthy.send_if_modified(|healthy| std::mem::replace(healthy, false)) {
            tracing::error!(%error, "the store is unavailable");
        }
        self.failed.notify_one();
    }

    fn store_wrote(&self) {
        if self.healthy.send_if_modified(|healthy| !std::mem::replace(healthy, true)) {
            tracing::info!("the store is available again");
        }
        self.committed.send_replace(());
    }
}
