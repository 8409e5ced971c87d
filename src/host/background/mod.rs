//! The work that no call asks for.

mod fast_clock;
mod supervisor;
mod upkeep;

pub(super) use supervisor::supervise;
pub(super) use upkeep::Upkeep;
