//! A game in memory: the engine's game, and what the service adds to it.

use std::sync::Arc;

use bytes::Bytes;
use prost::Message;

use super::body_pieces::BodyPieces;
use super::checkpoint::{CHECKPOINT_EVERY, Checkpoint};
use super::compact::{self, BaseTokens, Expanded};
use super::request_index::RequestIndex;
use crate::engine::{AnyGame, CheckpointMark, Command, Phase, Reason, Setup, Time};
use crate::proto::encoded::EncodedGame;
use crate::proto::event::Change;
use crate::proto::request::Retry;
use crate::proto::time::{time, timestamp};
use crate::proto::{self as pb, read_event, read_stored, write_event, write_spec};
use crate::store::{Contents, Damaged, Identity, Record, Summary};

/// A game that is shorter than this loads in one read, and needs no savepoint.
const SAVEPOINT_EVERY: u32 = 256;

/// The record of version 0, which holds what no event may show.
#[derive(Clone, PartialEq, Message)]
pub(crate) struct Header {
    /// With its defaults filled in, its preset expanded, and its secrets.
    #[prost(message, optional, tag = 1)]
    pub(crate) spec: Option<pb::GameSpec>,
    #[prost(bool, tag = 2)]
    pub(crate) imported: bool,
}

/// An event that has just been made, and its stored form.
pub(crate) struct Recorded {
    /// Less the game's envelope.
    pub(crate) event: pb::Event,
    /// The encoded `Event`, as callers get it.
    pub(crate) shown: Bytes,
    pub(crate) record: Record,
}

/// How an event is stored.
#[derive(Clone, Copy)]
enum Form {
    Whole,
    Compact { is_base: bool },
}

/// It is always boxed, since it moves in and out of the cache for every command.
#[derive(Debug)]
pub(crate) struct LoadedGame {
    identity: Arc<Identity>,
    engine: AnyGame,
    /// The time of the latest event.
    updated: Time,
    imported: bool,
    /// Steps of Snake ever taken, those undone included.
    steps: u32,
    longest_path: u32,
    /// As in its [`Summary`].
    players: Arc<str>,
    requests: RequestIndex,
    body: BodyPieces,
    bases: BaseTokens,
    checkpoint_mark: CheckpointMark,
    /// Those that have been made, and not yet taken to be stored.
    checkpoints: Vec<Record>,
    /// A copy of the game as it was stored not long ago, to go back to if another node wins a race.
    savepoint: Option<Box<Self>>,
}

impl LoadedGame {
    fn new(identity: Arc<Identity>, engine: AnyGame, imported: bool) -> Box<Self> {
        Box::new(Self {
            updated: identity.created,
            requests: RequestIndex::new(&engine.options().seed),
            identity,
            engine,
            imported,
            steps: 0,
            longest_path: 0,
            players: Arc::default(),
            body: BodyPieces::default(),
            bases: BaseTokens::default(),
            checkpoint_mark: CheckpointMark::default(),
            checkpoints: Vec::new(),
            savepoint: None,
        })
    }

    /// A new game, with its header and its `created` event.
    pub(crate) fn create(
        identity: Identity,
        setup: Setup,
        imported: bool,
        retry: &Retry,
    ) -> (Box<Self>, Record, Recorded) {
        let now = identity.created;
        let mut game = Self::new(Arc::new(identity), AnyGame::new(setup, now), imported);
        let header = Header { spec: Some(write_spec::with_secrets(&game.engine, &game.identity.group)), imported };
        let header = Record::seal(&game.identity, 0, 0, &header);
        let spec = Some(write_spec::public(&game.engine, &game.identity.group));
        let created = game.record(Change::Created(pb::Created { spec }), retry, now);
        (game, header, created)
    }

    /// Asks the engine, and records what it does. One step does both, so no change can go unrecorded.
    pub(crate) fn apply(
        self: Box<Self>,
        command: &Command,
        retry: &Retry,
        now: Time,
    ) -> (Box<Self>, Result<Recorded, Reason>) {
        let now = now.max(self.updated);
        self.apply_dated(command, retry, now, now)
    }

    /// The same, where the rules go by `now` but the event says `time`.
    pub(super) fn apply_dated(
        mut self: Box<Self>,
        command: &Command,
        retry: &Retry,
        now: Time,
        time: Time,
    ) -> (Box<Self>, Result<Recorded, Reason>) {
        let result;
        (self.engine, result) = self.engine.apply(command, now);
        let recorded = result.map(|event| {
            let change = write_event::change(event, &self.engine, &self.identity.group);
            self.record(change, retry, time)
        });
        (self, recorded)
    }

    fn record(&mut self, change: Change, retry: &Retry, now: Time) -> Recorded {
        let changes_fairness = matches!(change, Change::Created(_) | Change::Started(_)) || self.has_finished();
        let event = pb::Event {
            request_id: retry.request_id.clone(),
            fairness: changes_fairness.then(|| self.fairness()).flatten(),
            ..write_event::event(&self.engine, change, now)
        };
        let shown = self.identity.show(&event);
        let record = match compact::compress(&self.identity, &event, retry.digest, &self.bases, shown.len()) {
            Some((record, is_base)) => {
                self.note(&event, now, Form::Compact { is_base });
                record
            }
            None => {
                self.note(&event, now, Form::Whole);
                Record::seal_shown(&self.identity, self.version(), retry.digest, &shown)
            }
        };
        Recorded { event, shown, record }
    }

    /// The game at version 1, from its first two records.
    pub(crate) fn restore(identity: Arc<Identity>, header: &Record, created: &Record) -> Result<Box<Self>, Damaged> {
        let (setup, imported) = read_header(&identity, header)?;
        let event = created.decode(&identity)?;
        let mut game = Self::new(identity, read_event::restore(setup, &event).or(Err(Damaged(1)))?, imported);
        game.note(&event, game.updated, Form::Whole);
        Ok(game)
    }

    /// The game at the last of its `checkpoints`, or `None` if they cannot be used. Without `with_requests`, it
    /// does not know their request ids, and is only fit to be read.
    pub(crate) fn from_checkpoints(
        identity: Arc<Identity>,
        header: &Record,
        checkpoints: &[Checkpoint],
        with_requests: bool,
    ) -> Option<Box<Self>> {
        let last = checkpoints.last()?;
        let (setup, imported) = read_header(&identity, header).ok()?;
        let (engine, mark) = AnyGame::from_checkpoints(setup, checkpoints.iter().map(|saved| &*saved.engine)).ok()?;
        (engine.version() as usize == checkpoints.len() * CHECKPOINT_EVERY as usize).then_some(())?;
        let mut game = Self::new(identity, engine, imported);
        game.checkpoint_mark = mark;
        game.updated = Time::from_nanos(last.updated);
        game.steps = last.steps;
        game.longest_path = last.longest_path;
        game.players = player_lines(&game.engine);
        game.bases = last.read_bases(game.version())?;
        let requests = checkpoints.iter().map(|saved| if with_requests { &*saved.requests } else { &[] });
        game.requests.restore(&Vec::from_iter(requests), CHECKPOINT_EVERY);
        Some(game)
    }

    /// The game after its next stored record.
    pub(crate) fn replay(mut self: Box<Self>, record: &Record) -> Result<Box<Self>, Damaged> {
        let damaged = Damaged(self.version() + 1);
        let (event, form) = self.read(record).filter(|_| record.version == damaged.0).ok_or(damaged)?;
        self.engine = read_event::replay(self.engine, &event).or(Err(damaged))?;
        self.note(&event, time(event.time).ok_or(damaged)?, form);
        Ok(self)
    }

    /// A compact record needs no other here: the game knows its players, and their tokens at each base.
    fn read(&self, record: &Record) -> Option<(pb::Event, Form)> {
        match (record.open(&self.identity).ok()?, &self.engine) {
            (Contents::Whole { message, .. }, _) => Some((pb::Event::decode(message).ok()?, Form::Whole)),
            (Contents::Compact { nanos, bases, changes }, AnyGame::Ladders(game)) => {
                let mut players = write_event::players(game.view());
                self.bases.at(bases.nearest)?.put_on(&mut players)?;
                let Expanded { event, is_base, .. } = compact::expand(record.version, nanos, changes, players)?;
                Some((event, Form::Compact { is_base }))
            }
            (Contents::Compact { .. }, AnyGame::Snake(_)) => None,
        }
    }

    /// Keeps what is beside the engine in step with it, after an event that is new or replayed.
    fn note(&mut self, event: &pb::Event, time: Time, form: Form) {
        self.updated = time;
        self.requests.push(&event.request_id);
        match form {
            Form::Whole => self.bases.note_whole(self.version(), event),
            Form::Compact { is_base: true } => self.bases.note_compact(self.version(), event),
            Form::Compact { is_base: false } => {}
        }
        event.change.iter().for_each(|change| self.note_change(change));
        if self.version().is_multiple_of(CHECKPOINT_EVERY) {
            self.make_checkpoint();
        }
    }

    fn note_change(&mut self, change: &Change) {
        match change {
            Change::Created(_) | Change::Joined(_) | Change::Left(_) => self.players = player_lines(&self.engine),
            Change::SnakeMoved(moved) => {
                self.steps = self.steps.saturating_add(moved.path.len() as u32);
                self.longest_path = self.longest_path.max(moved.path.len() as u32);
            }
            Change::Undone(_) => match &self.engine {
                AnyGame::Ladders(_) => {}
                AnyGame::Snake(game) => self.body.rewind(game.view()),
            },
            Change::Started(_)
            | Change::Paused(_)
            | Change::Resumed(_)
            | Change::Rolled(_)
            | Change::TurnSkipped(_)
            | Change::Deleted(_)
            | Change::Imported(_) => {}
        }
    }

    fn make_checkpoint(&mut self) {
        let engine;
        (engine, self.checkpoint_mark) = self.engine.checkpoint(self.checkpoint_mark);
        let checkpoint = Checkpoint {
            engine,
            requests: self.requests.checkpoint(),
            updated: self.updated.nanos(),
            steps: self.steps,
            longest_path: self.longest_path,
            bases: Checkpoint::write_bases(&self.bases),
        };
        self.checkpoints.push(checkpoint.seal(&self.identity, self.version()));
    }

    /// The checkpoints that have been made since the last call. All of the game's events must be stored.
    pub(crate) fn take_checkpoints(&mut self) -> Vec<Record> {
        std::mem::take(&mut self.checkpoints)
    }

    /// Keeps a copy of a long game, now and then. All of its events must be stored.
    pub(crate) fn keep_savepoint(&mut self) {
        let since = self.length() - self.savepoint.as_ref().map_or(0, |savepoint| savepoint.length());
        if since >= SAVEPOINT_EVERY.max(self.length() / 64) {
            self.savepoint = Some(Box::new(Self {
                identity: self.identity.clone(),
                engine: self.engine.duplicate(),
                players: self.players.clone(),
                requests: self.requests.clone(),
                body: BodyPieces::default(),
                bases: self.bases.clone(),
                checkpoints: Vec::new(),
                savepoint: None,
                ..*self
            }));
        }
    }

    /// Gives up events that were not stored, and some before them. The store has what is missing.
    pub(crate) fn into_savepoint(self) -> Option<Box<Self>> {
        self.savepoint
    }

    pub(crate) fn identity(&self) -> &Arc<Identity> {
        &self.identity
    }

    pub(crate) fn engine(&self) -> &AnyGame {
        &self.engine
    }

    pub(crate) fn version(&self) -> u32 {
        self.engine.version()
    }

    /// The time of the latest event.
    pub(crate) fn updated(&self) -> Time {
        self.updated
    }

    pub(crate) fn has_finished(&self) -> bool {
        self.engine.phase() == Phase::Finished
    }

    /// Events plus steps of Snake: what it costs to load the game.
    pub(crate) fn length(&self) -> u32 {
        self.version().saturating_add(self.steps)
    }

    /// The versions that this request id may have made. Only their records can tell.
    pub(crate) fn candidates(&self, request_id: &str) -> Vec<u32> {
        self.requests.candidates(request_id)
    }

    fn fairness(&self) -> Option<pb::Fairness> {
        self.identity.ranked.then(|| write_event::fairness(&self.engine))
    }

    pub(crate) fn summary(&self) -> Summary {
        Summary {
            phase: write_event::phase(self.engine.phase()),
            players: self.players.clone(),
            deadline: self.engine.deadline(),
            finished: self.has_finished().then_some(self.updated),
        }
    }

    pub(crate) fn snapshot(&mut self) -> EncodedGame {
        let fields = pb::Game {
            game_id: (*self.identity.id).into(),
            game_uid: self.identity.uid.to_string(),
            fairness: self.fairness(),
            create_time: Some(timestamp(self.identity.created)),
            update_time: Some(timestamp(self.updated)),
            imported: self.imported,
            ..write_event::game(&self.engine, &self.identity.group)
        };
        let body = match &self.engine {
            AnyGame::Ladders(_) => Vec::new(),
            AnyGame::Snake(game) => self.body.encode(game.view()),
        };
        EncodedGame {
            id: self.identity.id.clone(),
            version: self.version(),
            fields: fields.encode_to_vec().into(),
            body,
        }
    }

    /// The `deleted` event, less its version.
    pub(crate) fn deleted_event(&self, now: Time) -> pb::Event {
        let mut event = write_event::event(&self.engine, Change::Deleted(pb::Deleted {}), now.max(self.updated));
        if let Some(pb::event::State::Ladders(state)) = &mut event.state {
            state.turn_deadline = None;
        }
        event
    }

    /// The steps of the longest move of Snake so far.
    pub(super) fn longest_path(&self) -> usize {
        self.longest_path as usize
    }

    /// About how many bytes it holds.
    pub(crate) fn footprint(&self) -> usize {
        const NAMES_AND_ENTRIES: usize = 544;
        let savepoint = self.savepoint.as_ref().map_or(0, |savepoint| savepoint.footprint());
        let indexes = self.players.len() + self.requests.footprint() + self.body.footprint() + self.bases.footprint();
        NAMES_AND_ENTRIES + self.engine.footprint() + indexes + savepoint
    }
}

/// The set-up, and whether the game was imported.
fn read_header(identity: &Identity, header: &Record) -> Result<(Setup, bool), Damaged> {
    let Header { spec, imported } = header.decode(identity)?;
    Ok((read_stored::setup(&spec.ok_or(Damaged(0))?).or(Err(Damaged(0)))?, imported))
}

fn player_lines(engine: &AnyGame) -> Arc<str> {
    match engine {
        AnyGame::Ladders(game) => Vec::from_iter(game.view().tokens().map(|token| token.player.id())).join("\n").into(),
        AnyGame::Snake(game) => game.view().setup().player_id.as_str().into(),
    }
}
