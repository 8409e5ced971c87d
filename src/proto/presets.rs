use std::collections::BTreeMap;

use crate::engine::Invalid;
use crate::engine::invalid::quoted;
use crate::engine::ladders::Board;

/// The boards that a spec can name.
#[derive(Clone, Debug)]
pub(crate) struct Presets(pub(crate) BTreeMap<String, Board>);

impl Default for Presets {
    fn default() -> Self {
        Self(Board::presets().map(|(name, board)| (name.into(), board)).collect())
    }
}

impl Presets {
    /// A few of them, for a message.
    pub(crate) fn names(&self) -> String {
        self.0.keys().take(12).map(String::as_str).collect::<Vec<_>>().join(", ")
    }

    pub(super) fn get(&self, name: &str) -> Result<&Board, Invalid> {
        let unknown = || Invalid::new("preset", format!("there is no board {}; try {}", quoted(name), self.names()));
        self.0.get(name).ok_or_else(unknown)
    }
}
