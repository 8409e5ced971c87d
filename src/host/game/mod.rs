//! One game in memory. Nothing here does I/O, so any task may run it.

mod body_pieces;
mod checkpoint;
mod compact;
mod loaded;
pub(super) mod new_game;
mod projection;
mod repeats;
mod request_index;
pub(super) mod sizes;
mod slot;
mod summary;
mod verifier;

pub(super) use checkpoint::{CHECKPOINT_EVERY, Checkpoint};
pub(super) use compact::Inflater;
pub(super) use loaded::{Header, LoadedGame, Recorded};
pub(super) use projection::{Projected, Projection, ReadResult};
pub(crate) use repeats::Written;
pub(super) use repeats::{EarlierRecords, Lookup, could_have_made};
pub(super) use slot::Slot;
pub(crate) use summary::summarize;
pub(super) use summary::{game_summary, results};
pub(crate) use verifier::SaveVerifier;
pub(super) use verifier::{FORMAT_VERSION, wrong};
