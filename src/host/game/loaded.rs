//! A game in memory: the engine's game, and what the service adds to it.

use std::sync::Arc;

use prost::Message;

use super::body_pieces::BodyPieces;
use super::request_index::RequestIndex;
use crate::engine::{AnyGame, Command, Phase, Reason, Setup, Time};
use crate::proto::encoded::EncodedGame;
use crate::proto::event::Change;
use crate::proto::request::Retry;
use crate::proto::time::{time, timestamp};
use crate::proto::{self as pb, read_event, read_stored, write_event, write_spec};
use crate::store::{Damaged, Identity, Record, Summary};

/// A game that is shorter than this loads in one read, and needs no checkpoint.
const CHECKPOINT_EVERY: u32 = 256;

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
    pub(crate) event: pb::Event,
    pub(crate) record: Record,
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
    /// The game as it was stored not long ago.
    checkpoint: Option<Box<Self>>,
}

impl LoadedGame {
    fn new(identity: Arc<Identity>, engine: AnyGame, imported: bool) -> Box<Self> {
        Box::new(Self {
            updated: identity.created,
            identity,
            engine,
            imported,
            steps: 0,
            longest_path: 0,
            players: Arc::default(),
            requests: RequestIndex::default(),
            body: BodyPieces::default(),
            checkpoint: None,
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
        self.note(&event, now);
        Recorded { record: Record::seal(&self.identity, self.version(), retry.digest, &event), event }
    }

    /// The game at version 1, from its first two records.
    pub(crate) fn restore(identity: Arc<Identity>, header: &Record, created: &Record) -> Result<Box<Self>, Damaged> {
        let Header { spec, imported } = header.decode(&identity)?;
        let setup = read_stored::setup(&spec.ok_or(Damaged(0))?).or(Err(Damaged(0)))?;
        let event = created.decode(&identity)?;
        let mut game = Self::new(identity, read_event::restore(setup, &event).or(Err(Damaged(1)))?, imported);
        game.note(&event, game.updated);
        Ok(game)
    }

    /// The game after its next stored record.
    pub(crate) fn replay(mut self: Box<Self>, record: &Record) -> Result<Box<Self>, Damaged> {
        let damaged = Damaged(self.version() + 1);
        let event: pb::Event = record.decode(&self.identity)?;
        self.engine = read_event::replay(self.engine, &event).or(Err(damaged))?;
        self.note(&event, time(event.time).ok_or(damaged)?);
        if self.version() == record.version { Ok(self) } else { Err(damaged) }
    }

    /// Keeps what is beside the engine in step with it, after an event that is new or replayed.
    fn note(&mut self, event: &pb::Event, time: Time) {
        self.updated = time;
        self.requests.push(&event.request_id);
        let Some(change) = &event.change else { return };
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

    /// Keeps a copy of a long game, now and then. All of its events must be stored.
    pub(crate) fn keep_checkpoint(&mut self) {
        let since = self.length() - self.checkpoint.as_ref().map_or(0, |checkpoint| checkpoint.length());
        if since >= CHECKPOINT_EVERY.max(self.length() / 64) {
            self.checkpoint = Some(Box::new(Self {
                identity: self.identity.clone(),
                engine: self.engine.duplicate(),
                players: self.players.clone(),
                requests: self.requests.clone(),
                body: BodyPieces::default(),
                checkpoint: None,
                ..*self
            }));
        }
    }

    /// Gives up events that were not stored, and some before them. The store has what is missing.
    pub(crate) fn into_checkpoint(self) -> Option<Box<Self>> {
        self.checkpoint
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
        const NAMES_AND_ENTRIES: usize = 448;
        let checkpoint = self.checkpoint.as_ref().map_or(0, |checkpoint| checkpoint.footprint());
        let indexes = self.players.len() + self.requests.footprint() + self.body.footprint();
        NAMES_AND_ENTRIES + self.engine.footprint() + indexes + checkpoint
    }
}

fn player_lines(engine: &AnyGame) -> Arc<str> {
    match engine {
        AnyGame::Ladders(game) => Vec::from_iter(game.view().tokens().map(|token| token.player.id())).join("\n").into(),
        AnyGame::Snake(game) => game.view().setup().player_id.as_str().into(),
    }
}
