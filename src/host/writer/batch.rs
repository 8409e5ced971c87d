//! One game's part in a round: its jobs are applied in order, and their records gathered into one write.

use std::sync::Arc;

use super::deadlines::claim_at;
use super::job::{Creation, Job, Jobs, Task, WriteOutcome};
use super::round::Durable;
use crate::engine::{Command, Time};
use crate::host::game::{
    EarlierRecords, LoadedGame, Lookup, Projection, ReadResult, Recorded, Slot, Written, could_have_made, results,
};
use crate::host::{Error, Result};
use crate::proto as pb;
use crate::proto::request::{ChangeRequest, Retry};
use crate::proto::time::timestamp;
use crate::store::{Action, Identity, Page, Record, Wanted, Write};

/// From this many events and steps on, a game takes no call that could make it longer without end.
const MAX_LENGTH: u32 = 2_000_000;
/// What a game may catch up within a round. One that is further behind does it in a task of its own.
const REFRESH_BYTES: usize = 4 << 10;

pub(super) struct GameBatch {
    game_id: Arc<str>,
    jobs: Jobs,
    /// How many of the jobs, from the first, hold their answers.
    applied: usize,
    /// `None` if the game is not in memory.
    slot: Option<Slot>,
    /// Other nodes have stored more than `slot` has.
    is_behind: bool,
    write: Option<Write>,
    has_written: bool,
    deadlines: DeadlineChange,
}

#[derive(Clone, Copy, Default)]
pub(super) struct DeadlineChange {
    pub(super) before: Option<Time>,
    pub(super) after: Option<Time>,
    /// The one that the server has acted on.
    pub(super) met: Option<Time>,
}

/// What is left of a batch whose write, if it had one, is stored.
pub(super) struct Answered {
    pub(super) game_id: Arc<str>,
    pub(super) slot: Option<Slot>,
    pub(super) deadlines: DeadlineChange,
    /// The jobs that could not be applied yet, and what they wait for.
    pub(super) waiting: Jobs,
    pub(super) need: Need,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Need {
    NextRound,
    /// The game, or what other nodes have added to it.
    Load,
    /// The records that their request ids may have made.
    EarlierRecords,
}

/// What is left of a batch whose write is not known to be stored.
pub(super) struct Discarded {
    pub(super) game_id: Arc<str>,
    pub(super) savepoint: Option<Box<LoadedGame>>,
    /// If the write is stored after all, the game has a deadline.
    pub(super) sets_deadline: bool,
    pub(super) jobs: Jobs,
}

impl GameBatch {
    pub(super) fn new(first: Box<Job>, slot: Option<Slot>) -> Self {
        Self {
            game_id: first.game_id.clone(),
            jobs: vec![first],
            applied: 0,
            deadlines: DeadlineChange { before: slot.as_ref().and_then(Slot::deadline), ..DeadlineChange::default() },
            slot,
            is_behind: false,
            write: None,
            has_written: false,
        }
    }

    pub(super) fn push(&mut self, job: Box<Job>) {
        self.jobs.push(job);
    }

    pub(super) fn game(&self) -> Option<&LoadedGame> {
        self.slot.as_ref()?.game()
    }

    /// What other nodes may have added to the game, if it is in memory.
    pub(super) fn wanted(&self) -> Option<Wanted> {
        self.slot.as_ref().map(|slot| Wanted {
            game: slot.identity().uid,
            from: slot.version() + 1,
            bytes: REFRESH_BYTES,
        })
    }

    /// A game that has gone, or cannot take the page, is dropped: loading it tells why.
    pub(super) fn refresh(&mut self, page: Option<Page>) {
        let page = page.filter(|page| !page.deleted);
        self.slot = self.slot.take().zip(page).and_then(|(slot, page)| match slot {
            Slot::Loaded(game) => {
                let game = page.records.iter().try_fold(game, LoadedGame::replay).ok()?;
                self.is_behind = game.version() < page.latest;
                (game.version() <= page.latest).then_some(Slot::Loaded(game))
            }
            Slot::Corrupt { latest, .. } => (latest == page.latest).then_some(slot),
        });
    }

    /// Applies the jobs up to the first that must wait, and returns what they have written.
    pub(super) fn apply_jobs(&mut self, now: Time) -> Option<Write> {
        let mut jobs = std::mem::take(&mut self.jobs);
        self.applied = jobs.iter_mut().position(|job| !self.attempt(job, now)).unwrap_or(jobs.len());
        self.jobs = jobs;
        self.deadlines.after = self.slot.as_ref().and_then(Slot::deadline);
        let mut write = self.write.take()?;
        if let Some(game) = self.game() {
            write.summary = Some(game.summary());
        }
        self.has_written = true;
        self.deadlines.after = write.summary.as_ref().and_then(|summary| summary.deadline);
        write.claim_at = self.deadlines.after.map(|deadline| claim_at(deadline, now));
        Some(write)
    }

    pub(super) fn answer(mut self, durable: &Durable) -> Answered {
        self.jobs.drain(..self.applied).for_each(|job| job.answer(durable));
        let need = match self.slot {
            _ if self.has_written => Need::NextRound,
            Some(_) if !self.is_behind => Need::EarlierRecords,
            _ => Need::Load,
        };
        Answered { game_id: self.game_id, slot: self.slot, deadlines: self.deadlines, waiting: self.jobs, need }
    }

    pub(super) fn discard(self) -> Discarded {
        let savepoint = self.slot.and_then(Slot::into_game).and_then(|game| game.into_savepoint());
        Discarded { game_id: self.game_id, savepoint, sets_deadline: self.deadlines.after.is_some(), jobs: self.jobs }
    }

    /// Returns false if the job must wait.
    fn attempt(&mut self, job: &mut Job, now: Time) -> bool {
        if self.is_behind && !job.needs_nothing_newer() {
            return false;
        }
        let has_write = self.write.is_some();
        match (&mut self.slot, &mut job.task) {
            // The game has just been deleted, or is to be loaded once it is stored.
            (None, _) if has_write => return false,
            (None, Task::Create(creation, reply)) => reply.hold(Ok(self.create(creation))),
            (None, _) if job.found_absent => job.hold_refusal(Error::NotFound(self.game_id.clone())),
            (None, _) => return false,
            // A delete is a write of its own.
            (Some(_), Task::Delete { .. }) if has_write => return false,
            (Some(slot), Task::Delete { uid, expected_version, reply }) => {
                let deletion = deletion(slot, uid, *expected_version, now);
                reply.hold(deletion.map(|write| {
                    self.slot = None;
                    self.write = Some(write);
                }));
            }
            (Some(Slot::Corrupt { damaged, .. }), _) => job.hold_refusal(Error::Corrupt { version: *damaged }),
            (Some(Slot::Loaded(game)), Task::Create(creation, reply)) => {
                let Some(answer) = create_again(game, creation, &job.earlier).transpose() else { return false };
                reply.hold(answer);
            }
            (Some(Slot::Loaded(game)), Task::Read { projection, version, reply }) => {
                reply.hold(Ok(read(game, *projection, *version)));
            }
            (Some(Slot::Loaded(game)), Task::Change(request, reply)) => match check(game, request, &job.earlier) {
                Ok(Lookup::Unread) => return false,
                Ok(Lookup::New) => reply.hold(self.apply(&request.command, &request.retry, now)),
                Ok(Lookup::Repeat(_, written)) => reply.hold(Ok(written)),
                Err(error) => reply.hold(Err(error)),
            },
            (Some(Slot::Loaded(_)), Task::TimeOut { due }) => {
                // A refusal only says that the timer was out of date.
                if self.apply(&Command::TimeOut, &Retry::default(), now).is_ok() {
                    self.deadlines.met = Some(*due);
                }
            }
        }
        true
    }

    /// It does not look whether the id is free: the store says so at the commit.
    fn create(&mut self, creation: &mut Creation) -> WriteOutcome {
        self.slot = creation.game.take().map(Slot::Loaded);
        self.write = Some(creation.write.clone());
        WriteOutcome::Applied
    }

    fn apply(&mut self, command: &Command, retry: &Retry, now: Time) -> Result<Written> {
        let game = self.slot.take().and_then(Slot::into_game).ok_or_else(|| Error::NotFound(self.game_id.clone()))?;
        let (game, recorded) = game.apply(command, retry, now);
        let written = recorded.map(|Recorded { event, shown, record }| {
            let written = Written::new(shown.clone(), &event);
            let new = || Write::new(game.identity().clone(), Action::Append, Vec::with_capacity(1));
            let write = self.write.get_or_insert_with(new);
            write.records.push(record);
            write.shown.push(shown);
            write.results.append(&mut results(&game));
            written
        });
        self.slot = Some(Slot::Loaded(game));
        Ok(written?)
    }
}

/// The checks that come before the rules, in the order that the API promises.
fn check(game: &LoadedGame, request: &ChangeRequest, earlier: &EarlierRecords) -> Result<Lookup> {
    let lookup = earlier.look_up(game, &request.retry, |event| could_have_made(&request.command, event))?;
    if matches!(lookup, Lookup::New) {
        check_version(request.expected_version, game.version())?;
        let can_go_on_for_ever = matches!(request.command, Command::Undo(_) | Command::Pause | Command::Join(_));
        if can_go_on_for_ever && game.length() >= MAX_LENGTH {
            return Err(Error::LimitExceeded(
                "the game has reached the limit of 2,000,000 events and steps; play it to its end",
            ));
        }
    }
    Ok(lookup)
}

fn check_version(expected: Option<u64>, current: u32) -> Result<()> {
    if expected.is_none_or(|expected| expected == u64::from(current)) {
        Ok(())
    } else {
        Err(Error::VersionMismatch { current })
    }
}

/// A creation whose id is taken. `None` if it must wait for earlier records.
fn create_again(game: &LoadedGame, creation: &Creation, earlier: &EarlierRecords) -> Result<Option<WriteOutcome>> {
    let Write { game: ours, records, action, .. } = &creation.write;
    let has_the_same_spec = |event: &pb::Event| {
        let created = records.get(1).filter(|_| *action == Action::Publish { feed_from: 1 });
        created.is_some_and(|created| created.decode(ours).is_ok_and(|ours: pb::Event| ours.change == event.change))
    };
    match earlier.look_up(game, &creation.retry, has_the_same_spec)? {
        Lookup::Unread => Ok(None),
        Lookup::New => Err(Error::Exists(ours.id.clone())),
        Lookup::Repeat(version, _) => Ok(Some(WriteOutcome::Duplicate { identity: game.identity().clone(), version })),
    }
}

fn read(game: &mut LoadedGame, projection: Projection, version: Option<u64>) -> ReadResult {
    let projection = if check_version(version, game.version()).is_ok() { projection } else { Projection::Nothing };
    ReadResult {
        identity: game.identity().clone(),
        version: game.version(),
        finished: game.has_finished(),
        projected: projection.of(game),
    }
}

fn deletion(slot: &Slot, uid: &str, expected_version: Option<u64>, now: Time) -> Result<Write> {
    let identity: &Arc<Identity> = slot.identity();
    if !identity.answers_to(uid) {
        return Err(Error::gone(identity));
    }
    check_version(expected_version, slot.version())?;
    let mut event = match slot {
        Slot::Loaded(game) => game.deleted_event(now),
        Slot::Corrupt { .. } => {
            let change = Some(pb::event::Change::Deleted(pb::Deleted {}));
            pb::Event { time: Some(timestamp(now)), change, ..pb::Event::default() }
        }
    };
    let version = slot.version() + 1;
    event.version = version.into();
    let records = vec![Record::seal(identity, version, 0, &event)];
    Ok(Write { shown: vec![identity.show(&event)], ..Write::new(identity.clone(), Action::Delete, records) })
}
