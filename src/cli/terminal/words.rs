//! Games and events in words.

use crate::cli::text::printable;
use crate::proto::event::{Change, State};
use crate::proto::{self as pb, EndReason, Phase, RollOutcome, Roller};

pub(super) const RESTORED: &str = "the server has lost the latest moves, so the game has gone back";

pub(super) fn name(state: &pb::LaddersState, id: &str) -> String {
    printable(state.players.iter().find(|player| player.id == id).map_or(id, |player| &player.name))
}

pub(super) fn event(event: &pb::Event) -> String {
    let who = |id: &str| match &event.state {
        Some(State::Ladders(state)) => name(state, id),
        Some(State::Snake(_)) | None => printable(id),
    };
    match &event.change {
        Some(Change::Rolled(rolled)) => roll(rolled, who),
        Some(Change::SnakeMoved(moved)) => {
            let state = match &event.state {
                Some(State::Snake(state)) => state.clone(),
                Some(State::Ladders(_)) | None => pb::SnakeState::default(),
            };
            let head = state.head.unwrap_or_default();
            let path: String = moved.path.chars().take(40).collect();
            format!("{}: row {}, column {}, score {}", printable(&path), head.row, head.col, state.score)
        }
        Some(Change::Steered(steered)) => format!("it will turn {}", printable(&steered.turns)),
        Some(Change::Joined(joined)) => {
            format!("{} joins", who(joined.player.as_ref().map_or("", |player| &player.id)))
        }
        Some(Change::Left(left)) if left.timed_out => format!("{} times out and is removed", who(&left.player_id)),
        Some(Change::Left(left)) => format!("{} leaves", who(&left.player_id)),
        Some(Change::TurnSkipped(skipped)) => format!("{} times out and loses the turn", who(&skipped.player_id)),
        Some(Change::Undone(_)) => "the last move is undone, with any by the server since".into(),
        Some(Change::Created(_)) => "the game is created".into(),
        Some(Change::Started(_)) => "the game starts".into(),
        Some(Change::Paused(_)) => "the game is paused".into(),
        Some(Change::Resumed(_)) => "the game goes on".into(),
        Some(Change::Imported(_)) => "the game is imported".into(),
        Some(Change::Cancelled(_)) if event.end_reason() == EndReason::Abandoned => "the game is abandoned".into(),
        Some(Change::Cancelled(cancelled)) => {
            let what = if cancelled.voided { "the result is withdrawn" } else { "the game is cancelled" };
            if cancelled.reason.is_empty() { what.into() } else { format!("{what}: {}", printable(&cancelled.reason)) }
        }
        Some(Change::Erased(erased)) => format!("a player is erased, and is now {}", printable(&erased.alias)),
        Some(Change::Deleted(_)) => "the game is deleted".into(),
        None => "something happens that this release does not know".into(),
    }
}

fn roll(rolled: &pb::Rolled, who: impl Fn(&str) -> String) -> String {
    let faces: Vec<String> = rolled.faces.iter().map(i32::to_string).collect();
    let late = if rolled.roller() == Roller::Timeout { " times out and" } else { "" };
    let path = match rolled.outcome() {
        RollOutcome::Overshot => format!("too far, stays on {}", rolled.to_cell),
        RollOutcome::NotEntered => "cannot enter".into(),
        RollOutcome::Forfeited => format!("one bonus too many, to {}", rolled.to_cell),
        RollOutcome::Moved | RollOutcome::JumpCycle | RollOutcome::Unspecified => {
            format!("{} → {}", rolled.from_cell, rolled.landed_cell)
        }
    };
    let jump = |jump: &pb::Jump| {
        format!(", {} to {}", if jump.to_cell > jump.from_cell { "up a ladder" } else { "down a snake" }, jump.to_cell)
    };
    let jumps: String = rolled.jumps.iter().map(jump).collect();
    let captures: String = rolled.captured_player_ids.iter().map(|id| [", captures ", &who(id)].concat()).collect();
    let again = if rolled.extra_turn { ", rolls again" } else { "" };
    format!("{}{late} rolls {}: {path}{jumps}{captures}{again}", who(&rolled.player_id), faces.join("+"))
}

/// Where the game stands.
pub(in crate::cli) fn standing(game: &pb::Game) -> String {
    let ending = match game.end_reason() {
        EndReason::Unspecified | EndReason::ReachedLastCell => "",
        EndReason::PlayersLeft => " (the players left)",
        EndReason::MoveLimit => " (the move limit)",
        EndReason::HitWall => " (it hit the wall)",
        EndReason::HitSelf => " (it bit itself)",
        EndReason::GridFull => " (it fills the grid)",
        EndReason::Cancelled => " (it was cancelled)",
        EndReason::Abandoned => " (it was abandoned)",
    };
    match (game.phase(), &game.state) {
        (Phase::Lobby, _) => format!("waiting for players in the game {}", printable(&game.game_id)),
        (Phase::Paused, _) => "paused".into(),
        (Phase::Playing, Some(pb::game::State::Ladders(state))) => {
            format!("{} to roll", name(state, &state.current_player_id))
        }
        (Phase::Playing, Some(pb::game::State::Snake(state))) => format!("score {}", state.score),
        (_, Some(pb::game::State::Snake(state))) => format!("game over with a score of {}{ending}", state.score),
        (_, Some(pb::game::State::Ladders(state))) if !state.winner_id.is_empty() => {
            format!("{} wins{ending}", name(state, &state.winner_id))
        }
        (_, Some(pb::game::State::Ladders(_)) | None) => format!("game over{ending}"),
    }
}
