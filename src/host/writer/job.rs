//! What the writer is asked to do.

use std::sync::Arc;
use std::time::Instant;

use tokio::sync::OwnedSemaphorePermit;

use super::reply::Reply;
use super::round::Durable;
use crate::engine::{Command, Time};
use crate::host::Error;
use crate::host::game::{EarlierRecords, LoadedGame, Projection, ReadResult, Written, sizes};
use crate::proto::request::{ChangeRequest, Retry};
use crate::store::{Identity, Write};

/// A row of a listing costs a store about as much as this many bytes of events.
const LISTING_ROW_BYTES: usize = 128;

pub(super) struct Job {
    pub(super) game_id: Arc<str>,
    pub(super) task: Task,
    /// Its place in the queue, which it keeps if it has to come back.
    pub(super) ticket: Ticket,
    /// Its game was read from the store at a moment after this job was queued.
    pub(super) has_been_loaded: bool,
    /// The store had no such game then.
    pub(super) found_absent: bool,
    /// When another writer first got in its way.
    pub(super) first_conflict: Option<Instant>,
    pub(super) earlier: EarlierRecords,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ticket {
    /// By the queue's own clock.
    pub(super) due: u64,
    pub(super) number: u64,
    /// No more jobs of the same call come behind it.
    pub(super) ends_call: bool,
}

pub(super) enum Task {
    Create(Box<Creation>, Reply<WriteOutcome>),
    Change(ChangeRequest, Reply<Written>),
    Delete {
        uid: String,
        expected_version: Option<u64>,
        reply: Reply<()>,
    },
    /// The projection is left out if the game is not at `version`.
    Read {
        projection: Projection,
        version: Option<u64>,
        reply: Reply<ReadResult>,
    },
    TimeOut {
        due: Time,
    },
}

/// The records of a game that has no id yet.
pub(crate) struct Creation {
    /// It publishes the game, or stages a part of an import.
    pub(crate) write: Write,
    /// The game after that write. It is used up by the first attempt; after a later one it is loaded.
    pub(crate) game: Option<Box<LoadedGame>>,
    pub(crate) retry: Retry,
    /// For a large game. The job holds it, since the memory stays in use if the caller hangs up.
    pub(crate) _permit: Option<OwnedSemaphorePermit>,
}

/// The outcome of a creation, which may have been made before.
pub(crate) enum WriteOutcome {
    Applied,
    Duplicate { identity: Arc<Identity>, version: u32 },
}

impl Job {
    pub(super) fn new(game_id: Arc<str>, task: Task) -> Box<Self> {
        Box::new(Self {
            game_id,
            task,
            ticket: Ticket::default(),
            has_been_loaded: false,
            found_absent: false,
            first_conflict: None,
            earlier: EarlierRecords::default(),
        })
    }

    /// About how many bytes it adds to a round. `game` is its game, if that is in memory.
    pub(super) fn bytes(&self, game: Option<&LoadedGame>) -> usize {
        match &self.task {
            Task::Create(creation, _) => {
                let records: usize = creation.write.records.iter().map(|record| record.data.len()).sum();
                records + creation.write.summary.as_ref().map_or(0, |new| LISTING_ROW_BYTES * new.listing_rows())
            }
            Task::Change(request, _) => sizes::event(game, &request.command),
            Task::TimeOut { .. } => sizes::event(game, &Command::TimeOut),
            Task::Delete { .. } | Task::Read { .. } => sizes::snapshot(game),
        }
    }

    /// Empty if it has none.
    pub(super) fn request_id(&self) -> &str {
        match &self.task {
            Task::Create(creation, _) => &creation.retry.request_id,
            Task::Change(request, _) => &request.retry.request_id,
            Task::Delete { .. } | Task::Read { .. } | Task::TimeOut { .. } => "",
        }
    }

    /// Returns true if it can be answered from its game, whatever other nodes have stored since that was loaded.
    pub(super) fn needs_nothing_newer(&self) -> bool {
        self.has_been_loaded && matches!(self.task, Task::Read { .. })
    }

    pub(super) fn is_timer(&self) -> bool {
        matches!(self.task, Task::TimeOut { .. })
    }

    /// Returns true if nobody will read its answer.
    pub(super) fn is_abandoned(&self) -> bool {
        match &self.task {
            Task::Create(_, reply) => reply.is_abandoned(),
            Task::Change(_, reply) => reply.is_abandoned(),
            Task::Delete { reply, .. } => reply.is_abandoned(),
            Task::Read { reply, .. } => reply.is_abandoned(),
            Task::TimeOut { .. } => false,
        }
    }

    /// Holds a refusal that rests on the game's state, and so waits for the commit like any answer.
    pub(super) fn hold_refusal(&mut self, error: Error) {
        match &mut self.task {
            Task::Create(_, reply) => reply.hold(Err(error)),
            Task::Change(_, reply) => reply.hold(Err(error)),
            Task::Delete { reply, .. } => reply.hold(Err(error)),
            Task::Read { reply, .. } => reply.hold(Err(error)),
            Task::TimeOut { .. } => {}
        }
    }

    /// Sends the answer that it holds.
    pub(super) fn answer(self, durable: &Durable) {
        match self.task {
            Task::Create(_, reply) => reply.send_held(durable),
            Task::Change(_, reply) => reply.send_held(durable),
            Task::Delete { reply, .. } => reply.send_held(durable),
            Task::Read { reply, .. } => reply.send_held(durable),
            Task::TimeOut { .. } => {}
        }
    }

    /// Sends `error`, whatever it holds.
    pub(super) fn refuse(self, error: Error) {
        match self.task {
            Task::Create(_, reply) => reply.refuse(error),
            Task::Change(_, reply) => reply.refuse(error),
            Task::Delete { reply, .. } => reply.refuse(error),
            Task::Read { reply, .. } => reply.refuse(error),
            Task::TimeOut { .. } => {}
        }
    }
}

/// Jobs are boxed, since each is moved several times.
pub(super) type Jobs = Vec<Box<Job>>;
