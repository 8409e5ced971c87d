//! A gRPC game server for Snakes & Ladders and Snake, on a typestate engine.

pub mod analysis;
pub mod engine;

#[cfg(feature = "server")]
mod cli;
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
mod web;

// The binary's entry point. It is no part of the library's promise.
#[cfg(feature = "server")]
#[doc(hidden)]
pub use cli::main as run_cli;
#[cfg(fuzzing)]
#[doc(hidden)]
pub use host::fuzz;
#[cfg(feature = "server")]
pub use server::{Server, StartError};
