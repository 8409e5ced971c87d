use std::fmt;

use super::Direction;

/// The turns that a snake on the clock will take, one each tick. There are at most three, so that a key's press is not
/// felt long after it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "server", derive(serde::Serialize, serde::Deserialize))]
pub struct Turns([Option<Direction>; 3]);

impl Turns {
    /// In the order that they will be taken.
    pub fn iter(self) -> impl Iterator<Item = Direction> {
        self.0.into_iter().flatten()
    }

    /// Returns false if there is no room for it.
    pub(crate) fn push(&mut self, turn: Direction) -> bool {
        self.0.iter_mut().find(|place| place.is_none()).map(|place| *place = Some(turn)).is_some()
    }

    pub(super) fn pop(&mut self) -> Option<Direction> {
        let [first, second, third] = self.0;
        self.0 = [second, third, None];
        first
    }
}

impl fmt::Display for Turns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|turn| write!(f, "{}", turn.letter()))
    }
}
