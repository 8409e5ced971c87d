//! Either game in any state, for a host that learns both at run time.

use super::untyped::untyped;
use super::{Command, EndReason, Event, Options, Phase, Reason, Time, ladders, snake};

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
    /// Snakes & Ladders, ended with no result.
    LaddersCancelled(ladders::Game<ladders::Cancelled>),
    /// Snake, ended with no result.
    SnakeCancelled(snake::Game<snake::Cancelled>),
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
            Setup::Snake(setup) => Self::Snake(snake::Game::new(setup).into()),
        }
    }

    /// Makes the typed transition that `command` names. After a refusal the game is as it was.
    pub fn apply(self, command: &Command, now: Time) -> (Self, Result<Event, Reason>) {
        match (self, command) {
            (game, Command::Cancel(reason)) => game.cancel(EndReason::Cancelled, reason),
            (game, Command::Abandon) if game.can_be_abandoned() => game.cancel(EndReason::Abandoned, ""),
            (game, Command::Abandon) => (game, Err(Reason::NotDue)),
            (Self::Ladders(game), _) => {
                let (game, result) = game.apply(command, now);
                (Self::Ladders(game), result)
            }
            (Self::Snake(game), _) => {
                let (game, result) = game.apply(command);
                (Self::Snake(game), result)
            }
            (Self::LaddersCancelled(game), Command::Import) => untyped(game.import()),
            (Self::SnakeCancelled(game), Command::Import) => untyped(game.import()),
            (Self::LaddersCancelled(game), Command::MarkErasure(alias)) => untyped(game.mark_erasure(alias)),
            (Self::SnakeCancelled(game), Command::MarkErasure(alias)) => untyped(game.mark_erasure(alias)),
            (game @ Self::LaddersCancelled(_), _) if command.is_only_for_snake() => (game, Err(Reason::WrongKind)),
            (game @ Self::SnakeCancelled(_), _) if command.is_only_for_ladders() => (game, Err(Reason::WrongKind)),
            (game @ (Self::LaddersCancelled(_) | Self::SnakeCancelled(_)), _) => (game, Err(Reason::Cancelled)),
        }
    }

    /// `ending` tells whether it is cancelled or abandoned.
    pub(crate) fn cancel(self, ending: EndReason, reason: &str) -> (Self, Result<Event, Reason>) {
        match self {
            Self::Ladders(game) => untyped(game.cancel_as(ending, reason)),
            Self::Snake(game) => untyped(game.cancel_as(ending, reason)),
            Self::LaddersCancelled(_) | Self::SnakeCancelled(_) => (self, Err(Reason::Cancelled)),
        }
    }

    /// Returns true if some clock of the host's could abandon the game as it is.
    fn can_be_abandoned(&self) -> bool {
        let waits = matches!(self.view(), AnyView::Ladders(game) if game.lobby_wait().is_some());
        self.phase() != Phase::Finished && (waits || self.options().idle_timeout.is_some())
    }

    pub(crate) fn view(&self) -> AnyView<'_> {
        match self {
            Self::Ladders(game) => AnyView::Ladders(game.view()),
            Self::Snake(game) => AnyView::Snake(game.view()),
            Self::LaddersCancelled(game) => AnyView::Ladders(game.view()),
            Self::SnakeCancelled(game) => AnyView::Snake(game.view()),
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

    /// When [`Command::TimeOut`] will be due.
    pub fn deadline(&self) -> Option<Time> {
        match self.view() {
            AnyView::Ladders(game) => game.deadline(),
            AnyView::Snake(_) => None,
        }
    }

    /// Brings the deadline forward, if it is more than a whole turn after `now`.
    #[cfg(feature = "server")]
    pub(crate) fn limit_deadline(&mut self, now: Time) {
        if let Self::Ladders(ladders::AnyGame::Waiting(game)) = self {
            game.limit_deadline(now);
        }
    }

    pub(crate) fn options(&self) -> &Options {
        match self.view() {
            AnyView::Ladders(game) => &game.setup().options,
            AnyView::Snake(game) => &game.setup().options,
        }
    }

    /// About how many bytes the game holds.
    #[cfg(feature = "server")]
    pub(crate) fn footprint(&self) -> usize {
        match self.view() {
            AnyView::Ladders(game) => game.footprint(),
            AnyView::Snake(game) => game.footprint(),
        }
    }
}

impl From<ladders::Game<ladders::Cancelled>> for AnyGame {
    fn from(game: ladders::Game<ladders::Cancelled>) -> Self {
        Self::LaddersCancelled(game)
    }
}

impl From<snake::Game<snake::Cancelled>> for AnyGame {
    fn from(game: snake::Game<snake::Cancelled>) -> Self {
        Self::SnakeCancelled(game)
    }
}
