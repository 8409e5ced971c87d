use std::sync::Arc;

use super::{Game, Next, WaitingToRoll};
use crate::engine::ladders::course::Travel;
use crate::engine::ladders::table::{Table, Turn};
use crate::engine::ladders::{Player, Roll, Roller, Stance};
use crate::engine::{Event, Time};

/// The dice lie on the table. The only way on is to move by them.
#[derive(Debug)]
pub struct Moving {
    pub(super) turn: Turn,
    pub(super) roller: Roller,
    pub(super) faces: Vec<u32>,
}

impl Game<Moving> {
    /// The player whose token will move.
    pub fn player(&self) -> &Player {
        self.table.player(self.state.turn)
    }

    /// The faces that were thrown.
    pub fn faces(&self) -> &[u32] {
        &self.state.faces
    }

    /// Does what [`move_token`](Self::move_token) does, and returns an [`Event`] as the other transitions do.
    pub fn advance(self, now: Time) -> (Next<WaitingToRoll>, Event) {
        let (next, roll) = self.move_token(now);
        (next, Event::Rolled(roll))
    }

    /// Moves the token, and passes the turn or ends the game. The [`Roll`] tells all that came of the throw.
    pub fn move_token(self, now: Time) -> (Next<WaitingToRoll>, Roll) {
        let Self { mut table, state } = self;
        let turn = state.turn;
        let (mut roll, streak) = state.decide(&table);
        table.record_roll(turn, &roll);
        let turn = if roll.extra_turn { Turn { streak, ..turn } } else { table.turn_after(turn.seat) };
        let state = WaitingToRoll::new(&table, turn, now);
        let next = Next::new(table, state);
        roll.extra_turn &= matches!(next, Next::On(_));
        (next, roll)
    }
}

impl Moving {
    /// Steps 2 to 7 of a roll, and the streak after it. It changes nothing.
    fn decide(self, table: &Table) -> (Roll, u32) {
        let Self { turn, roller, faces } = self;
        let (course, seat) = (&table.setup.course, &table.seats[turn.seat]);
        let total = faces.iter().sum();
        let double = faces.len() > 1 && faces.iter().all(|face| *face == faces[0]);
        let bonus = course.is_bonus(total, double);
        let streak = if bonus { turn.streak + 1 } else { 0 };
        let travel =
            course.roll(Stance { cell: seat.cell, streak: turn.streak, began_on: turn.began_on }, total, bonus);
        let captured = captures(table, turn, travel);
        let earned = bonus || (course.rules().extra_turn_on_capture && !captured.is_empty());
        let roll = Roll {
            player: seat.player.id.clone(),
            roller,
            faces,
            outcome: travel.outcome,
            from: seat.cell,
            landed: travel.landed,
            jumps: course.jumps_taken(travel),
            to: travel.to,
            captured,
            extra_turn: earned && course.allows_another_roll(travel),
        };
        (roll, streak)
    }
}

/// Step 6. Nobody in play stands on the last cell, so only the start needs to be made safe.
fn captures(table: &Table, turn: Turn, travel: Travel) -> Vec<Arc<str>> {
    if !table.rules().capture || !travel.arrived() || travel.to == table.rules().start_cell {
        return Vec::new();
    }
    let others = table.seats.iter().enumerate().filter(|(index, _)| *index != turn.seat);
    others
        .filter(|(_, seat)| seat.in_play() && seat.cell == travel.to)
        .map(|(_, seat)| seat.player.id.clone())
        .collect()
}
