//! One game in memory. Nothing here does I/O, so any task may run it.

mod body_pieces;
mod checkpoint;
mod compact;
mod erasure;
mod holds;
mod loaded;
pub(super) mod new_game;
mod projection;
mod queue_key;
mod redo;
mod removals;
mod rename;
mod repeats;
mod request_index;
mod seats;
pub(super) mod sizes;
mod slot;
mod summary;
mod verifier;

pub(super) use checkpoint::{CHECKPOINT_EVERY, Checkpoint};
pub(super) use compact::Inflater;
pub(super) use erasure::{draw_alias, erasure, is_erasable};
pub(super) use holds::Holds;
pub(super) use loaded::{Changed, Header, LoadedGame, Origin, Recorded};
pub(super) use projection::{Projected, Projection, ReadResult};
pub(super) use queue_key::{give_turn_timeout, queue_key};
pub(super) use rename::rename_record;
pub(crate) use repeats::Written;
pub(super) use repeats::{EarlierRecords, Lookup, could_have_made};
pub(super) use seats::{shows_still_in, still_in};
pub(super) use slot::Slot;
pub(crate) use summary::DECODER;
pub(super) use summary::{add_to_write, is_result, lobby_leavers};
pub(crate) use verifier::SaveVerifier;
pub(super) use verifier::{FORMAT_VERSION, invalid_save};
