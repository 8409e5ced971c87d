//! The Connect protocol. It turns a call into a gRPC call and the answer back, so both share every check and handler.

mod error;
mod reply;
mod request;

pub(super) use request::{call, serves};
