//! Where a job's answer goes. It is held back until what it rests on is stored.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use tokio::sync::oneshot;

use crate::engine::Invalid;
use crate::host::game::{ReadResult, Written};
use crate::host::timeline::Part;
use crate::host::{Call, Error, Result};
use crate::proto::request::ChangeRequest;
use crate::store::Receipt;

/// The requests of a Play stream that have yet to be made, in order.
pub(crate) type PlayRequests = VecDeque<Result<ChangeRequest, Invalid>>;

/// The answers to the first requests of a Play stream, and the requests behind them.
pub(super) type Played = (Vec<Result<Written>>, PlayRequests);

pub(super) struct Reply<T> {
    to: Recipient<T>,
    held: Option<Result<T>>,
}

enum Recipient<T> {
    /// The call keeps its permits while its job waits, even if its caller hangs up.
    Call(oneshot::Sender<Result<T>>, Call),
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
    _call: Call,
}

impl<T> Reply<T> {
    pub(super) fn to_call(call: Call) -> (Self, oneshot::Receiver<Result<T>>) {
        let (to, from) = oneshot::channel();
        (Self { to: Recipient::Call(to, call), held: None }, from)
    }

    pub(super) fn to_chunk(chunk: Arc<Chunk<T>>, index: usize) -> Self {
        Self { to: Recipient::Chunk(chunk, index), held: None }
    }

    pub(super) fn enter(&self, part: Part, now: Instant) {
        if let Recipient::Call(_, call) = &self.to {
            call.share().timeline().enter(part, now);
        }
    }

    pub(super) fn hold(&mut self, answer: Result<T>) {
        self.held = Some(answer);
    }

    pub(super) fn holds_ok(&self) -> bool {
        matches!(self.held, Some(Ok(_)))
    }

    /// The only way to tell a caller that a write is stored. Only a store's commit makes a receipt.
    pub(super) fn send_held(mut self, _: &Receipt) {
        if let Some(answer) = self.held.take() {
            self.send(answer);
        }
    }

    /// Sends what it holds, if that is an error.
    pub(super) fn send_refusal(mut self) {
        if let Some(Err(error)) = self.held.take() {
            self.refuse(error);
        }
    }

    pub(super) fn refuse(self, error: Error) {
        self.send(Err(error));
    }

    fn send(self, answer: Result<T>) {
        match self.to {
            // A caller that has hung up needs no answer.
            Recipient::Call(to, _call) => _ = to.send(answer),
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

impl Reply<ReadResult> {
    pub(super) fn send_read(mut self) {
        if let Some(answer) = self.held.take() {
            self.send(answer);
        }
    }
}

impl<T> Chunk<T> {
    /// An answer that is never set says that the server is shutting down.
    pub(super) fn new(
        length: usize,
        rest: PlayRequests,
        to: oneshot::Sender<(Vec<Result<T>>, PlayRequests)>,
        call: Call,
    ) -> Arc<Self> {
        let answers = Mutex::new((0..length).map(|_| Err(Error::ShuttingDown)).collect());
        Arc::new(Self { answers, end: AtomicUsize::new(length), rest, to: Some(to), _call: call })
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
