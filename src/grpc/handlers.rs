use std::sync::Arc;

use tokio_util::sync::CancellationToken;
use tonic::{Response, Status};

use crate::host::{Error, Host};

pub(super) type Answer<T> = Result<Response<T>, Status>;

/// Implements the services.
#[derive(Clone)]
pub(crate) struct Handlers {
    pub(crate) host: Arc<Host>,
    /// Cancelled when the server begins to shut down.
    pub(crate) stopping: CancellationToken,
}

impl Handlers {
    /// For work that may take longer than a shutdown does.
    pub(super) async fn until_shutdown<T>(&self, work: impl Future<Output = T>) -> Result<T, Error> {
        self.stopping.run_until_cancelled(work).await.ok_or(Error::ShuttingDown)
    }
}

/// Puts the game's id on the call's span. It may not have been checked yet, so it is cut short.
pub(super) fn about(game_id: &str) {
    tracing::Span::current().record("game_id", game_id.get(..game_id.len().min(64)).unwrap_or_default());
}
