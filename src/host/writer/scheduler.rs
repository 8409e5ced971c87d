//! Keeps the games and jobs between rounds, and picks those of the next.

use std::sync::Arc;
use std::time::{Duration, Instant};

use foldhash::{HashMap, HashSet};
use tokio::sync::oneshot;

use super::batch::{Answered, Discarded, GameBatch, Need};
use super::cache::Cache;
use super::deadlines::Deadlines;
use super::held_back::HeldBack;
use super::job::{Job, Jobs, Task};
use super::loads::{Finished, Loads};
use super::queue::Queue;
use super::reply::{Chunk, PlayRequests, Played, Reply};
use crate::engine::{Invalid, Time};
use crate::host::game::{Holds, Slot, sizes};
use crate::host::history::CheckpointSaver;
use crate::host::limits::{CALL_BYTES, PLAY_BYTES, TIMER_LOADS};
use crate::host::{Call, Class, Error, Health, Meters, Settings, World};
use crate::proto::request::ChangeRequest;
use crate::store::StoreInfo;

/// How long a job is tried again while another writer changes or holds its game.
const CONFLICT_PATIENCE: Duration = Duration::from_secs(4);
const EVICT_EVERY: Duration = Duration::from_secs(1);
/// Even with nothing to do. A longer pause is how the writer knows that the node has stalled.
const LOOK_EVERY: Duration = Duration::from_millis(100);

pub(super) struct Scheduler {
    cache: Cache,
    queue: Queue,
    loads: Loads,
    saver: CheckpointSaver,
    deadlines: Deadlines,
    health: Health,
    world: World,
    /// Who waits until every deadline that is due has been met.
    asks_next_deadline: Option<oneshot::Sender<Option<Time>>>,
    /// As it stood when the latest round was gathered.
    holds: Holds,
    meters: Meters,
    round_bytes: usize,
    /// The classes that sit out a round, since one of their jobs was larger than a whole one.
    resting: Vec<Class>,
    held_back: HeldBack,
    /// The games whose timer is in the queue. Under overload, each move would otherwise queue another.
    queued_timers: HashSet<Arc<str>>,
    /// Other nodes write to the store too, so a race can be lost.
    is_shared: bool,
    /// When the latest round was gathered.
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
            holds: Holds::new(health.serving_since(), settings.grace),
            health,
            world: settings.world.clone(),
            asks_next_deadline: None,
            meters,
            round_bytes: store.round_bytes,
            resting: Vec::new(),
            held_back: HeldBack::default(),
            queued_timers: HashSet::default(),
            is_shared: store.shared,
            now,
            next_eviction: now,
            next_drop: now,
            batch_indexes: HashMap::default(),
        }
    }

    pub(super) fn add_call(&mut self, job: Box<Job>) {
        self.queue.push(job);
    }

    /// Takes as many requests as [`PLAY_BYTES`] allows, so that a stream which is not read holds no more.
    pub(super) fn add_play(
        &mut self,
        call: Call,
        mut requests: PlayRequests,
        arrived: Time,
        to: oneshot::Sender<Played>,
    ) {
        let mut bytes = 0;
        let fits = |request: &&Result<ChangeRequest, Invalid>| {
            let fits = bytes < PLAY_BYTES;
            if let Ok(request) = request {
                let game = self.cache.game(&request.game_id);
                // Until a game has been loaded, it allows for the worst.
                bytes += sizes::event(game, &request.command) + game.map_or(sizes::ALL_SEATS, |_| 0);
            }
            fits
        };
        let count = requests.iter().take_while(fits).count();
        let class = call.class();
        let has_more = count < requests.len();
        let chunk = Chunk::new(count, requests.split_off(count), to, call);
        if has_more {
            self.held_back.note(&chunk, arrived);
        }
        let mut jobs = Vec::with_capacity(count);
        for (index, request) in requests.into_iter().enumerate() {
            match request {
                Ok(request) => {
                    let reply = Reply::to_chunk(chunk.clone(), index);
                    jobs.push(Job::new(request.game_id.clone(), Task::Change(request, reply), class, arrived));
                }
                Err(invalid) => chunk.set(index, Err(invalid.into())),
            }
        }
        self.queue.push_stream(class, jobs);
    }

    pub(super) fn set_timer(&mut self, due: Time, game_id: Arc<str>) {
        // The store hands a deadline over again and again while it is held. A shared one may know better than we do.
        let held_until =
            self.cache.game(&game_id).filter(|_| !self.is_shared).and_then(|game| game.next_due(&self.holds));
        self.deadlines.set(held_until.map_or(due, |held_until| held_until.max(due)), game_id);
    }

    /// How long there is nothing to do, unless a job comes or a load ends.
    pub(super) fn idle_time(&self) -> Duration {
        if !self.queue.is_empty() || (self.deadlines.has_cold() && self.loads.for_timers() < TIMER_LOADS) {
            return Duration::ZERO;
        }
        self.deadlines.next().map_or(LOOK_EVERY, |due| due.since(self.world.now()).min(LOOK_EVERY))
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
                self.queue.put_back(jobs);
            }
            Err(error) => self.refuse_jobs(game_id, jobs, &error),
        }
    }

    /// Takes the next jobs, grouped by game, and takes their games out of the cache.
    pub(super) fn gather(&mut self) -> Vec<GameBatch> {
        let last_looked = std::mem::replace(&mut self.now, Instant::now());
        // Only here does the clock jump, so no round meets a deadline before it knows of that.
        if self.world.follow_system_clock() {
            self.health.restart_grace();
        }
        self.holds.serving_since = self.health.serving_since();
        // A clock that stands still takes no time from anyone.
        self.holds
            .note_pause(if self.world.is_test() { Duration::ZERO } else { self.now - last_looked }, self.world.now());
        while let Some(finished) = self.loads.try_next_finished() {
            self.unpark(finished);
        }
        self.queue_timers();
        let mut queue = std::mem::take(&mut self.queue);
        let mut batches = Vec::new();
        let resting = std::mem::take(&mut self.resting);
        let classes = || Class::ALL.into_iter().filter(|class| !resting.contains(class));
        let mut left = self.round_bytes;
        // Each has its share first, and then whatever the others have left.
        for (class, is_share) in
            [true, false].into_iter().flat_map(|is_share| classes().map(move |class| (class, is_share)))
        {
            let bytes = if is_share { self.round_bytes * class.limits().round / 8 } else { left };
            let taken = queue.serve(class, bytes, |job, is_call| self.take(&mut batches, job, is_call));
            left = left.saturating_sub(taken);
            self.resting.extend((taken > 2 * self.round_bytes).then_some(class));
        }
        // On a clock that stands still, a deadline that was held would never come.
        let may_hold = batches.iter().any(GameBatch::has_timer) && !self.world.is_test();
        let held_back = self.held_back.oldest(self.now);
        self.holds.oldest_move = may_hold.then(|| queue.oldest_move().into_iter().chain(held_back).min()).flatten();
        self.queue = queue;
        self.batch_indexes.clear();
        batches
    }

    /// How long deadlines are held in the round that was last gathered.
    pub(super) fn holds(&self) -> &Holds {
        &self.holds
    }

    /// Only a few cold games are loaded at a time, however many deadlines a restart finds due.
    fn queue_timers(&mut self) {
        let now = self.holds.now;
        let timer = |(due, game_id)| Job::new(game_id, Task::TimeOut { due }, Class::Own, now);
        while let Some((due, game_id)) = self.deadlines.pop_due(now) {
            if !self.cache.holds(&game_id) {
                self.deadlines.push_cold((due, game_id));
            } else if self.queued_timers.insert(game_id.clone()) {
                self.queue.push(timer((due, game_id)));
            }
        }
        let cold = (self.loads.for_timers()..TIMER_LOADS).map_while(|_| self.deadlines.pop_cold());
        self.queue.put_back(cold.map(timer).collect());
    }

    /// Adds a job to its game's batch, or parks it if its game is being read. Returns what it adds to the round.
    fn take(&mut self, batches: &mut Vec<GameBatch>, job: Box<Job>, is_call: bool) -> usize {
        if job.is_timer() {
            self.queued_timers.remove(&job.game_id);
        }
        let Some(job) = Some(job).filter(|job| !job.is_abandoned()).and_then(|job| self.loads.park(job)) else {
            return 0;
        };
        let for_the_call = if is_call && !job.is_timer() { CALL_BYTES } else { 0 };
        let index = *self.batch_indexes.entry(job.game_id.clone()).or_insert_with(|| {
            batches.push(GameBatch::new(job.game_id.clone(), self.cache.take(&job.game_id), &self.holds));
            batches.len() - 1
        });
        let bytes = job.bytes(batches[index].game());
        batches[index].push(job);
        bytes + for_the_call
    }

    /// Takes a game back from a round, with the jobs that still wait for it.
    pub(super) fn take_back(&mut self, Answered { game_id, slot, deadlines, milestones, mut waiting, need }: Answered) {
        milestones.into_iter().for_each(|milestone| self.meters.count(milestone));
        self.deadlines.replace(&game_id, deadlines.before, deadlines.after);
        if let Some(met) = deadlines.met {
            self.meters.timer_lag_seconds.observe(self.world.now().since(met).as_secs_f64());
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
            _ => self.queue.put_back(waiting),
        }
    }

    /// Another writer was first, or holds the game. The jobs are applied again to what that one stores.
    pub(super) fn try_again(&mut self, Discarded { game_id, savepoint, mut jobs, .. }: Discarded) {
        jobs.extract_if(.., |job| job.rests_on_a_read()).for_each(|job| job.refuse(Error::Exists(game_id.clone())));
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
            self.deadlines.retry_soon(game_id.clone(), self.world.now());
        }
        self.refuse_jobs(game_id, jobs, error);
    }

    pub(super) fn refuse_queue(&mut self, error: &Error) {
        self.queued_timers.clear();
        let mut queue = std::mem::take(&mut self.queue);
        for class in Class::ALL {
            queue.serve(class, usize::MAX, |job, _| {
                self.refuse_jobs(job.game_id.clone(), vec![job], error);
                0
            });
        }
    }

    fn refuse_jobs(&mut self, game_id: Arc<str>, jobs: Jobs, error: &Error) {
        if jobs.iter().any(|job| job.is_timer()) {
            self.deadlines.retry_soon(game_id, self.world.now());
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

    pub(super) fn ask_next_deadline(&mut self, to: oneshot::Sender<Option<Time>>) {
        self.asks_next_deadline = Some(to);
    }

    pub(super) fn tell_next_deadline(&mut self) {
        let next = self.deadlines.next();
        let is_settled = |_: &mut _| {
            let is_meeting_one = self.queue.holds_a_timer() || self.loads.holds_a_timer() || self.deadlines.has_cold();
            !is_meeting_one && next.is_none_or(|next| next > self.world.now())
        };
        // A caller that has hung up needs no answer.
        _ = self.asks_next_deadline.take_if(is_settled).map(|to| to.send(next));
    }

    /// Lets go of the games and the loads that are no longer wanted.
    pub(super) fn sweep(&mut self) {
        if self.now >= self.next_drop {
            self.next_drop = self.now + LOOK_EVERY;
            self.loads.drop_abandoned();
        }
        if self.now >= self.next_eviction || self.cache.is_over_budget() {
            self.next_eviction = self.now + EVICT_EVERY;
            let time = self.world.now();
            self.cache.evict(self.now, |slot| {
                // A test server's clock may skip ahead before the store has handed a deadline over.
                if !self.world.is_test() {
                    self.deadlines.forget_if_far(&slot.identity().id, slot.next_due(&self.holds), time);
                }
            });
        }
        let (games, bytes) = self.cache.size();
        self.meters.cached_games.set(games as i64);
        self.meters.cached_bytes.set(bytes as i64);
    }
}
