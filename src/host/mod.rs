//! Games in play: commands, retries, commits, deadlines, streams and the cache.
//!
//! The modules are named for the task that runs their code.
//!
//! | Module | Runs in |
//! | --- | --- |
//! | [`api`], [`access`] | The caller's task |
//! | [`writer`] | The one task that changes games |
//! | [`game`] | Any task, since it does no I/O |
//! | [`history`] | A task for each load |
//! | [`streams`] | Each stream's task, and one that follows the store for them all |
//! | [`background`] | Supervised tasks |

mod access;
mod api;
mod background;
mod calls;
mod copy;
mod error;
#[cfg(any(fuzzing, test))]
pub mod fuzz;
mod game;
mod history;
mod meters;
mod pacer;
mod pool;
mod settings;
mod streams;
mod writer;

use std::sync::{Arc, PoisonError, RwLock};

use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

pub(crate) use access::{Caller, Grant, Scope, Signer, TOKEN_PREFIX};
pub(crate) use background::Health;
pub(crate) use copy::copy;
pub(crate) use error::{Error, Result};
pub(crate) use game::{DECODER, SaveVerifier, Written};
pub(crate) use meters::Meters;
pub(crate) use pacer::Pacer;
pub(crate) use pool::WorkPool;
pub(crate) use settings::Settings;
pub(crate) use streams::{Batch, Update};
pub(crate) use writer::PlayRequests;

use self::background::PROBE_EVERY;
use self::calls::Calls;
use crate::store::{Store, StoreError};

/// The calls, and what tells how they are going.
pub(crate) struct Host {
    calls: RwLock<Arc<Calls>>,
    pub(crate) health: Health,
    pub(crate) meters: Meters,
}

impl Host {
    /// The host, and the work that must run for it to answer. That ends soon after `stop`.
    pub(crate) fn new(
        mut store: Arc<dyn Store>,
        settings: Settings,
        stop: CancellationToken,
    ) -> (Arc<Self>, impl Future<Output = ()>) {
        let health = Health::default();
        let meters = Meters::default();
        let (calls, mut work) = Calls::new(store.clone(), &settings, &health, &meters, stop.clone());
        let host = Arc::new(Self { calls: RwLock::new(Arc::new(calls)), health, meters });
        let running = host.clone();
        let run = async move {
            loop {
                store = tokio::select! {
                    () = work => return,
                    reopened = running.after_failover(&*store) => reopened,
                };
                let calls;
                (calls, work) = Calls::new(store.clone(), &settings, &running.health, &running.meters, stop.clone());
                *running.calls.write().unwrap_or_else(PoisonError::into_inner) = Arc::new(calls);
            }
        };
        (host, run)
    }

    /// Take them anew for each call, since those from before a failover only refuse.
    pub(crate) fn calls(&self) -> Arc<Calls> {
        self.calls.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Waits for a failover, ends the streams, and returns the store as it is from then on.
    async fn after_failover(&self, store: &dyn Store) -> Arc<dyn Store> {
        let Some(failover) = store.failover() else { return std::future::pending().await };
        failover.happened().await;
        tracing::warn!("the database has failed over or been restored, so the cache is dropped and all streams end");
        self.meters.failovers.inc();
        self.health.report_outage(&StoreError::failed_over());
        self.calls().watches.end_all();
        loop {
            match failover.reopen().await {
                Ok(store) => return store,
                Err(error) => _ = self.health.report_outage(&error),
            }
            sleep(PROBE_EVERY).await;
        }
    }
}
