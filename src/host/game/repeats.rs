//! Tells a repeated request from a new one, and gives both the same answer.

use bytes::Bytes;

use super::LoadedGame;
use crate::engine::{AnyView, Command};
use crate::host::{Error, Result};
use crate::proto::event::Change;
use crate::proto::request::Retry;
use crate::proto::{self as pb, read_spec};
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
        if let (Some(Change::SnakeMoved(_) | Change::Steered(_)), Some(pb::event::State::Snake(state))) =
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
            if event.request_id == retry.request_id && owner(game, &event) == retry.owner.as_deref() {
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
    let Some(made_by) = command_of(event) else { return false };
    match command {
        Command::Roll(None) => matches!(made_by, Command::Roll(_)),
        Command::Undo(_) => matches!(made_by, Command::Undo(_)),
        // Steps after the end or after a first one on the clock were dropped, as were those that made no turn.
        Command::Slither(asked) => match (made_by, &event.change) {
            (Command::Slither(_), Some(Change::Steered(_))) => true,
            (Command::Slither(taken), _) if is_cut_short(event) => asked.steps().starts_with(taken.steps()),
            (made_by, _) => made_by == *command,
        },
        _ => made_by == *command,
    }
}

fn is_cut_short(event: &pb::Event) -> bool {
    event.phase() == pb::Phase::Finished || event.snake().is_some_and(|state| state.step_deadline.is_some())
}

/// As [`Retry::owner`], for the request that made this event.
pub(super) fn owner<'a>(game: &'a LoadedGame, event: &'a pb::Event) -> Option<&'a str> {
    match (event.change.as_ref().filter(|_| event.by_token)?, game.engine().view()) {
        (Change::Joined(joined), _) => Some(&joined.player.as_ref()?.id),
        (Change::Left(pb::Left { player_id, .. }) | Change::Rolled(pb::Rolled { player_id, .. }), _) => Some(player_id),
        (Change::SnakeMoved(_) | Change::Steered(_), AnyView::Snake(snake)) => Some(&snake.setup().player_id),
        _ => None,
    }
}

/// The call that makes such an event. `None` for the server's own.
pub(super) fn command_of(event: &pb::Event) -> Option<Command> {
    Some(match event.change.as_ref()? {
        Change::Joined(joined) => Command::Join(read_spec::player(joined.player.as_ref()?).ok()?),
        Change::Left(left) if !left.timed_out => Command::Leave(left.player_id.clone()),
        Change::Started(started) => Command::Start(started.entropy.clone()),
        Change::Paused(_) => Command::Pause,
        Change::Resumed(_) => Command::Resume,
        Change::Rolled(rolled) if rolled.roller() == pb::Roller::Caller => {
            Command::Roll(Some(rolled.player_id.clone()))
        }
        Change::SnakeMoved(moved) if !moved.timed_out => Command::Slither(moved.path.parse().ok()?),
        Change::Steered(steered) => Command::Slither(steered.turns.parse().ok()?),
        Change::Undone(_) => Command::Undo(None),
        Change::Cancelled(cancelled) if event.end_reason() != pb::EndReason::Abandoned => {
            Command::Cancel(cancelled.reason.clone())
        }
        Change::Created(_)
        | Change::Rolled(_)
        | Change::Left(_)
        | Change::TurnSkipped(_)
        | Change::SnakeMoved(_)
        | Change::Cancelled(_)
        | Change::Imported(_)
        | Change::Erased(_)
        | Change::Deleted(_) => return None,
    })
}
