//! What spares a long game its replay: checkpoints in the store, and a savepoint in memory.

use std::sync::Arc;

use super::{LoadedGame, player_lines, read_header};
use crate::engine::{AnyGame, Time};
use crate::host::game::body_pieces::BodyPieces;
use crate::host::game::checkpoint::{CHECKPOINT_EVERY, Checkpoint};
use crate::proto::read_event;
use crate::store::{Identity, Record};

/// A game that is shorter than this loads in one read, and needs no savepoint.
const SAVEPOINT_EVERY: u32 = 256;

impl LoadedGame {
    /// The game at the last of its `checkpoints`, or `None` if they cannot be used. Without `with_requests`, it
    /// does not know their request ids, and is only fit to be read. `whole` is the record that the last one names.
    pub(crate) fn from_checkpoints(
        identity: Arc<Identity>,
        [header, whole]: &[Record; 2],
        checkpoints: &[Checkpoint],
        with_requests: bool,
    ) -> Option<Box<Self>> {
        let last = checkpoints.last()?;
        let (setup, origin) = read_header(&identity, header).ok()?;
        let players = read_event::players(&whole.decode(&identity).ok()?);
        let (engine, mark) =
            AnyGame::from_checkpoints(setup, players, checkpoints.iter().map(|saved| &*saved.engine)).ok()?;
        (engine.version() as usize == checkpoints.len() * CHECKPOINT_EVERY as usize).then_some(())?;
        let mut game = Self::new(identity, engine, origin);
        game.checkpoint_mark = mark;
        game.updated = Time::from_nanos(last.updated);
        game.finished = last.finished.map(Time::from_nanos);
        game.erased = last.erased;
        game.erased_seats = last.erased_seats;
        game.removals.0 = checkpoints.iter().flat_map(|saved| saved.removals.clone()).collect();
        game.steps = last.steps;
        game.longest_path = last.longest_path;
        game.players = player_lines(&game.engine);
        game.bases = last.read_bases(game.version())?;
        let requests = checkpoints.iter().map(|saved| if with_requests { &*saved.requests } else { &[] });
        game.requests.restore(&Vec::from_iter(requests), CHECKPOINT_EVERY);
        Some(game)
    }

    pub(super) fn make_checkpoint(&mut self) {
        let (engine, mark) = match self.engine.checkpoint(self.checkpoint_mark) {
            Ok(made) => made,
            Err(error) => return tracing::error!(%error, "a checkpoint cannot be made, so the game will load slowly"),
        };
        self.checkpoint_mark = mark;
        let checkpoint = Checkpoint {
            engine,
            requests: self.requests.checkpoint(),
            updated: self.updated.nanos(),
            steps: self.steps,
            longest_path: self.longest_path,
            bases: Checkpoint::write_bases(&self.bases),
            finished: self.finished.map(Time::nanos),
            erased: self.erased,
            erased_seats: self.erased_seats,
            removals: self.removals.since(self.version() - CHECKPOINT_EVERY),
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
                removals: self.removals.clone(),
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
}
