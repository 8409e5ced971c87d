//! Replies that carry events and games as they are already encoded.
//!
//! On the wire, `bytes` that hold an encoded message are that message. So these stand in for the
//! generated replies (see `build.rs`), and an event is encoded once however many receive it.

use bytes::Bytes;
use prost::Message;

use crate::host::{Batch, Written};
use crate::proto as pb;
use crate::proto::encoded::EncodedGame;

/// The reply to every call that makes one event. Only SnakeMove has the second field.
#[derive(Message)]
pub(crate) struct EventReply {
    #[prost(bytes = "bytes", tag = 1)]
    event: Bytes,
    #[prost(int32, optional, tag = 2)]
    score: Option<i32>,
}

impl From<Written> for EventReply {
    fn from(Written { event, score }: Written) -> Self {
        Self { event, score }
    }
}

/// The reply to every call that makes a game.
#[derive(Message)]
pub(crate) struct GameReply {
    #[prost(bytes = "bytes", tag = 1)]
    game: Bytes,
}

impl From<EncodedGame> for GameReply {
    fn from(game: EncodedGame) -> Self {
        Self {
            game: if game.body.is_empty() { game.fields } else { Vec::from_iter(game.into_pieces()).concat().into() },
        }
    }
}

#[derive(Message)]
pub(crate) struct PlayReply {
    #[prost(bytes = "bytes", tag = 1)]
    pub(super) event: Bytes,
    #[prost(message, optional, boxed, tag = 2)]
    pub(super) refusal: Option<Box<pb::Refusal>>,
}

#[derive(Message)]
pub(crate) struct FeedReply {
    #[prost(bytes = "bytes", repeated, tag = 1)]
    events: Vec<Bytes>,
    #[prost(string, tag = 2)]
    cursor: String,
}

impl From<Batch> for FeedReply {
    fn from((events, cursor): Batch) -> Self {
        Self { events: events.iter().map(|event| event.bytes().clone()).collect(), cursor }
    }
}
