use std::sync::Arc;

use super::ladders::{Player, Roll};
use super::snake::{Cell, Slither, Turns};

/// What a transition did. Each one adds 1 to the game's version.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A player took a seat.
    Joined(Player),
    /// A player resigned or was removed.
    #[non_exhaustive]
    Left {
        /// The player's id.
        player: Arc<str>,
        /// The player missed too many turns, or kept a ranked game waiting.
        timed_out: bool,
    },
    /// The lobby closed.
    #[non_exhaustive]
    Started {
        /// Mixed into every draw.
        entropy: String,
    },
    /// Moves and timers stopped.
    Paused,
    /// Moves and timers go on.
    Resumed,
    /// The dice were thrown.
    Rolled(Roll),
    /// A player ran out of time and lost the turn.
    #[non_exhaustive]
    TurnSkipped {
        /// The player's id.
        player: Arc<str>,
    },
    /// The snake moved.
    SnakeMoved(Slither),
    /// A snake on the clock was given these turns to take.
    Steered(Turns),
    /// A move was taken back, and every move after it.
    #[non_exhaustive]
    Undone {
        /// The version that the move had made.
        move_version: u32,
        /// The cells that the move had dropped from a snake's body, nearest the head first.
        restored_tail: Vec<Cell>,
    },
    /// The game ended with no result.
    #[non_exhaustive]
    Cancelled {
        /// The caller's own words.
        reason: String,
        /// The game had finished, so its result is withdrawn.
        voided: bool,
    },
    /// The game came to another server, and any deadline began afresh.
    Imported,
    /// The host has replaced a player's id and name with this alias.
    Erased(String),
}

/// The state that a game rests in, as a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// Waiting for players.
    Lobby,
    /// Waiting for a move.
    Playing,
    /// Stopped until it is resumed.
    Paused,
    /// Over. Unless it was cancelled, an undo reopens it.
    Finished,
}

/// Why a game finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "server", derive(serde::Serialize, serde::Deserialize))]
pub enum EndReason {
    /// The race was run.
    ReachedLastCell,
    /// Fewer than two players stayed.
    PlayersLeft,
    /// The game reached [`Options::max_moves`](super::Options::max_moves).
    MoveLimit,
    /// The snake left the grid.
    HitWall,
    /// The snake ran into its body.
    HitSelf,
    /// The snake covers every cell.
    GridFull,
    /// A caller ended the game with no result.
    Cancelled,
    /// The game did so itself, because nobody played it.
    Abandoned,
}
