//! Tells a repeated request from a new one, and gives both the same answer.

use bytes::Bytes;

use super::LoadedGame;
use super::verifier::command_of;
use crate::engine::Command;
use crate::host::{Error, Result};
use crate::proto as pb;
use crate::proto::request::Retry;
use crate::store::{Record, Uid};

/// A stored event, as it is answered.
#[derive(Debug)]
pub(crate) struct Written {
    /// The encoded `Event`.
    pub(crate) event: Bytes,
    /// For a move of Snake: the score, or -1 if the snake died.
    pub(crate) score: Option<i32>,
}

impl Written {
    /// `shown` is `event`, encoded with its envelope.
    pub(crate) fn new(shown: Bytes, event: &pb::Event) -> Self {
        let mut score = None;
        if let (Some(pb::event::Change::SnakeMoved(_)), Some(pb::event::State::Snake(state))) =
            (&event.change, &event.state)
        {
            let died = matches!(event.end_reason(), pb::EndReason::HitWall | pb::EndReason::HitSelf);
            score = Some(if died { -1 } else { state.score });
        }
        Self { event: shown, score }
    }
}

/// The records that a request's id may have made, whole, as far as they have been read.
#[derive(Default)]
pub(crate) struct EarlierRecords(Vec<(Uid, Record)>);

/// Whether a request has been made before.
pub(crate) enum Lookup {
    New,
    /// It cannot be told until more records have been read.
    Unread,
    /// With the version that it made, and its first answer.
    Repeat(u32, Written),
}

impl EarlierRecords {
    pub(crate) fn add(&mut self, uid: Uid, record: Record) {
        self.0.push((uid, record));
    }

    fn get(&self, game: &LoadedGame, version: u32) -> Option<&Record> {
        let is_wanted = |(uid, record): &&(Uid, Record)| *uid == game.identity().uid && record.version == version;
        self.0.iter().find(is_wanted).map(|(_, record)| record)
    }

    /// The versions whose records must be added before `request_id` can be looked up.
    pub(crate) fn unread(&self, game: &LoadedGame, request_id: &str) -> impl Iterator<Item = u32> {
        game.candidates(request_id).into_iter().filter(|version| self.get(game, *version).is_none())
    }

    /// It is an error if another request has used the id. A save file keeps no digests, so for an
    /// imported event `fits` decides whether the request is the same.
    pub(crate) fn look_up(
        &self,
        game: &LoadedGame,
        retry: &Retry,
        fits: impl FnOnce(&pb::Event) -> bool,
    ) -> Result<Lookup> {
        let identity = game.identity();
        let corrupt = |damage| Error::corrupt(identity, damage);
        for version in game.candidates(&retry.request_id) {
            let Some(record) = self.get(game, version) else { return Ok(Lookup::Unread) };
            let event: pb::Event = record.decode(identity).map_err(corrupt)?;
            if event.request_id == retry.request_id {
                let (digest, _) = record.open_whole(identity).map_err(corrupt)?;
                let is_same = digest == retry.digest || (digest == 0 && fits(&event));
                return if is_same {
                    Ok(Lookup::Repeat(version, Written::new(identity.show(&event), &event)))
                } else {
                    Err(Error::RequestIdReused)
                };
            }
        }
        Ok(Lookup::New)
    }
}

pub(crate) fn could_have_made(command: &Command, event: &pb::Event) -> bool {
    let Some(made_by) = event.change.as_ref().and_then(command_of) else { return false };
    match command {
        Command::Roll(None) => matches!(made_by, Command::Roll(_)),
        Command::Undo(_) => matches!(made_by, Command::Undo(_)),
        // Steps after the end were dropped.
        Command::Slither(asked) if event.phase() == pb::Phase::Finished => {
            matches!(made_by, Command::Slither(taken) if asked.steps().starts_with(taken.steps()))
        }
        Command::Join(_)
        | Command::Leave(_)
        | Command::Start(_)
        | Command::Pause
        | Command::Resume
        | Command::Roll(Some(_))
        | Command::Slither(_)
        | Command::TimeOut
        | Command::Import => made_by == *command,
    }
}
