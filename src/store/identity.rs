use std::fmt;
use std::sync::Arc;

use prost::Message;
use xxhash_rust::xxh3::xxh3_64;

use crate::engine::Time;
use crate::proto as pb;

/// Names a game for ever, unlike its id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Uid(pub(crate) [u8; 16]);

impl Uid {
    /// The time comes first, so that new games land side by side in an index.
    pub(crate) fn draw(now: Time) -> Self {
        let millis = (now.nanos() / 1_000_000) as u128;
        Self((millis << 80 | rand::random::<u128>() >> 48).to_be_bytes())
    }
}

impl fmt::Display for Uid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", u128::from_be_bytes(self.0))
    }
}

/// What never changes in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Identity {
    pub(crate) id: Arc<str>,
    pub(crate) uid: Uid,
    pub(crate) group: Box<str>,
    /// The result counts: the game is ranked, and was not imported.
    pub(crate) ranked: bool,
    /// Who plays, if it is a game of Snake. Its events do not say.
    pub(crate) snake_player: Option<Box<str>>,
    pub(crate) created: Time,
    /// The encoded fields that every event of the game shares, and that records leave out.
    envelope: Box<[u8]>,
    pub(super) checksum_seed: u64,
}

impl Identity {
    pub(crate) fn new(
        id: &str,
        uid: Uid,
        group: &str,
        ranked: bool,
        snake_player: Option<&str>,
        created: Time,
    ) -> Self {
        let shared = pb::Event {
            game_id: id.into(),
            game_uid: uid.to_string(),
            group: group.into(),
            ranked,
            ..Default::default()
        };
        let envelope: Box<[u8]> = shared.encode_to_vec().into();
        let (checksum_seed, snake_player) = (xxh3_64(&envelope), snake_player.map(Box::from));
        Self { id: id.into(), uid, group: group.into(), ranked, snake_player, created, envelope, checksum_seed }
    }

    pub(crate) fn kind(&self) -> pb::GameKind {
        if self.snake_player.is_some() { pb::GameKind::Snake } else { pb::GameKind::Ladders }
    }

    /// Whether a caller's optional `game_uid` allows this game.
    pub(crate) fn answers_to(&self, uid: &str) -> bool {
        uid.is_empty() || uid == self.uid.to_string()
    }

    pub(super) fn envelope(&self) -> &[u8] {
        &self.envelope
    }
}
