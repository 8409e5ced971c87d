//! The tasks that no call starts, and the health that they and the calls report to.

mod fast_clock;
mod health;
mod supervisor;
mod upkeep;

pub(crate) use health::Health;
pub(super) use health::PROBE_EVERY;
pub(super) use supervisor::supervise;
pub(super) use upkeep::Upkeep;
