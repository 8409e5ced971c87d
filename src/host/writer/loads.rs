//! The games that wait for a read of the store. Each has a task of its own, and parks only its own jobs.

use std::sync::Arc;
use std::time::{Duration, Instant};

use foldhash::HashMap;
use tokio::task::{self, AbortHandle, JoinError, JoinSet};

use super::job::{Job, Jobs, LookedUp};
use crate::host::game::{LoadedGame, Slot};
use crate::host::history::{Events, History};
use crate::host::timeline::Part;
use crate::host::{Class, Meters, Result, Shares};
use crate::store::{Record, Uid};

pub(crate) struct Loads {
    history: History,
    events: Events,
    shares: Shares,
    meters: Meters,
    parked: HashMap<Arc<str>, Parked>,
    tasks: JoinSet<Result<Outcome>>,
    games_by_task: HashMap<task::Id, Arc<str>>,
    for_timers: usize,
    /// The one read that goes on though its callers have gone.
    spared: Option<Arc<str>>,
}

struct Parked {
    jobs: Jobs,
    /// Only these first jobs can be told that the game is absent: it may be made after the store is asked.
    before_load: usize,
    is_for_timer: bool,
    is_bulk: bool,
    task: AbortHandle,
}

enum Outcome {
    Game(Option<Slot>),
    /// Each with the index of the job that asked for it.
    Records(Uid, Vec<(usize, Record)>),
}

/// A read that has ended, and the jobs that waited for it.
pub(super) struct Finished {
    pub(super) game_id: Arc<str>,
    pub(super) jobs: Jobs,
    /// The game, if that is what was read and there is one.
    pub(super) slot: Result<Option<Slot>>,
}

impl Loads {
    pub(in crate::host) fn new(history: History, events: Events, shares: Shares, meters: Meters) -> Self {
        Self {
            history,
            events,
            shares,
            meters,
            parked: HashMap::default(),
            tasks: JoinSet::new(),
            games_by_task: HashMap::default(),
            for_timers: 0,
            spared: None,
        }
    }

    /// How many were begun by a timer.
    pub(super) fn for_timers(&self) -> usize {
        self.for_timers
    }

    pub(super) fn holds_a_timer(&self) -> bool {
        self.parked.values().flat_map(|parked| &parked.jobs).any(|job| job.is_timer())
    }

    /// Parks the job if its game is being read, and hands it back if not.
    pub(super) fn park(&mut self, job: Box<Job>) -> Option<Box<Job>> {
        let Some(parked) = self.parked.get_mut(&job.game_id) else { return Some(job) };
        let is_held_up = parked.is_bulk && !job.class.is_bulk();
        let game_id = job.game_id.clone();
        job.enter(Part::Loading, Instant::now());
        parked.jobs.push(job);
        // A move does not wait in the line of a bulk call that happened to ask for its game first.
        if is_held_up && let Some(Parked { jobs, task, is_for_timer, .. }) = self.parked.remove(&game_id) {
            task.abort();
            self.games_by_task.remove(&task.id());
            self.for_timers -= usize::from(is_for_timer);
            self.load(game_id, None, Duration::ZERO, jobs);
        }
        None
    }

    /// Loads a game after a `pause`, going on from `known` if that is given.
    pub(super) fn load(&mut self, game_id: Arc<str>, known: Option<Box<LoadedGame>>, pause: Duration, jobs: Jobs) {
        let history = self.history.clone();
        let id = game_id.clone();
        let share = self.shares.of(class_for(&jobs)).clone();
        self.start(game_id, jobs, async move {
            if !pause.is_zero() {
                tokio::time::sleep(pause).await;
            }
            history.load(&share, &id, known).await.map(Outcome::Game)
        });
    }

    /// Reads the records that the jobs' request ids may have made.
    pub(super) fn read_earlier_records(&mut self, game: &LoadedGame, jobs: Jobs) {
        let mut askers = Vec::new();
        let mut versions = Vec::new();
        for (index, job) in jobs.iter().enumerate() {
            versions.extend(job.earlier.unread(game, job.request_id()));
            askers.resize(versions.len(), index);
        }
        let events = self.events.clone();
        let identity = game.identity().clone();
        let share = self.shares.of(class_for(&jobs)).clone();
        self.start(identity.id.clone(), jobs, async move {
            let records = events.earlier_records(&share, &identity, &versions).await?;
            Ok(Outcome::Records(identity.uid, askers.into_iter().zip(records).collect()))
        });
    }

    fn start(&mut self, game_id: Arc<str>, jobs: Jobs, read: impl Future<Output = Result<Outcome>> + Send + 'static) {
        let task = self.tasks.spawn(read);
        jobs.iter().for_each(|job| job.enter(Part::Loading, Instant::now()));
        let is_for_timer = jobs.first().is_some_and(|job| job.is_timer());
        let is_bulk = class_for(&jobs).is_bulk();
        self.for_timers += usize::from(is_for_timer);
        self.games_by_task.insert(task.id(), game_id.clone());
        self.parked.insert(game_id, Parked { before_load: jobs.len(), jobs, is_for_timer, is_bulk, task });
    }

    /// Waits for ever if there is none under way.
    pub(super) async fn next_finished(&mut self) -> Finished {
        while let Some(ended) = self.tasks.join_next_with_id().await {
            if let Some(finished) = self.finish(ended) {
                return finished;
            }
        }
        std::future::pending().await
    }

    pub(super) fn try_next_finished(&mut self) -> Option<Finished> {
        loop {
            let ended = self.tasks.try_join_next_with_id()?;
            if let Some(finished) = self.finish(ended) {
                return Some(finished);
            }
        }
    }

    /// `None` for a read that was given up.
    fn finish(&mut self, ended: Result<(task::Id, Result<Outcome>), JoinError>) -> Option<Finished> {
        let (task, outcome) = ended.unwrap_or_else(|error| {
            self.meters.task_panics.inc_by(error.is_panic().into());
            (error.id(), Err(error.into()))
        });
        let game_id = self.games_by_task.remove(&task)?;
        let Parked { mut jobs, before_load, is_for_timer, .. } = self.parked.remove(&game_id)?;
        self.for_timers -= usize::from(is_for_timer);
        jobs.iter().for_each(|job| job.enter(Part::Waiting, Instant::now()));
        self.spared.take_if(|spared| *spared == game_id);
        let slot = outcome.map(|outcome| match outcome {
            Outcome::Game(slot) => {
                let looked_up = if slot.is_some() { LookedUp::Found } else { LookedUp::Absent };
                for (index, job) in jobs.iter_mut().enumerate() {
                    job.looked_up = if index < before_load { looked_up } else { LookedUp::NotYet };
                }
                slot
            }
            Outcome::Records(uid, records) => {
                records.into_iter().for_each(|(index, record)| jobs[index].earlier.add(uid, record));
                None
            }
        });
        Some(Finished { game_id, jobs, slot })
    }

    /// Gives up the reads whose callers have all gone, but for one: a game that takes longer to load than its
    /// callers wait must still get loaded.
    pub(super) fn drop_abandoned(&mut self) {
        let is_unwanted = |game_id: &Arc<str>, parked: &mut Parked| {
            // Those that came later are not known to the read by their indexes, and can give their permits back.
            parked.jobs.extract_if(parked.before_load.., |job| job.is_abandoned()).for_each(drop);
            parked.jobs.iter().all(|job| job.is_abandoned())
                && self.spared.get_or_insert_with(|| game_id.clone()) != game_id
        };
        for (_, parked) in self.parked.extract_if(is_unwanted) {
            parked.task.abort();
            self.games_by_task.remove(&parked.task.id());
        }
    }
}

/// The class that reads for these jobs. It is bulk only if they all are.
fn class_for(jobs: &Jobs) -> Class {
    jobs.iter().map(|job| job.class).min_by_key(|class| class.is_bulk()).unwrap_or(Class::Own)
}
