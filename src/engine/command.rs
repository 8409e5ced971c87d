use super::ladders::Player;
use super::snake::Path;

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
    /// Move the snake. If it is on the clock, steer it.
    Slither(Path),
    /// Take back the latest move, if it was made by the player with this id, or by anyone.
    Undo(Option<String>),
    /// Do what is due at the game's [deadline](super::AnyGame::deadline).
    TimeOut,
    /// End the game with no result, and note this reason.
    Cancel(String),
}
