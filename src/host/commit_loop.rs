//! The one task that changes games.
//!
//! Each round takes every waiting job, applies it to its cached game, and commits all their records
//! at once. Only then does it answer, wake watchers and set timers. If the commit fails or loses a
//! race, those games are dropped, so memory never runs ahead of the store. The loop owns the commit,
//! so a caller that hangs up cannot cancel it halfway.
//!
//! Every stored deadline is covered by a timer here, or will be handed over by the store in time. So
//! a timer is set after every round that a game takes part in, whether or not its commit succeeds.

use std::collections::hash_map::Entry;
use std::sync::Arc;
use std::time::{Duration, Instant};

use foldhash::{HashMap, HashMapExt};
use tokio::sync::mpsc::UnboundedReceiver;
use tokio_util::sync::CancellationToken;

use super::cache::{Cache, Slot};
use super::job::{Job, Task};
use super::sitting::Sitting;
use super::timers::Timers;
use super::{Error, Host, Result};
use crate::engine::Time;
use crate::store::{Action, NEAR, StoreError, Uid, Write, clock};

/// Callers' jobs that one round takes from the queue.
const ROUND_JOBS: usize = 4096;
/// The server's own moves in one round. They go behind the callers', and never make a round long.
const ROUND_TIMERS: usize = 512;
/// A timer loads its game only while fewer loads than this are out, so that a caller's never waits behind many.
const TIMER_LOADS: usize = 16;
const SWEEP_EVERY: Duration = Duration::from_secs(1);
/// The pause before a deadline is tried again after the store has failed.
const RETRY_AFTER: Duration = Duration::from_millis(250);
const MAX_CONFLICTS: u32 = 100;

pub(super) enum Message {
    Job(Job),
    /// Jobs that must not be told apart, so that a failure cannot let a later one pass an earlier.
    Jobs(Vec<Job>),
    Loaded(Arc<str>, Result<Option<Slot>>),
    Deadlines(Vec<(Time, String)>),
}

pub(super) struct CommitLoop {
    host: Host,
    inbox: UnboundedReceiver<Message>,
    cache: Cache,
    timers: Timers,
    /// Due timers whose games are not in memory.
    cold: Timers,
    ready: Vec<Job>,
    loading: HashMap<Arc<str>, Parked>,
    next_sweep: Instant,
}

/// The jobs that wait for one game to load.
struct Parked {
    jobs: Vec<Job>,
    /// Only these first jobs can be told that the game is absent: it may be made after the store is asked.
    before_load: usize,
}

impl CommitLoop {
    pub(super) fn new(host: Host, inbox: UnboundedReceiver<Message>) -> Self {
        let cache = Cache::new(host.settings.cache_bytes);
        Self {
            host,
            inbox,
            cache,
            timers: Timers::default(),
            cold: Timers::default(),
            ready: Vec::new(),
            loading: HashMap::default(),
            next_sweep: Instant::now(),
        }
    }

    pub(super) async fn run(mut self, stop: CancellationToken) {
        while !stop.is_cancelled() {
            if self.ready.is_empty() {
                self.wait(&stop).await;
            }
            // Lets the connections hand over what they have read, so that it shares this commit.
            tokio::task::yield_now().await;
            self.gather();
            if !self.ready.is_empty() {
                self.round().await;
            }
            self.sweep();
        }
    }

    async fn wait(&mut self, stop: &CancellationToken) {
        let pause = self.timers.next().map_or(SWEEP_EVERY, |due| due.since(clock()).min(SWEEP_EVERY));
        if pause.is_zero() || (self.cold.next().is_some() && self.loading.len() < TIMER_LOADS) {
            return;
        }
        tokio::select! {
            biased;
            Some(message) = self.inbox.recv() => self.receive(message),
            () = tokio::time::sleep(pause) => {}
            () = stop.cancelled() => {}
        }
    }

    fn gather(&mut self) {
        while self.ready.len() < ROUND_JOBS
            && let Ok(message) = self.inbox.try_recv()
        {
            self.receive(message);
        }
        let now = clock();
        let job = |(due, game_id)| Job::new(game_id, Task::TimeOut { due }, None);
        for (due, game_id) in std::iter::from_fn(|| self.timers.pop_due(now)).take(ROUND_TIMERS) {
            if self.cache.holds(&game_id) { self.ready.push(job((due, game_id))) } else { self.cold.set(due, game_id) }
        }
        let room = TIMER_LOADS.saturating_sub(self.loading.len());
        self.ready.extend(std::iter::from_fn(|| self.cold.pop_first()).take(room).map(job));
    }

    fn receive(&mut self, message: Message) {
        match message {
            Message::Job(job) => self.queue(job),
            Message::Jobs(jobs) => jobs.into_iter().for_each(|job| self.queue(job)),
            Message::Loaded(game_id, loaded) => self.unpark(game_id, loaded),
            Message::Deadlines(deadlines) => {
                deadlines.into_iter().for_each(|(due, id)| self.timers.set(due, id.into()))
            }
        }
    }

    fn queue(&mut self, job: Job) {
        match self.loading.get_mut(&job.game_id) {
            Some(parked) => parked.jobs.push(job),
            None => self.ready.push(job),
        }
    }

    async fn round(&mut self) {
        let mut sittings = self.seat_jobs();
        if self.host.store.traits().shared
            && let Err(error) = self.host.refresh(&mut sittings).await
        {
            return self.fail(sittings, &error);
        }
        let (now, mut writes, mut later) = (clock(), Vec::with_capacity(sittings.len()), Vec::new());
        for sitting in &mut sittings {
            if let Some(deadline) = sitting.slot.as_ref().and_then(Slot::deadline) {
                self.timers.clear(deadline, sitting.game_id.clone());
                sitting.was_timed = true;
            }
            let rest = sitting.sit(now);
            match sitting.jobs.is_empty() {
                true => self.load(sitting.game_id.clone(), rest),
                false => later.extend(rest),
            }
            sitting.written_as = sitting.write.is_some().then_some(writes.len());
            writes.extend(sitting.write.take());
        }
        let writes = Arc::new(writes);
        match self.commit(&writes).await {
            Ok(conflicts) => {
                let now = Instant::now();
                for sitting in sittings {
                    match sitting.written_as.and_then(|index| writes.get(index)) {
                        Some(write) if conflicts.contains(&write.game.uid) => self.try_again(sitting),
                        write => self.settle(sitting, write, now),
                    }
                }
            }
            Err(error) => self.fail(sittings, &error),
        }
        later.into_iter().for_each(|job| self.queue(job));
    }

    /// Groups the ready jobs by game, and takes those games out of the cache.
    fn seat_jobs(&mut self) -> Vec<Sitting> {
        let mut sittings: Vec<Sitting> = Vec::with_capacity(self.ready.len());
        let mut places: HashMap<Arc<str>, usize> = HashMap::with_capacity(self.ready.len());
        for job in self.ready.drain(..) {
            if let Some(parked) = self.loading.get_mut(&job.game_id) {
                parked.jobs.push(job);
                continue;
            }
            match places.entry(job.game_id.clone()) {
                Entry::Occupied(place) => sittings[*place.get()].jobs.push(job),
                Entry::Vacant(place) => {
                    place.insert(sittings.len());
                    let slot = self.cache.take(&job.game_id);
                    sittings.push(Sitting::new(job, slot));
                }
            }
        }
        sittings
    }

    async fn commit(&self, writes: &Arc<Vec<Write>>) -> Result<Vec<Uid>, StoreError> {
        if writes.is_empty() {
            return Ok(Vec::new());
        }
        let began = Instant::now();
        let conflicts = self.host.store.commit(writes.clone()).await?;
        let meters = &self.host.meters;
        meters.commit_seconds.observe(began.elapsed().as_secs_f64());
        meters
            .commit_events
            .observe(writes.iter().flat_map(|write| &write.records).filter(|r| r.version > 0).count() as f64);
        self.host.store_wrote();
        Ok(conflicts)
    }

    /// What follows a game's commit.
    fn settle(&mut self, sitting: Sitting, write: Option<&Write>, now: Instant) {
        let Sitting { game_id, jobs, slot, met, .. } = sitting;
        jobs.into_iter().for_each(Job::answer);
        if let Some(write) = write
            && let Some(last) = write.records.last()
        {
            let finished = slot.as_ref().is_some_and(Slot::has_finished);
            let events =
                || write.records.iter().filter(|r| r.version > 0).map(|r| r.show_unchecked(&write.game)).collect();
            self.host.tails.publish(write.game.uid, events, last.version, finished, write.action == Action::Delete);
            if slot.is_none() && write.action != Action::Delete {
                // Loading the game sets its timer.
                self.timers.set(clock(), game_id.clone());
            }
        }
        if let Some(deadline) = met {
            self.host.meters.timer_lag_seconds.observe(clock().since(deadline).as_secs_f64());
        }
        if let Some(slot) = slot {
            if let Some(deadline) = slot.deadline() {
                self.timers.set(deadline, game_id);
            }
            self.cache.put(slot, now);
        }
    }

    /// Another writer was first, so the jobs are applied again to what that one stored.
    fn try_again(&mut self, Sitting { game_id, mut jobs, .. }: Sitting) {
        jobs.iter_mut().for_each(|job| job.conflicts += 1);
        if jobs.iter().any(|job| job.conflicts > MAX_CONFLICTS) {
            self.look_again_soon(game_id.clone());
            self.refuse_all(game_id, jobs, &Error::Overloaded);
        } else {
            self.load(game_id, jobs);
        }
    }

    fn fail(&mut self, sittings: Vec<Sitting>, error: &StoreError) {
        self.host.store_failed(error);
        for Sitting { game_id, jobs, slot, was_timed, .. } in sittings {
            if was_timed || slot.is_some_and(|slot| slot.deadline().is_some()) {
                self.look_again_soon(game_id.clone());
            }
            self.refuse_all(game_id, jobs, &Error::StoreUnavailable);
        }
    }

    /// For a game that may have a deadline which no timer now covers.
    fn look_again_soon(&mut self, game_id: Arc<str>) {
        // Rounded, so that a game has one such timer however many calls fail.
        let step = RETRY_AFTER.as_nanos() as i64;
        self.timers.set(Time::from_nanos((clock().nanos() / step + 1) * step), game_id);
    }

    fn refuse_all(&mut self, game_id: Arc<str>, jobs: Vec<Job>, error: &Error) {
        if jobs.iter().any(|job| matches!(job.task, Task::TimeOut { .. })) {
            self.look_again_soon(game_id);
        }
        for mut job in jobs {
            job.refuse(error.clone());
            job.answer();
        }
    }

    /// Parks `jobs`, and only those, until their game has been read.
    fn load(&mut self, game_id: Arc<str>, jobs: Vec<Job>) {
        self.loading.insert(game_id.clone(), Parked { before_load: jobs.len(), jobs });
        let host = self.host.clone();
        tokio::spawn(async move {
            let loaded = host.load(&game_id).await;
            let _ = host.inbox.send(Message::Loaded(game_id, loaded));
        });
    }

    fn unpark(&mut self, game_id: Arc<str>, loaded: Result<Option<Slot>>) {
        let Some(Parked { mut jobs, before_load }) = self.loading.remove(&game_id) else { return };
        let slot = match loaded {
            Ok(slot) => slot,
            Err(error) => return self.refuse_all(game_id, jobs, &error),
        };
        for (index, job) in jobs.iter_mut().enumerate() {
            job.found_absent = slot.is_none() && index < before_load;
        }
        if let Some(slot) = slot {
            self.cache.put(slot, Instant::now());
        }
        self.ready.append(&mut jobs);
    }

    fn sweep(&mut self) {
        let now = Instant::now();
        if now >= self.next_sweep || self.cache.is_over_budget() {
            self.next_sweep = now + SWEEP_EVERY;
            let far = clock() + NEAR;
            self.cache.evict(now, |slot| {
                if let Some(deadline) = slot.deadline().filter(|deadline| *deadline > far) {
                    self.timers.clear(deadline, slot.identity().id.clone());
                }
            });
        }
        let (games, bytes) = self.cache.size();
        self.host.meters.cached_games.set(games as i64);
        self.host.meters.cached_bytes.set(bytes as i64);
    }
}
