use super::{Cancelled, Finished, Game, Next, Paused, Playing, View};
use crate::engine::untyped::{untyped, untyped_step};
use crate::engine::{Command, EndReason, Event, Reason};

/// A game in whichever state it is, short of being cancelled.
#[derive(Debug)]
pub enum AnyGame {
    /// Waiting for a move.
    Playing(Game<Playing>),
    /// Waiting to be resumed.
    Paused(Game<Paused>),
    /// Over.
    Finished(Game<Finished>),
}

impl AnyGame {
    /// Makes the typed transition that `command` names, or else tells the phase that the game is in.
    pub fn apply(self, command: &Command) -> (Self, Result<Event, Reason>) {
        match (self, command) {
            (game, Command::Join(_) | Command::Leave(_) | Command::Start(_) | Command::Roll(_) | Command::TimeOut) => {
                (game, Err(Reason::WrongKind))
            }
            (game, Command::Cancel(_) | Command::Abandon) => (game, Err(Reason::NoCancelledState)),

            (Self::Playing(game), Command::Slither(path)) => untyped(game.slither(path)),
            (Self::Playing(game), Command::SlitherAs(who, path)) => untyped_step(game.slither_as(who, path)),
            (Self::Playing(game), Command::Tick) => untyped_step(game.tick()),
            (Self::Playing(game), Command::Undo(who)) => untyped_step(game.undo(who.as_deref())),
            (Self::Playing(game), Command::Pause) => untyped(game.pause()),
            (Self::Playing(game), Command::Import) => untyped(game.import()),
            (Self::Playing(game), Command::MarkErasure(alias)) => untyped(game.mark_erasure(alias)),

            (Self::Paused(game), Command::Resume) => untyped(game.resume()),
            (Self::Paused(game), Command::Import) => untyped(game.import()),
            (Self::Paused(game), Command::MarkErasure(alias)) => untyped(game.mark_erasure(alias)),

            (Self::Finished(game), Command::Undo(who)) => untyped_step(game.undo(who.as_deref())),
            (Self::Finished(game), Command::Import) => untyped(game.import()),
            (Self::Finished(game), Command::MarkErasure(alias)) => untyped(game.mark_erasure(alias)),

            // Each command is named, so that a new one does not compile until it has a place above or here.
            (
                game,
                Command::Slither(_)
                | Command::SlitherAs(..)
                | Command::Tick
                | Command::Undo(_)
                | Command::Pause
                | Command::Resume,
            ) => {
                let why = Reason::wrong_phase(game.view().phase());
                (game, Err(why))
            }
        }
    }

    /// Ends the game with no result, whatever state it is in.
    pub fn cancel(self, reason: &str) -> (Game<Cancelled>, Event) {
        self.cancel_as(EndReason::Cancelled, reason)
    }

    pub(in crate::engine) fn cancel_as(self, ending: EndReason, reason: &str) -> (Game<Cancelled>, Event) {
        match self {
            Self::Playing(game) => game.cancel_as(ending, reason),
            Self::Paused(game) => game.cancel_as(ending, reason),
            Self::Finished(game) => game.cancel_as(ending, reason),
        }
    }

    /// Reads the game.
    pub fn view(&self) -> View<'_> {
        match self {
            Self::Playing(game) => game.view(),
            Self::Paused(game) => game.view(),
            Self::Finished(game) => game.view(),
        }
    }
}

impl From<Game<Playing>> for AnyGame {
    fn from(game: Game<Playing>) -> Self {
        Self::Playing(game)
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

impl From<Next> for AnyGame {
    fn from(next: Next) -> Self {
        match next {
            Next::On(game) => Self::Playing(game),
            Next::Over(game) => Self::Finished(game),
        }
    }
}
