//! One game in memory. Nothing here does I/O, so any task may run it.

mod body_pieces;
mod checkpoint;
mod clocks;
mod compact;
mod erasure;
mod loaded;
pub(super) mod new_game;
mod projection;
mod rename;
mod repeats;
mod request_index;
mod seats;
pub(super) mod sizes;
mod slot;
mod summary;
mod verifier;

pub(super) use checkpoint::{CHECKPOINT_EVERY, Checkpoint};
pub(super) use clocks::Grace;
pub(super) use compact::Inflater;
pub(super) use erasure::{draw_alias, erasure, is_erasable};
pub(super) use loaded::{Header, LoadedGame, Recorded};
pub(super) use projection::{Projected, Projection, ReadResult};
pub(super) use rename::rename_record;
pub(crate) use repeats::Written;
pub(super) use repeats::{EarlierRecords, Lookup, could_have_made};
pub(super) use seats::{shows_still_in, still_in};
pub(super) use slot::Slot;
pub(crate) use summary::DECODER;
pub(super) use summary::{add_to_write, is_result, lobby_leavers};
pub(crate) use verifier::SaveVerifier;
pub(super) use verifier::{FORMAT_VERSION, invalid_save};
