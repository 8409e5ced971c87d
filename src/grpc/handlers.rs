use std::sync::Arc;

use tokio_util::sync::CancellationToken;
use tonic::{Response, Status};

use crate::host::{Call, Calls, Error, Host, Written};
use crate::proto::request::PlayerRequest;

pub(super) type Answer<T> = Result<Response<T>, Status>;

/// What all calls share.
pub(crate) struct Serving {
    pub(crate) host: Arc<Host>,
    /// Cancelled when the server begins to shut down.
    pub(crate) stopping: CancellationToken,
}

/// Implements the services, for one call.
pub(super) struct Handlers {
    pub(super) serving: Arc<Serving>,
    pub(super) call: Call,
}

impl Serving {
    /// A call that a key or a player's token may make.
    pub(super) async fn change_as_player(
        &self,
        call: &Call,
        mut request: impl PlayerRequest,
    ) -> Result<Written, Error> {
        request.ids().iter().for_each(|(game_id, _)| record_game_id(game_id));
        let host = self.host.calls();
        match call.grant() {
            Some(grant) => host.games.change_as(call, grant, request).await,
            None => host.games.change(call, request.into_change()?).await,
        }
    }

    /// For work that may take longer than a shutdown does.
    pub(super) async fn until_shutdown<T>(&self, work: impl Future<Output = T>) -> Result<T, Error> {
        self.stopping.run_until_cancelled(work).await.ok_or(Error::ShuttingDown)
    }
}

impl Handlers {
    pub(super) fn host(&self) -> Arc<Calls> {
        self.serving.host.calls()
    }
}

/// Puts the game's id on the call's span.
pub(super) fn record_game_id(game_id: &str) {
    tracing::Span::current().record("game_id", shortened(game_id));
}

/// For the log. The id may not have been checked yet.
pub(super) fn shortened(game_id: &str) -> &str {
    game_id.get(..game_id.len().min(64)).unwrap_or_default()
}
