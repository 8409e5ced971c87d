//! What the writer is asked to do.

use std::sync::Arc;
use std::time::Instant;

use super::reply::Reply;
use crate::engine::ladders::Player;
use crate::engine::{Command, Time};
use crate::host::game::{EarlierRecords, LoadedGame, Projection, ReadResult, Written, sizes};
use crate::host::timeline::Part;
use crate::host::{Class, Error};
use crate::proto::encoded::EncodedGame;
use crate::proto::request::{ChangeRequest, Retry};
use crate::store::{Identity, Receipt, Search, SearchKey, Trace, Uid, Write};

/// A row of a listing costs a store about as much as this many bytes of events.
const LISTING_ROW_BYTES: usize = 128;

pub(super) struct Job {
    pub(super) game_id: Arc<str>,
    pub(super) task: Task,
    pub(super) class: Class,
    /// When the node had read it whole.
    pub(super) arrived: Time,
    pub(super) looked_up: LookedUp,
    /// When another writer first got in its way.
    pub(super) first_conflict: Option<Instant>,
    pub(super) earlier: EarlierRecords,
}

/// What the store had of a job's game, at a moment after the job was queued.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LookedUp {
    NotYet,
    Found,
    Absent,
}

pub(super) enum Task {
    Create(Box<Creation>, Reply<WriteOutcome>),
    Change(ChangeRequest, Reply<Written>),
    /// For FindGame.
    Seat {
        uid: Uid,
        players: Vec<Seeker>,
        reply: Reply<Seated>,
    },
    Delete {
        uid: String,
        expected_version: Option<u64>,
        reply: Reply<()>,
    },
    /// It is answered with false if the game has changed too much since it was found.
    Erase {
        trace: Box<Trace>,
        player: Arc<str>,
        alias: String,
        reply: Reply<bool>,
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
}

/// A player who has called FindGame, with those of their calls that have a request id.
pub(crate) struct Seeker {
    pub(crate) player: Player,
    pub(crate) keys: Vec<SearchKey>,
}

impl Seeker {
    /// The notes that their calls have led to this game.
    pub(crate) fn searches(&self, game: Uid) -> impl Iterator<Item = Search> {
        self.keys.iter().map(move |&key| Search { key, game, player: self.player.id().into() })
    }
}

/// A game that FindGame has filled as far as it could.
pub(crate) struct Seated {
    pub(crate) uid: Uid,
    /// The searches that were stored with their players' seats.
    pub(crate) noted: Vec<Search>,
    pub(crate) game: EncodedGame,
    /// The people who are still in it.
    pub(crate) players: Vec<String>,
    /// Those whom its lobby would not take, though it had room.
    pub(crate) refused: Vec<(String, Error)>,
}

impl Seated {
    pub(crate) fn has(&self, player: &Player) -> bool {
        self.players.iter().any(|id| id == player.id())
    }
}

/// The outcome of a creation, which may have been made before.
pub(crate) enum WriteOutcome {
    Applied,
    Duplicate { identity: Arc<Identity>, version: u32 },
}

impl Job {
    pub(super) fn new(game_id: Arc<str>, task: Task, class: Class, arrived: Time) -> Box<Self> {
        Box::new(Self {
            game_id,
            task,
            class,
            arrived,
            looked_up: LookedUp::NotYet,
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
            Task::Seat { players, .. } => sizes::seating(game, players.len()),
            Task::TimeOut { .. } => sizes::event(game, &Command::TimeOut),
            Task::Delete { .. } | Task::Erase { .. } | Task::Read { .. } => sizes::snapshot(game),
        }
    }

    /// Empty if it has none.
    pub(super) fn request_id(&self) -> &str {
        match &self.task {
            Task::Create(creation, _) => &creation.retry.request_id,
            Task::Change(request, _) => &request.retry.request_id,
            Task::Seat { .. } | Task::Delete { .. } | Task::Erase { .. } | Task::Read { .. } | Task::TimeOut { .. } => {
                ""
            }
        }
    }

    /// Returns true if it can be answered from its game, whatever other nodes have stored since that was loaded.
    pub(super) fn needs_nothing_newer(&self) -> bool {
        self.looked_up == LookedUp::Found && matches!(self.task, Task::Read { .. })
    }

    /// Returns true if it is likely to write to a game that exists.
    pub(super) fn is_change(&self) -> bool {
        matches!(self.task, Task::Change(..) | Task::TimeOut { .. })
    }

    /// Returns true if it rests on what its caller has read of the store, who has to think again if another writer was
    /// first: it opens a game for FindGame, or seats a token's holder.
    pub(super) fn rests_on_a_read(&self) -> bool {
        match &self.task {
            Task::Create(creation, _) => creation.write.queue_claim.is_some(),
            Task::Change(request, _) => request.erasure().is_some(),
            _ => false,
        }
    }

    /// Returns true for a caller's change, which is to beat any deadline that it came before.
    pub(super) fn is_move(&self) -> bool {
        matches!(self.task, Task::Change(..))
    }

    pub(super) fn is_timer(&self) -> bool {
        matches!(self.task, Task::TimeOut { .. })
    }

    /// Notes what its call is doing from `now` on.
    pub(super) fn enter(&self, part: Part, now: Instant) {
        match &self.task {
            Task::Create(_, reply) => reply.enter(part, now),
            Task::Change(_, reply) => reply.enter(part, now),
            Task::Seat { reply, .. } => reply.enter(part, now),
            Task::Delete { reply, .. } => reply.enter(part, now),
            Task::Erase { reply, .. } => reply.enter(part, now),
            Task::Read { reply, .. } => reply.enter(part, now),
            Task::TimeOut { .. } => {}
        }
    }

    /// Returns true if nobody will read its answer.
    pub(super) fn is_abandoned(&self) -> bool {
        match &self.task {
            Task::Create(_, reply) => reply.is_abandoned(),
            Task::Change(_, reply) => reply.is_abandoned(),
            Task::Seat { reply, .. } => reply.is_abandoned(),
            Task::Delete { reply, .. } => reply.is_abandoned(),
            Task::Erase { reply, .. } => reply.is_abandoned(),
            Task::Read { reply, .. } => reply.is_abandoned(),
            Task::TimeOut { .. } => false,
        }
    }

    /// Holds a refusal that rests on the game's state, and so waits for the commit like any answer.
    pub(super) fn hold_refusal(&mut self, error: Error) {
        match &mut self.task {
            Task::Create(_, reply) => reply.hold(Err(error)),
            Task::Change(_, reply) => reply.hold(Err(error)),
            Task::Seat { reply, .. } => reply.hold(Err(error)),
            Task::Delete { reply, .. } => reply.hold(Err(error)),
            Task::Erase { reply, .. } => reply.hold(Err(error)),
            Task::Read { reply, .. } => reply.hold(Err(error)),
            Task::TimeOut { .. } => {}
        }
    }

    /// Returns true if it is about to tell its caller that a write is stored.
    pub(super) fn confirms_write(&self) -> bool {
        match &self.task {
            Task::Create(_, reply) => reply.holds_ok(),
            Task::Change(_, reply) => reply.holds_ok(),
            Task::Seat { reply, .. } => reply.holds_ok(),
            Task::Delete { reply, .. } => reply.holds_ok(),
            Task::Erase { reply, .. } => reply.holds_ok(),
            Task::Read { .. } | Task::TimeOut { .. } => false,
        }
    }

    /// Sends the answer that it holds.
    pub(super) fn answer(self, receipt: &Receipt) {
        match self.task {
            Task::Create(_, reply) => reply.send_held(receipt),
            Task::Change(_, reply) => reply.send_held(receipt),
            Task::Seat { reply, .. } => reply.send_held(receipt),
            Task::Delete { reply, .. } => reply.send_held(receipt),
            Task::Erase { reply, .. } => reply.send_held(receipt),
            Task::Read { reply, .. } => reply.send_held(receipt),
            Task::TimeOut { .. } => {}
        }
    }

    /// The same for a read or a refusal, which need no commit.
    pub(super) fn answer_at_once(self) {
        match self.task {
            Task::Create(_, reply) => reply.send_refusal(),
            Task::Change(_, reply) => reply.send_refusal(),
            Task::Seat { reply, .. } => reply.send_refusal(),
            Task::Delete { reply, .. } => reply.send_refusal(),
            Task::Erase { reply, .. } => reply.send_refusal(),
            Task::Read { reply, .. } => reply.send_read(),
            Task::TimeOut { .. } => {}
        }
    }

    /// Sends `error`, whatever it holds.
    pub(super) fn refuse(self, error: Error) {
        match self.task {
            Task::Create(_, reply) => reply.refuse(error),
            Task::Change(_, reply) => reply.refuse(error),
            Task::Seat { reply, .. } => reply.refuse(error),
            Task::Delete { reply, .. } => reply.refuse(error),
            Task::Erase { reply, .. } => reply.refuse(error),
            Task::Read { reply, .. } => reply.refuse(error),
            Task::TimeOut { .. } => {}
        }
    }
}

/// Jobs are boxed, since each is moved several times.
pub(super) type Jobs = Vec<Box<Job>>;
