//! From the engine's events and views to protobuf.

use sha2::{Digest, Sha256};

use super::event::{Change, State};
use super::time::timestamp;
use super::write_spec::{self, cell, numbers};
use crate::engine::ladders::{self, Outcome, Roll, Roller};
use crate::engine::{AnyGame, AnyView, EndReason, Event, Phase, Time, snake};
use crate::proto as pb;

/// The event that has just made `game` what it is, less the fields that never change in a game.
pub(crate) fn event(game: &AnyGame, change: Change, time: Time) -> pb::Event {
    pb::Event {
        version: game.version().into(),
        time: Some(timestamp(time)),
        phase: phase(game.phase()).into(),
        end_reason: end_reason(game.end_reason()).into(),
        state: Some(match game.view() {
            AnyView::Ladders(game) => State::Ladders(ladders_state(game)),
            AnyView::Snake(game) => State::Snake(snake_state(game)),
        }),
        change: Some(change),
        idle_deadline: game.idle_deadline().map(timestamp),
        ..pb::Event::default()
    }
}

/// What the engine knows of a `Game`. The host adds the ids, the spec, the times, the fairness and a snake's body.
pub(crate) fn game(game: &AnyGame) -> pb::Game {
    let state = match game.view() {
        AnyView::Ladders(game) => pb::game::State::Ladders(ladders_state(game)),
        AnyView::Snake(game) => pb::game::State::Snake(snake_state(game)),
    };
    pb::Game {
        version: game.version().into(),
        phase: phase(game.phase()).into(),
        end_reason: end_reason(game.end_reason()).into(),
        state: Some(state),
        idle_deadline: game.idle_deadline().map(timestamp),
        ..pb::Game::default()
    }
}

/// The proof of the dice as far as it may be shown: the seed only once the game has finished.
pub(crate) fn fairness(game: &AnyGame) -> pb::Fairness {
    let seed = &game.options().seed;
    pb::Fairness {
        commitment: hex::encode(Sha256::digest(seed)),
        entropy: match game.view() {
            AnyView::Ladders(game) => game.entropy().into(),
            AnyView::Snake(_) => String::new(),
        },
        seed: if game.phase() == Phase::Finished { seed.clone() } else { String::new() },
    }
}

/// `spec` gives the game's spec as replies show it.
pub(crate) fn change(event: Event, spec: impl FnOnce() -> pb::GameSpec) -> Change {
    match event {
        Event::Joined(player) => Change::Joined(pb::Joined { player: Some(write_spec::player(&player)) }),
        Event::Left { player, timed_out } => Change::Left(pb::Left { player_id: (*player).into(), timed_out }),
        Event::Started { entropy } => Change::Started(pb::Started { entropy }),
        Event::Paused => Change::Paused(pb::Paused {}),
        Event::Resumed => Change::Resumed(pb::Resumed {}),
        Event::Rolled(roll) => Change::Rolled(rolled(&roll)),
        Event::TurnSkipped { player } => Change::TurnSkipped(pb::TurnSkipped { player_id: (*player).into() }),
        Event::SnakeMoved(slither) => Change::SnakeMoved(pb::SnakeMoved {
            path: slither.path.to_string(),
            heads: slither.heads.into_iter().map(cell).collect(),
            timed_out: slither.timed_out,
        }),
        Event::Steered(turns) => Change::Steered(pb::Steered { turns: turns.to_string() }),
        Event::Undone { move_version, restored_tail } => Change::Undone(pb::Undone {
            move_version: move_version.into(),
            restored_tail: restored_tail.into_iter().map(cell).collect(),
        }),
        Event::Imported => Change::Imported(pb::Imported { spec: Some(spec()) }),
        Event::Erased(alias) => Change::Erased(pb::Erased { alias }),
        Event::Cancelled { reason, voided } => Change::Cancelled(pb::Cancelled { reason, voided }),
    }
}

fn rolled(roll: &Roll) -> pb::Rolled {
    pb::Rolled {
        player_id: (*roll.player).into(),
        roller: match roll.roller {
            Roller::Caller => pb::Roller::Caller,
            Roller::Bot => pb::Roller::Bot,
            Roller::Timeout => pb::Roller::Timeout,
        }
        .into(),
        faces: numbers(&roll.faces),
        total: roll.total() as i32,
        outcome: match roll.outcome {
            Outcome::Moved => pb::RollOutcome::Moved,
            Outcome::Overshot => pb::RollOutcome::Overshot,
            Outcome::NotEntered => pb::RollOutcome::NotEntered,
            Outcome::Forfeited => pb::RollOutcome::Forfeited,
            Outcome::JumpCycle => pb::RollOutcome::JumpCycle,
        }
        .into(),
        from_cell: roll.from as i32,
        landed_cell: roll.landed as i32,
        jumps: roll
            .jumps
            .iter()
            .map(|jump| pb::Jump { from_cell: jump.from as i32, to_cell: jump.to as i32 })
            .collect(),
        to_cell: roll.to as i32,
        captured_player_ids: roll.captured.iter().map(|id| (**id).into()).collect(),
        extra_turn: roll.extra_turn,
    }
}

fn ladders_state(view: ladders::View<'_>) -> pb::LaddersState {
    let id = |player: Option<&ladders::Player>| player.map(|player| player.id().to_owned()).unwrap_or_default();
    pb::LaddersState {
        players: players(view),
        current_player_id: id(view.current_player()),
        turn_deadline: view.deadline().map(timestamp),
        streak: view.streak() as i32,
        winner_id: id(view.winner()),
        move_count: view.move_count() as i32,
        start_deadline: view.start_deadline().map(timestamp),
    }
}

pub(crate) fn players(view: ladders::View<'_>) -> Vec<pb::PlayerState> {
    let player_state = |token: ladders::Token<'_>| pb::PlayerState {
        id: token.player.id().into(),
        name: token.player.name().into(),
        bot: token.player.is_bot(),
        seat: token.seat as i32,
        cell: token.cell as i32,
        rank: token.rank.unwrap_or(0) as i32,
        left: token.left,
        missed_turns: token.missed_turns as i32,
    };
    view.tokens().map(player_state).collect()
}

fn snake_state(view: snake::View<'_>) -> pb::SnakeState {
    pb::SnakeState {
        head: Some(cell(view.head())),
        length: view.body().len() as i32,
        score: view.score() as i32,
        food: view.food().map(cell),
        move_count: view.move_count() as i32,
        step_deadline: view.step_deadline().map(timestamp),
        turns: view.turns().to_string(),
        player_id: view.player_id().into(),
    }
}

pub(crate) fn phase(phase: Phase) -> pb::Phase {
    match phase {
        Phase::Lobby => pb::Phase::Lobby,
        Phase::Playing => pb::Phase::Playing,
        Phase::Paused => pb::Phase::Paused,
        Phase::Finished => pb::Phase::Finished,
    }
}

fn end_reason(reason: Option<EndReason>) -> pb::EndReason {
    match reason {
        None => pb::EndReason::Unspecified,
        Some(EndReason::ReachedLastCell) => pb::EndReason::ReachedLastCell,
        Some(EndReason::PlayersLeft) => pb::EndReason::PlayersLeft,
        Some(EndReason::MoveLimit) => pb::EndReason::MoveLimit,
        Some(EndReason::HitWall) => pb::EndReason::HitWall,
        Some(EndReason::HitSelf) => pb::EndReason::HitSelf,
        Some(EndReason::GridFull) => pb::EndReason::GridFull,
        Some(EndReason::Cancelled) => pb::EndReason::Cancelled,
        Some(EndReason::Abandoned) => pb::EndReason::Abandoned,
    }
}
