use super::{Game, Moving};
use crate::engine::ladders::table::Turn;
use crate::engine::ladders::{Player, Roller};

/// The right player holds the dice. The only way on is to throw them.
#[derive(Debug)]
pub struct Rolling {
    pub(super) turn: Turn,
    pub(super) roller: Roller,
}

impl Game<Rolling> {
    /// The player for whom the dice will be thrown.
    pub fn player(&self) -> &Player {
        self.table.player(self.state.turn)
    }

    /// Draws the faces.
    pub fn throw(self) -> Game<Moving> {
        let Rolling { turn, roller } = self.state;
        let faces = self.table.next_faces(turn.seat);
        Game { table: self.table, state: Moving { turn, roller, faces } }
    }
}
