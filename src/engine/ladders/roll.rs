use std::sync::Arc;

use super::Jump;

/// One throw of the dice and all that came of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Roll {
    /// The id of the player whose token it moved.
    pub player: Arc<str>,
    /// Who threw.
    pub roller: Roller,
    /// One for each die.
    pub faces: Vec<u32>,
    /// How the move went.
    pub outcome: Outcome,
    /// Where the token stood before.
    pub from: u32,
    /// Where it stood before any jump.
    pub landed: u32,
    /// The snakes and ladders that it took, in order.
    pub jumps: Vec<Jump>,
    /// Where it stands now.
    pub to: u32,
    /// The ids of those sent back to the start, in seat order.
    pub captured: Vec<Arc<str>>,
    /// The same player rolls again.
    pub extra_turn: bool,
}

impl Roll {
    /// The sum of the faces.
    pub fn total(&self) -> u32 {
        self.faces.iter().sum()
    }
}

/// Who made a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "server", derive(serde::Serialize, serde::Deserialize))]
pub enum Roller {
    /// Whoever called `roll`.
    Caller,
    /// A bot, once its delay was up.
    Bot,
    /// The timer, for a player who was too slow.
    Timeout,
}

/// How a roll went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The token moved.
    Moved,
    /// It would have passed the last cell, and stayed.
    Overshot,
    /// It stayed on the start cell, since the total does not enter.
    NotEntered,
    /// The roll broke the longest streak allowed.
    Forfeited,
    /// It landed on a chain of jumps that loops, and stopped there.
    JumpCycle,
}
