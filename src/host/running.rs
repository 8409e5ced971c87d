//! The host as a whole. After a failover, or a test server's reset, it makes all its parts anew.

use std::sync::{Arc, PoisonError, RwLock};

use tokio::sync::{Mutex, mpsc, oneshot};
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::api::test_mode;
use super::calls::Calls;
use super::health::PROBE_EVERY;
use super::{Call, DECODER, Error, Health, Meters, Result, Settings, Shares, World};
use crate::engine::Time;
use crate::proto as pb;
use crate::store::{Location, Mode, Store, StoreError};

/// The calls, and what tells how they are going.
pub(crate) struct Host {
    calls: RwLock<Arc<Calls>>,
    pub(crate) health: Health,
    pub(crate) meters: Meters,
    pub(crate) shares: Shares,
    pub(crate) world: World,
    /// Whoever moves a test server's clock holds this.
    resets: Mutex<mpsc::Sender<Reset>>,
}

struct Reset {
    store: Arc<dyn Store>,
    seed: String,
    time: Time,
    done: oneshot::Sender<()>,
}

impl Host {
    /// The host, and the work that must run for it to answer. That ends soon after `stop`.
    pub(crate) fn new(
        mut store: Arc<dyn Store>,
        settings: Settings,
        stop: CancellationToken,
    ) -> (Arc<Self>, impl Future<Output = ()>) {
        let world = settings.world.clone();
        let health = Health::new(world.clone());
        let meters = Meters::default();
        let shares = Shares::new(&health, &world);
        let (calls, mut work) = Calls::new(store.clone(), &settings, &health, &meters, &shares, stop.clone());
        let (resets, mut asked_to_reset) = mpsc::channel(1);
        let calls = RwLock::new(Arc::new(calls));
        let host = Arc::new(Self { calls, health, meters, shares, world, resets: resets.into() });
        let running = host.clone();
        let run = async move {
            let Self { health, meters, shares, world, .. } = &*running;
            loop {
                let (next_store, reset) = tokio::select! {
                    () = work => return,
                    reopened = running.after_failover(&*store) => (reopened, None),
                    Some(Reset { store, seed, time, done }) = asked_to_reset.recv() => {
                        running.calls().end_streams();
                        if let World::Test(staged) = world {
                            staged.reset(seed, time);
                        }
                        health.restart_grace();
                        (store, Some(done))
                    }
                };
                store = next_store;
                let calls;
                (calls, work) = Calls::new(store.clone(), &settings, health, meters, shares, stop.clone());
                *running.calls.write().unwrap_or_else(PoisonError::into_inner) = Arc::new(calls);
                // A caller that has hung up needs no answer.
                _ = reset.map(|done| done.send(()));
            }
        };
        (host, run)
    }

    /// For a test server.
    pub(crate) async fn reset(&self, _: &Call, request: pb::ResetRequest) -> Result<()> {
        let time = test_mode::start_time(request.time)?;
        let store = Location::Memory.open(Mode::Create, DECODER).await.map_err(|error| self.health.report(&error))?;
        let (done, is_done) = oneshot::channel();
        let resets = self.resets.lock().await;
        resets.send(Reset { store, seed: request.seed, time, done }).await.or(Err(Error::ShuttingDown))?;
        is_done.await.or(Err(Error::ShuttingDown))
    }

    /// For a test server.
    pub(crate) async fn advance_clock(&self, call: &Call, request: pb::AdvanceClockRequest) -> Result<Time> {
        let _one_at_a_time = self.resets.lock().await;
        self.calls().test_clock.advance(call, request).await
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
        self.calls().end_streams();
        loop {
            match failover.reopen().await {
                Ok(store) => return store,
                Err(error) => _ = self.health.report_outage(&error),
            }
            sleep(PROBE_EVERY).await;
        }
    }
}
