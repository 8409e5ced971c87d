//! The typestate. Only this module can build a [`Game`], and each state has a file of its own.

mod cancelled;
#[cfg(feature = "server")]
mod checkpoint;
mod finished;
mod lobby;
mod moving;
#[cfg(feature = "server")]
mod parts;
mod paused;
#[cfg(feature = "server")]
mod replay;
mod rolling;
mod seating;
mod undo;
mod waiting;

pub use cancelled::{Cancellable, Cancelled};
pub use finished::Finished;
pub use lobby::Lobby;
pub use moving::Moving;
pub use paused::Paused;
#[cfg(feature = "server")]
pub(crate) use replay::RecordedState;
pub use rolling::Rolling;
pub use seating::Open;
pub use undo::Undoable;
pub use waiting::{Due, WaitingToRoll};

use super::View;
use super::table::Table;

/// A game of Snakes & Ladders in the state `S`.
///
/// Each transition is a method of the state that allows it, and consumes the game. The game is not
/// `Clone`, so no old state outlives a move, and a throw cannot be tried on a copy.
#[derive(Debug)]
#[must_use = "a transition consumes the game, so this is the only one left"]
pub struct Game<S> {
    table: Box<Table>,
    state: S,
}

/// The fork after an event that may end the game.
#[derive(Debug)]
#[must_use = "a transition consumes the game, so this is the only one left"]
pub enum Next<S> {
    /// Play goes on.
    On(Game<S>),
    /// The game has finished.
    Over(Game<Finished>),
}

impl<S> Next<S> {
    /// Goes on in `state`, unless the rules say that the game is over.
    fn new(table: Box<Table>, state: S) -> Self {
        match table.ending() {
            Some(reason) => Self::Over(Game::finish(table, reason)),
            None => Self::On(Game { table, state }),
        }
    }
}

/// The states that a game rests in between calls: all but [`Rolling`] and [`Moving`].
pub trait Resting: sealed::Viewed {}

mod sealed {
    use super::{Game, View};

    pub trait Viewed: Sized {
        #[doc(hidden)]
        fn view(game: &Game<Self>) -> View<'_>;
    }
}

impl<S: Resting> Game<S> {
    /// Reads the game.
    pub fn view(&self) -> View<'_> {
        S::view(self)
    }

    pub(super) fn table_mut(&mut self) -> &mut Table {
        &mut self.table
    }
}
