//! An answer that is held back until its round has been committed.

use tokio::sync::oneshot;

use super::{Error, Result};

pub(super) struct Reply<T> {
    to: oneshot::Sender<Result<T>>,
    held: Option<Result<T>>,
}

/// The caller's end of a [`Reply`].
pub(super) struct Pending<T>(oneshot::Receiver<Result<T>>);

pub(super) fn reply<T>() -> (Reply<T>, Pending<T>) {
    let (to, from) = oneshot::channel();
    (Reply { to, held: None }, Pending(from))
}

impl<T> Reply<T> {
    pub(super) fn hold(&mut self, answer: Result<T>) {
        self.held = Some(answer);
    }

    pub(super) fn send(self) {
        if let Some(answer) = self.held {
            // A caller that has hung up needs no answer.
            let _ = self.to.send(answer);
        }
    }
}

impl<T> Pending<T> {
    pub(super) async fn answer(self) -> Result<T> {
        self.0.await.unwrap_or(Err(Error::ShuttingDown))
    }
}
