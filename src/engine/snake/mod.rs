//! Snake, as in LeetCode 353, with undo.
//!
//! ```text
//! ┌────────┐  resume  ┌─────────┐  slither  ┌──────────┐
//! │ Paused │─────────▶│ Playing │──────────▶│ Finished │
//! │        │◀─────────│         │◀──────────│          │
//! └────────┘  pause   └─────────┘   undo    └──────────┘
//! ```
//!
//! In real time, `run` puts a playing snake on the clock. While it is [`Ticking`] it makes one step a tick, and a caller
//! can only steer it. A pause or an undo takes it off the clock again.
//!
//! `cancel` leads from each of these to [`Cancelled`], which has no way out.
//!
//! A step costs the same at any length, and memory follows the steps made, not the grid's area.

mod any;
mod body;
mod cell_set;
mod game;
mod path;
mod setup;
mod table;
mod turns;
mod view;

pub use any::AnyGame;
pub use game::{Cancellable, Cancelled, Finished, Game, Next, Paused, Playing, Resting, Running, Ticking, Undoable};
pub use path::{Cell, Direction, Path, Slither};
pub use setup::{Setup, SetupDraft};
pub use turns::Turns;
pub use view::View;

#[cfg(feature = "server")]
pub(crate) use game::RecordedState;
