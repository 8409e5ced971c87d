//! From stored events back to a game. No limit on new requests is checked here, since it may have been tightened.

use super::event::{Change, State};
use super::time::time;
use crate::engine::ladders::{self, Jump, Outcome, Player, Roll, Roller};
use crate::engine::snake::{self, Path, Slither, Turns};
use crate::engine::{AnyGame, EndReason, Event, Phase, ReplayError, Setup};
use crate::proto as pb;

/// The game as its `created` event left it.
pub(crate) fn restore(setup: Setup, created: &pb::Event) -> Result<AnyGame, ReplayError> {
    match setup {
        Setup::Ladders(setup) => ladders::AnyGame::restore(setup, ladders_state(created)?).map(AnyGame::Ladders),
        Setup::Snake(setup) => snake::AnyGame::restore(setup, snake_state(created)?).map(AnyGame::Snake),
    }
}

/// The game as one more event left it.
pub(crate) fn replay(game: AnyGame, recorded: &pb::Event) -> Result<AnyGame, ReplayError> {
    let event = event(recorded.change.as_ref().ok_or(ReplayError)?)?;
    match game {
        AnyGame::Ladders(game) => game.replay(&event, ladders_state(recorded)?).map(AnyGame::Ladders),
        AnyGame::Snake(game) => game.replay(&event, snake_state(recorded)?).map(AnyGame::Snake),
    }
}

fn event(change: &Change) -> Result<Event, ReplayError> {
    Ok(match change {
        Change::Joined(joined) => Event::Joined(player(joined.player.as_ref().ok_or(ReplayError)?)),
        Change::Left(left) => Event::Left { player: left.player_id.as_str().into(), timed_out: left.timed_out },
        Change::Started(started) => Event::Started { entropy: started.entropy.clone() },
        Change::Paused(_) => Event::Paused,
        Change::Resumed(_) => Event::Resumed,
        Change::Rolled(rolled) => Event::Rolled(roll(rolled)?),
        Change::TurnSkipped(skipped) => Event::TurnSkipped { player: skipped.player_id.as_str().into() },
        Change::SnakeMoved(moved) => Event::SnakeMoved(Slither {
            path: Path::of_any_length(&moved.path).or(Err(ReplayError))?,
            heads: moved.heads.iter().map(cell).collect(),
            timed_out: moved.timed_out,
        }),
        Change::Steered(steered) => Event::Steered(turns(&steered.turns)?),
        Change::Undone(undone) => Event::Undone {
            move_version: undone.move_version.try_into().or(Err(ReplayError))?,
            restored_tail: undone.restored_tail.iter().map(cell).collect(),
        },
        Change::Imported(_) => Event::Imported,
        Change::Erased(erased) => Event::Erased(erased.alias.clone()),
        Change::Cancelled(cancelled) => Event::Cancelled { reason: cancelled.reason.clone(), voided: cancelled.voided },
        Change::Created(_) | Change::Deleted(_) => return Err(ReplayError),
    })
}

fn roll(rolled: &pb::Rolled) -> Result<Roll, ReplayError> {
    Ok(Roll {
        player: rolled.player_id.as_str().into(),
        roller: match rolled.roller() {
            pb::Roller::Caller => Roller::Caller,
            pb::Roller::Bot => Roller::Bot,
            pb::Roller::Timeout => Roller::Timeout,
            pb::Roller::Unspecified => return Err(ReplayError),
        },
        faces: rolled.faces.iter().map(|face| face.unsigned_abs()).collect(),
        outcome: match rolled.outcome() {
            pb::RollOutcome::Moved => Outcome::Moved,
            pb::RollOutcome::Overshot => Outcome::Overshot,
            pb::RollOutcome::NotEntered => Outcome::NotEntered,
            pb::RollOutcome::Forfeited => Outcome::Forfeited,
            pb::RollOutcome::JumpCycle => Outcome::JumpCycle,
            pb::RollOutcome::Unspecified => return Err(ReplayError),
        },
        from: rolled.from_cell.unsigned_abs(),
        landed: rolled.landed_cell.unsigned_abs(),
        jumps: rolled
            .jumps
            .iter()
            .map(|j| Jump { from: j.from_cell.unsigned_abs(), to: j.to_cell.unsigned_abs() })
            .collect(),
        to: rolled.to_cell.unsigned_abs(),
        captured: rolled.captured_player_ids.iter().map(|id| id.as_str().into()).collect(),
        extra_turn: rolled.extra_turn,
    })
}

fn ladders_state(event: &pb::Event) -> Result<ladders::RecordedState<'_>, ReplayError> {
    let state = match &event.state {
        Some(State::Ladders(state)) => state,
        Some(State::Snake(_)) | None => return Err(ReplayError),
    };
    let phase = phase(event)?;
    let ranked = state.players.iter().filter(|_| phase == Phase::Finished);
    Ok(ladders::RecordedState {
        phase,
        end_reason: end_reason(event),
        player: &state.current_player_id,
        streak: state.streak.unsigned_abs(),
        deadline: time(state.turn_deadline.or(state.start_deadline)),
        idle_deadline: time(event.idle_deadline),
        ranks: ranked.map(|player| player.rank.unsigned_abs()).collect(),
    })
}

fn snake_state(event: &pb::Event) -> Result<snake::RecordedState, ReplayError> {
    let state = match &event.state {
        Some(State::Snake(state)) => state,
        Some(State::Ladders(_)) | None => return Err(ReplayError),
    };
    Ok(snake::RecordedState {
        phase: phase(event)?,
        end_reason: end_reason(event),
        score: state.score.unsigned_abs(),
        food: state.food.as_ref().map(cell),
        turns: turns(&state.turns)?,
        step_deadline: time(state.step_deadline),
        idle_deadline: time(event.idle_deadline),
    })
}

fn turns(letters: &str) -> Result<Turns, ReplayError> {
    let mut turns = Turns::default();
    let path = Path::of_any_length(letters).or(Err(ReplayError))?;
    path.steps().iter().all(|turn| turns.push(*turn)).then_some(turns).ok_or(ReplayError)
}

fn phase(event: &pb::Event) -> Result<Phase, ReplayError> {
    match event.phase() {
        pb::Phase::Lobby => Ok(Phase::Lobby),
        pb::Phase::Playing => Ok(Phase::Playing),
        pb::Phase::Paused => Ok(Phase::Paused),
        pb::Phase::Finished => Ok(Phase::Finished),
        pb::Phase::Unspecified => Err(ReplayError),
    }
}

fn end_reason(event: &pb::Event) -> Option<EndReason> {
    match event.end_reason() {
        pb::EndReason::Unspecified => None,
        pb::EndReason::ReachedLastCell => Some(EndReason::ReachedLastCell),
        pb::EndReason::PlayersLeft => Some(EndReason::PlayersLeft),
        pb::EndReason::MoveLimit => Some(EndReason::MoveLimit),
        pb::EndReason::HitWall => Some(EndReason::HitWall),
        pb::EndReason::HitSelf => Some(EndReason::HitSelf),
        pb::EndReason::GridFull => Some(EndReason::GridFull),
        pb::EndReason::Cancelled => Some(EndReason::Cancelled),
        pb::EndReason::Abandoned => Some(EndReason::Abandoned),
    }
}

/// Those who are seated after the event.
pub(crate) fn players(event: &pb::Event) -> Vec<Player> {
    event.players().iter().map(|player| Player::from_stored(&player.id, &player.name, player.bot)).collect()
}

pub(super) fn player(stored: &pb::Player) -> Player {
    Player::from_stored(&stored.id, &stored.name, stored.bot)
}

pub(crate) fn cell(cell: &pb::Cell) -> snake::Cell {
    snake::Cell { row: cell.row.unsigned_abs(), col: cell.col.unsigned_abs() }
}
