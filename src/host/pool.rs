//! Runs long work away from the threads that serve moves.

use std::sync::Arc;

use tokio::sync::Semaphore;

use super::{Error, Result};

/// A few threads, and a queue for them. Work that must not wait behind other work has a pool of its own.
#[derive(Clone)]
pub(crate) struct WorkPool {
    threads: Arc<Semaphore>,
}

impl WorkPool {
    /// With half as many threads as there are cores, and no fewer than `least`.
    pub(crate) fn new(least: usize) -> Self {
        let threads = std::thread::available_parallelism().map_or(least, |cores| (cores.get() / 2).max(least));
        Self { threads: Arc::new(Semaphore::new(threads)) }
    }

    /// If its caller goes before its turn, the work is not done.
    pub(crate) async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let permit = self.threads.clone().acquire_owned().await.or(Err(Error::ShuttingDown))?;
        let task = tokio::task::spawn_blocking(move || {
            let _permit = permit;
            work()
        });
        Ok(task.await?)
    }
}
