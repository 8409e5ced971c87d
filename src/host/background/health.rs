//! Whether the store works. Any failure says that it does not, and only a probe of all of it says that it does.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Notify, watch};
use tokio::time::sleep;

use crate::host::Error;
use crate::store::{Store, StoreError};

/// How often a store that has failed is tried again.
pub(crate) const PROBE_EVERY: Duration = Duration::from_millis(200);

#[derive(Clone)]
pub(crate) struct Health {
    is_serving: watch::Sender<bool>,
    failures: Arc<Notify>,
}

impl Default for Health {
    fn default() -> Self {
        Self { is_serving: watch::Sender::new(true), failures: Arc::default() }
    }
}

impl Health {
    /// Follows whether the store works.
    pub(crate) fn subscribe(&self) -> watch::Receiver<bool> {
        self.is_serving.subscribe()
    }

    /// Logs a failure, turns health to NOT_SERVING, and returns what the caller is to be told.
    pub(crate) fn report(&self, error: &StoreError) -> Error {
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
    pub(super) async fn heal(&self, store: &dyn Store) {
        let mut is_serving = self.subscribe();
        loop {
            match store.probe().await {
                Ok(()) => self.recover(),
                Err(error) => _ = self.report(&error),
            }
            // This task holds a sender, so the channel cannot close.
            _ = is_serving.wait_for(|is_serving| !is_serving).await;
            sleep(PROBE_EVERY).await;
        }
    }

    fn recover(&self) {
        if self.is_serving.send_if_modified(|is_serving| !std::mem::replace(is_serving, true)) {
            tracing::info!("the store is available again");
        }
    }
}
