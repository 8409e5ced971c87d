//! The gRPC handlers. They pass requests to the host, and turn its errors into statuses.

mod audit;
mod boards;
mod codec;
mod direct;
mod dispatch;
mod games;
mod handlers;
mod play;
mod replies;
mod shared_body;
mod status;
mod test_mode;

#[allow(clippy::all, clippy::unwrap_used, dead_code)]
mod generated {
    include!(concat!(env!("OUT_DIR"), "/server/snakepit.v1.rs"));
}

pub(crate) use codec::{PREFIX_BYTES, malformed};
pub(crate) use direct::Direct;
pub(crate) use dispatch::dispatch;
pub(crate) use handlers::Serving;
pub(crate) use shared_body::trailers;
pub(crate) use status::{TOO_LARGE, classify, explain_transport_error};
