//! Snakes & Ladders.
//!
//! ```text
//!            start                    roll              throw            advance
//! Lobby ────────────▶ WaitingToRoll ───────▶ Rolling ───────▶ Moving ───────────▶ Finished
//!                      │ ▲     ▲  ▲                              │                   │
//!                pause │ │     │  └────────── advance ───────────┘                   │
//!                      ▼ │ resume                                                    │
//!                     Paused   └────────────────────── undo ─────────────────────────┘
//! ```
//!
//! A leave or a timeout can end a game too, and an undo also leads from `WaitingToRoll` to itself.
//! `cancel` leads from every resting state to [`Cancelled`], which has no way out.
//!
//! A [`Board`], [`Dice`] and [`Rules`] are each checked as they are made. A [`Course`] is the three
//! checked against each other, and a [`Setup`] adds the players and proves that the game can be won.

mod any;
mod auto_start;
mod board;
#[cfg(feature = "server")]
mod capacity;
mod clocks;
mod course;
mod dice;
mod game;
mod player;
mod presets;
mod ranking;
mod roll;
mod rules;
mod setup;
mod table;
mod undo_log;
mod view;

pub use any::AnyGame;
pub use auto_start::AutoStart;
pub(crate) use board::row_and_column;
pub use board::{Board, Jump};
pub use course::Course;
pub(crate) use course::Stance;
pub use dice::Dice;
pub use game::{
    Cancellable, Cancelled, Due, Finished, Game, Lobby, Moving, Next, Open, Paused, Resting, Rolling, Undoable,
    WaitingToRoll,
};
pub use player::Player;
pub use roll::{Outcome, Roll, Roller};
pub use rules::{Overshoot, Rules, RulesDraft, StreakPenalty, TimeoutAction};
pub use setup::{Setup, SetupDraft, SetupError};
pub use view::{Token, View};

#[cfg(feature = "server")]
pub(crate) use game::RecordedState;

/// The most players that a game holds, those who left included.
pub(crate) const MAX_PLAYERS: usize = 64;
