use std::sync::Arc;

use tokio_util::sync::CancellationToken;
use tonic::{Request, Response, Status};

use crate::host::{Caller, Error, Host, Pacer};

const LONG_CHUNKS_AT_ONCE: usize = 2;

pub(super) type Answer<T> = Result<Response<T>, Status>;

/// Implements the services.
#[derive(Clone)]
pub(crate) struct Handlers {
    pub(super) host: Arc<Host>,
    /// Cancelled when the server begins to shut down.
    pub(super) stopping: CancellationToken,
    /// For Play streams that have many moves to decode.
    pub(super) long_chunks: Pacer,
}

impl Handlers {
    pub(crate) fn new(host: Arc<Host>, stopping: CancellationToken) -> Self {
        Self { host, stopping, long_chunks: Pacer::new(LONG_CHUNKS_AT_ONCE) }
    }

    /// For work that may take longer than a shutdown does.
    pub(super) async fn until_shutdown<T>(&self, work: impl Future<Output = T>) -> Result<T, Error> {
        self.stopping.run_until_cancelled(work).await.ok_or(Error::ShuttingDown)
    }
}

/// The server's admission has left the caller in every request but a key's move.
pub(super) fn message_and_caller<T>(request: Request<T>) -> Result<(T, Caller), Error> {
    let (_, mut extensions, message) = request.into_parts();
    Ok((message, extensions.remove().ok_or(Error::KeyRequired)?))
}

/// Puts the game's id on the call's span.
pub(super) fn record_game_id(game_id: &str) {
    tracing::Span::current().record("game_id", shortened(game_id));
}

/// For the log. The id may not have been checked yet.
pub(super) fn shortened(game_id: &str) -> &str {
    game_id.get(..game_id.len().min(64)).unwrap_or_default()
}
