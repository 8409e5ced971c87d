//! A class's part of what all callers share, as [`limits`](super::limits) sets it.

use std::sync::Arc;
use std::time::Instant;

use futures_util::future::OptionFuture;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio_util::task::AbortOnDropHandle;
use tracing::Instrument;

use super::error::{Error, Result};
use super::health::Health;
use super::limits::Class;
use super::timeline::{Part, Timeline};
use super::world::World;
use crate::store::{self, Lane};

/// One for each class.
#[derive(Clone)]
pub(crate) struct Shares(Arc<[Share; Class::ALL.len()]>);

#[derive(Clone)]
pub(crate) struct Share {
    permits: Arc<Permits>,
    /// For a token's calls, which have one of the class's threads at a time.
    one_thread: Option<Arc<Semaphore>>,
    timeline: Arc<Timeline>,
}

struct Permits {
    class: Class,
    health: Health,
    world: World,
    calls: Arc<Semaphore>,
    bytes: Arc<Semaphore>,
    turns: Arc<Semaphore>,
    threads: Arc<Semaphore>,
    replays: Arc<Semaphore>,
    readers: Arc<Semaphore>,
}

impl Shares {
    pub(super) fn new(health: &Health, world: &World) -> Self {
        let semaphore = |permits| Arc::new(Semaphore::new(permits));
        Self(Arc::new(Class::ALL.map(|class| {
            let limits = class.limits();
            let permits = Permits {
                class,
                health: health.clone(),
                world: world.clone(),
                calls: semaphore(limits.calls),
                bytes: semaphore(limits.bytes),
                turns: semaphore(limits.turns),
                threads: semaphore(limits.threads),
                replays: semaphore(limits.replays),
                readers: semaphore(limits.readers),
            };
            Share { permits: Arc::new(permits), one_thread: None, timeline: Arc::default() }
        })))
    }

    pub(crate) fn of(&self, class: Class) -> &Share {
        &self.0[class as usize]
    }
}

impl Share {
    pub(crate) fn class(&self) -> Class {
        self.permits.class
    }

    /// The same share, for one call. A token's calls must wait for its `one_thread` first.
    pub(crate) fn for_call(&self, one_thread: Option<Arc<Semaphore>>) -> Self {
        Self { permits: self.permits.clone(), one_thread, timeline: Arc::default() }
    }

    pub(crate) fn world(&self) -> &World {
        &self.permits.world
    }

    pub(crate) fn timeline(&self) -> &Arc<Timeline> {
        &self.timeline
    }

    /// The place of one more call, unless the class is full.
    pub(crate) fn try_call(&self) -> Option<OwnedSemaphorePermit> {
        self.permits.calls.clone().try_acquire_owned().ok()
    }

    #[cfg(test)]
    pub(crate) fn calls_under_way(&self) -> usize {
        self.class().limits().calls - self.permits.calls.available_permits()
    }

    /// Waits until the class may hold this many more bytes.
    pub(crate) async fn bytes(&self, bytes: usize) -> Result<OwnedSemaphorePermit> {
        self.permits.bytes.clone().acquire_many_owned(bytes as u32).await.or(Err(Error::ShuttingDown))
    }

    /// Lets the sockets be looked at first. The runtime runs ready tasks in order, and a move is several of them, so
    /// each would otherwise wait for a whole crowd.
    pub(crate) async fn turn(&self) {
        let turns = self.permits.turns.clone();
        let waiting = in_own_task(async move {
            let _permit = turns.acquire().await;
            tokio::task::yield_now().await;
        });
        // It fails only when the runtime is shutting down.
        _ = waiting.await;
    }

    /// Runs long work away from the threads that serve moves. If its caller goes before its turn, it is not done.
    pub(crate) async fn work<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let (one_thread, threads) = (self.one_thread.clone(), self.permits.threads.clone());
        let done = in_own_task(async move {
            let own = OptionFuture::from(one_thread.map(Semaphore::acquire_owned)).await;
            let permit = threads.acquire_owned().await;
            let task = tokio::task::spawn_blocking(move || {
                let _permits = (own, permit);
                work()
            });
            task.await
        });
        Ok(done.await??)
    }

    /// Asks the store, on the class's lane. A failure is reported to health.
    pub(super) async fn read<T, F: Future<Output = store::Result<T>>>(&self, ask: impl FnOnce(Lane) -> F) -> Result<T> {
        let _permit = self.unless_store_fails(&self.permits.readers).await?;
        self.timeline.enter(Part::Loading, Instant::now());
        let answer = ask(self.class().limits().lane).await;
        self.timeline.enter(Part::Waiting, Instant::now());
        answer.map_err(|error| self.permits.health.report(&error))
    }

    /// As [`read`](Self::read), for whatever a stream may ask.
    pub(super) async fn read_for_stream<T: Send + 'static, F: Future<Output = store::Result<T>> + Send>(
        &self,
        ask: impl FnOnce(Lane) -> F + Send + 'static,
    ) -> Result<T> {
        let share = self.clone();
        in_own_task(async move { share.read(ask).await }).await?
    }

    /// Waits until the class may replay one more long game.
    pub(super) async fn replay(&self) -> Result<OwnedSemaphorePermit> {
        self.unless_store_fails(&self.permits.replays).await
    }

    /// Nobody queues for a store that is down: each in front could take seconds to find that out.
    async fn unless_store_fails(&self, permits: &Arc<Semaphore>) -> Result<OwnedSemaphorePermit> {
        tokio::select! {
            biased;
            Ok(permit) = permits.clone().acquire_owned() => Ok(permit),
            () = self.permits.health.next_failure() => Err(Error::StoreUnavailable),
        }
    }
}

/// A stream that nobody reads is not polled, and would keep a permit for good. A task gives it back all the same.
fn in_own_task<T: Send + 'static>(work: impl Future<Output = T> + Send + 'static) -> AbortOnDropHandle<T> {
    AbortOnDropHandle::new(tokio::spawn(work.in_current_span()))
}
