use std::time::Duration;

use super::world::World;
use crate::proto::presets::Presets;

#[derive(Clone, Debug)]
pub(crate) struct Settings {
    pub(crate) world: World,
    pub(crate) presets: Presets,
    /// Finished games are deleted at this age.
    pub(crate) retain: Option<Duration>,
    pub(crate) cache_bytes: usize,
    /// For new games whose spec gives none.
    pub(crate) idle_timeout: Option<Duration>,
    /// How long players have to come back after a start or an outage.
    pub(crate) grace: Duration,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            world: World::Real,
            presets: Presets::default(),
            retain: None,
            cache_bytes: 256 << 20,
            idle_timeout: None,
            grace: Duration::from_secs(30),
        }
    }
}

impl Settings {
    /// The same, for a test server.
    pub(crate) fn for_tests(self) -> Self {
        Self { world: World::for_tests(), grace: Duration::ZERO, ..self }
    }
}
