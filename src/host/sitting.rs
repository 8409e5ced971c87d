//! One game's part in a round: its jobs are applied in order, and their records gathered.

use std::sync::Arc;

use bytes::Bytes;

use super::cache::Slot;
use super::job::{Change, Creation, Job, Once, Repeat, Task, Written};
use super::live::Live;
use super::look::{Look, Sight, Wish};
use super::{Error, Result};
use crate::engine::{AnyGame, Command, Time};
use crate::proto::request::Retry;
use crate::proto::time::timestamp;
use crate::proto::{self as pb, write_event};
use crate::store::{Action, Identity, Record, Write};

/// From this many events and steps on, a game takes no call that could make it longer without end.
const MAX_LENGTH: u32 = 2_000_000;

pub(super) struct Sitting {
    pub(super) game_id: Arc<str>,
    pub(super) jobs: Vec<Job>,
    /// `None` if the game is not in memory.
    pub(super) slot: Option<Slot>,
    pub(super) write: Option<Write>,
    /// The game had a deadline before this round.
    pub(super) was_timed: bool,
    /// The deadline that the server has met in this round.
    pub(super) met: Option<Time>,
    /// Where its write is among the round's, once it has been handed over.
    pub(super) written_as: Option<usize>,
    snapshot: Option<(u32, Sight)>,
}

impl Sitting {
    pub(super) fn new(first: Job, slot: Option<Slot>) -> Self {
        Self {
            game_id: first.game_id.clone(),
            jobs: vec![first],
            slot,
            write: None,
            was_timed: false,
            met: None,
            written_as: None,
            snapshot: None,
        }
    }

    /// Applies the jobs, and returns those that must wait for a load or for another round.
    pub(super) fn sit(&mut self, now: Time) -> Vec<Job> {
        let mut jobs = std::mem::take(&mut self.jobs);
        let done = jobs.iter_mut().position(|job| !self.attempt(job, now)).unwrap_or(jobs.len());
        let later = jobs.split_off(done);
        self.jobs = jobs;
        later
    }

    /// Whether the job could be dealt with now.
    fn attempt(&mut self, job: &mut Job, now: Time) -> bool {
        let written = self.write.is_some();
        match (self.slot.take(), &mut job.task) {
            (None, _) if written => return false,
            (None, Task::Create(creation, reply)) => reply.hold(Ok(self.create(creation))),
            (None, _) if job.found_absent => job.refuse(Error::NotFound(self.game_id.clone())),
            (None, _) => return false,
            // A delete is a write of its own.
            (Some(slot), Task::Delete { .. }) if written => {
                self.slot = Some(slot);
                return false;
            }
            (Some(slot), Task::Delete { expected_version, uid, reply }) => {
                reply.hold(self.delete(slot, *expected_version, uid, now));
            }
            (Some(slot @ Slot::Corrupt { damaged, .. }), _) => {
                job.refuse(Error::Corrupt { version: damaged });
                self.slot = Some(slot);
            }
            (Some(Slot::Live(live)), Task::Create(creation, reply)) => {
                reply.hold(repeat(&live, &creation.request_id, &()).ok_or_else(|| Error::Exists(self.game_id.clone())));
                self.slot = Some(Slot::Live(live));
            }
            (Some(Slot::Live(live)), Task::Look { wish, reply }) => {
                let (game, sight) = (live.identity.clone(), self.see(&live, *wish));
                reply.hold(Ok(Look { game, version: live.version(), finished: live.has_finished(), sight }));
                self.slot = Some(Slot::Live(live));
            }
            (Some(Slot::Live(live)), Task::Change(change, reply)) => reply.hold(self.change(live, change, now)),
            (Some(Slot::Live(live)), Task::TimeOut { due }) => {
                if self.apply(live, &Command::TimeOut, &Retry::default(), now).is_ok() {
                    self.met = Some(*due);
                }
            }
        }
        true
    }

    /// A long snake's snapshot is large, so a crowd of readers shares one.
    fn see(&mut self, live: &Live, wish: Wish) -> Sight {
        if wish != Wish::Snapshot {
            return wish.of(live);
        }
        self.snapshot.take_if(|(version, _)| *version != live.version());
        self.snapshot.get_or_insert_with(|| (live.version(), wish.of(live))).1.clone()
    }

    /// It does not look whether the id is free: the store says so at the commit.
    fn create(&mut self, creation: &mut Creation) -> Once<(), ()> {
        self.slot = creation.live.take().map(Slot::Live);
        self.write = Some(creation.write.clone());
        Once::Made(())
    }

    fn change(&mut self, live: Box<Live>, change: &Change, now: Time) -> Result<Once<Written, Change>> {
        let Change { command, retry, expected_version } = change;
        let can_go_on_for_ever = matches!(command, Command::Undo(_) | Command::Pause | Command::Join(_));
        let answer = if let Some(repeat) = repeat(&live, &retry.request_id, change) {
            Ok(repeat)
        } else if let Err(mismatch) = check_version(*expected_version, live.version()) {
            Err(mismatch)
        } else if can_go_on_for_ever && live.length() >= MAX_LENGTH {
            Err(Error::LimitExceeded(
                "the game has reached the limit of 2,000,000 events and steps; play it to its end",
            ))
        } else {
            return self.apply(live, command, retry, now).map(Once::Made);
        };
        self.slot = Some(Slot::Live(live));
        answer
    }

    fn apply(&mut self, live: Box<Live>, command: &Command, retry: &Retry, now: Time) -> Result<Written> {
        let now = now.max(live.updated);
        let (mut live, change) = live.apply(command, now);
        let written = change.map_err(Error::from).map(|change| {
            let record = live.record(change, retry, now);
            let event = self.append(&live.identity, Action::Append, record);
            self.write.iter_mut().for_each(|write| write.results.append(&mut live.results()));
            Written { event, score: score(&live.game, command) }
        });
        self.slot = Some(Slot::Live(live));
        written
    }

    fn delete(&mut self, slot: Slot, expected_version: Option<u64>, uid: &str, now: Time) -> Result<()> {
        let allowed = match slot.identity().answers_to(uid) {
            true => check_version(expected_version, slot.version()),
            false => Err(Error::gone(slot.identity())),
        };
        if allowed.is_err() {
            self.slot = Some(slot);
            return allowed;
        }
        let mut event = match &slot {
            Slot::Live(live) => live.last_word(now),
            Slot::Corrupt { .. } => {
                let change = Some(pb::event::Change::Deleted(pb::Deleted {}));
                pb::Event { time: Some(timestamp(now)), change, ..pb::Event::default() }
            }
        };
        let (game, version) = (slot.identity(), slot.version() + 1);
        event.version = version.into();
        self.append(game, Action::Delete, Record::seal(game, version, 0, &event));
        Ok(())
    }

    fn append(&mut self, game: &Arc<Identity>, action: Action, record: Record) -> Bytes {
        let event = record.show_unchecked(game);
        let new = || Write { game: game.clone(), action, records: Vec::with_capacity(1), results: Vec::new() };
        self.write.get_or_insert_with(new).records.push(record);
        event
    }
}

fn repeat<T, Asked: Clone>(live: &Live, request_id: &str, asked: &Asked) -> Option<Once<T, Asked>> {
    let version = live.made_by(request_id)?;
    Some(Once::Repeat(Box::new(Repeat { game: live.identity.clone(), version, asked: asked.clone() })))
}

fn check_version(expected: Option<u64>, current: u32) -> Result<()> {
    if expected.is_none_or(|expected| expected == u64::from(current)) {
        Ok(())
    } else {
        Err(Error::VersionMismatch { current })
    }
}

fn score(game: &AnyGame, command: &Command) -> Option<i32> {
    let (AnyGame::Snake(game), Command::Slither(_)) = (game, command) else { return None };
    Some(Written::score(game.view().score(), write_event::end_reason(game.view().end_reason())))
}
