//! Joining and leaving, which three states allow.

use super::{Game, Lobby, Next, Paused, Resting, WaitingToRoll};
use crate::engine::ladders::Player;
use crate::engine::refusal::refuse;
use crate::engine::{Event, Reason, Step, Time};

/// The states where players can join and leave: [`Lobby`], [`WaitingToRoll`] and [`Paused`].
pub trait Open: Resting + sealed::Seating<Self::AfterLeave> {
    /// What a leave leads to. It can end a game that is under way, but not one in its lobby.
    type AfterLeave;
}

mod sealed {
    use super::{Game, Time};

    /// Only this module can make one, so nobody outside can call `vacate`.
    pub struct Leaver(pub(super) usize);

    pub trait Seating<After>: Sized {
        #[doc(hidden)]
        const STARTED: bool;

        #[doc(hidden)]
        fn vacate(game: Game<Self>, leaver: Leaver, now: Time) -> After;
    }
}

use sealed::{Leaver, Seating};

impl<S: Open> Game<S> {
    /// Seats `player` last, on the start cell.
    pub fn join(mut self, player: Player) -> Step<Self, Self> {
        if S::STARTED && self.table.setup.options.ranked {
            return refuse(self, Reason::Ranked);
        }
        if self.table.find(player.id()).is_ok() {
            return refuse(self, Reason::PlayerExists(player.id));
        }
        if self.table.seats.len() >= self.table.setup.seats() {
            return refuse(self, Reason::Full);
        }
        self.table.record_join(player.clone());
        Ok((self, Event::Joined(player)))
    }

    /// Resigns `who`. If it was their turn, it passes.
    pub fn leave(self, who: &str, now: Time) -> Step<Self, S::AfterLeave> {
        match self.table.find_in_play(who) {
            Ok(seat) => Ok((S::vacate(self, Leaver(seat), now), Event::Left { player: who.into(), timed_out: false })),
            Err(why) => refuse(self, why),
        }
    }
}

impl Open for Lobby {
    type AfterLeave = Game<Self>;
}

impl Seating<Game<Self>> for Lobby {
    const STARTED: bool = false;

    fn vacate(mut game: Game<Self>, Leaver(seat): Leaver, _: Time) -> Game<Self> {
        game.table.record_withdrawal(seat);
        game
    }
}

impl Open for WaitingToRoll {
    type AfterLeave = Next<Self>;
}

impl Seating<Next<Self>> for WaitingToRoll {
    const STARTED: bool = true;

    fn vacate(mut game: Game<Self>, Leaver(seat): Leaver, now: Time) -> Next<Self> {
        game.table.record_leave(seat, false);
        game.go_on_without(seat, now)
    }
}

impl Open for Paused {
    type AfterLeave = Next<Self>;
}

impl Seating<Next<Self>> for Paused {
    const STARTED: bool = true;

    fn vacate(game: Game<Self>, Leaver(seat): Leaver, _: Time) -> Next<Self> {
        let Game { mut table, state: Self { turn } } = game;
        table.record_leave(seat, false);
        let turn = if seat == turn.seat { table.turn_after(seat) } else { turn };
        Next::new(table, Self { turn })
    }
}
