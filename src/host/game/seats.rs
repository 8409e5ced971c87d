//! Who is still in a game: seated in its lobby, or in play. FindGame and ErasePlayer ask.

use super::LoadedGame;
use crate::engine::AnyView;
use crate::proto::event::Change;
use crate::proto::{self as pb, write_event};
use crate::store::{Identity, Record};

/// The people who sit in the game's lobby, or are in play.
pub(crate) fn still_in(game: &LoadedGame) -> Vec<String> {
    match game.engine().view() {
        AnyView::Ladders(game) => people_in(write_event::phase(game.phase()), &write_event::players(game)),
        AnyView::Snake(_) => Vec::new(),
    }
}

pub(super) fn people_in(phase: pb::Phase, players: &[pb::PlayerState]) -> Vec<String> {
    players.iter().filter(|player| !player.bot && is_in(phase, player)).map(|player| player.id.clone()).collect()
}

fn is_in(phase: pb::Phase, player: &pb::PlayerState) -> bool {
    phase != pb::Phase::Finished && !player.left && player.rank == 0
}

/// For a player whom the game has seated at some time: returns true if they sit in its lobby, or are in play.
pub(super) fn is_still_in(game: &LoadedGame, player: &str) -> bool {
    match game.engine().view() {
        AnyView::Ladders(game) => is_among(write_event::phase(game.phase()), &write_event::players(game), player),
        AnyView::Snake(_) => !game.has_finished(),
    }
}

/// Returns true if the player is still in an unfinished game, by its `latest` record, which must be whole.
pub(crate) fn shows_still_in(identity: &Identity, latest: &Record, player: &str) -> bool {
    let is_in = |event: pb::Event| event.snake().is_some() || is_among(event.phase(), event.players(), player);
    latest.decode(identity).is_ok_and(is_in)
}

fn is_among(phase: pb::Phase, players: &[pb::PlayerState], id: &str) -> bool {
    players.iter().any(|player| player.id == id && is_in(phase, player))
}

/// Returns false for most moves, which so write nothing for FindGame.
pub(super) fn may_change_seats(event: &pb::Event) -> bool {
    match &event.change {
        _ if event.phase() == pb::Phase::Finished => true,
        Some(Change::Rolled(rolled)) => {
            event.players().iter().any(|player| player.rank > 0 && player.id == rolled.player_id)
        }
        Some(
            Change::TurnSkipped(_) | Change::Erased(_) | Change::Started(_) | Change::Paused(_) | Change::Resumed(_),
        ) => false,
        _ => true,
    }
}
