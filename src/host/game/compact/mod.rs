//! The compact form of a roll or a skipped turn: what changed, with players by their place in the state.
//!
//! It rests on the latest whole record, which says who is playing. So a move's size does not grow with
//! the players or their names, and any move can be shown after reading at most two more records.
//!
//! After the [`Record`](crate::store::Record)'s own fields it has these, each a varint: the flags; the mover; unless the turn
//! was skipped, the roll; the current player; the streak; the move count; the time to the turn's deadline
//! and to the idle one, if there are any; the request id; and to the end, pairs of a place in [`PlayerValues`] and its new value.

mod flags;
mod inflater;
mod read;
mod tokens;
mod write;

pub(crate) use inflater::Inflater;
pub(super) use read::{Expanded, expand};
pub(super) use tokens::{BaseValues, PlayerValues};
pub(super) use write::compress;
