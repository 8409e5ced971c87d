//! What FindGame keeps in a store. The games that it opens for one spec are a queue.

use std::sync::Arc;

use super::Uid;

/// A new game's claim to be the latest of its queue. Its write is in conflict unless nobody else has added one.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct QueueClaim {
    /// The latest game when its writer looked.
    pub(crate) follows: Option<Uid>,
    /// Games that are opened together share it, and may follow each other in any order.
    pub(crate) token: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct QueuedGame {
    pub(crate) id: Arc<str>,
    pub(crate) uid: Uid,
}

/// The hash of a call's queue, player and request id.
pub(crate) type SearchKey = [u8; 32];

/// The game that a call with a request id was given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Search {
    pub(crate) key: SearchKey,
    pub(crate) game: Uid,
    pub(crate) player: String,
}

/// A queue at one moment.
#[derive(Debug, Default)]
pub(crate) struct Queue {
    pub(crate) latest_uid: Option<Uid>,
    /// That game, unless it has been deleted.
    pub(crate) latest: Option<QueuedGame>,
    /// The games that any of the players who were asked about are still in.
    pub(crate) seats: Vec<QueuedGame>,
    /// Those of the searches that were asked about whose games are still there.
    pub(crate) searches: Vec<(SearchKey, QueuedGame)>,
}
