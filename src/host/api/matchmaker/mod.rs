//! FindGame.
//!
//! Callers who send the same spec wait together, and one task seats them in [passes](pass). All who come during a pass
//! share the next, so a crowd costs a few queries and commits, not a few each.

mod pass;
mod rooms;
mod tables;
mod waiters;

pub(crate) use rooms::Matchmaker;
