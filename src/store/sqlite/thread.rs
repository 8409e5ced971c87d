//! The thread that commits. tokio's pool would hand each commit to its coldest thread, through a contended lock.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc;
use std::time::Duration;

use tokio::sync::oneshot;

use crate::store::{Result, StoreError};

/// How long closing waits for a write that is under way. A disk that hangs must not keep the server from exiting.
const LAST_WRITE: Duration = Duration::from_secs(1);

/// It ends when this is dropped and its work is done.
pub(super) struct Thread(mpsc::Sender<Box<dyn FnOnce() + Send>>);

impl Thread {
    pub(super) fn spawn() -> Result<Self> {
        let (sender, queue) = mpsc::channel::<Box<dyn FnOnce() + Send>>();
        std::thread::Builder::new().name("sqlite-writer".into()).spawn(move || queue.iter().for_each(|work| work()))?;
        Ok(Self(sender))
    }

    pub(super) async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
        let failed = || StoreError("a write has panicked".into());
        let (to, result) = oneshot::channel();
        // A caller that has gone needs no answer.
        self.0.send(Box::new(move || _ = to.send(catch_unwind(AssertUnwindSafe(work))))).map_err(|_| failed())?;
        result.await.map_err(|_| failed())?.map_err(|_| failed())?
    }
}

impl Drop for Thread {
    /// A write whose caller has gone may be the last to hold the connection, and then it closes the store.
    fn drop(&mut self) {
        let (to, idle) = mpsc::channel();
        if self.0.send(Box::new(move || _ = to.send(()))).is_ok() && idle.recv_timeout(LAST_WRITE).is_err() {
            tracing::warn!("a write has not ended, so the store is not closed; keep its -wal file with it");
        }
    }
}

#[tokio::test]
async fn dropping_it_waits_for_work_whose_caller_has_gone() {
    let (to, done) = mpsc::channel();
    let thread = Thread::spawn().unwrap();
    let slow = move || {
        std::thread::sleep(LAST_WRITE / 20);
        to.send(()).map_err(|error| StoreError(error.to_string()))
    };
    assert!(futures_util::FutureExt::now_or_never(thread.run(slow)).is_none());
    drop(thread);
    assert!(done.try_recv().is_ok());
}
