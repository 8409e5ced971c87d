//! The gRPC handlers. They pass requests to the host, and turn its errors into statuses.

mod codec;
mod games;
mod play;
mod replies;
mod status;

#[allow(clippy::all, clippy::unwrap_used, dead_code)]
mod generated {
    include!(concat!(env!("OUT_DIR"), "/server/snakepit.v1.rs"));
}

use tokio_util::sync::CancellationToken;

pub(crate) use generated::game_service_server::GameServiceServer;
pub(crate) use status::{classify, explain_transport_error};

use crate::host::Host;

/// The most bytes in one request.
pub(crate) const MAX_REQUEST_BYTES: usize = 1 << 20;

/// Implements the services.
#[derive(Clone)]
pub(crate) struct Handlers {
    pub(crate) host: Host,
    /// Cancelled when the server begins to shut down.
    pub(crate) stopping: CancellationToken,
}
