//! Watches and the feed, and the recent events that their readers share.
//!
//! A reader is a position. The writer only adds to what is shared, and never waits for a reader. One
//! that has fallen behind reads from the store instead.

mod feed;
mod hub;
mod ring;
mod tailer;
mod tails;
mod watch;

pub(crate) use feed::Batch;
pub(super) use feed::{Next, Progress};
pub(super) use hub::Streams;
pub(crate) use watch::Update;
