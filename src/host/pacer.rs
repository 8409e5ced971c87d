//! Spreads out work that comes in crowds, such as a thousand new streams or a thousand refusals.
//!
//! The runtime runs ready tasks in order, and a move is several of them. Each would wait for the whole crowd.

use std::sync::Arc;

use tokio::sync::Semaphore;

/// Lets a few tasks go on at a time, with a look at the sockets in between.
#[derive(Clone)]
pub(crate) struct Pacer(Arc<Semaphore>);

impl Pacer {
    pub(crate) fn new(at_once: usize) -> Self {
        Self(Arc::new(Semaphore::new(at_once)))
    }

    pub(crate) async fn wait(&self) {
        // The permit goes back even if the one who waits is not polled again, as a stream that is not read.
        let permits = self.0.clone();
        let waiting = tokio::spawn(async move {
            // The semaphore is never closed.
            let _permit = permits.acquire().await;
            tokio::task::yield_now().await;
        });
        // It fails only when the runtime is shutting down.
        _ = waiting.await;
    }
}
