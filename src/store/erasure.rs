//! What a store keeps so that a player can be erased.
//!
//! One commit adds a game's `erased` event and notes a [`Renaming`]. From then on the host renames the player in
//! every earlier record that it reads, so the game has changed all at once. The stored records follow in short
//! transactions, however many there are, and the last of those drops the note.

use std::sync::Arc;
use std::time::Duration;

use super::{Identity, Record, Uid};
use crate::engine::Time;

/// An erasure that a game's stored records may not show yet. A game has at most one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Renaming {
    pub(crate) player: String,
    pub(crate) alias: String,
    /// That of the `erased` event. It holds for the records before it.
    pub(crate) version: u32,
}

impl Renaming {
    /// From the columns `erasing`, `alias` and `erased`.
    pub(super) fn from_columns(player: Option<String>, alias: Option<String>, version: u32) -> Option<Self> {
        Some(Self { player: player?, alias: alias?, version })
    }
}

/// A game whose rows may name a certain player.
#[derive(Debug)]
pub(crate) struct Trace {
    pub(crate) game: Arc<Identity>,
    /// It is neither deleted nor a staged import.
    pub(crate) is_live: bool,
    pub(crate) latest: u32,
    /// Of this player or of another.
    pub(crate) renaming: Option<Renaming>,
}

/// Records of a live game, as they are after its renaming. It is passed by unless that is still under way.
#[derive(Debug)]
pub(crate) struct Rewrite {
    pub(crate) game: Uid,
    /// As in the [`Renaming`].
    pub(crate) version: u32,
    pub(crate) records: Vec<Record>,
    /// No other record needs it.
    pub(crate) is_last: bool,
}

/// Takes a player out of what is left of a game that is not live.
#[derive(Debug)]
pub(crate) struct TombstoneRewrite {
    pub(crate) game: Uid,
    pub(crate) player: String,
    /// The `deleted` event as it was read, and as it is to be. Both are empty if there is none.
    pub(crate) old: Vec<u8>,
    pub(crate) new: Vec<u8>,
}

/// An erasure is noted for this long.
pub(crate) const LONGEST_TOKEN_LIFE: Duration = Duration::from_hours(30 * 24);
/// And for this much longer, since nodes' clocks differ.
pub(super) const ERASURE_LIFE: Duration = LONGEST_TOKEN_LIFE.saturating_add(Duration::from_hours(24));

/// A keyed hash of a player's id.
pub(crate) type PlayerHash = [u8; 16];

/// A player's latest erasure. A token holds the stamp that it was made under, and can seat them under no other.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Erasure {
    pub(crate) player: PlayerHash,
    pub(crate) stamp: i64,
    pub(crate) time: Time,
}
