//! A gRPC game server for Snakes & Ladders and Snake, on an engine where an illegal move does not compile.
//!
//! # The state is in the type
//!
//! A game is a [`Game<S>`](engine::ladders::Game), and `S` is the state that it is in. Each state
//! has only the methods that are legal in it. Each of those consumes the game, and returns it in its
//! next state:
//!
//! ```
//! use snakepit::engine::ladders::{Game, Lobby, Moving, Next, Rolling, SetupDraft, WaitingToRoll};
//! use snakepit::engine::{Options, Time};
//!
//! let now = Time::default(); // The engine has no clock, so the time is an argument.
//! let lobby: Game<Lobby> = Game::new(SetupDraft::new(Options::seeded("abc")).check()?);
//! let (waiting, _): (Game<WaitingToRoll>, _) = lobby.start("", now)?;
//! assert_eq!(waiting.current_player().id(), "p1");
//! let rolling: Game<Rolling> = waiting.roll(Some("p1"))?;
//! let moving: Game<Moving> = rolling.throw();
//! assert_eq!(moving.faces(), [4]);
//! let (next, roll) = moving.move_token(now);
//! assert_eq!(roll.to, 14); // Up the ladder on cell 4.
//!
//! // A move may end the game, so the next state is a fork, and the caller must look.
//! match next {
//!     Next::On(waiting) => println!("{} is next", waiting.current_player().name()),
//!     Next::Over(finished) => println!("the ranking is {:?}", finished.ranking()),
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A paused game has no `roll`, so there is no check to forget:
//!
//! ```compile_fail,E0599
//! # use snakepit::engine::ladders::{Game, WaitingToRoll};
//! fn cheat(waiting: Game<WaitingToRoll>) {
//!     let (paused, _) = waiting.pause();
//!     paused.roll(None); // no method named `roll` found for `Game<Paused>`
//! }
//! ```
//!
//! Nor can the old state be kept. A game is not `Clone`, so a move cannot be tried on a copy:
//!
//! ```compile_fail,E0382
//! # use snakepit::engine::ladders::{Game, WaitingToRoll};
//! fn cheat(waiting: Game<WaitingToRoll>) {
//!     let (paused, _) = waiting.pause();
//!     waiting.roll(None); // use of moved value: `waiting`
//! }
//! ```
//!
//! # Each state owns its data
//!
//! The states are not empty markers. Only `WaitingToRoll` has a turn's deadline, so none can fire in a paused
//! game. Only `Moving` has faces, and only `Finished` has a ranking. There is no `phase` field, and no
//! `Option` that the right phase is trusted to have filled.
//!
//! # What types cannot know
//!
//! Whose turn it is depends on the dice. Such rules are checked at run time, before anything changes,
//! and the refusal hands the game back:
//!
//! ```
//! # use snakepit::engine::ladders::{Game, SetupDraft};
//! # use snakepit::engine::{Options, Reason, Refused, Time};
//! # let (waiting, _) = Game::new(SetupDraft::new(Options::seeded("abc")).check()?).start("", Time::default())?;
//! let Err(Refused { game, why }) = waiting.roll(Some("p2")) else { panic!("p2 went first") };
//! assert_eq!(why, Reason::NotYourTurn("p1".into()));
//! let rolling = game.roll(Some("p1"))?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A server does not know a game's state until a request comes. It keeps an [`engine::AnyGame`], an enum
//! of the typed games. Its `apply` holds no rules: it matches the state and the command, and calls the
//! same methods as above.
//!
//! ```
//! use snakepit::engine::ladders::SetupDraft;
//! use snakepit::engine::{AnyGame, Command, Options, Reason, Setup, Time};
//!
//! let now = Time::default();
//! let game = AnyGame::new(Setup::Ladders(SetupDraft::new(Options::seeded("abc")).check()?), now);
//! let (game, _) = game.apply(&Command::Pause, now);
//! let (game, result) = game.apply(&Command::Roll(None), now);
//! assert_eq!((result, game.version()), (Err(Reason::Paused), 2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # The crate
//!
//! [`engine`] and [`analysis`] have no I/O, and build alone with `default-features = false`. The default
//! feature, `server`, adds `proto` (the API's messages), `Client`, `Server` and the `snakepit` binary.

pub mod analysis;
pub mod engine;

#[cfg(feature = "server")]
mod cli;
#[cfg(feature = "server")]
pub mod client;
#[cfg(feature = "server")]
mod files;
#[cfg(feature = "server")]
mod grpc;
#[cfg(feature = "server")]
mod host;
#[cfg(feature = "server")]
pub mod proto;
#[cfg(feature = "server")]
mod server;
#[cfg(feature = "server")]
mod store;
#[cfg(feature = "server")]
mod tls;
#[cfg(feature = "server")]
mod web;

// The binary's entry point. It is no part of the library's promise.
#[cfg(feature = "server")]
#[doc(hidden)]
pub use cli::main as run_cli;
#[cfg(feature = "server")]
pub use client::Client;
#[cfg(feature = "server")]
pub use server::{Server, StartError};

// For the targets in `fuzz/`.
#[cfg(fuzzing)]
#[doc(hidden)]
pub use {
    host::fuzz::{cursors, moves, page_tokens, records, saves, tokens},
    server::fuzz::envelopes,
};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/libraries.md")]
#[doc = include_str!("../docs/typestate.md")]
struct Pages;
