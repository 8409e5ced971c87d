use super::table::Table;
use super::{Cancelled, Finished, Game, Next, Paused, Playing, Setup, Ticking, View};
use crate::engine::deadline::Clock;
use crate::engine::untyped::{Applied, untyped, untyped_step};
use crate::engine::{Command, EndReason, Event, Reason, Time};

/// A game in whichever state it is.
#[derive(Debug)]
pub enum AnyGame {
    /// Waiting for a move.
    Playing(Game<Playing>),
    /// On the clock.
    Ticking(Game<Ticking>),
    /// Waiting to be resumed.
    Paused(Game<Paused>),
    /// Over.
    Finished(Game<Finished>),
    /// Over, with no result.
    Cancelled(Game<Cancelled>),
}

impl AnyGame {
    /// A game at version 1.
    pub fn new(setup: Setup, now: Time) -> Self {
        Self::from(Game::new(setup)).after_call(now)
    }

    /// Makes the typed transition that `command` names, or else tells the phase that the game is in.
    pub fn apply(self, command: &Command, now: Time) -> (Self, Result<Event, Reason>) {
        let due = if *command == Command::TimeOut { self.view().deadlines().due(now) } else { None };
        match due {
            Some(clock) => self.meet(clock, now),
            None => match self.call(command) {
                (game, Ok(event)) => (game.after_call(now), Ok(event)),
                refused => refused,
            },
        }
    }

    fn call(self, command: &Command) -> Applied<Self> {
        match (self, command) {
            (game, Command::Join(_) | Command::Leave(_) | Command::Start(_) | Command::Roll(_)) => {
                (game, Err(Reason::WrongKind))
            }
            (game @ Self::Cancelled(_), _) => (game, Err(Reason::Cancelled)),
            (game, Command::Cancel(reason)) => game.cancel_as(EndReason::Cancelled, reason),

            (Self::Playing(game), Command::Slither(path)) => match (game.view().setup().tick, path.steps()) {
                (Some(_), [first, ..]) => untyped(game.slither(&(*first).into())),
                _ => untyped(game.slither(path)),
            },
            (Self::Playing(game), Command::Undo(who)) => untyped_step(game.undo(who.as_deref())),
            (Self::Playing(game), Command::Pause) => untyped(game.pause()),

            (Self::Ticking(game), Command::Slither(path)) => untyped_step(game.steer(path)),
            (Self::Ticking(game), Command::Undo(who)) => untyped_step(game.undo(who.as_deref())),
            (Self::Ticking(game), Command::Pause) => untyped(game.pause()),

            (Self::Paused(game), Command::Resume) => untyped(game.resume()),

            (Self::Finished(game), Command::Undo(who)) => untyped_step(game.undo(who.as_deref())),

            (game @ (Self::Playing(_) | Self::Ticking(_)), Command::TimeOut) => (game, Err(Reason::NotDue)),
            // Each command is named, so that a new one does not compile until it has a place above or here.
            (game, Command::Slither(_) | Command::Undo(_) | Command::Pause | Command::Resume | Command::TimeOut) => {
                let why = Reason::wrong_phase(game.view().phase());
                (game, Err(why))
            }
        }
    }

    /// Starts the idle clock again, and puts the snake on its own clock if it belongs there.
    pub(super) fn after_call(mut self, now: Time) -> Self {
        let table = self.table_mut();
        table.idle_deadline = table.setup.options.idle_timeout.map(|timeout| now + timeout);
        match self {
            Self::Playing(game) => game.run(now).map_or_else(Self::Playing, Self::Ticking),
            game => game,
        }
    }

    /// Does what is due when that clock runs out, whatever the time.
    pub(in crate::engine) fn meet(self, clock: Clock, now: Time) -> Applied<Self> {
        let view = self.view();
        let is_idle = clock == Clock::Idle && view.idle_deadline().is_some();
        let must_have_result = view.setup().options.ranked && view.move_count() > 0;
        match self {
            Self::Ticking(game) if clock == Clock::Tick => untyped(game.tick(now)),
            Self::Ticking(game) if is_idle && must_have_result => untyped(game.forfeit()),
            Self::Playing(game) if is_idle && must_have_result => untyped(game.forfeit()),
            game if is_idle => game.abandon(),
            game => (game, Err(Reason::NotDue)),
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
            Self::Playing(game) => untyped(game.cancel_as(ending, reason)),
            Self::Ticking(game) => untyped(game.cancel_as(ending, reason)),
            Self::Paused(game) => untyped(game.cancel_as(ending, reason)),
            Self::Finished(game) => untyped(game.cancel_as(ending, reason)),
            Self::Cancelled(_) => (self, Err(Reason::Cancelled)),
        }
    }

    /// Reads the game.
    pub fn view(&self) -> View<'_> {
        match self {
            Self::Playing(game) => game.view(),
            Self::Ticking(game) => game.view(),
            Self::Paused(game) => game.view(),
            Self::Finished(game) => game.view(),
            Self::Cancelled(game) => game.view(),
        }
    }

    pub(super) fn table_mut(&mut self) -> &mut Table {
        match self {
            Self::Playing(game) => game.table_mut(),
            Self::Ticking(game) => game.table_mut(),
            Self::Paused(game) => game.table_mut(),
            Self::Finished(game) => game.table_mut(),
            Self::Cancelled(game) => game.table_mut(),
        }
    }
}

impl From<Game<Playing>> for AnyGame {
    fn from(game: Game<Playing>) -> Self {
        Self::Playing(game)
    }
}

impl From<Game<Ticking>> for AnyGame {
    fn from(game: Game<Ticking>) -> Self {
        Self::Ticking(game)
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

impl From<Game<Cancelled>> for AnyGame {
    fn from(game: Game<Cancelled>) -> Self {
        Self::Cancelled(game)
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
