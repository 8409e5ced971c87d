//! Games in play: commands, retries, commits, deadlines, streams and the cache.
//!
//! The modules are named for the task that runs their code.
//!
//! | Module | Runs in |
//! | --- | --- |
//! | [`api`] | The caller's task |
//! | [`writer`] | The one task that changes games |
//! | [`game`] | Any task, since it does no I/O |
//! | [`history`] | A task for each load |
//! | [`streams`] | Each stream's task, and one that follows the store for them all |
//! | [`background`] | Supervised tasks |

mod api;
mod background;
mod error;
#[cfg(any(fuzzing, test))]
pub mod fuzz;
mod game;
mod history;
mod meters;
mod pool;
mod streams;
mod writer;

use std::sync::Arc;
use std::time::Duration;

use tokio_util::sync::CancellationToken;

pub(crate) use background::Health;
pub(crate) use error::{Error, Result};
pub(crate) use game::{SaveVerifier, Written, summarize};
pub(crate) use meters::Meters;
pub(crate) use pool::WorkPool;
pub(crate) use streams::{Batch, Update};
pub(crate) use writer::PlayRequests;

use self::api::{Boards, Creator, Games, Pages, Saves, Watches};
use self::background::{Upkeep, supervise};
use self::history::{CheckpointSaver, Events, History};
use self::streams::Streams;
use self::writer::Loads;
use crate::proto::presets::Presets;
use crate::store::Store;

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

/// The families of calls, and what tells how they are going.
pub(crate) struct Host {
    pub(crate) creator: Creator,
    pub(crate) games: Games,
    pub(crate) watches: Watches,
    pub(crate) pages: Pages,
    pub(crate) saves: Saves,
    pub(crate) boards: Boards,
    pub(crate) health: Health,
    pub(crate) meters: Meters,
}

impl Host {
    /// The host, and the work that must run for it to answer. That ends soon after `stop`.
    pub(crate) fn new(
        store: Arc<dyn Store>,
        settings: Settings,
        stop: CancellationToken,
    ) -> (Arc<Self>, impl Future<Output = ()>) {
        let meters = Meters::default();
        let health = Health::default();
        let history = History::new(store.clone(), health.clone());
        let events = Events::new(store.clone(), health.clone());
        let saver = CheckpointSaver::new(store.clone(), health.clone());
        let (streams, tailer) = Streams::new(store.clone(), health.clone(), events.clone());
        let loads = Loads::new(history.clone(), events.clone(), meters.clone());
        let (writer, commit_loop) =
            writer::start(&store, &health, loads, &saver, &streams, &meters, settings.cache_bytes);
        let upkeep = Upkeep::new(store.clone(), health.clone(), writer.clone(), settings.retain);

        let presets = Arc::new(settings.presets);
        let games = Games::new(writer.clone(), history.clone());
        let creator = Creator::new(writer.clone(), history, presets.clone(), store.info());
        let host = Arc::new(Self {
            watches: Watches::new(writer.clone(), streams, store.info()),
            pages: Pages::new(store, health.clone(), events.clone()),
            saves: Saves::new(writer, events, creator.clone()),
            boards: Boards::new(games.clone(), presets),
            creator,
            games,
            health,
            meters: meters.clone(),
        });
        let work = async move {
            let background = async {
                tokio::join!(
                    upkeep.run(&meters),
                    supervise("following the store", &meters, || tailer.clone().run()),
                    supervise("saving checkpoints", &meters, || saver.clone().run())
                )
            };
            tokio::select! {
                () = commit_loop.run(stop) => {}
                _ = background => {}
            }
        };
        (host, work)
    }
}
