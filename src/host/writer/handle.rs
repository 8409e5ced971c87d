//! How other tasks queue jobs for the writer, and wait for their answers.

use std::sync::Arc;

use futures_util::FutureExt;
use tokio::sync::{mpsc, oneshot};

use super::job::{Creation, Job, Seated, Seeker, Task, WriteOutcome};
use super::reply::{PlayRequests, Played, Reply};
use crate::engine::Time;
use crate::host::game::{Projection, ReadResult, Written, draw_alias};
use crate::host::{Call, Error, Result};
use crate::proto::request::ChangeRequest;
use crate::store::{Action, QueuedGame, Trace};

pub(super) enum Message {
    Call(Box<Job>),
    Play { call: Call, requests: PlayRequests, arrived: Time, to: oneshot::Sender<Played> },
    Timers(Vec<(Time, String)>),
    NextDeadline(oneshot::Sender<Option<Time>>),
}

#[derive(Clone)]
pub(crate) struct Writer {
    inbox: mpsc::UnboundedSender<Message>,
}

impl Writer {
    pub(super) fn new(inbox: mpsc::UnboundedSender<Message>) -> Self {
        Self { inbox }
    }

    pub(crate) async fn create(&self, call: &Call, creation: Creation) -> Result<WriteOutcome> {
        let identity = &creation.write.game;
        // A staged game has no id yet, and must not meet the game that has it now.
        let game_id = match creation.write.action {
            Action::Stage => format!("staged {}", identity.uid).into(),
            Action::Publish { .. } | Action::Append | Action::Delete => identity.id.clone(),
        };
        self.ask(call, game_id, |reply| Task::Create(Box::new(creation), reply)).await
    }

    pub(crate) fn change(&self, call: &Call, request: ChangeRequest) -> impl Future<Output = Result<Written>> {
        self.ask(call, request.game_id.clone(), |reply| Task::Change(request, reply))
    }

    /// Makes the first of the requests in order, at least one, and leaves the rest.
    pub(crate) async fn play(
        &self,
        call: &Call,
        requests: &mut PlayRequests,
        arrived: Time,
    ) -> Result<Vec<Result<Written>>> {
        let (to, from) = oneshot::channel();
        let job = Message::Play { call: call.clone(), requests: std::mem::take(requests), arrived, to };
        self.inbox.send(job).or(Err(Error::ShuttingDown))?;
        let answers;
        (answers, *requests) = from.await.or(Err(Error::ShuttingDown))?;
        Ok(answers)
    }

    /// The projection is left out if the game is not at `version`.
    pub(crate) async fn read(
        &self,
        call: &Call,
        game_id: &str,
        projection: Projection,
        version: Option<u64>,
    ) -> Result<ReadResult> {
        self.ask(call, game_id.into(), |reply| Task::Read { projection, version, reply }).await
    }

    /// Seats as many of `players` as fit, if the game is in its lobby.
    pub(crate) async fn seat(&self, call: &Call, game: &QueuedGame, players: Vec<Seeker>) -> Result<Seated> {
        self.ask(call, game.id.clone(), |reply| Task::Seat { uid: game.uid, players, reply }).await
    }

    /// An empty `uid` allows any game.
    pub(crate) async fn delete(
        &self,
        call: &Call,
        game_id: &str,
        uid: String,
        expected_version: Option<u64>,
    ) -> Result<()> {
        self.ask(call, game_id.into(), |reply| Task::Delete { uid, expected_version, reply }).await
    }

    /// Adds the `erased` event. Returns false if the game has changed too much since it was found.
    pub(crate) async fn erase(&self, call: &Call, trace: Trace, player: Arc<str>) -> Result<bool> {
        let alias = draw_alias(call.world());
        self.ask(call, trace.game.id.clone(), |reply| Task::Erase { trace: Box::new(trace), player, alias, reply })
            .await
    }

    /// Waits until every deadline that is due has been met, and returns the next.
    pub(crate) async fn next_deadline(&self) -> Result<Option<Time>> {
        let (to, from) = oneshot::channel();
        self.inbox.send(Message::NextDeadline(to)).or(Err(Error::ShuttingDown))?;
        from.await.or(Err(Error::ShuttingDown))
    }

    pub(crate) fn set_timers(&self, deadlines: Vec<(Time, String)>) {
        // Once the writer has stopped, the deadlines are left in the store for another.
        _ = self.inbox.send(Message::Timers(deadlines));
    }

    /// The job is queued at once, and the door has bounded how many can be.
    fn ask<T, F: FnOnce(Reply<T>) -> Task>(
        &self,
        call: &Call,
        game_id: Arc<str>,
        task: F,
    ) -> impl Future<Output = Result<T>> + use<T, F> {
        call.share().timeline().name_game(&game_id);
        let (reply, answer) = Reply::to_call(call.clone());
        // If the writer has stopped, the job is dropped, and with it the sender of its answer.
        _ = self.inbox.send(Message::Call(Job::new(game_id, task(reply), call.class(), call.world().now())));
        answer.map(|answer| answer.unwrap_or(Err(Error::ShuttingDown)))
    }
}
