//! Whether the store works. Any failure says that it does not, and only a probe of all of it says that it does.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::{Notify, watch};
use tokio::time::sleep;

use crate::engine::Time;
use crate::host::error::Error;
use crate::host::world::World;
use crate::store::{StoreError, UpkeepStore};

/// How often a store that has failed is tried again.
pub(crate) const PROBE_EVERY: Duration = Duration::from_millis(200);
const IN_OUTAGE: i64 = i64::MAX;

#[derive(Clone)]
pub(crate) struct Health {
    is_serving: watch::Sender<bool>,
    /// When the latest outage ended, in nanoseconds, or [`IN_OUTAGE`].
    serving_since: Arc<AtomicI64>,
    failures: Arc<Notify>,
    world: World,
}

impl Health {
    pub(super) fn new(world: World) -> Self {
        let serving_since = Arc::new(world.now().nanos().into());
        Self { is_serving: watch::Sender::new(true), serving_since, failures: Arc::default(), world }
    }

    /// Follows whether the store works.
    pub(crate) fn subscribe(&self) -> watch::Receiver<bool> {
        self.is_serving.subscribe()
    }

    /// When the node started, or regained its store. While it has not, that is now at the earliest.
    pub(crate) fn serving_since(&self) -> Time {
        match self.serving_since.load(Ordering::Relaxed) {
            IN_OUTAGE => self.world.now(),
            nanos => Time::from_nanos(nanos),
        }
    }

    /// Gives players their time again, as after an outage.
    pub(crate) fn restart_grace(&self) {
        let restart = |since: i64| (since != IN_OUTAGE).then(|| self.world.now().nanos());
        // It fails during an outage, whose end does the same.
        _ = self.serving_since.fetch_update(Ordering::Relaxed, Ordering::Relaxed, restart);
    }

    /// [Reports](Self::report) a failure that keeps players from moving. That of a listing, say, does not.
    pub(crate) fn report_outage(&self, error: &StoreError) -> Error {
        self.serving_since.store(IN_OUTAGE, Ordering::Relaxed);
        self.report(error)
    }

    /// Logs a failure, turns health to NOT_SERVING, and returns what the caller is to be told.
    /// Damage leaves health alone, since the games that it spares go on.
    pub(crate) fn report(&self, error: &StoreError) -> Error {
        if error.is_damage() {
            return Error::store_damaged();
        }
        if self.is_serving.send_if_modified(|is_serving| std::mem::replace(is_serving, false)) {
            tracing::error!(%error, "the store is unavailable");
        } else {
            tracing::debug!(%error, "the store is still unavailable");
        }
        self.failures.notify_waiters();
        Error::StoreUnavailable
    }

    /// Returns when some use of the store fails.
    pub(crate) async fn next_failure(&self) {
        self.failures.notified().await;
    }

    /// Probes the store at the start, which opens its connections, and after each failure. Never returns.
    pub(super) async fn heal(&self, store: &dyn UpkeepStore) {
        let mut is_serving = self.subscribe();
        loop {
            let failure = self.failures.notified();
            match store.probe().await {
                // It may have tried the part that has failed before that did.
                Ok(()) if failure.now_or_never().is_some() => {}
                Ok(()) => self.recover(),
                Err(error) => _ = self.report_outage(&error),
            }
            // This task holds a sender, so the channel cannot close.
            _ = is_serving.wait_for(|is_serving| !is_serving).await;
            sleep(PROBE_EVERY).await;
        }
    }

    fn recover(&self) {
        let end_outage = |since: i64| (since == IN_OUTAGE).then(|| self.world.now().nanos());
        let is_new = self.is_serving.send_if_modified(|is_serving| {
            // It fails if there was no outage.
            _ = self.serving_since.fetch_update(Ordering::Relaxed, Ordering::Relaxed, end_outage);
            !std::mem::replace(is_serving, true)
        });
        if is_new {
            tracing::info!("the store is available again");
        }
    }
}
