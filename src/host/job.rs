//! What the commit loop is asked to do.

use std::sync::Arc;

use bytes::Bytes;
use tokio::sync::{OwnedSemaphorePermit, oneshot};

use super::live::Live;
use super::{Error, Result};
use crate::analysis::Race;
use crate::engine::{AnyGame, Command, Time};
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

/// Where a game stands.
pub(super) struct Look {
    pub(super) game: Arc<Identity>,
    pub(super) version: u32,
    pub(super) finished: bool,
    pub(super) sight: Sight,
}

/// What a look should bring back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wish {
    Nothing,
    Snapshot,
    Race,
}

#[derive(Clone)]
pub(super) enum Sight {
    Nothing,
    Snapshot(Arc<pb::Game>),
    Race(Box<Race>),
}

impl Wish {
    /// A game of Snake has no race.
    pub(super) fn of(self, live: &Live) -> Sight {
        match (self, &live.game) {
            (Self::Snapshot, _) => Sight::Snapshot(Arc::new(live.snapshot())),
            (Self::Race, AnyGame::Ladders(game)) => Sight::Race(Box::new(Race::of(game.view()))),
            _ => Sight::Nothing,
        }
    }
}

impl Sight {
    pub(super) fn snapshot(self) -> Option<pb::Game> {
        if let Self::Snapshot(game) = self { Some(Arc::unwrap_or_clone(game)) } else { None }
    }
}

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

    fn send(self) {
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
