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
    /// Move the snake.
    Slither(Path),
    /// Take back the latest move, if it was made by the player with this id, or by anyone.
    Undo(Option<String>),
    /// Act for a bot, or for a player whose time is up.
    TimeOut,
    /// End the game with no result, and note this reason.
    Cancel(String),
    /// Move the snake, if it belongs to the player with this id.
    #[doc(hidden)]
    SlitherAs(String, Path),
    /// Move the snake on by one step. It is the server's own.
    #[doc(hidden)]
    Tick,
    /// End a game that its players have left alone. It is the server's own.
    #[doc(hidden)]
    Abandon,
    /// Mark the game's arrival from another server. It is the server's own.
    #[doc(hidden)]
    Import,
    /// Mark that a player's id and name have been replaced with this alias. It is the server's own.
    #[doc(hidden)]
    MarkErasure(String),
}

impl Command {
    pub(super) fn is_only_for_ladders(&self) -> bool {
        matches!(self, Self::Join(_) | Self::Leave(_) | Self::Start(_) | Self::Roll(_) | Self::TimeOut)
    }

    pub(super) fn is_only_for_snake(&self) -> bool {
        matches!(self, Self::Slither(_) | Self::SlitherAs(..) | Self::Tick)
    }
}
