//! What a server needs of a game beyond its commands. It may hold a deadline, it moves games between stores, and it
//! checks saves, whose events need only have been legal when they were made.

use super::snake::Path;
use super::untyped::{Applied, untyped};
use super::{AnyGame, AnyView, Clock, Event, Options, Reason, Time, ladders, snake};

impl AnyGame {
    /// Does what is due when that clock runs out, whatever the time.
    pub(crate) fn meet(self, clock: Clock, now: Time) -> Applied<Self> {
        self.change(|game| game.meet(clock, now), |game| game.meet(clock, now))
    }

    /// Ends a game that nobody plays. Refused unless it has a clock or a lobby that could have done so.
    pub(crate) fn abandon(self) -> Applied<Self> {
        let starts_itself = matches!(self.view(), AnyView::Ladders(game) if game.setup().auto_start.is_some());
        if !starts_itself && self.options().idle_timeout.is_none() {
            return (self, Err(Reason::NotDue));
        }
        self.change(ladders::AnyGame::abandon, snake::AnyGame::abandon)
    }

    /// Marks the game's arrival from another server. Every deadline begins afresh.
    pub(crate) fn import(self, now: Time) -> Applied<Self> {
        let (mut game, marked) = self.mark(Event::Imported, now);
        game.set_clocks(|_, afresh| afresh, now);
        (game, marked)
    }

    /// Adds an event that changes nothing, and counts as a call.
    pub(crate) fn mark(self, event: Event, now: Time) -> Applied<Self> {
        self.change(|game| untyped((game.mark(now), event.clone())), |game| untyped((game.mark(now), event.clone())))
    }

    /// Brings forward each deadline that is later than it would be if it began `now`.
    pub(crate) fn limit_deadlines(&mut self, now: Time) {
        self.set_clocks(Option::min, now);
    }

    /// `choose` gets each deadline as it is, and as it would be if it began `now`.
    fn set_clocks(&mut self, choose: fn(Option<Time>, Option<Time>) -> Option<Time>, now: Time) {
        match self {
            Self::Ladders(game) => game.set_clocks(choose, now),
            Self::Snake(game) => game.set_clocks(choose, now),
        }
    }

    /// Removes a player by whichever clock could have.
    pub(crate) fn time_out_player(self, player: &str, now: Time) -> Applied<Self> {
        let is_last_miss = matches!(self.view(), AnyView::Ladders(game) if game.is_on_last_turn(player));
        self.meet(if is_last_miss { Clock::Turn } else { Clock::Idle }, now)
    }

    /// Makes a caller's steps, even in a snake that is on the clock.
    pub(crate) fn step(self, path: &Path, now: Time) -> Applied<Self> {
        self.change(|game| (game, Err(Reason::WrongKind)), |game| game.step(path, now))
    }

    /// Ends a game of Snakes & Ladders that is over by where its players stand, and ranks them by that alone.
    pub(crate) fn rank_by_position(self) -> Self {
        match self {
            Self::Ladders(game) => Self::Ladders(game.rank_by_position()),
            Self::Snake(_) => self,
        }
    }

    /// A deep copy, for savepoints. The game is not `Clone`, so that no user can try a move on a copy.
    pub(crate) fn duplicate(&self) -> Self {
        match self {
            Self::Ladders(game) => Self::Ladders(game.duplicate()),
            Self::Snake(game) => Self::Snake(game.duplicate()),
        }
    }

    pub(crate) fn options(&self) -> &Options {
        match self.view() {
            AnyView::Ladders(game) => &game.setup().options,
            AnyView::Snake(game) => &game.setup().options,
        }
    }

    pub(crate) fn idle_deadline(&self) -> Option<Time> {
        match self.view() {
            AnyView::Ladders(game) => game.idle_deadline(),
            AnyView::Snake(game) => game.idle_deadline(),
        }
    }

    /// About how many bytes the game holds.
    pub(crate) fn footprint(&self) -> usize {
        match self.view() {
            AnyView::Ladders(game) => game.footprint(),
            AnyView::Snake(game) => game.footprint(),
        }
    }
}
