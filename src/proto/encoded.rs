//! Messages that are encoded once, and shared by all who read them.

use std::sync::{Arc, OnceLock};

use bytes::{Buf, Bytes};
use prost::{DecodeError, Message};
use prost_types::Timestamp;

use super::json::{self, Zeros};
use crate::proto as pb;

/// An `Event`. Its clones share its bytes, and its JSON once that has been asked for.
#[derive(Clone, Debug)]
pub(crate) struct EncodedEvent(Arc<Forms>);

#[derive(Debug)]
struct Forms {
    bytes: Bytes,
    json: OnceLock<anyhow::Result<Box<str>>>,
}

impl EncodedEvent {
    pub(crate) fn new(bytes: Bytes) -> Self {
        Self(Arc::new(Forms { bytes, json: OnceLock::new() }))
    }

    pub(crate) fn bytes(&self) -> &Bytes {
        &self.0.bytes
    }

    pub(crate) fn time(&self) -> Option<Timestamp> {
        EventTime::decode(self.bytes().chunk()).ok()?.time
    }

    /// With its zeros shown.
    pub(crate) fn json(&self) -> Result<&str, &anyhow::Error> {
        self.0
            .json
            .get_or_init(|| json::write_encoded::<pb::Event>(self.bytes(), Zeros::Shown).map(Box::from))
            .as_deref()
    }

    pub(crate) fn has_json(&self) -> bool {
        self.0.json.get().is_some()
    }
}

/// A `Game` in pieces, each an encoded `Game` itself. Encoded messages merge by concatenation, so
/// snapshots of a long snake can share the pieces that they have in common.
#[derive(Clone, Debug)]
pub(crate) struct EncodedGame {
    pub(crate) id: Arc<str>,
    pub(crate) version: u32,
    /// Every field but `snake_body`.
    pub(crate) fields: Bytes,
    /// Runs of `snake_body`, in order.
    pub(crate) body: Vec<Bytes>,
}

impl EncodedGame {
    pub(crate) fn into_pieces(self) -> impl Iterator<Item = Bytes> {
        std::iter::once(self.fields).chain(self.body)
    }

    /// The time of its latest event.
    pub(crate) fn update_time(&self) -> Option<Timestamp> {
        GameTime::decode(self.fields.chunk()).ok()?.update_time
    }

    pub(crate) fn decode(&self) -> Result<pb::Game, DecodeError> {
        let mut game = pb::Game::decode(self.fields.chunk())?;
        self.body.iter().try_for_each(|piece| game.merge(piece.chunk()))?;
        Ok(game)
    }
}

/// One field of an `Event`. Decoding it skips the others.
#[derive(Message)]
struct EventTime {
    #[prost(message, tag = 3)]
    time: Option<Timestamp>,
}

/// One field of a `Game`.
#[derive(Message)]
struct GameTime {
    #[prost(message, tag = 11)]
    update_time: Option<Timestamp>,
}
