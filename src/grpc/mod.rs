//! The gRPC handlers. They pass requests to the host, and turn its errors into statuses.

mod audit;
mod boards;
mod codec;
mod games;
mod handlers;
mod play;
mod replies;
mod shared_body;
mod status;

#[allow(clippy::all, clippy::unwrap_used, dead_code)]
mod generated {
    include!(concat!(env!("OUT_DIR"), "/server/snakepit.v1.rs"));
}

pub(crate) use codec::{PREFIX_BYTES, malformed};
pub(crate) use generated::board_service_server::BoardServiceServer;
pub(crate) use generated::game_service_server::GameServiceServer;
pub(crate) use handlers::Handlers;
pub(crate) use shared_body::{swap_in, trailers};
pub(crate) use status::{MAX_REQUEST_BYTES, TOO_LARGE, classify, explain_transport_error};
