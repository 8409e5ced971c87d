use std::fmt;
use std::sync::Arc;

use bytes::Bytes;
use prost::Message;
use xxhash_rust::xxh3::xxh3_64;

use super::{Result, StoreError};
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

/// Which game is played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Ladders,
    /// Its events do not say who plays.
    Snake {
        player: Box<str>,
    },
}

impl Kind {
    pub(crate) fn to_proto(&self) -> pb::GameKind {
        match self {
            Self::Ladders => pb::GameKind::Ladders,
            Self::Snake { .. } => pb::GameKind::Snake,
        }
    }

    /// From the columns `kind` and `snake_player`. A game from format 1 has no `kind`.
    pub(super) fn from_columns(kind: Option<i32>, snake_player: Option<&str>) -> Result<Self> {
        let stored = snake_player.map_or(Self::Ladders, |player| Self::Snake { player: player.into() });
        match kind {
            Some(kind) if kind != stored.to_proto() as i32 => Err(StoreError::unknown_kind(kind)),
            Some(_) | None => Ok(stored),
        }
    }

    /// For the column `snake_player`.
    pub(super) fn to_column(&self) -> Option<&str> {
        match self {
            Self::Ladders => None,
            Self::Snake { player } => Some(player),
        }
    }
}

/// The columns of an [`Identity`], in both stores.
pub(super) const IDENTITY: &str = "id, uid, game_group, ranked, snake_player, created, kind";

/// What never changes in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Identity {
    pub(crate) id: Arc<str>,
    pub(crate) uid: Uid,
    pub(crate) group: Box<str>,
    /// The result counts: the game is ranked, and was not imported.
    pub(crate) ranked: bool,
    pub(crate) kind: Kind,
    pub(crate) created: Time,
    /// The encoded fields that every event of the game shares, and that records leave out.
    envelope: Box<[u8]>,
    pub(super) checksum_seed: u64,
}

impl Identity {
    pub(crate) fn new(id: &str, uid: Uid, group: &str, ranked: bool, kind: Kind, created: Time) -> Self {
        let shared = pb::Event {
            game_id: id.into(),
            game_uid: uid.to_string(),
            group: group.into(),
            ranked,
            ..Default::default()
        };
        let envelope: Box<[u8]> = shared.encode_to_vec().into();
        let checksum_seed = xxh3_64(&envelope);
        Self { id: id.into(), uid, group: group.into(), ranked, kind, created, envelope, checksum_seed }
    }

    /// Whether a caller's optional `game_uid` allows this game.
    pub(crate) fn answers_to(&self, uid: &str) -> bool {
        uid.is_empty() || uid == self.uid.to_string()
    }

    /// The encoded `Event` that callers get, for one that lacks the fields which never change.
    pub(crate) fn show(&self, event: &pb::Event) -> Bytes {
        let mut shown = Vec::with_capacity(self.envelope.len() + event.encoded_len());
        shown.extend_from_slice(&self.envelope);
        event.encode_raw(&mut shown);
        shown.into()
    }

    pub(super) fn envelope(&self) -> &[u8] {
        &self.envelope
    }
}
