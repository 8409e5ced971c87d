//! One game's part in a round: its jobs are applied in order, and their records gathered into one write.

use std::sync::Arc;
use std::time::Instant;

use super::deadlines::claim_at;
use super::job::{Creation, Job, Jobs, LookedUp, Seated, Seeker, Task, WriteOutcome};
use super::requests::{check_change, check_length, create_again, deletion, read};
use crate::engine::{Clock, Command, Phase, Time};
use crate::host::game::{
    Changed, Holds, LoadedGame, Lookup, Slot, Written, add_to_write, erasure, is_erasable, still_in,
};
use crate::host::meters::Milestone;
use crate::host::timeline::Part;
use crate::host::{Error, Result};
use crate::proto::request::Retry;
use crate::store::{Action, Page, Receipt, Trace, Uid, Wanted, Write};

/// What a game may catch up within a round. One that is further behind does it in a task of its own.
const REFRESH_BYTES: usize = 4 << 10;

pub(super) struct GameBatch {
    game_id: Arc<str>,
    jobs: Jobs,
    /// How many of the jobs, from the first, hold their answers.
    applied: usize,
    /// `None` if the game is not in memory.
    slot: Option<Slot>,
    freshness: Freshness,
    write: Option<Write>,
    has_written: bool,
    /// Its deadline cannot be met, so it gets no timer.
    is_stuck: bool,
    deadlines: DeadlineChange,
    milestones: Vec<Milestone>,
}

/// How the game in memory compares with what other nodes have stored.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Freshness {
    Current,
    Behind,
    /// It is taken to be current. Only a write that is stored proves that.
    Assumed,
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
    pub(super) milestones: Vec<Milestone>,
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
    pub(super) fn new(game_id: Arc<str>, slot: Option<Slot>, holds: &Holds) -> Self {
        let before = slot.as_ref().and_then(|slot| slot.next_due(holds));
        Self {
            game_id,
            jobs: Vec::with_capacity(1),
            applied: 0,
            deadlines: DeadlineChange { before, ..DeadlineChange::default() },
            milestones: Vec::new(),
            is_stuck: false,
            slot,
            freshness: Freshness::Current,
            write: None,
            has_written: false,
        }
    }

    pub(super) fn push(&mut self, job: Box<Job>) {
        self.jobs.push(job);
    }

    pub(super) fn begin_commit(&self, now: Instant) {
        self.jobs.iter().for_each(|job| job.enter(Part::Committing, now));
    }

    pub(super) fn has_timer(&self) -> bool {
        self.jobs.iter().any(|job| job.is_timer())
    }

    pub(super) fn game(&self) -> Option<&LoadedGame> {
        self.slot.as_ref()?.game()
    }

    /// Spares a game the refresh if it is about to be changed, and only this node has changed it of late.
    pub(super) fn assume_current_if_ours(&mut self) {
        if self.game().is_some_and(LoadedGame::is_played_here) && self.jobs.iter().any(|job| job.is_change()) {
            self.freshness = Freshness::Assumed;
        }
    }

    /// What other nodes may have added to the game, if it is in memory.
    pub(super) fn wanted(&self) -> Option<Wanted> {
        self.slot.as_ref().filter(|_| self.freshness != Freshness::Assumed).map(|slot| Wanted {
            game: slot.identity().uid,
            from: slot.version() + 1,
            bytes: REFRESH_BYTES,
        })
    }

    /// A game that has gone, or cannot take the page, is dropped: loading it tells why.
    pub(super) fn refresh(&mut self, page: Option<Page>) {
        let page = page.filter(|page| !page.deleted);
        self.slot = self.slot.take().zip(page).and_then(|(slot, page)| match slot {
            _ if page.erased > slot.version() => None,
            Slot::Loaded(game) => {
                let game = page.records.iter().try_fold(game, LoadedGame::replay).ok()?;
                self.freshness = if game.version() < page.latest { Freshness::Behind } else { Freshness::Current };
                (game.version() <= page.latest).then_some(Slot::Loaded(game))
            }
            Slot::Corrupt { latest, .. } => (latest == page.latest).then_some(slot),
        });
    }

    /// Applies the jobs up to the first that must wait, and returns what they have written.
    pub(super) fn apply_jobs(&mut self, holds: &Holds, now: Time) -> Option<Write> {
        if let Some(Slot::Loaded(game)) = &mut self.slot {
            game.cap_deadlines(now);
        }
        let mut jobs = std::mem::take(&mut self.jobs);
        // A move that is there beats the timer.
        jobs.sort_by_key(|job| job.is_timer());
        self.applied = jobs.iter_mut().position(|job| !self.attempt(job, holds, now)).unwrap_or(jobs.len());
        self.jobs = jobs;
        self.deadlines.after = self.slot.as_ref().filter(|_| !self.is_stuck).and_then(|slot| slot.next_due(holds));
        if let (Freshness::Assumed, None, Some(Slot::Loaded(game))) = (self.freshness, &self.write, &mut self.slot) {
            // No commit will prove these answers, so the jobs come again after a refresh.
            game.doubt_played_here();
            self.applied = 0;
        }
        let mut write = self.write.take()?;
        if let Some(game) = self.game() {
            write.summary = Some(game.summary());
        }
        self.has_written = true;
        let stored_deadline = write.summary.as_ref().and_then(|summary| summary.deadline);
        self.deadlines.after = self.deadlines.after.or(stored_deadline);
        write.claim_at = stored_deadline.map(|deadline| claim_at(deadline, now));
        Some(write)
    }

    /// Returns true if one of its answers says that a write is stored, be it an earlier one that is repeated.
    pub(super) fn confirms_write(&self) -> bool {
        self.jobs[..self.applied].iter().any(|job| job.confirms_write())
    }

    /// `now` is when its events can first be seen.
    pub(super) fn answer(mut self, receipt: &Receipt, now: Time) -> Answered {
        self.jobs.drain(..self.applied).for_each(|job| job.answer(receipt));
        if let (true, Some(Slot::Loaded(game))) = (self.has_written, &mut self.slot) {
            game.note_shown(now);
        }
        self.into_answered()
    }

    /// For a batch that confirms no write.
    pub(super) fn answer_at_once(mut self) -> Answered {
        self.jobs.drain(..self.applied).for_each(|job| job.answer_at_once());
        self.into_answered()
    }

    fn into_answered(self) -> Answered {
        let need = match self.slot {
            _ if self.has_written || self.freshness == Freshness::Assumed => Need::NextRound,
            Some(_) if self.freshness == Freshness::Current => Need::EarlierRecords,
            _ => Need::Load,
        };
        let Self { game_id, slot, deadlines, milestones, jobs: waiting, .. } = self;
        Answered { game_id, slot, deadlines, milestones, waiting, need }
    }

    pub(super) fn discard(self) -> Discarded {
        let savepoint = self.slot.and_then(Slot::into_game).and_then(|game| game.into_savepoint());
        Discarded { game_id: self.game_id, savepoint, sets_deadline: self.deadlines.after.is_some(), jobs: self.jobs }
    }

    /// Returns false if the job must wait.
    fn attempt(&mut self, job: &mut Job, holds: &Holds, now: Time) -> bool {
        if self.freshness == Freshness::Behind && !job.needs_nothing_newer() {
            return false;
        }
        let has_write = self.write.is_some();
        match (&mut self.slot, &mut job.task) {
            // The game has just been deleted, or is to be loaded once it is stored.
            (None, _) if has_write => return false,
            (None, Task::Create(creation, reply)) => reply.hold(Ok(self.create(creation))),
            (None, _) if job.looked_up == LookedUp::Absent => job.hold_refusal(Error::NotFound(self.game_id.clone())),
            (None, _) => return false,
            // Each of these is a write of its own.
            (Some(_), Task::Delete { .. } | Task::Erase { .. }) if has_write => return false,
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
            (Some(Slot::Loaded(game)), Task::Change(request, reply)) => match check_change(game, request, &job.earlier)
            {
                Ok(Lookup::Unread) => return false,
                Ok(Lookup::New) => {
                    reply.hold(self.apply(&request.command, &request.retry, now));
                    self.write.iter_mut().for_each(|write| write.unless_erased.extend(request.erasure()));
                }
                Ok(Lookup::Repeat(_, written)) => reply.hold(Ok(written)),
                Err(error) => reply.hold(Err(error)),
            },
            (Some(Slot::Loaded(_)), Task::Seat { uid, players, reply }) => reply.hold(self.seat(*uid, players, now)),
            (Some(Slot::Loaded(_)), Task::Erase { trace, player, alias, reply }) => {
                reply.hold(self.erase(trace, player, alias, now))
            }
            (Some(Slot::Loaded(_)), Task::TimeOut { due }) => self.meet_deadline(*due, holds, now),
        }
        true
    }

    /// It does not look whether the id is free: the store says so at the commit.
    fn create(&mut self, creation: &mut Creation) -> WriteOutcome {
        self.slot = creation.game.take().map(Slot::Loaded);
        self.write = Some(creation.write.clone());
        if creation.write.action != Action::Stage {
            self.milestones.push(Milestone::Created(creation.write.game.kind));
        }
        WriteOutcome::Applied
    }

    fn apply(&mut self, command: &Command, retry: &Retry, now: Time) -> Result<Written> {
        let written = self.change(|game| game.apply(command, retry, now))?;
        self.follow_up(now);
        Ok(written)
    }

    fn follow_up(&mut self, now: Time) {
        if self.game().is_some_and(LoadedGame::needs_follow_up) {
            self.act(Clock::AtOnce, now);
        }
    }

    /// A timer may be out of date, so the game is asked.
    fn meet_deadline(&mut self, due: Time, holds: &Holds, now: Time) {
        while let Some(clock) = self.game().and_then(|game| game.overdue(holds))
            && self.act(clock, now)
        {
            self.deadlines.met = Some(due);
            // A lobby's bots and its start are stored together. Anything else waits for another round.
            if self.game().is_none_or(|game| game.engine().phase() != Phase::Lobby) {
                return self.follow_up(now);
            }
        }
    }

    /// Returns false if the game refuses what it has itself asked for, which only a damaged one can.
    fn act(&mut self, clock: Clock, now: Time) -> bool {
        let Err(error) = self.change(|game| game.meet(clock, now)) else { return true };
        tracing::error!(game_id = &*self.game_id, %error, "the server cannot make its own move");
        self.is_stuck = true;
        false
    }

    fn seat(&mut self, uid: Uid, seekers: &[Seeker], now: Time) -> Result<Seated> {
        let before = still_in(self.game_with(uid)?);
        let mut refused = Vec::new();
        let mut noted = Vec::new();
        for seeker in seekers.iter().filter(|seeker| !before.iter().any(|id| id == seeker.player.id())) {
            let game = self.game_with(uid)?;
            if game.engine().phase() != Phase::Lobby {
                break;
            }
            let join = Command::Join(seeker.player.clone());
            match check_length(game, &join).and_then(|()| self.apply(&join, &Retry::default(), now)) {
                Ok(_) => noted.extend(seeker.searches(uid)),
                Err(error) => refused.push((seeker.player.id().into(), error)),
            }
        }
        if let Some(write) = &mut self.write {
            write.searches.extend_from_slice(&noted);
        }
        let game = self.game_with(uid)?;
        Ok(Seated { uid, players: still_in(game), game: game.snapshot(), refused, noted })
    }

    fn erase(&mut self, trace: &Trace, player: &str, alias: &str, now: Time) -> Result<bool> {
        let is_erasable = self.game().map_or(Ok(false), |game| is_erasable(game, trace, player))?;
        if let Some(game) = self.slot.take_if(|_| is_erasable).and_then(Slot::into_game) {
            self.write = Some(erasure(game, player, alias, now)?);
        }
        Ok(is_erasable)
    }

    fn game_with(&mut self, uid: Uid) -> Result<&mut LoadedGame> {
        match &mut self.slot {
            Some(Slot::Loaded(game)) if game.identity().uid == uid => Ok(game),
            _ => Err(Error::NotFound(self.game_id.clone())),
        }
    }

    /// Makes one event, and adds it to the write.
    fn change(&mut self, make: impl FnOnce(Box<LoadedGame>) -> Changed) -> Result<Written> {
        let game = self.slot.take().and_then(Slot::into_game).ok_or_else(|| Error::NotFound(self.game_id.clone()))?;
        let (game, recorded) = make(game);
        let written = recorded.map_err(|reason| Error::refused(game.identity(), reason));
        let written = written.map(|recorded| {
            let written = Written::new(recorded.shown.clone(), &recorded.event);
            if game.has_finished() {
                self.milestones.push(Milestone::Ended(game.identity().kind, recorded.event.end_reason()));
            }
            let new = || Write::new(game.identity().clone(), Action::Append, Vec::with_capacity(1));
            add_to_write(self.write.get_or_insert_with(new), &game, recorded);
            written
        });
        self.slot = Some(Slot::Loaded(game));
        written
    }
}
