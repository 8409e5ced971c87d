//! Games in play: commands, retries, commits, deadlines, streams and the cache.
//!
//! [`limits`] says who goes first. The other modules are named for the task that runs their code.
//!
//! | Module | Runs in |
//! | --- | --- |
//! | [`api`], [`access`] | The caller's task |
//! | [`writer`] | The one task that changes games |
//! | [`game`] | Any task, since it does no I/O |
//! | [`history`] | A task for each load |
//! | [`streams`] | Each stream's task, and one that follows the store for them all |
//! | [`background`] | Supervised tasks |

mod access;
mod api;
mod background;
mod calls;
mod copy;
mod error;
#[cfg(any(fuzzing, test))]
pub mod fuzz;
mod game;
mod health;
mod history;
pub(crate) mod limits;
mod meters;
mod running;
mod settings;
mod share;
mod streams;
mod timeline;
mod world;
mod writer;

pub(crate) use access::{Call, Caller, Grant, Permits, Scope, Signer, TOKEN_PREFIX};
pub(crate) use calls::Calls;
pub(crate) use copy::copy;
pub(crate) use error::{Error, Result};
pub(crate) use game::{DECODER, SaveVerifier, Written};
pub(crate) use health::Health;
pub(crate) use limits::Class;
pub(crate) use meters::Meters;
pub(crate) use running::Host;
pub(crate) use settings::Settings;
pub(crate) use share::{Share, Shares};
pub(crate) use streams::{Batch, Update};
pub(crate) use timeline::{Spent, Timeline};
pub(crate) use world::World;
pub(crate) use writer::PlayRequests;
