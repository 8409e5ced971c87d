use std::sync::{Arc, Mutex, PoisonError};

use tokio_util::sync::CancellationToken;
use tonic::body::Body;
use tonic::{Response, Status};

use crate::host::{Call, Calls, Error, Host};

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
    own_body: Mutex<Option<Body>>,
}

impl Serving {
    /// For work that may take longer than a shutdown does.
    pub(super) async fn until_shutdown<T>(&self, work: impl Future<Output = T>) -> Result<T, Error> {
        self.stopping.run_until_cancelled(work).await.ok_or(Error::ShuttingDown)
    }
}

impl Handlers {
    pub(super) fn new(serving: Arc<Serving>, call: Call) -> Self {
        Self { serving, call, own_body: Mutex::default() }
    }

    pub(super) fn host(&self) -> Arc<Calls> {
        self.serving.host.calls()
    }

    /// Answers with `body`, in place of what tonic makes of the `placeholder`.
    pub(super) fn answer_with<T>(&self, body: Body, placeholder: T) -> Answer<T> {
        *self.own_body.lock().unwrap_or_else(PoisonError::into_inner) = Some(body);
        Ok(Response::new(placeholder))
    }

    pub(super) fn take_own_body(&self) -> Option<Body> {
        self.own_body.lock().unwrap_or_else(PoisonError::into_inner).take()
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
