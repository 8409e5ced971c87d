//! A game in memory: the engine's game, and what the service adds to it.

use std::sync::Arc;

use super::requests::Requests;
use crate::engine::{AnyGame, Command, Phase, Reason, Setup, Time};
use crate::proto::event::Change;
use crate::proto::request::Retry;
use crate::proto::time::{time, timestamp};
use crate::proto::{self as pb, read_event, write_event, write_spec};
use crate::store::{Damaged, GameResult, Identity, Record};

/// The record of version 0, which holds what no event may show.
#[derive(Clone, PartialEq, prost::Message)]
pub(super) struct Header {
    /// With its defaults filled in, its preset expanded, and its secrets.
    #[prost(message, optional, tag = 1)]
    pub(super) spec: Option<pb::GameSpec>,
    #[prost(bool, tag = 2)]
    pub(super) imported: bool,
}

/// It is always boxed, since it moves in and out of the cache for every command.
#[derive(Debug)]
pub(super) struct Live {
    pub(super) identity: Arc<Identity>,
    pub(super) game: AnyGame,
    /// The time of the latest event.
    pub(super) updated: Time,
    imported: bool,
    /// Steps of Snake ever taken, those undone included.
    steps: u32,
    requests: Requests,
}

impl Live {
    fn new(identity: Arc<Identity>, game: AnyGame, imported: bool) -> Box<Self> {
        Box::new(Self { updated: identity.created, identity, game, imported, steps: 0, requests: Requests::default() })
    }

    /// A new game, with its header and its `created` event.
    pub(super) fn create(identity: Identity, setup: Setup, imported: bool, retry: &Retry) -> (Box<Self>, Vec<Record>) {
        let now = identity.created;
        let mut live = Self::new(Arc::new(identity), AnyGame::new(setup, now), imported);
        let header = Header { spec: Some(write_spec::with_secrets(&live.game, &live.identity.group)), imported };
        let header = Record::seal(&live.identity, 0, 0, &header);
        let created = Change::Created(pb::Created { spec: Some(write_spec::public(&live.game, &live.identity.group)) });
        let created = live.record(created, retry, now);
        (live, vec![header, created])
    }

    /// Asks the engine. If it agrees, the change must be [recorded](Self::record) next.
    pub(super) fn apply(mut self: Box<Self>, command: &Command, now: Time) -> (Box<Self>, Result<Change, Reason>) {
        let result;
        (self.game, result) = self.game.apply(command, now);
        let change = result.map(|event| write_event::change(event, &self.game, &self.identity.group));
        (self, change)
    }

    pub(super) fn record(&mut self, change: Change, retry: &Retry, now: Time) -> Record {
        let changes_fairness = matches!(change, Change::Created(_) | Change::Started(_)) || self.has_finished();
        let event = pb::Event {
            request_id: retry.request_id.clone(),
            fairness: changes_fairness.then(|| self.fairness()).flatten(),
            ..write_event::event(&self.game, change, now)
        };
        self.note(&event, now);
        Record::seal(&self.identity, self.version(), retry.digest, &event)
    }

    /// The game at version 1, from its first two records.
    pub(super) fn restore(identity: Arc<Identity>, header: &Record, created: &Record) -> Result<Box<Self>, Damaged> {
        let Header { spec, imported } = header.decode(&identity)?;
        let setup = pb::read_stored::setup(&spec.ok_or(Damaged(0))?).or(Err(Damaged(0)))?;
        let event = created.decode(&identity)?;
        let mut live = Self::new(identity, read_event::restore(setup, &event).or(Err(Damaged(1)))?, imported);
        live.note(&event, live.updated);
        Ok(live)
    }

    /// The game after its next stored record.
    pub(super) fn replay(mut self: Box<Self>, record: &Record) -> Result<Box<Self>, Damaged> {
        let damaged = Damaged(self.version() + 1);
        let event: pb::Event = record.decode(&self.identity)?;
        self.game = read_event::replay(self.game, &event).or(Err(damaged))?;
        self.note(&event, time(event.time).ok_or(damaged)?);
        if self.version() == record.version { Ok(self) } else { Err(damaged) }
    }

    fn note(&mut self, event: &pb::Event, time: Time) {
        self.updated = time;
        self.requests.push(&event.request_id);
        if let Some(Change::SnakeMoved(moved)) = &event.change {
            self.steps += moved.path.len() as u32;
        }
    }

    pub(super) fn version(&self) -> u32 {
        self.game.version()
    }

    pub(super) fn has_finished(&self) -> bool {
        self.game.phase() == Phase::Finished
    }

    /// Events plus steps of Snake: what it costs to load the game.
    pub(super) fn length(&self) -> u32 {
        self.version() + self.steps
    }

    /// The version that this request id made, if it has been seen.
    pub(super) fn made_by(&self, request_id: &str) -> Option<u32> {
        self.requests.made_by(request_id)
    }

    fn fairness(&self) -> Option<pb::Fairness> {
        self.identity.ranked.then(|| write_event::fairness(&self.game))
    }

    pub(super) fn snapshot(&self) -> pb::Game {
        pb::Game {
            game_id: (*self.identity.id).into(),
            game_uid: self.identity.uid.to_string(),
            fairness: self.fairness(),
            create_time: Some(timestamp(self.identity.created)),
            update_time: Some(timestamp(self.updated)),
            imported: self.imported,
            ..write_event::game(&self.game, &self.identity.group)
        }
    }

    /// The `deleted` event, less its version.
    pub(super) fn last_word(&self, now: Time) -> pb::Event {
        let mut event = write_event::event(&self.game, Change::Deleted(pb::Deleted {}), now.max(self.updated));
        if let Some(pb::event::State::Ladders(state)) = &mut event.state {
            state.turn_deadline = None;
        }
        event
    }

    /// What the game adds to its leaderboard; nothing unless it counts and has finished.
    pub(super) fn results(&self) -> Vec<GameResult> {
        let identity = &self.identity;
        let result = |player: &str, won, score| GameResult {
            game: identity.uid,
            group: (*identity.group).into(),
            kind: identity.kind(),
            player: player.into(),
            won,
            score,
            finished: self.updated,
        };
        match &self.game {
            _ if !identity.ranked || !self.has_finished() => Vec::new(),
            AnyGame::Snake(game) => vec![result(&game.view().setup().player_id, false, game.view().score() as i32)],
            AnyGame::Ladders(game) => {
                let people: Vec<_> =
                    game.view().tokens().map(|token| token.player).filter(|player| !player.is_bot()).collect();
                let winner = game.view().winner().filter(|_| people.len() >= 2);
                people.iter().map(|&player| result(player.id(), winner == Some(player), 0)).collect()
            }
        }
    }

    /// About how many bytes it holds.
    pub(super) fn footprint(&self) -> usize {
        const NAMES_AND_ENTRIES: usize = 384;
        NAMES_AND_ENTRIES + self.game.footprint() + self.requests.footprint()
    }
}

// The host has no checkpoints yet, and nothing else calls these.
#[expect(dead_code)]
fn checkpoint(game: &AnyGame, view: crate::engine::snake::View<'_>) -> (AnyGame, usize) {
    (game.duplicate(), view.trail().1)
}
