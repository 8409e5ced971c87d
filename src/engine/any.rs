//! Either game in any state, for a host that learns both at run time.

use super::{Command, EndReason, Event, Phase, Reason, Time, ladders, snake};

/// A checked set-up of either game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Setup {
    /// Snakes & Ladders.
    Ladders(ladders::Setup),
    /// Snake.
    Snake(snake::Setup),
}

/// Either game, in whichever state it rests.
///
/// Equal set-ups, commands and times give equal games, so to save one, keep those.
#[derive(Debug)]
#[non_exhaustive]
pub enum AnyGame {
    /// Snakes & Ladders.
    Ladders(ladders::AnyGame),
    /// Snake.
    Snake(snake::AnyGame),
}

impl AnyGame {
    /// A game at version 1.
    pub fn new(setup: Setup, now: Time) -> Self {
        match setup {
            Setup::Ladders(setup) => Self::Ladders(ladders::AnyGame::new(setup, now)),
            Setup::Snake(setup) => Self::Snake(snake::Game::new(setup).into()),
        }
    }

    /// Makes the typed transition that `command` names. After a refusal the game is as it was.
    pub fn apply(self, command: &Command, now: Time) -> (Self, Result<Event, Reason>) {
        match self {
            Self::Ladders(game) => {
                let (game, result) = game.apply(command, now);
                (Self::Ladders(game), result)
            }
            Self::Snake(game) => {
                let (game, result) = game.apply(command);
                (Self::Snake(game), result)
            }
        }
    }

    /// The number of events so far, counting the creation.
    pub fn version(&self) -> u32 {
        match self {
            Self::Ladders(game) => game.view().version(),
            Self::Snake(game) => game.view().version(),
        }
    }

    /// The state that the game rests in.
    pub fn phase(&self) -> Phase {
        match self {
            Self::Ladders(game) => game.view().phase(),
            Self::Snake(game) => game.view().phase(),
        }
    }

    /// Why the game finished, if it has.
    pub fn end_reason(&self) -> Option<EndReason> {
        match self {
            Self::Ladders(game) => game.view().end_reason(),
            Self::Snake(game) => game.view().end_reason(),
        }
    }

    /// When [`Command::TimeOut`] will be due.
    pub fn deadline(&self) -> Option<Time> {
        match self {
            Self::Ladders(game) => game.view().deadline(),
            Self::Snake(_) => None,
        }
    }

    #[cfg(feature = "server")]
    pub(crate) fn options(&self) -> &super::Options {
        match self {
            Self::Ladders(game) => &game.view().setup().options,
            Self::Snake(game) => &game.view().setup().options,
        }
    }

    /// About how many bytes the game holds.
    #[cfg(feature = "server")]
    pub(crate) fn footprint(&self) -> usize {
        match self {
            Self::Ladders(game) => game.view().footprint(),
            Self::Snake(game) => game.view().footprint(),
        }
    }
}
