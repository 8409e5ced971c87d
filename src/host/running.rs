//! The host as a whole. After a failover it makes all its parts anew.

use std::sync::{Arc, PoisonError, RwLock};

use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::calls::Calls;
use super::health::PROBE_EVERY;
use super::{Call, Health, Meters, Settings, Shares};
use crate::store::{Store, StoreError};

/// The calls, and what tells how they are going.
pub(crate) struct Host {
    calls: RwLock<Arc<Calls>>,
    pub(crate) health: Health,
    pub(crate) meters: Meters,
    pub(crate) shares: Shares,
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
        let shares = Shares::new(&health);
        let (calls, mut work) = Calls::new(store.clone(), &settings, &health, &meters, &shares, stop.clone());
        let host = Arc::new(Self { calls: RwLock::new(Arc::new(calls)), health, meters, shares });
        let running = host.clone();
        let run = async move {
            loop {
                store = tokio::select! {
                    () = work => return,
                    reopened = running.after_failover(&*store) => reopened,
                };
                let calls;
                (calls, work) = Calls::new(
                    store.clone(),
                    &settings,
                    &running.health,
                    &running.meters,
                    &running.shares,
                    stop.clone(),
                );
                *running.calls.write().unwrap_or_else(PoisonError::into_inner) = Arc::new(calls);
            }
        };
        (host, run)
    }

    /// Take them anew for each call, since those from before a failover only refuse.
    pub(crate) fn calls(&self) -> Arc<Calls> {
        self.calls.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// For what the process itself asks of the host. It is a key's bulk.
    pub(crate) fn own_call(&self) -> Call {
        Call::own(&self.shares)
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
