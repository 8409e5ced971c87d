//! How other tasks queue jobs for the writer, and wait for their answers.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc, oneshot};

use super::job::{Creation, Job, Seated, Seeker, Task, WriteOutcome};
use super::reply::{PlayRequests, Played, Reply};
use crate::engine::Time;
use crate::host::game::{Projection, ReadResult, Written};
use crate::host::{Error, Result};
use crate::proto::request::ChangeRequest;
use crate::store::{Action, QueuedGame, Trace};

/// Calls that may wait for the writer, those whose callers have hung up included. It is above the
/// server's limit on calls under way.
const MAX_WAITING_CALLS: usize = 16_384;

pub(super) enum Message {
    Call(Box<Job>),
    Play(PlayRequests, oneshot::Sender<Played>, OwnedSemaphorePermit),
    Timers(Vec<(Time, String)>),
}

#[derive(Clone)]
pub(crate) struct Writer {
    inbox: mpsc::UnboundedSender<Message>,
    calls: Arc<Semaphore>,
    chunks: Arc<Semaphore>,
    is_for_tokens: bool,
}

impl Writer {
    pub(super) fn new(inbox: mpsc::UnboundedSender<Message>) -> Self {
        let permits = || Arc::new(Semaphore::new(MAX_WAITING_CALLS));
        Self { inbox, calls: permits(), chunks: permits(), is_for_tokens: false }
    }

    /// A handle whose jobs give way to those of keys.
    pub(crate) fn for_tokens(&self) -> Self {
        Self { is_for_tokens: true, ..self.clone() }
    }

    pub(crate) async fn create(&self, creation: Creation) -> Result<WriteOutcome> {
        let identity = &creation.write.game;
        // A staged game has no id yet, and must not meet the game that has it now.
        let game_id = match creation.write.action {
            Action::Stage => format!("staged {}", identity.uid).into(),
            Action::Publish { .. } | Action::Append | Action::Delete => identity.id.clone(),
        };
        self.ask(game_id, |reply| Task::Create(Box::new(creation), reply)).await
    }

    pub(crate) fn change(&self, request: ChangeRequest) -> impl Future<Output = Result<Written>> {
        self.ask(request.game_id.clone(), |reply| Task::Change(request, reply))
    }

    /// Makes the first of the requests in order, at least one, and leaves the rest. It waits for a permit instead of refusing.
    pub(crate) async fn play(&self, requests: &mut PlayRequests) -> Result<Vec<Result<Written>>> {
        let permit = self.chunks.clone().acquire_owned().await.or(Err(Error::ShuttingDown))?;
        let (to, from) = oneshot::channel();
        self.inbox.send(Message::Play(std::mem::take(requests), to, permit)).or(Err(Error::ShuttingDown))?;
        let answers;
        (answers, *requests) = from.await.or(Err(Error::ShuttingDown))?;
        Ok(answers)
    }

    /// The projection is left out if the game is not at `version`.
    pub(crate) async fn read(&self, game_id: &str, projection: Projection, version: Option<u64>) -> Result<ReadResult> {
        self.ask(game_id.into(), |reply| Task::Read { projection, version, reply }).await
    }

    /// Seats as many of `players` as fit, if the game is in its lobby.
    pub(crate) async fn seat(&self, game: &QueuedGame, players: Vec<Seeker>) -> Result<Seated> {
        self.ask(game.id.clone(), |reply| Task::Seat { uid: game.uid, players, reply }).await
    }

    /// An empty `uid` allows any game.
    pub(crate) async fn delete(&self, game_id: &str, uid: String, expected_version: Option<u64>) -> Result<()> {
        self.ask(game_id.into(), |reply| Task::Delete { uid, expected_version, reply }).await
    }

    /// Adds the `erased` event. Returns false if the game has changed too much since it was found.
    pub(crate) async fn erase(&self, trace: Trace, player: Arc<str>) -> Result<bool> {
        self.ask(trace.game.id.clone(), |reply| Task::Erase { trace: Box::new(trace), player, reply }).await
    }

    pub(crate) fn set_timers(&self, deadlines: Vec<(Time, String)>) {
        // Once the writer has stopped, the deadlines are left in the store for another.
        _ = self.inbox.send(Message::Timers(deadlines));
    }

    /// Queues a job, unless too many are waiting.
    async fn ask<T>(&self, game_id: Arc<str>, task: impl FnOnce(Reply<T>) -> Task) -> Result<T> {
        let permit = self.calls.clone().try_acquire_owned().or(Err(Error::Overloaded))?;
        let (reply, answer) = Reply::to_call(permit);
        let mut job = Job::new(game_id, task(reply));
        job.by_token = self.is_for_tokens;
        self.inbox.send(Message::Call(job)).or(Err(Error::ShuttingDown))?;
        answer.await.unwrap_or(Err(Error::ShuttingDown))
    }
}
