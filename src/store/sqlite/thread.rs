//! The thread that commits. tokio's pool would hand each commit to its coldest thread, through a contended lock.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc;

use tokio::sync::oneshot;

use crate::store::{Result, StoreError};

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
