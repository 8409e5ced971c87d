use std::fmt;
use std::sync::Arc;

use super::invalid::quoted;
use super::{Event, Phase};

/// What a transition that can be refused returns: the game in its next state and what happened,
/// or the game `G` as it was.
pub type Step<G, To> = Result<(To, Event), Refused<G>>;

/// A transition that the rules do not allow just now.
#[derive(Debug)]
pub struct Refused<G> {
    /// The game, untouched.
    pub game: G,
    /// The rule that stood in the way.
    pub why: Reason,
}

impl<G> fmt::Display for Refused<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.why.fmt(f)
    }
}

impl<G: fmt::Debug> std::error::Error for Refused<G> {}

pub(super) fn refuse<G, T>(game: G, why: Reason) -> Result<T, Refused<G>> {
    Err(Refused { game, why })
}

/// Why a command was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Reason {
    /// The command belongs to the other game.
    #[error(
        "that call is for the other kind of game: Snake takes SnakeMove, and Snakes & Ladders takes Roll and seats"
    )]
    WrongKind,
    /// The game is in its lobby.
    #[error("the game has not started; start it, or wait for its start")]
    NotStarted,
    /// Only a game in its lobby can be started.
    #[error("the game has already started")]
    AlreadyStarted,
    /// The game is paused.
    #[error("the game is paused; resume it first")]
    Paused,
    /// Only a paused game can be resumed.
    #[error("the game is not paused")]
    NotPaused,
    /// The game is over.
    #[error("the game has finished; create another")]
    Finished,
    /// The game was cancelled or abandoned.
    #[error("the game was cancelled or abandoned, and cannot be reopened; create another")]
    Cancelled,
    /// A ranked game allows no undo, and nobody joins it once it has started.
    #[error("the game is ranked, so no move can be undone and nobody can join after its start")]
    Ranked,
    /// All seats are taken.
    #[error("every seat of the game is taken")]
    Full,
    /// A game cannot start empty.
    #[error("the game has no players; join one first")]
    NoPlayers,
    /// Nobody in the game has this id.
    #[error("there is no player {} in this game", quoted(.0))]
    PlayerNotFound(Arc<str>),
    /// This id has already joined.
    #[error("player {} has already joined this game; use another id", quoted(.0))]
    PlayerExists(Arc<str>),
    /// This player has finished or left.
    #[error("player {} has finished or left", quoted(.0))]
    PlayerOut(Arc<str>),
    /// It is the turn of the player with this id.
    #[error("it is the turn of player {}", quoted(.0))]
    NotYourTurn(Arc<str>),
    /// The move to take back was made by the player with this id.
    #[error("the latest move was made by player {}", quoted(.0))]
    NotYourMove(Arc<str>),
    /// No caller has moved since the start, or since the latest join or leave.
    #[error("there is no move to undo since the start or the latest join or leave")]
    NothingToUndo,
    /// No step of the path would turn a snake that is on the clock.
    #[error("the snake goes on by itself, and this is straight on, straight back, or a fourth turn in waiting")]
    NotATurn,
    /// There is no deadline, or it has not yet passed.
    #[error("no deadline has passed")]
    NotDue,
}

impl Reason {
    /// What a command is told when the game's phase has no such transition.
    pub(super) fn wrong_phase(phase: Phase) -> Self {
        match phase {
            Phase::Lobby => Self::NotStarted,
            Phase::Playing => Self::NotPaused,
            Phase::Paused => Self::Paused,
            Phase::Finished => Self::Finished,
        }
    }
}
