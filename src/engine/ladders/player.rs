use std::sync::Arc;

use crate::engine::Invalid;
use crate::engine::invalid::Checks;

/// Someone who can take a seat. The id and the name are 1 to 128 bytes, with no control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub(super) id: Arc<str>,
    pub(super) name: Arc<str>,
    pub(super) bot: bool,
}

impl Player {
    /// A person whose name is their id.
    pub fn new(id: &str) -> Result<Self, Invalid> {
        let mut checks = Checks::default();
        checks.name("id", id);
        checks.finish().map(|()| Self::known(id))
    }

    /// The same, for an id that is known to be valid.
    pub(super) fn known(id: &str) -> Self {
        let id: Arc<str> = id.into();
        Self { name: id.clone(), id, bot: false }
    }

    /// Stands in until a seat that was read from a checkpoint gets its player.
    #[cfg(feature = "server")]
    pub(super) fn unknown() -> Self {
        Self::known("")
    }

    /// A stored game's player. Any id and name will do.
    #[cfg(feature = "server")]
    pub(crate) fn from_stored(id: &str, name: &str, bot: bool) -> Self {
        Self { bot, ..Self::known(id).with_name(name) }
    }

    /// Sets the name to show.
    pub fn named(self, name: &str) -> Result<Self, Invalid> {
        let mut checks = Checks::default();
        checks.name("name", name);
        checks.finish().map(|()| self.with_name(name))
    }

    fn with_name(self, name: &str) -> Self {
        let name = if *self.id == *name { self.id.clone() } else { name.into() };
        Self { name, ..self }
    }

    /// Makes this a bot, whose roll is due after the rules' `bot_delay`.
    pub fn into_bot(self) -> Self {
        Self { bot: true, ..self }
    }

    /// Unique within a game.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The name to show.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether this is a bot.
    pub fn is_bot(&self) -> bool {
        self.bot
    }
}
