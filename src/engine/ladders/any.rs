use super::table::Table;
use super::{Cancelled, Finished, Game, Lobby, Next, Paused, Setup, View, WaitingToRoll};
use crate::engine::untyped::{Applied, untyped, untyped_step};
use crate::engine::{Command, EndReason, Event, Reason, Time};

/// A game in whichever state it rests. It never rests in `Rolling` or `Moving`.
#[derive(Debug)]
pub enum AnyGame {
    /// Waiting for players.
    Lobby(Game<Lobby>),
    /// Waiting for a roll.
    Waiting(Game<WaitingToRoll>),
    /// Waiting to be resumed.
    Paused(Game<Paused>),
    /// Over.
    Finished(Game<Finished>),
    /// Over, with no result.
    Cancelled(Game<Cancelled>),
}

impl AnyGame {
    /// A game at version 1: in its lobby if the set-up has one, and under way if not.
    pub fn new(setup: Setup, now: Time) -> Self {
        let waits = setup.lobby;
        let game = Game::new(setup);
        let game: Self = if waits { game.open(now).into() } else { game.begin(now).into() };
        game.wind_idle_clock(true, now)
    }

    /// Makes the typed transition that `command` names, or else tells the phase that the game is in.
    pub fn apply(self, command: &Command, now: Time) -> (Self, Result<Event, Reason>) {
        let due = if *command == Command::TimeOut { self.view().deadlines().due(now) } else { None };
        match due {
            Some(clock) => self.meet(clock, now),
            None => match self.call(command, now) {
                (game, Ok(event)) => (game.wind_idle_clock(true, now), Ok(event)),
                refused => refused,
            },
        }
    }

    fn call(self, command: &Command, now: Time) -> Applied<Self> {
        match (self, command) {
            (game, Command::Slither(_)) => (game, Err(Reason::WrongKind)),
            (game @ Self::Cancelled(_), _) => (game, Err(Reason::Cancelled)),
            (game, Command::Cancel(reason)) => game.cancel_as(EndReason::Cancelled, reason),

            (Self::Lobby(game), Command::Join(player)) => untyped_step(game.join(player.clone())),
            (Self::Lobby(game), Command::Leave(who)) => untyped_step(game.leave(who, now)),
            (Self::Lobby(game), Command::Start(entropy)) => untyped_step(game.start(entropy, now)),

            (Self::Waiting(game), Command::Roll(who)) => {
                untyped_step(game.roll(who.as_deref()).map(|game| game.throw().advance(now)))
            }
            (Self::Waiting(game), Command::Undo(who)) => untyped_step(game.undo(who.as_deref(), now)),
            (Self::Waiting(game), Command::Join(player)) => untyped_step(game.join(player.clone())),
            (Self::Waiting(game), Command::Leave(who)) => untyped_step(game.leave(who, now)),
            (Self::Waiting(game), Command::Pause) => untyped(game.pause()),
            (game @ Self::Waiting(_), Command::TimeOut) => (game, Err(Reason::NotDue)),

            (Self::Paused(game), Command::Resume) => untyped(game.resume(now)),
            (Self::Paused(game), Command::Join(player)) => untyped_step(game.join(player.clone())),
            (Self::Paused(game), Command::Leave(who)) => untyped_step(game.leave(who, now)),

            (Self::Finished(game), Command::Undo(who)) => untyped_step(game.undo(who.as_deref(), now)),

            (game, Command::Start(_)) => (game, Err(Reason::AlreadyStarted)),
            // Each command is named, so that a new one does not compile until it has a place above or here.
            (
                game,
                Command::Join(_)
                | Command::Leave(_)
                | Command::Pause
                | Command::Resume
                | Command::Roll(_)
                | Command::Undo(_)
                | Command::TimeOut,
            ) => {
                let why = Reason::wrong_phase(game.view().phase());
                (game, Err(why))
            }
        }
    }

    /// A game that has a result keeps it.
    pub(in crate::engine) fn abandon(self) -> Applied<Self> {
        match self {
            Self::Finished(_) => (self, Err(Reason::Finished)),
            game => game.cancel_as(EndReason::Abandoned, ""),
        }
    }

    fn cancel_as(self, ending: EndReason, reason: &str) -> Applied<Self> {
        match self {
            Self::Lobby(game) => untyped(game.cancel_as(ending, reason)),
            Self::Waiting(game) => untyped(game.cancel_as(ending, reason)),
            Self::Paused(game) => untyped(game.cancel_as(ending, reason)),
            Self::Finished(game) => untyped(game.cancel_as(ending, reason)),
            Self::Cancelled(_) => (self, Err(Reason::Cancelled)),
        }
    }

    /// Reads the game.
    pub fn view(&self) -> View<'_> {
        match self {
            Self::Lobby(game) => game.view(),
            Self::Waiting(game) => game.view(),
            Self::Paused(game) => game.view(),
            Self::Finished(game) => game.view(),
            Self::Cancelled(game) => game.view(),
        }
    }

    pub(super) fn table_mut(&mut self) -> &mut Table {
        match self {
            Self::Lobby(game) => game.table_mut(),
            Self::Waiting(game) => game.table_mut(),
            Self::Paused(game) => game.table_mut(),
            Self::Finished(game) => game.table_mut(),
            Self::Cancelled(game) => game.table_mut(),
        }
    }
}

impl From<Game<Cancelled>> for AnyGame {
    fn from(game: Game<Cancelled>) -> Self {
        Self::Cancelled(game)
    }
}

impl From<Game<Lobby>> for AnyGame {
    fn from(game: Game<Lobby>) -> Self {
        Self::Lobby(game)
    }
}

impl From<Game<WaitingToRoll>> for AnyGame {
    fn from(game: Game<WaitingToRoll>) -> Self {
        Self::Waiting(game)
    }
}

impl From<Game<Paused>> for AnyGame {
    fn from(game: Game<Paused>) -> Self {
        Self::Paused(game)
    }
}

impl From<Game<Finished>> for AnyGame {
    fn from(game: Game<Finished>) -> Self {
        Self::Finished(game)
    }
}

impl<S> From<Next<S>> for AnyGame
where
    Game<S>: Into<Self>,
{
    fn from(next: Next<S>) -> Self {
        match next {
            Next::On(game) => game.into(),
            Next::Over(game) => Self::Finished(game),
        }
    }
}
