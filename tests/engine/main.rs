//! The engine by itself, through its public items. It needs no server, so it is quick enough for `cargo mutants`.
#![allow(clippy::unwrap_used, clippy::panic)]

mod ladders;
mod limits;
mod referee;
mod rules;
mod snake;
mod specs;
mod states;
mod transcripts;
