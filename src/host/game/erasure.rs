//! The `erased` event, and the write that carries it.

use super::rename::rename_event;
use super::seats::is_still_in;
use super::summary::summary_after;
use super::{LoadedGame, Recorded, add_to_write};
use crate::engine::{Event, Time};
use crate::host::{Error, Result, World};
use crate::proto::request::Retry;
use crate::store::{Action, Record, Renaming, Trace, Write};

/// With the prefix, an alias is shorter than a UUID.
const ALIAS_BYTES: usize = 8;

pub(crate) fn draw_alias(world: &World) -> String {
    format!("erased-{}", hex::encode(world.draw::<ALIAS_BYTES>()))
}

/// Returns false if the game is no longer what `trace` found, so that it may not name the player any more.
pub(crate) fn is_erasable(game: &LoadedGame, trace: &Trace, player: &str) -> Result<bool> {
    if game.identity().uid != trace.game.uid || game.erased() > trace.latest {
        return Ok(false);
    }
    if is_still_in(game, player) { Err(Error::PlayerInGame(game.identity().id.clone())) } else { Ok(true) }
}

/// It uses the game up, which still knows the player by their id. Loading it again gives it the alias.
pub(crate) fn erasure(game: Box<LoadedGame>, player: &str, alias: &str, now: Time) -> Result<Write> {
    let (game, recorded) = game.change(|game, now| game.mark(Event::Erased(alias.into()), now), &Retry::default(), now);
    let mut event = recorded?.event;
    let renaming = Renaming { player: player.into(), alias: alias.into(), version: game.version() };
    rename_event(&mut event, &renaming);
    let identity = game.identity().clone();
    let shown = identity.show(&event);
    let record = Record::seal_shown(&identity, renaming.version, 0, &shown);
    let mut write = Write {
        summary: summary_after(&event),
        renaming: Some(Box::new(renaming)),
        ..Write::new(identity, Action::Append, Vec::new())
    };
    add_to_write(&mut write, &game, Recorded { event, shown, record });
    Ok(write)
}
