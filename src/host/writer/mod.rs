//! The one task that changes games, and the handle that others queue jobs with.
//!
//! The [scheduler] picks the jobs of each [round]. The round applies them, commits their records at
//! once, and only then answers. The task owns the commit, so a caller that hangs up cannot cancel it halfway.

mod batch;
mod cache;
mod commit_loop;
pub(super) mod deadlines;
mod handle;
mod held_back;
mod job;
mod loads;
mod queue;
mod reply;
mod requests;
mod round;
mod scheduler;
#[cfg(any(test, illegal_transitions))]
mod typestate;

pub(super) use commit_loop::start;
pub(super) use handle::Writer;
pub(super) use job::{Creation, Seated, Seeker, WriteOutcome};
pub(super) use loads::Loads;
pub(crate) use reply::PlayRequests;
