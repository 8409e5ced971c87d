//! Either game in any state, for a host that learns both at run time.

use super::deadline::Deadlines;
use super::untyped::Applied;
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

/// Either game, as it can be read.
#[derive(Clone, Copy)]
pub(crate) enum AnyView<'a> {
    Ladders(ladders::View<'a>),
    Snake(snake::View<'a>),
}

impl AnyGame {
    /// A game at version 1.
    pub fn new(setup: Setup, now: Time) -> Self {
        match setup {
            Setup::Ladders(setup) => Self::Ladders(ladders::AnyGame::new(setup, now)),
            Setup::Snake(setup) => Self::Snake(snake::AnyGame::new(setup, now)),
        }
    }

    /// Makes the typed transition that `command` names. After a refusal the game is as it was.
    pub fn apply(self, command: &Command, now: Time) -> (Self, Result<Event, Reason>) {
        self.change(|game| game.apply(command, now), |game| game.apply(command, now))
    }

    /// Hands the game to the function for its kind.
    pub(super) fn change(
        self,
        ladders: impl FnOnce(ladders::AnyGame) -> Applied<ladders::AnyGame>,
        snake: impl FnOnce(snake::AnyGame) -> Applied<snake::AnyGame>,
    ) -> Applied<Self> {
        match self {
            Self::Ladders(game) => {
                let (game, result) = ladders(game);
                (Self::Ladders(game), result)
            }
            Self::Snake(game) => {
                let (game, result) = snake(game);
                (Self::Snake(game), result)
            }
        }
    }

    pub(crate) fn view(&self) -> AnyView<'_> {
        match self {
            Self::Ladders(game) => AnyView::Ladders(game.view()),
            Self::Snake(game) => AnyView::Snake(game.view()),
        }
    }

    /// The number of events so far, counting the creation.
    pub fn version(&self) -> u32 {
        match self.view() {
            AnyView::Ladders(game) => game.version(),
            AnyView::Snake(game) => game.version(),
        }
    }

    /// The state that the game rests in. A cancelled game counts as finished.
    pub fn phase(&self) -> Phase {
        match self.view() {
            AnyView::Ladders(game) => game.phase(),
            AnyView::Snake(game) => game.phase(),
        }
    }

    /// Why the game finished, if it has.
    pub fn end_reason(&self) -> Option<EndReason> {
        match self.view() {
            AnyView::Ladders(game) => game.end_reason(),
            AnyView::Snake(game) => game.end_reason(),
        }
    }

    /// When [`Command::TimeOut`] will next be due: for a turn, a bot, a tick, a lobby's wait or idleness.
    /// If one event needs another at once, as a full lobby needs its start, this has passed.
    pub fn deadline(&self) -> Option<Time> {
        self.deadlines().first().map(|first| first.at)
    }

    pub(crate) fn deadlines(&self) -> Deadlines {
        match self.view() {
            AnyView::Ladders(game) => game.deadlines(),
            AnyView::Snake(game) => game.deadlines(),
        }
    }
}
