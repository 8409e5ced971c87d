//! Loads a game from recorded outcomes. It asks neither the rules nor the dice, so that correcting
//! a rule cannot make a stored game unreadable.

use super::{Cancelled, Finished, Game, Lobby, Paused, WaitingToRoll};
use crate::engine::ladders::table::{Table, Turn};
use crate::engine::ladders::{AnyGame, Setup, capacity};
use crate::engine::{EndReason, Event, ReplayError, Time};

/// What the rules made of an event when it happened.
#[derive(Debug)]
pub(crate) enum RecordedState<'a> {
    Lobby,
    Waiting { player: &'a str, streak: u32, deadline: Option<Time> },
    Paused { player: &'a str, streak: u32 },
    Finished { reason: EndReason, ranks: Vec<u32> },
}

impl AnyGame {
    /// The game as it was created.
    pub(crate) fn restore(setup: Setup, recorded: RecordedState<'_>) -> Result<Self, ReplayError> {
        settle(Table::new(setup), None, recorded)
    }

    /// The game after one more recorded event.
    pub(crate) fn replay(self, event: &Event, recorded: RecordedState<'_>) -> Result<Self, ReplayError> {
        let (mut table, turn) = match self {
            Self::Lobby(game) => (game.table, None),
            Self::Waiting(game) => (game.table, Some(game.state.turn)),
            Self::Paused(game) => (game.table, Some(game.state.turn)),
            Self::Finished(game) => (game.table, None),
        };
        let open_turn = record(&mut table, turn, event)?;
        settle(table, open_turn, recorded)
    }

    /// A deep copy, for savepoints. The game is not `Clone`, so that no user can try a move on a copy.
    pub(crate) fn duplicate(&self) -> Self {
        match self {
            Self::Lobby(Game { table, state: Lobby }) => Game { table: table.clone(), state: Lobby }.into(),
            Self::Waiting(Game { table, state }) => {
                Game { table: table.clone(), state: WaitingToRoll { ..*state } }.into()
            }
            Self::Paused(Game { table, state }) => Game { table: table.clone(), state: Paused { ..*state } }.into(),
            Self::Finished(Game { table, state }) => {
                Game { table: table.clone(), state: Finished { ranks: state.ranks.clone(), ..*state } }.into()
            }
        }
    }
}

impl Game<Cancelled> {
    pub(in crate::engine) fn duplicate(&self) -> Self {
        Self { table: self.table.clone(), state: Cancelled { ..self.state } }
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
        Event::Paused | Event::Resumed | Event::Imported | Event::Erased(_) => table.record_event(),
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
        Event::SnakeMoved(_) | Event::Cancelled { .. } => return Err(ReplayError),
    }
    Ok(turn)
}

fn settle(table: Box<Table>, open_turn: Option<Turn>, recorded: RecordedState<'_>) -> Result<AnyGame, ReplayError> {
    let turn_of = |player, streak| {
        let seat = find(&table, player)?;
        let turn = open_turn.filter(|turn| turn.seat == seat).unwrap_or_else(|| table.turn_of(seat));
        Ok(Turn { streak, ..turn })
    };
    Ok(match recorded {
        RecordedState::Lobby => Game { table, state: Lobby }.into(),
        RecordedState::Waiting { player, streak, deadline } => {
            Game { state: WaitingToRoll { turn: turn_of(player, streak)?, deadline }, table }.into()
        }
        RecordedState::Paused { player, streak } => {
            Game { state: Paused { turn: turn_of(player, streak)? }, table }.into()
        }
        RecordedState::Finished { reason, ranks } => Game { table, state: Finished { reason, ranks } }.into(),
    })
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
        game.replay(event, RecordedState::Paused { player: "p1", streak: 0 })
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
        let finished = || RecordedState::Finished { reason: EndReason::MoveLimit, ranks: vec![1, 2] };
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
