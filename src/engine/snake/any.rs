use super::{Finished, Game, Next, Paused, Playing, View};
use crate::engine::erase::{erase, made};
use crate::engine::{Command, Event, Reason};

/// A game in whichever state it is.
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

            (Self::Playing(game), Command::Slither(path)) => made(game.slither(path)),
            (Self::Playing(game), Command::Undo(who)) => erase(game.undo(who.as_deref())),
            (Self::Playing(game), Command::Pause) => made(game.pause()),
            (Self::Playing(game), Command::Import) => made(game.import()),

            (Self::Paused(game), Command::Resume) => made(game.resume()),
            (Self::Paused(game), Command::Import) => made(game.import()),

            (Self::Finished(game), Command::Undo(who)) => erase(game.undo(who.as_deref())),
            (Self::Finished(game), Command::Import) => made(game.import()),

            // Each command is named, so that a new one does not compile until it has a place above or here.
            (game, Command::Slither(_) | Command::Undo(_) | Command::Pause | Command::Resume) => {
                let why = Reason::wrong_phase(game.view().phase());
                (game, Err(why))
            }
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
