//! The writer's task: it waits for work, and runs one round after another.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;

use super::batch::GameBatch;
use super::handle::{Message, Writer};
use super::loads::Loads;
use super::round::{Committed, Failed, Round};
use super::scheduler::Scheduler;
use crate::host::history::CheckpointSaver;
use crate::host::streams::Streams;
use crate::host::{Error, Health, Meters, Settings, World};
use crate::store::Store;

/// A failure that took this long refuses the whole queue, whose rounds would each take as long to fail.
const SLOW_FAILURE: Duration = Duration::from_secs(1);

pub(crate) struct CommitLoop {
    inbox: mpsc::UnboundedReceiver<Message>,
    scheduler: Scheduler,
    store: Arc<dyn Store>,
    streams: Streams,
    health: Health,
    meters: Meters,
    world: World,
}

/// The handle, and the loop that must run for it to be answered.
pub(crate) fn start(
    store: &Arc<dyn Store>,
    health: &Health,
    loads: Loads,
    saver: &CheckpointSaver,
    streams: &Streams,
    meters: &Meters,
    settings: &Settings,
) -> (Writer, CommitLoop) {
    let (sender, inbox) = mpsc::unbounded_channel();
    let commit_loop = CommitLoop {
        inbox,
        scheduler: Scheduler::new(settings, loads, saver.clone(), health.clone(), meters.clone(), store.info()),
        store: store.clone(),
        streams: streams.clone(),
        health: health.clone(),
        meters: meters.clone(),
        world: settings.world.clone(),
    };
    (Writer::new(sender), commit_loop)
}

impl CommitLoop {
    pub(crate) async fn run(mut self, stop: CancellationToken) {
        let mut stopped = pin!(stop.cancelled());
        let mut alarm = pin!(sleep(Duration::ZERO));
        while !stop.is_cancelled() {
            let idle_time = self.scheduler.idle_time();
            if !idle_time.is_zero() {
                alarm.as_mut().reset(Instant::now() + idle_time);
                tokio::select! {
                    biased;
                    Some(message) = self.inbox.recv() => self.receive(message),
                    () = self.scheduler.wait_for_load() => {}
                    () = &mut alarm => {}
                    () = &mut stopped => break,
                }
            }
            // Lets the connections hand over what they have read, so that it shares this commit.
            tokio::task::yield_now().await;
            self.receive_all();
            let batches = self.scheduler.gather();
            if !batches.is_empty() {
                self.round(batches).await;
            }
            self.scheduler.sweep();
            self.scheduler.tell_next_deadline();
        }
    }

    fn receive_all(&mut self) {
        for _ in 0..self.inbox.len() {
            if let Ok(message) = self.inbox.try_recv() {
                self.receive(message);
            }
        }
    }

    fn receive(&mut self, message: Message) {
        match message {
            Message::Call(job) => self.scheduler.add_call(job),
            Message::Play { call, requests, arrived, to } => self.scheduler.add_play(call, requests, arrived, to),
            Message::NextDeadline(to) => self.scheduler.ask_next_deadline(to),
            Message::Timers(deadlines) => {
                deadlines.into_iter().for_each(|(due, game_id)| self.scheduler.set_timer(due, game_id.into()));
            }
        }
    }

    async fn round(&mut self, batches: Vec<GameBatch>) {
        let began = Instant::now();
        match self.apply_and_commit(batches).await {
            Ok(None) => {}
            Ok(Some(committed)) => committed.publish(self.world.now(), &mut self.scheduler, &self.streams),
            Err(failed) => {
                failed.refuse(&mut self.scheduler, &self.streams, &self.health);
                if began.elapsed() >= SLOW_FAILURE {
                    self.receive_all();
                    self.scheduler.refuse_queue(&Error::StoreUnavailable);
                }
            }
        }
    }

    /// `None` if there is nothing to commit.
    async fn apply_and_commit(&mut self, batches: Vec<GameBatch>) -> Result<Option<Round<Committed>>, Round<Failed>> {
        let gathered = Round::new(batches).refresh(&*self.store).await?;
        let applied = gathered.apply(self.world.now(), &mut self.scheduler);
        if applied.is_empty() {
            return Ok(None);
        }
        let events =
            applied.writes().iter().flat_map(|write| &write.records).filter(|record| record.version > 0).count();
        let began = Instant::now();
        let committed = applied.commit(&*self.store).await?;
        if events > 0 {
            let took = began.elapsed();
            self.meters.commit_seconds.observe(took.as_secs_f64());
            self.meters.commit_events.observe(events as f64);
        }
        Ok(Some(committed))
    }
}
