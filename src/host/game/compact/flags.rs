//! The flags of a compact record, and what it leaves out because it follows from the rest.

use crate::proto::PlayerState;
use crate::proto::request::Method;

pub(super) const SKIPPED: u64 = 1;
pub(super) const HAS_DEADLINE: u64 = 1 << 1;
pub(super) const ID_IS_UUID: u64 = 1 << 2;
pub(super) const EXTRA_TURN: u64 = 1 << 3;
/// The request was a Roll for whoever was next, or one that named the mover. With neither, it is not known.
pub(super) const FOR_ANYONE: u64 = 1 << 4;
pub(super) const FOR_MOVER: u64 = 1 << 5;
/// Later records hold their changes since this one.
pub(super) const IS_BASE: u64 = 1 << 6;
pub(super) const HAS_IDLE_DEADLINE: u64 = 1 << 7;
pub(super) const BY_TOKEN: u64 = 1 << 8;

pub(super) fn digest_of(flags: u64, mover: &str) -> u64 {
    match flags & (FOR_ANYONE | FOR_MOVER) {
        0 => 0,
        FOR_ANYONE => Method::Roll.digest(b""),
        _ => Method::Roll.digest(mover.as_bytes()),
    }
}

/// An event whose `winner_id` is anything else is stored whole.
pub(super) fn winner(players: &[PlayerState]) -> &str {
    players.iter().find(|player| player.rank == 1).map_or("", |player| &player.id)
}
