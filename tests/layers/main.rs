//! Holds `src/` to the shape in `docs/architecture.md`: imports point down the layers, and never run in a circle.
//!
//! It reads the source with `syn`, so it sees every path that is written, but not the type of a method's receiver.
#![allow(clippy::unwrap_used, clippy::panic)]

mod circles;
mod module;
mod resolve;
mod table;
mod tokens;
mod tree;
