//! Where a job's answer goes. It is held back until what it rests on is stored.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use tokio::sync::{OwnedSemaphorePermit, oneshot};

use super::round::Durable;
use crate::engine::Invalid;
use crate::host::game::Written;
use crate::host::{Error, Result};
use crate::proto::request::ChangeRequest;

/// The requests of a Play stream that have yet to be made, in order.
pub(crate) type PlayRequests = VecDeque<Result<ChangeRequest, Invalid>>;

/// The answers to the first requests of a Play stream, and the requests behind them.
pub(super) type Played = (Vec<Result<Written>>, PlayRequests);

pub(super) struct Reply<T> {
    to: Recipient<T>,
    held: Option<Result<T>>,
}

enum Recipient<T> {
    /// The permit keeps the job's place in the queue, even if its caller hangs up.
    Call(oneshot::Sender<Result<T>>, OwnedSemaphorePermit),
    /// With the job's index in it.
    Chunk(Arc<Chunk<T>>, usize),
}

/// Moves from one Play stream that are answered together, once the last of their jobs has ended.
pub(super) struct Chunk<T> {
    answers: Mutex<Vec<Result<T>>>,
    /// The index of the first that was unavailable. It ends the stream, so none may apply after it.
    end: AtomicUsize,
    rest: PlayRequests,
    to: Option<oneshot::Sender<(Vec<Result<T>>, PlayRequests)>>,
    _permit: OwnedSemaphorePermit,
}

impl<T> Reply<T> {
    pub(super) fn to_call(permit: OwnedSemaphorePermit) -> (Self, oneshot::Receiver<Result<T>>) {
        let (to, from) = oneshot::channel();
        (Self { to: Recipient::Call(to, permit), held: None }, from)
    }

    pub(super) fn to_chunk(chunk: Arc<Chunk<T>>, index: usize) -> Self {
        Self { to: Recipient::Chunk(chunk, index), held: None }
    }

    pub(super) fn is_to_call(&self) -> bool {
        matches!(self.to, Recipient::Call(..))
    }

    pub(super) fn hold(&mut self, answer: Result<T>) {
        self.held = Some(answer);
    }

    pub(super) fn holds_ok(&self) -> bool {
        matches!(self.held, Some(Ok(_)))
    }

    pub(super) fn send_held(mut self, _: &Durable) {
        if let Some(answer) = self.held.take() {
            self.send(answer);
        }
    }

    pub(super) fn refuse(self, error: Error) {
        self.send(Err(error));
    }

    fn send(self, answer: Result<T>) {
        match self.to {
            // A caller that has hung up needs no answer.
            Recipient::Call(to, _permit) => _ = to.send(answer),
            Recipient::Chunk(chunk, index) => chunk.set(index, answer),
        }
    }

    /// Returns true if the caller has hung up, or if its Play stream ends before this answer.
    pub(super) fn is_abandoned(&self) -> bool {
        match &self.to {
            Recipient::Call(to, _) => to.is_closed(),
            Recipient::Chunk(chunk, index) => chunk.ends_before(*index),
        }
    }
}

impl<T> Chunk<T> {
    /// An answer that is never set says that the server is shutting down.
    pub(super) fn new(
        length: usize,
        rest: PlayRequests,
        to: oneshot::Sender<(Vec<Result<T>>, PlayRequests)>,
        permit: OwnedSemaphorePermit,
    ) -> Arc<Self> {
        let answers = Mutex::new((0..length).map(|_| Err(Error::ShuttingDown)).collect());
        Arc::new(Self { answers, end: AtomicUsize::new(length), rest, to: Some(to), _permit: permit })
    }

    pub(super) fn set(&self, index: usize, answer: Result<T>) {
        if answer.as_ref().is_err_and(Error::is_unavailable) {
            self.end.fetch_min(index, Ordering::Relaxed);
        }
        self.answers.lock().unwrap_or_else(PoisonError::into_inner)[index] = answer;
    }

    fn ends_before(&self, index: usize) -> bool {
        self.end.load(Ordering::Relaxed) < index || self.to.as_ref().is_none_or(oneshot::Sender::is_closed)
    }
}

impl<T> Drop for Chunk<T> {
    fn drop(&mut self) {
        let answers = std::mem::take(self.answers.get_mut().unwrap_or_else(PoisonError::into_inner));
        if let Some(to) = self.to.take() {
            // A caller that has hung up needs no answers.
            _ = to.send((answers, std::mem::take(&mut self.rest)));
        }
    }
}
