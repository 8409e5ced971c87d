//! From stored events back to a game. No limit on new requests is checked here, since it may have been tightened.

use super::event::{Change, State};
use super::time::time;
use crate::engine::ladders::{self, Jump, Outcome, Player, Roll, Roller};
use crate::engine::snake::{self, Path, Slither};
use crate::engine::{AnyGame, Command, EndReason, Event, Phase, ReplayError, Setup, Time};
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
    let (game, made) = match (game, &event) {
        (game, Event::Cancelled { reason, .. }) => game.cancel(end_reason(recorded).ok_or(ReplayError)?, reason),
        (AnyGame::Ladders(game), _) => return game.replay(&event, ladders_state(recorded)?).map(AnyGame::Ladders),
        (AnyGame::Snake(game), _) => return game.replay(&event, snake_state(recorded)?).map(AnyGame::Snake),
        // None of these asks a rule.
        (cancelled, Event::Erased(alias)) => cancelled.apply(&Command::MarkErasure(alias.clone()), Time::default()),
        (cancelled, Event::Imported) => cancelled.apply(&Command::Import, Time::default()),
        (AnyGame::LaddersCancelled(_) | AnyGame::SnakeCancelled(_), _) => return Err(ReplayError),
    };
    made.and(Ok(game)).or(Err(ReplayError))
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
    let (player, streak) = (state.current_player_id.as_str(), state.streak.unsigned_abs());
    Ok(match phase(event)? {
        Phase::Lobby => ladders::RecordedState::Lobby,
        Phase::Playing => ladders::RecordedState::Waiting { player, streak, deadline: time(state.turn_deadline) },
        Phase::Paused => ladders::RecordedState::Paused { player, streak },
        Phase::Finished => ladders::RecordedState::Finished {
            reason: end_reason(event).ok_or(ReplayError)?,
            ranks: state.players.iter().map(|player| player.rank.unsigned_abs()).collect(),
        },
    })
}

fn snake_state(event: &pb::Event) -> Result<snake::RecordedState, ReplayError> {
    let state = match &event.state {
        Some(State::Snake(state)) => state,
        Some(State::Ladders(_)) | None => return Err(ReplayError),
    };
    let (score, food) = (state.score.unsigned_abs(), state.food.as_ref().map(cell));
    Ok(snake::RecordedState { phase: phase(event)?, end_reason: end_reason(event), score, food })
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
