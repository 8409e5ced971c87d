//! Loads a game from recorded outcomes. It asks neither the rules nor the dice, so that correcting
//! a rule cannot make a stored game unreadable.

use super::parts::State;
use crate::engine::ladders::table::{Table, Turn};
use crate::engine::ladders::{AnyGame, Setup, capacity};
use crate::engine::{EndReason, Event, Phase, ReplayError, Time};

/// What the rules made of an event when it happened.
#[derive(Debug)]
pub(crate) struct RecordedState<'a> {
    pub(crate) phase: Phase,
    pub(crate) end_reason: Option<EndReason>,
    /// Whose turn it is.
    pub(crate) player: &'a str,
    pub(crate) streak: u32,
    /// Of the turn, or of the lobby's wait.
    pub(crate) deadline: Option<Time>,
    pub(crate) idle_deadline: Option<Time>,
    /// In seat order, if the game has finished.
    pub(crate) ranks: Vec<u32>,
}

impl AnyGame {
    /// The game as it was created.
    pub(crate) fn restore(setup: Setup, recorded: RecordedState<'_>) -> Result<Self, ReplayError> {
        settle(Table::new(setup), None, recorded)
    }

    /// The game after one more recorded event.
    pub(crate) fn replay(self, event: &Event, recorded: RecordedState<'_>) -> Result<Self, ReplayError> {
        ReplayError::unless(
            !matches!(self, Self::Cancelled(_)) || matches!(event, Event::Imported | Event::Erased(_)),
        )?;
        let turn = self.view().turn;
        let mut table = self.into_table();
        let open_turn = record(&mut table, turn, event)?;
        settle(table, open_turn, recorded)
    }
}

/// Makes `event` so, and returns the turn that it leaves open, if any.
fn record(table: &mut Table, turn: Option<Turn>, event: &Event) -> Result<Option<Turn>, ReplayError> {
    match event {
        Event::Joined(player) => {
            ReplayError::unless(table.seats.len() < capacity::SEATS)?;
            table.record_join(player.clone());
        }
        Event::Left { player, timed_out } => match turn {
            Some(_) => table.record_leave(find(table, player)?, *timed_out),
            None => table.record_withdrawal(find(table, player)?),
        },
        Event::Started { entropy } => {
            ReplayError::unless(turn.is_none())?;
            table.record_start(entropy);
        }
        Event::Paused | Event::Resumed | Event::Imported | Event::Erased(_) | Event::Cancelled { .. } => {
            table.record_event()
        }
        Event::Rolled(roll) => {
            let turn = turn.ok_or(ReplayError)?;
            ReplayError::unless(roll.to <= table.setup.course.board().last_cell())?;
            ReplayError::unless(roll.faces.len() <= capacity::DICE)?;
            table.record_roll(turn, roll);
            return Ok(roll.extra_turn.then_some(turn));
        }
        Event::TurnSkipped { .. } => {
            table.record_skip(turn.ok_or(ReplayError)?);
            return Ok(None);
        }
        Event::Undone { move_version, .. } => {
            let target = table.undo_log.latest_by_caller().filter(|target| target.version == *move_version);
            return Ok(Some(table.record_undo(target.ok_or(ReplayError)?)));
        }
        Event::SnakeMoved(_) | Event::Steered(_) => return Err(ReplayError),
    }
    Ok(turn)
}

fn settle(mut table: Box<Table>, open_turn: Option<Turn>, recorded: RecordedState<'_>) -> Result<AnyGame, ReplayError> {
    let RecordedState { phase, end_reason, player, streak, deadline, idle_deadline, ranks } = recorded;
    table.idle_deadline = idle_deadline;
    let turn = || {
        let seat = find(&table, player)?;
        let turn = open_turn.filter(|turn| turn.seat == seat).unwrap_or_else(|| table.turn_of(seat));
        Ok(Turn { streak, ..turn })
    };
    let state = match (phase, end_reason) {
        (Phase::Lobby, _) => State::Lobby { deadline },
        (Phase::Playing, _) => State::Waiting { turn: turn()?, deadline },
        (Phase::Paused, _) => State::Paused { turn: turn()? },
        (Phase::Finished, Some(ending @ (EndReason::Cancelled | EndReason::Abandoned))) => State::Cancelled { ending },
        (Phase::Finished, Some(reason)) => State::Finished { reason, ranks },
        (Phase::Finished, None) => return Err(ReplayError),
    };
    Ok(AnyGame::from_parts(table, state))
}

fn find(table: &Table, player: &str) -> Result<usize, ReplayError> {
    table.find(player).map_err(|_| ReplayError)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::ladders::{Player, Roll, SetupDraft};
    use crate::engine::{Command, Options, Reason};

    fn game() -> AnyGame {
        AnyGame::new(SetupDraft::new(Options::seeded("")).check().unwrap(), Time::default())
    }

    fn replay(game: AnyGame, event: &Event) -> Result<AnyGame, ReplayError> {
        game.replay(event, paused())
    }

    fn paused() -> RecordedState<'static> {
        let (phase, player, ranks) = (Phase::Paused, "p1", Vec::new());
        RecordedState { phase, end_reason: None, player, streak: 0, deadline: None, idle_deadline: None, ranks }
    }

    #[test]
    fn a_roll_fits_up_to_the_last_cell_and_the_most_dice() {
        let (_, Ok(Event::Rolled(roll))) = game().apply(&Command::Roll(None), Time::default()) else { panic!() };
        for (to, dice, fits) in [(100, 255, true), (101, 1, false), (1, 256, false)] {
            let event = Event::Rolled(Roll { to, faces: vec![1; dice], ..roll.clone() });
            assert_eq!(replay(game(), &event).is_ok(), fits, "{to} {dice}");
        }
    }

    #[test]
    fn a_seat_that_a_damaged_record_withdraws_leaves_nothing_to_undo() {
        let now = Time::default();
        let game = (0..2).fold(game(), |game, _| game.apply(&Command::Roll(None), now).0);
        let finished = || RecordedState {
            phase: Phase::Finished,
            end_reason: Some(EndReason::MoveLimit),
            ranks: vec![1, 2],
            ..paused()
        };
        let game = game.replay(&Event::Imported, finished()).unwrap();
        let game = game.replay(&Event::Left { player: "p2".into(), timed_out: false }, finished()).unwrap();
        assert_eq!(game.apply(&Command::Undo(None), now).1, Err(Reason::NothingToUndo));
    }

    #[test]
    fn a_join_fits_up_to_the_last_seat() {
        let join = |game, seat: usize| replay(game, &Event::Joined(Player::known(&seat.to_string())));
        let full = (3..=capacity::SEATS).try_fold(game(), join).unwrap();
        assert!(join(full, capacity::SEATS + 1).is_err());
    }
}
