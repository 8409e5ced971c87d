//! The typestate. Only this module can build a [`Game`].

mod cancelled;
#[cfg(feature = "server")]
mod checkpoint;
#[cfg(feature = "server")]
mod replay;

pub use cancelled::{Cancellable, Cancelled};
#[cfg(feature = "server")]
pub(crate) use replay::RecordedState;

use super::table::Table;
use super::{Path, Setup, Slither, View};
use crate::engine::refusal::refuse;
use crate::engine::{EndReason, Event, Phase, Reason, Step};

/// A game of Snake in the state `S`. Each transition consumes it.
#[derive(Debug)]
#[must_use = "a transition consumes the game, so this is the only one left"]
pub struct Game<S> {
    table: Box<Table>,
    state: S,
}

/// The snake can move.
#[derive(Debug)]
#[non_exhaustive]
pub struct Playing;

/// The snake waits to be resumed.
#[derive(Debug)]
#[non_exhaustive]
pub struct Paused;

/// The game is over. Only an undo or a cancellation leads on.
#[derive(Debug)]
pub struct Finished {
    reason: EndReason,
}

/// The fork after a move.
#[derive(Debug)]
#[must_use = "a transition consumes the game, so this is the only one left"]
pub enum Next {
    /// Play goes on.
    On(Game<Playing>),
    /// The game has ended.
    Over(Game<Finished>),
}

impl Game<Playing> {
    /// A snake one cell long, in the top left corner.
    pub fn new(setup: Setup) -> Self {
        Self { table: Table::new(setup), state: Playing }
    }

    /// Moves along `path`. Steps after the game ends are dropped.
    pub fn slither(self, path: &Path) -> (Next, Event) {
        self.advance(path, false)
    }

    /// The same, but refused if the snake is not `who`'s.
    pub(super) fn slither_as(self, who: &str, path: &Path) -> Step<Self, Next> {
        if who != self.table.setup.player_id {
            return refuse(self, Reason::PlayerNotFound(who.into()));
        }
        Ok(self.slither(path))
    }

    /// Takes the latest step again. Refused before the first, and in a game that has no tick.
    pub(super) fn tick(self) -> Step<Self, Next> {
        match self.table.body.heading().filter(|_| self.table.setup.tick.is_some()) {
            Some(heading) => Ok(self.advance(&heading.into(), true)),
            None => refuse(self, Reason::NotDue),
        }
    }

    fn advance(self, path: &Path, timed_out: bool) -> (Next, Event) {
        let mut table = self.table;
        let (span, moves_before) = (table.body.span(), table.move_count);
        table.record_move(timed_out);
        let ending = path.steps().iter().find_map(|&direction| table.step(direction));
        let taken = Path(path.steps()[..(table.move_count - moves_before) as usize].to_vec());
        let event = Event::SnakeMoved(Slither { path: taken, heads: table.body.entered_since(&span), timed_out });
        match ending {
            Some(reason) => (Next::Over(Game { table, state: Finished { reason } }), event),
            None => (Next::On(Game { table, state: Playing }), event),
        }
    }

    /// Stops moves.
    pub fn pause(mut self) -> (Game<Paused>, Event) {
        self.table.record_event();
        (Game { table: self.table, state: Paused }, Event::Paused)
    }
}

impl Game<Paused> {
    /// Lets the snake move again.
    pub fn resume(mut self) -> (Game<Playing>, Event) {
        self.table.record_event();
        (Game { table: self.table, state: Playing }, Event::Resumed)
    }
}

impl Game<Finished> {
    /// Why the game ended.
    pub fn reason(&self) -> EndReason {
        self.state.reason
    }
}

impl<S: Undoable> Game<S> {
    /// Takes back the latest move, a whole path at once. Refused if `who` is given and is not the player.
    pub fn undo(mut self, who: Option<&str>) -> Step<Self, Game<Playing>> {
        if self.table.setup.options.ranked {
            return refuse(self, Reason::Ranked);
        }
        if let Some(stranger) = who.filter(|who| *who != self.table.setup.player_id) {
            return refuse(self, Reason::PlayerNotFound(stranger.into()));
        }
        match self.table.record_undo() {
            Some(event) => Ok((Game { table: self.table, state: Playing }, event)),
            None => refuse(self, Reason::NothingToUndo),
        }
    }
}

impl<S: Resting> Game<S> {
    /// Reads the game.
    pub fn view(&self) -> View<'_> {
        View { table: &self.table, phase: S::PHASE, end_reason: self.state.end_reason() }
    }

    pub(in crate::engine) fn import(mut self) -> (Self, Event) {
        self.table.record_event();
        (self, Event::Imported)
    }

    pub(in crate::engine) fn mark_erasure(mut self, alias: &str) -> (Self, Event) {
        self.table.record_event();
        (self, Event::Erased(alias.into()))
    }
}

/// The states that a game rests in between calls, which is all of them.
pub trait Resting: sealed::Phased {}

/// The states where a move can be taken back: [`Playing`] and [`Finished`].
pub trait Undoable: Resting {}

impl Resting for Playing {}
impl Resting for Paused {}
impl Resting for Finished {}
impl Undoable for Playing {}
impl Undoable for Finished {}

mod sealed {
    use super::{EndReason, Finished, Paused, Phase, Playing};

    pub trait Phased {
        #[doc(hidden)]
        const PHASE: Phase;

        #[doc(hidden)]
        fn end_reason(&self) -> Option<EndReason> {
            None
        }
    }

    impl Phased for Playing {
        const PHASE: Phase = Phase::Playing;
    }

    impl Phased for Paused {
        const PHASE: Phase = Phase::Paused;
    }

    impl Phased for Finished {
        const PHASE: Phase = Phase::Finished;

        fn end_reason(&self) -> Option<EndReason> {
            Some(self.reason)
        }
    }
}
