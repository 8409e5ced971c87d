//! What a request makes of a game, apart from the engine's rules: its checks, and repeats, reads and deletions.

use std::sync::Arc;

use super::job::{Creation, WriteOutcome};
use crate::engine::{AnyView, Command, Phase, Reason, Time};
use crate::host::game::{EarlierRecords, LoadedGame, Lookup, Projection, ReadResult, Slot, could_have_made};
use crate::host::{Error, Result};
use crate::proto as pb;
use crate::proto::request::{ChangeRequest, Reach};
use crate::proto::time::timestamp;
use crate::store::{Action, Identity, Record, Write};

/// From this many events and steps on, a game takes no call that could make it longer without end.
const MAX_LENGTH: u32 = 2_000_000;

/// The checks that come before the rules, in the order that the API promises.
pub(super) fn check_change(game: &LoadedGame, request: &ChangeRequest, earlier: &EarlierRecords) -> Result<Lookup> {
    let (identity, reach) = (game.identity(), request.reach.as_deref());
    if reach.is_some_and(|reach| !reach.has(identity.uid.0, &identity.group)) {
        return Err(Error::TokenScope);
    }
    let lookup = earlier.look_up(game, &request.retry, |event| could_have_made(&request.command, event))?;
    if matches!(lookup, Lookup::New) {
        // Only now, so that one who has left a lobby can repeat that call.
        if reach.is_some_and(|reach| !reach.is_seated(game.players())) {
            return Err(Error::TokenScope);
        }
        if let (Some(Reach::Game { since, .. }), Command::Join(player)) = (reach, &request.command)
            && game.removed_at(player.id()) > Some(*since)
        {
            return Err(Error::TokenRevoked);
        }
        check_version(request.expected_version, game.version())?;
        check_length(game, &request.command)?;
        check_snake_player(game, request.snake_player.as_deref())?;
    }
    Ok(lookup)
}

/// A game that cannot move at all says that first.
fn check_snake_player(game: &LoadedGame, named: Option<&str>) -> Result<()> {
    match (game.engine().view(), named) {
        (AnyView::Snake(snake), Some(player)) if snake.phase() == Phase::Playing && player != snake.player_id() => {
            Err(Reason::PlayerNotFound(player.into()).into())
        }
        _ => Ok(()),
    }
}

pub(super) fn check_length(game: &LoadedGame, command: &Command) -> Result<()> {
    let can_go_on_for_ever = matches!(command, Command::Undo(_) | Command::Pause | Command::Join(_));
    if can_go_on_for_ever && game.length() >= MAX_LENGTH {
        return Err(Error::LimitExceeded(
            "the game has reached the limit of 2,000,000 events and steps; play it to its end",
        ));
    }
    Ok(())
}

fn check_version(expected: Option<u64>, current: u32) -> Result<()> {
    if expected.is_none_or(|expected| expected == u64::from(current)) {
        Ok(())
    } else {
        Err(Error::VersionMismatch { current })
    }
}

/// A creation whose id is taken. `None` if it must wait for earlier records.
pub(super) fn create_again(
    game: &LoadedGame,
    creation: &Creation,
    earlier: &EarlierRecords,
) -> Result<Option<WriteOutcome>> {
    let Write { game: ours, records, action, .. } = &creation.write;
    let has_the_same_spec = |event: &pb::Event| {
        let created = records.get(1).filter(|_| *action == Action::Publish { feed_from: 1 });
        created.is_some_and(|created| created.decode(ours).is_ok_and(|ours: pb::Event| ours.change == event.change))
    };
    match earlier.look_up(game, &creation.retry, has_the_same_spec)? {
        Lookup::Unread => Ok(None),
        Lookup::New => Err(Error::Exists(ours.id.clone())),
        Lookup::Repeat(version, _) => Ok(Some(WriteOutcome::Duplicate { identity: game.identity().clone(), version })),
    }
}

pub(super) fn read(game: &mut LoadedGame, projection: Projection, version: Option<u64>) -> ReadResult {
    let projection = if check_version(version, game.version()).is_ok() { projection } else { Projection::Nothing };
    ReadResult {
        identity: game.identity().clone(),
        version: game.version(),
        finished: game.has_finished(),
        erased: game.erased(),
        players: game.players().clone(),
        projected: projection.of(game),
    }
}

pub(super) fn deletion(slot: &Slot, uid: &str, expected_version: Option<u64>, now: Time) -> Result<Write> {
    let identity: &Arc<Identity> = slot.identity();
    if !identity.matches_uid(uid) {
        return Err(Error::gone(identity));
    }
    check_version(expected_version, slot.version())?;
    let mut event = match slot {
        Slot::Loaded(game) => game.deleted_event(now),
        Slot::Corrupt { .. } => {
            let change = Some(pb::event::Change::Deleted(pb::Deleted {}));
            pb::Event { time: Some(timestamp(now)), change, ..pb::Event::default() }
        }
    };
    let version = slot.version() + 1;
    event.version = version.into();
    let records = vec![Record::seal(identity, version, 0, &event)];
    Ok(Write {
        shown: vec![identity.show(&event)],
        finishes: Vec::from_iter((event.phase() == pb::Phase::Finished).then_some(version)),
        seats: identity.queue.map(|_| Vec::new()),
        ..Write::new(identity.clone(), Action::Delete, records)
    })
}
