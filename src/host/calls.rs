//! The calls that change, read or delete one game.

use std::sync::Arc;

use super::commit_loop::Message;
use super::job::{Change, Job, Once, Repeat, Task, Written};
use super::look::{Look, Sight, Wish};
use super::replayer::command_of;
use super::reply::{Pending, Reply, reply};
use super::{Error, Host, Result};
use crate::engine::invalid::{Checks, MAX_NAME_BYTES};
use crate::engine::{Command, Invalid};
use crate::proto as pb;
use crate::proto::fields::{check_game_id, version};
use crate::proto::request::Order;
use crate::store::{Damaged, ONE_RECORD, Record};

/// The most [`weight`] that one Play stream hands over at once, give or take one move.
pub(crate) const PLAY_CHUNK: usize = 512;

/// A long path counts as many moves, since its answer is as large.
pub(crate) fn weight(order: &Result<Order, Invalid>) -> usize {
    match order {
        Ok(Order { command: Command::Slither(path), .. }) => 1 + path.steps().len() / 32,
        _ => 1,
    }
}

type Sent = Pending<Once<Written, Change>>;

impl Host {
    /// Queues a job, unless too many are waiting.
    pub(super) async fn ask<T>(&self, game_id: &str, task: impl FnOnce(Reply<T>) -> Task) -> Result<T> {
        let (reply, pending) = reply();
        self.send(Job::new(game_id.into(), task(reply), None))?;
        pending.answer().await
    }

    fn send(&self, mut job: Job) -> Result<()> {
        job.place = Some(self.waiting_calls.clone().try_acquire_owned().or(Err(Error::Overloaded))?);
        self.inbox.send(Message::Job(job)).or(Err(Error::ShuttingDown))
    }

    pub(crate) async fn change(&self, order: Order) -> Result<Written> {
        let (job, sent) = prepare(order);
        self.send(job)?;
        self.written(sent).await
    }

    /// Makes the changes in order, and waits for room instead of refusing them.
    pub(crate) async fn play(&self, orders: Vec<Result<Order, Invalid>>) -> Vec<Result<Written>> {
        let room = self.waiting_play.clone().acquire_many_owned(orders.iter().map(weight).sum::<usize>() as u32).await;
        let mut jobs = Vec::with_capacity(orders.len());
        let mut queue = |order| {
            let (job, sent) = prepare(order);
            jobs.push(job);
            sent
        };
        let all_sent: Vec<Result<Sent, Invalid>> = orders.into_iter().map(|order| order.map(&mut queue)).collect();
        if let Some(last) = jobs.last_mut() {
            last.place = room.ok();
        }
        // If the loop has stopped, the jobs are dropped, and their answers say so.
        let _ = self.inbox.send(Message::Jobs(jobs));
        let mut answers = Vec::with_capacity(all_sent.len());
        for sent in all_sent {
            answers.push(match sent {
                Ok(sent) => self.written(sent).await,
                Err(invalid) => Err(invalid.into()),
            });
        }
        answers
    }

    async fn written(&self, sent: Sent) -> Result<Written> {
        match sent.answer().await? {
            Once::Made(written) => Ok(written),
            // Boxed, since it is rare and would make every call's future larger.
            Once::Repeat(repeat) => Box::pin(self.answer_again(&repeat)).await,
        }
    }

    async fn answer_again(&self, repeat: &Repeat<Change>) -> Result<Written> {
        let Change { command, retry, .. } = &repeat.asked;
        let (record, event) = self.first_answer(repeat, retry.digest, |event| could_have_made(command, event)).await?;
        Ok(Written::recall(&repeat.game, &record, &event))
    }

    /// The event that a request id made, if it was made by the same request. A save file keeps no
    /// digests, so for an imported event `fits` decides.
    pub(super) async fn first_answer<Asked>(
        &self,
        repeat: &Repeat<Asked>,
        digest: u64,
        fits: impl FnOnce(&pb::Event) -> bool,
    ) -> Result<(Record, pb::Event)> {
        let Repeat { game, version, .. } = repeat;
        let corrupt = |damage| Error::corrupt(game, damage);
        let record =
            self.records(game, *version, ONE_RECORD).await?.records.pop().ok_or(Damaged(*version)).map_err(corrupt)?;
        let (first_digest, event) = (record.open(game).map_err(corrupt)?.0, record.decode(game).map_err(corrupt)?);
        if first_digest == digest || (first_digest == 0 && fits(&event)) {
            Ok((record, event))
        } else {
            Err(Error::RequestIdReused)
        }
    }

    pub(super) async fn look(&self, game_id: &str, wish: Wish) -> Result<Look> {
        self.ask(game_id, |reply| Task::Look { wish, reply }).await
    }

    /// The game at the `wanted` version, or at its latest.
    pub(super) async fn see(&self, game_id: &str, wanted: Option<i64>, wish: Wish) -> Result<(u32, Sight)> {
        let mut checks = Checks::default();
        check_game_id(&mut checks, game_id);
        let wanted = version(&mut checks, "version", wanted);
        checks.finish()?;
        let look = self.look(game_id, wish).await?;
        let version = look.within(wanted, 1)?;
        let sight =
            if version == look.version { look.sight } else { wish.of(&*self.recall(&look.game, version).await?) };
        Ok((version, sight))
    }

    pub(crate) async fn get(&self, request: pb::GetGameRequest) -> Result<pb::Game> {
        let (_, sight) = self.see(&request.game_id, request.version, Wish::Snapshot).await?;
        Ok(sight.snapshot().unwrap_or_default())
    }

    pub(crate) async fn delete(&self, request: pb::DeleteGameRequest) -> Result<()> {
        let mut checks = Checks::default();
        check_game_id(&mut checks, &request.game_id);
        checks.text("game_uid", &request.game_uid, MAX_NAME_BYTES);
        let expected_version = version(&mut checks, "expected_version", request.expected_version);
        checks.finish()?;
        self.ask(&request.game_id, |reply| Task::Delete { expected_version, uid: request.game_uid, reply }).await
    }
}

fn prepare(Order { game_id, retry, expected_version, command }: Order) -> (Job, Sent) {
    let (reply, sent) = reply();
    (Job::new(Arc::from(game_id), Task::Change(Change { command, retry, expected_version }, reply), None), sent)
}

fn could_have_made(command: &Command, event: &pb::Event) -> bool {
    match (command, event.change.as_ref().and_then(command_of)) {
        (Command::Roll(None), Some(Command::Roll(_))) | (Command::Undo(_), Some(Command::Undo(_))) => true,
        (Command::Slither(asked), Some(Command::Slither(taken))) if event.phase() == pb::Phase::Finished => {
            asked.steps().starts_with(taken.steps())
        }
        (command, made_by) => made_by.as_ref() == Some(command),
    }
}
