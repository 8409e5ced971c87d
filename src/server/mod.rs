//! The listener, TLS, keys, limits, metrics and shutdown.
//!
//! A request goes from [`connections`] to the [`router`], through the [`door`], and on to its handler.

mod access;
mod browsers;
mod connect;
mod connections;
mod controls;
mod descriptors;
mod door;
#[cfg(test)]
mod fault_tests;
#[cfg(any(fuzzing, test))]
pub mod fuzz;
mod grpc_calls;
mod journal;
mod keys;
mod methods;
mod options;
mod pages;
mod places;
mod reply_body;
mod request_body;
mod request_form;
mod router;
mod running;
mod services;
mod socket;
mod stream_body;
mod tls;
mod token_limits;

pub(crate) use access::Role;
pub(crate) use browsers::Browsers;
pub(crate) use controls::Controls;
pub(crate) use journal::EXPORTED;
pub(crate) use keys::Keys;
pub(crate) use options::Options;
pub use running::{Server, StartError};
pub(crate) use tls::acceptor;
