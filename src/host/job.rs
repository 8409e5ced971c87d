//! What the commit loop is asked to do.

use std::sync::Arc;

use bytes::Bytes;
use tokio::sync::OwnedSemaphorePermit;

use super::Error;
use super::live::Live;
use super::look::{Look, Wish};
use super::reply::Reply;
use crate::engine::{Command, Time};
use crate::proto as pb;
use crate::proto::request::Retry;
use crate::store::{Identity, Record, Write};

pub(super) struct Job {
    pub(super) game_id: Arc<str>,
    pub(super) task: Task,
    /// The store had no such game at a moment after this job was queued.
    pub(super) found_absent: bool,
    /// How often it has lost a race with another node.
    pub(super) conflicts: u32,
    /// Its place in the queue, which it holds even if its caller hangs up.
    pub(super) place: Option<OwnedSemaphorePermit>,
}

/// A task holds its answer until the round's commit has succeeded.
pub(super) enum Task {
    Create(Box<Creation>, Reply<Once<(), ()>>),
    Change(Change, Reply<Once<Written, Change>>),
    Delete { expected_version: Option<u64>, uid: String, reply: Reply<()> },
    Look { wish: Wish, reply: Reply<Look> },
    TimeOut { due: Time },
}

pub(super) struct Creation {
    /// The write that publishes the game.
    pub(super) write: Write,
    /// The game after that write. It is used up by the first attempt; after a later one it is loaded.
    pub(super) live: Option<Box<Live>>,
    pub(super) request_id: String,
}

#[derive(Clone)]
pub(super) struct Change {
    pub(super) command: Command,
    pub(super) retry: Retry,
    pub(super) expected_version: Option<u64>,
}

/// The outcome of a write that may have been made before.
pub(super) enum Once<T, Asked> {
    Made(T),
    Repeat(Box<Repeat<Asked>>),
}

/// A request id made this version. Whether by the same request is for the caller to check.
pub(super) struct Repeat<Asked> {
    pub(super) game: Arc<Identity>,
    pub(super) version: u32,
    pub(super) asked: Asked,
}

/// A stored event, as it is answered.
#[derive(Debug)]
pub(crate) struct Written {
    /// The encoded `Event`.
    pub(crate) event: Bytes,
    /// For a move of Snake: the score, or -1 if the snake died.
    pub(crate) score: Option<i32>,
}

impl Written {
    pub(super) fn score(score: u32, end_reason: pb::EndReason) -> i32 {
        if matches!(end_reason, pb::EndReason::HitWall | pb::EndReason::HitSelf) { -1 } else { score as i32 }
    }

    /// The answer that a stored record once got. `event` is that record, decoded.
    pub(super) fn recall(game: &Identity, record: &Record, event: &pb::Event) -> Self {
        let score = match (&event.change, &event.state) {
            (Some(pb::event::Change::SnakeMoved(_)), Some(pb::event::State::Snake(state))) => {
                Some(Self::score(state.score.unsigned_abs(), event.end_reason()))
            }
            _ => None,
        };
        Self { event: record.show_unchecked(game), score }
    }
}

impl Job {
    pub(super) fn new(game_id: Arc<str>, task: Task, place: Option<OwnedSemaphorePermit>) -> Self {
        Self { game_id, task, found_absent: false, conflicts: 0, place }
    }

    pub(super) fn refuse(&mut self, error: Error) {
        match &mut self.task {
            Task::Create(_, reply) => reply.hold(Err(error)),
            Task::Change(_, reply) => reply.hold(Err(error)),
            Task::Delete { reply, .. } => reply.hold(Err(error)),
            Task::Look { reply, .. } => reply.hold(Err(error)),
            Task::TimeOut { .. } => {}
        }
    }

    /// Sends the answer that it holds.
    pub(super) fn answer(self) {
        match self.task {
            Task::Create(_, reply) => reply.send(),
            Task::Change(_, reply) => reply.send(),
            Task::Delete { reply, .. } => reply.send(),
            Task::Look { reply, .. } => reply.send(),
            Task::TimeOut { .. } => {}
        }
    }
}
