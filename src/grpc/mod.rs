//! The gRPC handlers. They pass requests to the host, and turn its errors into statuses.

mod boards;
mod codec;
mod games;
mod play;
pub(crate) mod replies;
mod status;

#[allow(clippy::all, clippy::unwrap_used, dead_code)]
mod generated {
    include!(concat!(env!("OUT_DIR"), "/server/snakepit.v1.rs"));
}

use tokio_util::sync::CancellationToken;

pub(crate) use generated::board_service_server::BoardServiceServer;
pub(crate) use generated::game_service_server::GameServiceServer;
pub(crate) use status::{classify, explain_transport_error};

use crate::host::{Error, Host};

/// The most bytes in one request.
pub(crate) const MAX_REQUEST_BYTES: usize = 1 << 20;

/// Implements the services.
#[derive(Clone)]
pub(crate) struct Handlers {
    pub(crate) host: Host,
    /// Cancelled when the server begins to shut down.
    pub(crate) stopping: CancellationToken,
}

impl Handlers {
    /// For work that may take longer than a shutdown does.
    async fn until_shutdown<T>(&self, work: impl Future<Output = T>) -> Result<T, Error> {
        self.stopping.run_until_cancelled(work).await.ok_or(Error::ShuttingDown)
    }
}
