//! A game in memory: the engine's game, and what the service adds to it.

mod shortcuts;
mod timing;

use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use prost::Message;

use super::body_pieces::BodyPieces;
use super::checkpoint::CHECKPOINT_EVERY;
use super::compact::{self, BaseValues, Expanded};
use super::removals::Removals;
use super::request_index::RequestIndex;
use crate::engine::{AnyGame, AnyView, Applied, CheckpointMark, Clock, Command, Phase, Reason, Setup, Time};
use crate::proto::encoded::EncodedGame;
use crate::proto::event::Change;
use crate::proto::request::Retry;
use crate::proto::time::{time, timestamp};
use crate::proto::{self as pb, read_event, read_stored, write_event, write_spec};
use crate::store::{Contents, Damaged, Identity, Record, Summary};

/// Calls that a balancer spreads over several nodes seldom reach the same one this many times in a row.
const PLAYED_HERE_AFTER: u32 = 4;

/// The record of version 0, which holds what no event may show.
#[derive(Clone, PartialEq, Message)]
pub(crate) struct Header {
    /// With its defaults filled in, its preset expanded, and its secrets. Its metadata is in the game's identity.
    #[prost(message, optional, tag = 1)]
    pub(crate) spec: Option<pb::GameSpec>,
    #[prost(bool, tag = 2)]
    pub(crate) imported: bool,
    #[prost(bool, tag = 3)]
    has_given_draws: bool,
}

/// Where a game has come from.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Origin {
    pub(crate) imported: bool,
    /// Its creator chose the seed or the food, so a commitment would prove nothing, and would end by showing the seed.
    pub(crate) has_given_draws: bool,
}

/// An event that has just been made, and its stored form.
pub(crate) struct Recorded {
    /// Less the game's envelope.
    pub(crate) event: pb::Event,
    /// The encoded `Event`, as callers get it.
    pub(crate) shown: Bytes,
    pub(crate) record: Record,
}

/// The game, and its new event or why there is none.
pub(crate) type Changed = (Box<LoadedGame>, Result<Recorded, Reason>);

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
    finished: Option<Time>,
    /// The next deadline, and how long the commits since it was set have taken at most.
    lag: (Option<Time>, Duration),
    /// Its deadlines are earlier than the stored ones, which a fast clock has set.
    deadlines_capped: bool,
    origin: Origin,
    /// The version of the latest `erased` event, or 0.
    erased: u32,
    /// One bit for each seat of a game under way whose player is an alias.
    erased_seats: u64,
    /// Steps of Snake ever taken, those undone included.
    steps: u32,
    longest_path: u32,
    /// As in its [`Summary`].
    players: Arc<str>,
    removals: Removals,
    requests: RequestIndex,
    body: BodyPieces,
    bases: BaseValues,
    checkpoint_mark: CheckpointMark,
    /// Those that have been made, and not yet taken to be stored.
    checkpoints: Vec<Record>,
    /// How many of the latest events this node has made, with none from another between.
    events_made_here: u32,
    /// A copy of the game as it was stored not long ago, to go back to if another node wins a race.
    savepoint: Option<Box<Self>>,
}

impl LoadedGame {
    fn new(identity: Arc<Identity>, engine: AnyGame, origin: Origin) -> Box<Self> {
        Box::new(Self {
            updated: identity.created,
            requests: RequestIndex::new(&engine.options().seed),
            identity,
            engine,
            deadlines_capped: false,
            finished: None,
            lag: (None, Duration::ZERO),
            origin,
            erased: 0,
            erased_seats: 0,
            steps: 0,
            longest_path: 0,
            players: Arc::default(),
            removals: Removals::default(),
            body: BodyPieces::default(),
            bases: BaseValues::default(),
            checkpoint_mark: CheckpointMark::default(),
            checkpoints: Vec::new(),
            events_made_here: 0,
            savepoint: None,
        })
    }

    /// A new game, with its header and its `created` event.
    pub(crate) fn create(
        identity: Identity,
        setup: Setup,
        origin: Origin,
        retry: &Retry,
    ) -> (Box<Self>, Record, Recorded) {
        let now = identity.created;
        let mut game = Self::new(Arc::new(identity), AnyGame::new(setup, now), origin);
        let spec = pb::GameSpec { group: (*game.identity.group).into(), ..write_spec::with_secrets(&game.engine) };
        let Origin { imported, has_given_draws } = origin;
        let header = Record::seal(&game.identity, 0, 0, &Header { spec: Some(spec), imported, has_given_draws });
        let created = Change::Created(pb::Created { spec: Some(game.public_spec()) });
        let created = game.record(created, retry, now);
        (game, header, created)
    }

    pub(crate) fn apply(self: Box<Self>, command: &Command, retry: &Retry, now: Time) -> Changed {
        self.change(|game, now| game.apply(command, now), retry, now)
    }

    /// Does what is due when that clock runs out.
    pub(crate) fn meet(self: Box<Self>, clock: Clock, now: Time) -> Changed {
        self.change(|game, now| game.meet(clock, now), &Retry::default(), now)
    }

    /// Asks the engine, and records what it does. One step does both, so no change can go unrecorded.
    pub(crate) fn change(
        self: Box<Self>,
        make: impl FnOnce(AnyGame, Time) -> Applied<AnyGame>,
        retry: &Retry,
        now: Time,
    ) -> Changed {
        let rules_time = self.time_for_rules(now);
        let event_time = now.max(self.updated);
        self.change_dated(|game| make(game, rules_time), retry, event_time)
    }

    /// The same, for an event that says `time`.
    pub(super) fn change_dated(
        mut self: Box<Self>,
        make: impl FnOnce(AnyGame) -> Applied<AnyGame>,
        retry: &Retry,
        time: Time,
    ) -> Changed {
        let result;
        (self.engine, result) = make(self.engine);
        let recorded = result.map(|event| {
            let change = write_event::change(event, || self.public_spec());
            self.record(change, retry, time)
        });
        (self, recorded)
    }

    fn record(&mut self, change: Change, retry: &Retry, time: Time) -> Recorded {
        let changes_fairness = matches!(change, Change::Created(_) | Change::Started(_)) || self.has_finished();
        let keeps_finish = matches!(change, Change::Cancelled(_) | Change::Erased(_));
        let event = pb::Event {
            finish_time: self.finished.filter(|_| keeps_finish).map(timestamp),
            request_id: retry.request_id.clone(),
            by_token: retry.owner.is_some(),
            fairness: changes_fairness.then(|| self.fairness()).flatten(),
            ..write_event::event(&self.engine, change, time)
        };
        let shown = self.identity.show(&event);
        let record = match compact::compress(&self.identity, &event, retry.digest, &self.bases, shown.len()) {
            Some((record, is_base)) => {
                self.note(&event, time, Form::Compact { is_base });
                record
            }
            None => {
                self.note(&event, time, Form::Whole);
                Record::seal_shown(&self.identity, self.version(), retry.digest, &shown)
            }
        };
        self.events_made_here += 1;
        Recorded { event, shown, record }
    }

    /// The game at version 1, from its first two records.
    pub(crate) fn restore(identity: Arc<Identity>, header: &Record, created: &Record) -> Result<Box<Self>, Damaged> {
        let (setup, origin) = read_header(&identity, header)?;
        let event = created.decode(&identity)?;
        let mut game = Self::new(identity, read_event::restore(setup, &event).or(Err(Damaged(1)))?, origin);
        game.note(&event, game.updated, Form::Whole);
        Ok(game)
    }

    /// The game after its next stored record.
    pub(crate) fn replay(mut self: Box<Self>, record: &Record) -> Result<Box<Self>, Damaged> {
        let damaged = Damaged(self.version() + 1);
        let (event, form) = self.read(record).filter(|_| record.version == damaged.0).ok_or(damaged)?;
        self.engine = read_event::replay(self.engine, &event).or(Err(damaged))?;
        self.note(&event, time(event.time).ok_or(damaged)?, form);
        self.events_made_here = 0;
        Ok(self)
    }

    /// A compact record needs no other here: the game knows its players, and their tokens at each base.
    fn read(&self, record: &Record) -> Option<(pb::Event, Form)> {
        match (record.open(&self.identity).ok()?, self.engine.view()) {
            (Contents::Whole { message, .. }, _) => Some((pb::Event::decode(message).ok()?, Form::Whole)),
            (Contents::Compact { nanos, bases, changes }, AnyView::Ladders(game)) => {
                let mut players = write_event::players(game);
                self.bases.at(bases.nearest)?.put_on(&mut players)?;
                let Expanded { event, is_base, .. } = compact::expand(record.version, nanos, changes, players)?;
                Some((event, Form::Compact { is_base }))
            }
            (Contents::Compact { .. }, AnyView::Snake(_)) => None,
        }
    }

    /// Keeps what is beside the engine in step with it, after an event that is new or replayed.
    fn note(&mut self, event: &pb::Event, now: Time, form: Form) {
        self.updated = now;
        self.finished = self.has_finished().then(|| time(event.finish_time).unwrap_or(now));
        self.deadlines_capped = false;
        self.requests.push(&event.request_id);
        match form {
            Form::Whole => self.bases.note_whole(self.version(), event),
            Form::Compact { is_base: true } => self.bases.note_compact(self.version(), event),
            Form::Compact { is_base: false } => {}
        }
        if let Some(player) = event.lobby_leaver().filter(|_| !event.by_token) {
            self.removals.note(self.identity.uid, player, self.version());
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
            Change::Undone(_) => match self.engine.view() {
                AnyView::Ladders(_) => {}
                AnyView::Snake(game) => self.body.rewind(game),
            },
            Change::Erased(erased) => {
                self.erased = self.version();
                let seat = self.players.lines().position(|player| player == erased.alias);
                self.erased_seats |= seat.and_then(|seat| 1u64.checked_shl(seat as u32)).unwrap_or(0);
            }
            Change::Started(_)
            | Change::Paused(_)
            | Change::Resumed(_)
            | Change::Rolled(_)
            | Change::TurnSkipped(_)
            | Change::Steered(_)
            | Change::Cancelled(_)
            | Change::Deleted(_)
            | Change::Imported(_) => {}
        }
    }

    /// Returns true if other nodes are unlikely to have changed the game.
    pub(crate) fn is_played_here(&self) -> bool {
        self.events_made_here >= PLAYED_HERE_AFTER
    }

    /// Makes [`is_played_here`](Self::is_played_here) false until the next event.
    pub(crate) fn doubt_played_here(&mut self) {
        self.events_made_here = self.events_made_here.min(PLAYED_HERE_AFTER - 1);
    }

    pub(crate) fn identity(&self) -> &Arc<Identity> {
        &self.identity
    }

    /// One id a line.
    pub(crate) fn players(&self) -> &Arc<str> {
        &self.players
    }

    /// The version at which a key last removed this player from the lobby.
    pub(crate) fn removed_at(&self, player: &str) -> Option<u32> {
        self.removals.latest(self.identity.uid, player)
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

    /// The version of the latest `erased` event, or 0.
    pub(crate) fn erased(&self) -> u32 {
        self.erased
    }

    /// `seat` counts from 0, in the order of the state's players.
    pub(super) fn is_erased(&self, seat: usize) -> bool {
        self.erased_seats.checked_shr(seat as u32).is_some_and(|seats| seats & 1 == 1)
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

    fn public_spec(&self) -> pb::GameSpec {
        pb::GameSpec {
            group: (*self.identity.group).into(),
            metadata: self.identity.metadata(),
            ..write_spec::public(&self.engine)
        }
    }

    fn fairness(&self) -> Option<pb::Fairness> {
        (self.identity.ranked && !self.origin.has_given_draws).then(|| write_event::fairness(&self.engine))
    }

    pub(crate) fn summary(&self) -> Summary {
        Summary {
            phase: write_event::phase(self.engine.phase()),
            players: self.players.clone(),
            deadline: self.engine.deadline(),
            finished: self.finished,
        }
    }

    pub(crate) fn snapshot(&mut self) -> EncodedGame {
        let fields = pb::Game {
            game_id: (*self.identity.id).into(),
            game_uid: self.identity.uid.to_string(),
            fairness: self.fairness(),
            create_time: Some(timestamp(self.identity.created)),
            update_time: Some(timestamp(self.updated)),
            imported: self.origin.imported,
            spec: Some(self.public_spec()),
            ..write_event::game(&self.engine)
        };
        let body = match self.engine.view() {
            AnyView::Ladders(_) => Vec::new(),
            AnyView::Snake(game) => self.body.encode(game),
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
        event.idle_deadline = None;
        match &mut event.state {
            Some(pb::event::State::Ladders(state)) => (state.turn_deadline, state.start_deadline) = (None, None),
            Some(pb::event::State::Snake(state)) => state.step_deadline = None,
            None => {}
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
        NAMES_AND_ENTRIES + self.identity.metadata_bytes() + self.engine.footprint() + indexes + savepoint
    }
}

fn read_header(identity: &Identity, header: &Record) -> Result<(Setup, Origin), Damaged> {
    let Header { spec, imported, has_given_draws } = header.decode(identity)?;
    Ok((read_stored::setup(&spec.ok_or(Damaged(0))?).or(Err(Damaged(0)))?, Origin { imported, has_given_draws }))
}

fn player_lines(engine: &AnyGame) -> Arc<str> {
    match engine.view() {
        AnyView::Ladders(game) => Vec::from_iter(game.tokens().map(|token| token.player.id())).join("\n").into(),
        AnyView::Snake(game) => game.setup().player_id.as_str().into(),
    }
}
