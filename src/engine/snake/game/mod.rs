//! The typestate. Only this module can build a [`Game`].

mod cancelled;
#[cfg(feature = "server")]
mod checkpoint;
#[cfg(feature = "server")]
mod parts;
#[cfg(feature = "server")]
mod replay;
mod ticking;

pub use cancelled::{Cancellable, Cancelled};
#[cfg(feature = "server")]
pub(crate) use replay::RecordedState;
pub use ticking::Ticking;

use super::table::Table;
use super::{Path, Setup, Slither, View};
use crate::engine::refusal::refuse;
use crate::engine::{EndReason, Event, Phase, Reason, Step, Time};

/// A game of Snake in the state `S`. Each transition consumes it.
#[derive(Debug)]
#[must_use = "a transition consumes the game, so this is the only one left"]
pub struct Game<S> {
    table: Box<Table>,
    state: S,
}

/// The snake waits for a caller to move it.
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
pub enum Next<S = Playing> {
    /// Play goes on.
    On(Game<S>),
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
        advance(self.table, path, false, Playing)
    }
}

/// Takes the steps, and goes on in `state` unless one of them ends the game.
fn advance<S>(mut table: Box<Table>, path: &Path, timed_out: bool, state: S) -> (Next<S>, Event) {
    let (span, moves_before) = (table.body.span(), table.move_count);
    table.record_move(timed_out);
    let ending = path.steps().iter().find_map(|&direction| table.step(direction));
    let taken = Path(path.steps()[..(table.move_count - moves_before) as usize].to_vec());
    let event = Event::SnakeMoved(Slither { path: taken, heads: table.body.entered_since(&span), timed_out });
    match ending {
        Some(reason) => (Next::Over(Game { table, state: Finished { reason } }), event),
        None => (Next::On(Game { table, state }), event),
    }
}

impl<S: Running> Game<S> {
    /// Stops moves, and the clock. Any turns are kept.
    pub fn pause(mut self) -> (Game<Paused>, Event) {
        self.table.record_event();
        (Game { table: self.table, state: Paused }, Event::Paused)
    }

    /// Ends the game with its score, since its player has kept it waiting.
    pub(super) fn forfeit(mut self) -> (Game<Finished>, Event) {
        self.table.record_event();
        let event = Event::Left { player: self.table.setup.player_id.as_str().into(), timed_out: true };
        (Game { table: self.table, state: Finished { reason: EndReason::PlayersLeft } }, event)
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
    /// Takes back the latest call, a whole path at once, with the ticks since. Refused if `who` is given and is not the player.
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
        View {
            table: &self.table,
            phase: S::PHASE,
            end_reason: self.state.end_reason(),
            step_deadline: self.state.deadline(),
        }
    }

    pub(super) fn table_mut(&mut self) -> &mut Table {
        &mut self.table
    }
}

/// The states that a game rests in between calls, which is all of them.
pub trait Resting: sealed::Phased {}

/// The states where a move can be taken back: [`Playing`], [`Ticking`] and [`Finished`].
pub trait Undoable: Resting {}

/// The states where the snake is under way: [`Playing`] and [`Ticking`].
pub trait Running: Resting {}

impl Resting for Playing {}
impl Resting for Paused {}
impl Resting for Finished {}
impl Running for Playing {}
impl Undoable for Playing {}
impl Undoable for Finished {}

mod sealed {
    use super::{EndReason, Finished, Paused, Phase, Playing, Time};

    pub trait Phased {
        #[doc(hidden)]
        const PHASE: Phase;

        #[doc(hidden)]
        fn end_reason(&self) -> Option<EndReason> {
            None
        }

        #[doc(hidden)]
        fn deadline(&self) -> Option<Time> {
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
