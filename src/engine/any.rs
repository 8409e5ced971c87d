//! Either game in any state, for a host that learns both at run time.

use super::ladders::{self, Player};
use super::snake::{self, Path};
use super::{EndReason, Event, Phase, Reason, Step, Time};

/// A checked set-up of either game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Setup {
    /// Snakes & Ladders.
    Ladders(ladders::Setup),
    /// Snake.
    Snake(snake::Setup),
}

/// Something that is asked of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Seat this player.
    Join(Player),
    /// Resign the player with this id.
    Leave(String),
    /// Close the lobby, mixing this entropy into every draw.
    Start(String),
    /// Stop moves and timers.
    Pause,
    /// Let them go on.
    Resume,
    /// Roll, if it is the turn of the player with this id, or for whoever is next.
    Roll(Option<String>),
    /// Move the snake.
    Slither(Path),
    /// Take back the latest move, if it was made by the player with this id, or by anyone.
    Undo(Option<String>),
    /// Act for a bot, or for a player whose time is up.
    TimeOut,
    /// Mark the game's arrival from another server. It is the server's own.
    #[doc(hidden)]
    Import,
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

/// Forgets the types of a step's two ends.
pub(super) fn erase<Any, G: Into<Any>, To: Into<Any>>(step: Step<G, To>) -> (Any, Result<Event, Reason>) {
    match step {
        Ok(done) => made(done),
        Err(refused) => (refused.game.into(), Err(refused.why)),
    }
}

/// The same for a transition that cannot be refused.
pub(super) fn made<Any, To: Into<Any>>((game, event): (To, Event)) -> (Any, Result<Event, Reason>) {
    (game.into(), Ok(event))
}
