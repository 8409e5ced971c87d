//! Replies that carry events as they were stored.
//!
//! On the wire, `bytes` that hold an encoded message are that message. So these stand in for the
//! generated replies (see `build.rs`), and an event is encoded once however many receive it.

use bytes::Bytes;
use prost::{Message, Name};

use crate::host::{Batch, Update, Written};
use crate::proto as pb;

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

#[derive(Message)]
pub(crate) struct PlayReply {
    #[prost(bytes = "bytes", tag = 1)]
    pub(super) event: Bytes,
    #[prost(message, optional, boxed, tag = 2)]
    pub(super) refusal: Option<Box<pb::Refusal>>,
}

#[derive(Message)]
pub(crate) struct WatchReply {
    #[prost(message, optional, boxed, tag = 1)]
    snapshot: Option<Box<pb::Game>>,
    #[prost(bytes = "bytes", tag = 2)]
    event: Bytes,
    #[prost(message, optional, tag = 3)]
    heartbeat: Option<pb::Heartbeat>,
}

impl Name for WatchReply {
    const NAME: &str = pb::WatchGameResponse::NAME;
    const PACKAGE: &str = pb::WatchGameResponse::PACKAGE;
}

impl From<Update> for WatchReply {
    fn from(update: Update) -> Self {
        match update {
            Update::Snapshot(game) => Self { snapshot: Some(game), ..Self::default() },
            Update::Event(_, event) => Self { event, ..Self::default() },
            Update::Heartbeat => Self { heartbeat: Some(pb::Heartbeat {}), ..Self::default() },
        }
    }
}

#[derive(Message)]
pub(crate) struct FeedReply {
    #[prost(bytes = "bytes", repeated, tag = 1)]
    events: Vec<Bytes>,
    #[prost(string, tag = 2)]
    cursor: String,
}

impl Name for FeedReply {
    const NAME: &str = pb::WatchGamesResponse::NAME;
    const PACKAGE: &str = pb::WatchGamesResponse::PACKAGE;
}

impl From<Batch> for FeedReply {
    fn from((events, cursor): Batch) -> Self {
        Self { events, cursor }
    }
}
