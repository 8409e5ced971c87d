//! Keeps the games and jobs between rounds, and picks those of the next.

use std::collections::hash_map::Entry;
use std::sync::Arc;
use std::time::{Duration, Instant};

use foldhash::HashMap;
use tokio::sync::{OwnedSemaphorePermit, oneshot};

use super::batch::{Answered, Discarded, GameBatch, Need};
use super::cache::Cache;
use super::deadlines::{Deadlines, ROUND_SHARE, ROUND_TIMERS, TIMER_LOADS};
use super::job::{Job, Jobs, Task, Ticket};
use super::loads::{Finished, Loads};
use super::queue::{Queue, Size};
use super::reply::{Chunk, PlayRequests, Played, Reply};
use super::round_size::RoundSize;
use crate::engine::Time;
use crate::host::game::{Grace, Slot, sizes};
use crate::host::history::CheckpointSaver;
use crate::host::{Error, Health, Meters, Settings};
use crate::store::{StoreInfo, clock, follow_system_clock};

/// The most callers' jobs in one round.
const ROUND_JOBS: usize = 4096;
/// The bytes of answers that one Play stream is given at once, give or take one move.
const CHUNK_BYTES: usize = 160 << 10;
/// A token's call takes its place in the queue as if it were this many times as large.
const TOKEN_WEIGHT: usize = 32;
/// How long a job is tried again while another writer changes or holds its game.
const CONFLICT_PATIENCE: Duration = Duration::from_secs(4);
const EVICT_EVERY: Duration = Duration::from_secs(1);
const DROP_ABANDONED_EVERY: Duration = Duration::from_millis(50);

pub(super) struct Scheduler {
    cache: Cache,
    queue: Queue,
    loads: Loads,
    saver: CheckpointSaver,
    deadlines: Deadlines,
    health: Health,
    /// As it stood when the latest round was gathered.
    grace: Grace,
    meters: Meters,
    round_size: RoundSize,
    /// Other nodes write to the store too, so a race can be lost.
    is_shared: bool,
    /// When the latest round was gathered, or the scheduler last swept.
    now: Instant,
    next_eviction: Instant,
    next_drop: Instant,
    /// Where each game's batch is in the round that is being gathered.
    batch_indexes: HashMap<Arc<str>, usize>,
}

impl Scheduler {
    pub(super) fn new(
        settings: &Settings,
        loads: Loads,
        saver: CheckpointSaver,
        health: Health,
        meters: Meters,
        store: &StoreInfo,
    ) -> Self {
        let now = Instant::now();
        Self {
            cache: Cache::new(settings.cache_bytes),
            queue: Queue::default(),
            loads,
            saver,
            deadlines: Deadlines::default(),
            grace: Grace { since: health.serving_since(), span: settings.grace },
            health,
            meters,
            round_size: RoundSize::new(store.round_bytes),
            is_shared: store.shared,
            now,
            next_eviction: now,
            next_drop: now,
            batch_indexes: HashMap::default(),
        }
    }

    pub(super) fn add_call(&mut self, job: Box<Job>) {
        if job.is_single_move() {
            self.round_size.note_single_move(self.now);
        }
        let bytes = job.bytes(self.cache.game(&job.game_id));
        let size = Size { bytes, price: if job.by_token { TOKEN_WEIGHT * bytes } else { bytes } };
        self.queue.push_call([(job, size)].into_iter());
    }

    /// Takes as many requests as [`CHUNK_BYTES`] allows, so that a stream which is not read holds no more.
    pub(super) fn add_play(
        &mut self,
        mut requests: PlayRequests,
        to: oneshot::Sender<Played>,
        permit: OwnedSemaphorePermit,
    ) {
        let mut sizes = Vec::with_capacity(requests.len());
        let mut total = 0;
        for request in &requests {
            if total >= CHUNK_BYTES {
                break;
            }
            let game = request.as_ref().ok().and_then(|valid| self.cache.game(&valid.game_id));
            let bytes = request.as_ref().map_or(0, |valid| sizes::event(game, &valid.command));
            // The chunk cannot be cut once a game has been loaded, so until then it allows for the worst.
            let price = if request.is_ok() && game.is_none() { bytes + sizes::ALL_SEATS } else { bytes };
            sizes.push(Size { bytes, price });
            total += price;
        }
        let chunk = Chunk::new(sizes.len(), requests.split_off(sizes.len()), to, permit);
        let mut jobs = Vec::with_capacity(sizes.len());
        for (index, (request, size)) in requests.into_iter().zip(sizes).enumerate() {
            match request {
                Ok(request) => {
                    let reply = Reply::to_chunk(chunk.clone(), index);
                    jobs.push((Job::new(request.game_id.clone(), Task::Change(request, reply)), size));
                }
                Err(invalid) => chunk.set(index, Err(invalid.into())),
            }
        }
        self.queue.push_call(jobs.into_iter());
    }

    pub(super) fn set_timer(&mut self, due: Time, game_id: Arc<str>) {
        // The store hands a deadline over again and again while it is held. A shared one may know better than we do.
        let held_until =
            self.cache.game(&game_id).filter(|_| !self.is_shared).and_then(|game| game.next_due(self.grace));
        self.deadlines.set(held_until.map_or(due, |held_until| held_until.max(due)), game_id);
    }

    pub(super) fn note_commit(&mut self, took: Duration) {
        self.round_size.note_commit(took);
    }

    /// How long there is nothing to do, unless a job comes or a load ends.
    pub(super) fn idle_time(&self) -> Duration {
        if !self.queue.is_empty() || (self.deadlines.has_cold() && self.loads.for_timers() < TIMER_LOADS) {
            return Duration::ZERO;
        }
        let until_sweep = if self.loads.is_empty() { EVICT_EVERY } else { DROP_ABANDONED_EVERY };
        self.deadlines.next().map_or(until_sweep, |due| due.since(clock()).min(until_sweep))
    }

    /// Returns when a load has ended.
    pub(super) async fn wait_for_load(&mut self) {
        let finished = self.loads.next_finished().await;
        self.unpark(finished);
    }

    fn unpark(&mut self, Finished { game_id, jobs, slot }: Finished) {
        match slot {
            Ok(slot) => {
                slot.into_iter().for_each(|slot| self.put(slot));
                self.put_back(jobs);
            }
            Err(error) => self.refuse_jobs(game_id, jobs, &error),
        }
    }

    /// Takes the next jobs, grouped by game, and takes their games out of the cache.
    pub(super) fn gather(&mut self) -> Vec<GameBatch> {
        self.now = Instant::now();
        // Only here does the clock jump, so no round meets a deadline before it knows of that.
        if follow_system_clock() {
            self.health.restart_grace();
        }
        self.grace.since = self.health.serving_since();
        while let Some(finished) = self.loads.try_next_finished() {
            self.unpark(finished);
        }
        let mut batches = Vec::with_capacity(self.queue.len().min(ROUND_JOBS));
        let limits = self.round_size.limits(self.now);
        let mut bytes = 0;
        let mut bulk_bytes = 0;
        for _ in 0..ROUND_JOBS {
            // A job that does not fit goes first in the next round, so that those before it do not wait for it.
            let fits = |job: &Job, more: usize| {
                let fits_its_kind = !job.is_bulk() || bulk_bytes + more <= limits.bulk_bytes;
                bytes == 0 || (bytes + more <= limits.bytes && fits_its_kind)
            };
            let Some((job, job_bytes)) = self.queue.pop_if(fits) else { break };
            let is_bulk = job.is_bulk();
            if !job.is_abandoned() && self.group_by_game(&mut batches, job) {
                bytes += job_bytes;
                bulk_bytes += if is_bulk { job_bytes } else { 0 };
            }
        }
        let left_over = limits.bulk_bytes.saturating_sub(bulk_bytes);
        self.gather_timers(&mut batches, left_over.max(limits.bulk_bytes / ROUND_SHARE));
        self.batch_indexes.clear();
        batches
    }

    /// They go behind the callers, so a Roll that is there in time wins.
    fn gather_timers(&mut self, batches: &mut Vec<GameBatch>, share: usize) {
        let now = clock();
        let mut bytes = 0;
        for _ in 0..ROUND_TIMERS {
            let Some((due, game_id)) = self.deadlines.pop_due(now) else { break };
            let game = match self.batch_indexes.get(&game_id) {
                Some(&index) => batches[index].game(),
                None if self.cache.holds(&game_id) => self.cache.game(&game_id),
                None => {
                    self.deadlines.push_cold((due, game_id));
                    continue;
                }
            };
            let job = Job::new(game_id, Task::TimeOut { due });
            bytes += job.bytes(game);
            self.group_by_game(batches, job);
            if bytes >= share {
                break;
            }
        }
        for _ in self.loads.for_timers()..TIMER_LOADS {
            let Some((due, game_id)) = self.deadlines.pop_cold() else { break };
            self.group_by_game(batches, Job::new(game_id, Task::TimeOut { due }));
        }
    }

    /// Returns false if the job was parked instead, because its game is being read.
    fn group_by_game(&mut self, batches: &mut Vec<GameBatch>, job: Box<Job>) -> bool {
        let Some(job) = self.loads.park(job) else { return false };
        match self.batch_indexes.entry(job.game_id.clone()) {
            Entry::Occupied(index) => batches[*index.get()].push(job),
            Entry::Vacant(index) => {
                index.insert(batches.len());
                let slot = self.cache.take(&job.game_id);
                batches.push(GameBatch::new(job, slot, self.grace));
            }
        }
        true
    }

    /// Takes a game back from a round, with the jobs that still wait for it.
    pub(super) fn take_back(&mut self, Answered { game_id, slot, deadlines, milestones, mut waiting, need }: Answered) {
        milestones.into_iter().for_each(|milestone| self.meters.count(milestone));
        self.deadlines.replace(&game_id, deadlines.before, deadlines.after);
        if let Some(met) = deadlines.met {
            self.meters.timer_lag_seconds.observe(clock().since(met).as_secs_f64());
        }
        if need == Need::Load && slot.is_some() {
            self.refuse_timed_out(&game_id, &mut waiting);
        }
        if !waiting.is_empty() && need == Need::Load {
            return self.loads.load(game_id, slot.and_then(Slot::into_game), Duration::ZERO, waiting);
        }
        slot.into_iter().for_each(|slot| self.put(slot));
        if waiting.is_empty() {
            return;
        }
        match self.cache.game(&game_id) {
            Some(game) if need == Need::EarlierRecords => self.loads.read_earlier_records(game, waiting),
            _ => self.put_back(waiting),
        }
    }

    /// Another writer was first, or holds the game. The jobs are applied again to what that one stores.
    pub(super) fn try_again(&mut self, Discarded { game_id, savepoint, mut jobs, .. }: Discarded) {
        jobs.extract_if(.., |job| job.claims_queue()).for_each(|job| job.refuse(Error::Exists(game_id.clone())));
        self.refuse_timed_out(&game_id, &mut jobs);
        // A race is run again at once, while a lock that stays is asked about less and less often.
        if let Some(earliest) = jobs.iter().filter_map(|job| job.first_conflict).min() {
            let pause = Duration::from_millis(earliest.elapsed().as_millis() as u64 / 8);
            self.loads.load(game_id, savepoint, pause, jobs);
        }
    }

    /// Notes that another writer is in the way of these jobs, and refuses those that have waited too long for it.
    fn refuse_timed_out(&mut self, game_id: &Arc<str>, jobs: &mut Jobs) {
        let now = Instant::now();
        let given_up: Jobs =
            jobs.extract_if(.., |job| now - *job.first_conflict.get_or_insert(now) > CONFLICT_PATIENCE).collect();
        if !given_up.is_empty() {
            tracing::warn!(game_id = &**game_id, "another writer keeps changing this game, or holds it locked");
            self.refuse_jobs(game_id.clone(), given_up, &Error::GameBusy);
        }
    }

    /// The game is dropped, since only the store knows whether its write is there.
    pub(super) fn refuse(&mut self, Discarded { game_id, sets_deadline, jobs, .. }: Discarded, error: &Error) {
        if sets_deadline {
            self.deadlines.retry_soon(game_id.clone());
        }
        self.refuse_jobs(game_id, jobs, error);
    }

    pub(super) fn refuse_queue(&mut self, error: &Error) {
        while let Some((job, _)) = self.queue.pop() {
            self.refuse_jobs(job.game_id.clone(), vec![job], error);
        }
    }

    fn refuse_jobs(&mut self, game_id: Arc<str>, jobs: Jobs, error: &Error) {
        if jobs.iter().any(|job| job.is_timer()) {
            self.deadlines.retry_soon(game_id);
        }
        jobs.into_iter().for_each(|job| job.refuse(error.clone()));
    }

    /// Every event of the game must be stored.
    fn put(&mut self, mut slot: Slot) {
        if let Slot::Loaded(game) = &mut slot {
            self.saver.take_from(game);
            if self.is_shared {
                game.keep_savepoint();
            }
        }
        self.cache.put(slot, self.now);
    }

    fn put_back(&mut self, jobs: Jobs) {
        let mut latest = Ticket::default();
        for mut job in jobs {
            let bytes = job.bytes(self.cache.game(&job.game_id));
            if job.is_timer() {
                // A timer has no place of its own. It stays behind the callers who were there before it.
                job.ticket = Ticket { due: latest.due + 1, ..Ticket::default() };
            } else if !job.is_part_of_play() {
                self.queue.allow_for(&mut job.ticket, bytes);
            }
            latest = latest.max(job.ticket);
            self.queue.put_back(job, bytes);
        }
    }

    /// Lets go of the games and the loads that are no longer wanted.
    pub(super) fn sweep(&mut self) {
        self.now = Instant::now();
        if self.now >= self.next_drop {
            self.next_drop = self.now + DROP_ABANDONED_EVERY;
            self.loads.drop_abandoned();
        }
        if self.now >= self.next_eviction || self.cache.is_over_budget() {
            self.next_eviction = self.now + EVICT_EVERY;
            let time = clock();
            self.cache.evict(self.now, |slot| {
                self.deadlines.forget_if_far(&slot.identity().id, slot.next_due(self.grace), time)
            });
        }
        let (games, bytes) = self.cache.size();
        self.meters.cached_games.set(games as i64);
        self.meters.cached_bytes.set(bytes as i64);
    }
}
