//! Both games and all their rules, with no I/O, clock, async or protobuf.
//!
//! [`ladders`] and [`snake`] each have a `Game<S>`, where `S` is the state that the game is in.
//! A transition consumes the game and returns it in its next state, so a call in the wrong state
//! does not compile. What the types cannot know, such as whose turn it is, is checked at run time,
//! and a [`Refused`] hands the game back unchanged.
//!
//! A server learns a game's state only at run time. It holds an [`AnyGame`], whose
//! [`apply`](AnyGame::apply) picks the typed transition for a [`Command`].
//!
//! A game keeps its own clocks: turns, bots, ticks, a lobby's wait and idleness. It tells its one next
//! [`deadline`](AnyGame::deadline), and is told with [`Command::TimeOut`] when that has come.

mod any;
#[cfg(feature = "server")]
mod checkpoint;
mod command;
mod deadline;
pub(crate) mod draws;
mod event;
#[cfg(feature = "server")]
mod growth;
#[cfg(feature = "server")]
mod hosting;
pub(crate) mod invalid;
pub mod ladders;
mod options;
mod refusal;
#[cfg(feature = "server")]
mod replay_error;
pub mod snake;
mod time;
mod untyped;

pub use any::{AnyGame, Setup};
pub use command::Command;
pub use event::{EndReason, Event, Phase};
pub use invalid::{Invalid, Problem};
pub use options::Options;
pub use refusal::{Reason, Refused, Step};
pub use time::Time;

#[cfg(feature = "server")]
pub(crate) use any::AnyView;
#[cfg(feature = "server")]
pub(crate) use deadline::{Clock, Deadline, Deadlines};
#[cfg(feature = "server")]
pub(crate) use growth::CheckpointMark;
#[cfg(feature = "server")]
pub(crate) use options::IDLE_TIMEOUTS;
#[cfg(feature = "server")]
pub(crate) use replay_error::ReplayError;
#[cfg(feature = "server")]
pub(crate) use untyped::Applied;
