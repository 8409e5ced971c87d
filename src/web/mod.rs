//! The dashboard, and the read-only JSON routes under `/v1/` that it is built on.

mod assets;
mod query;
mod replies;
mod routes;

use axum::Router;

pub(crate) use assets::asset;
pub(crate) use replies::refusal;
pub(crate) use routes::is_stream;

use crate::host::Host;

/// Everything under `/v1/`.
pub(crate) fn routes(host: Host) -> Router {
    routes::all().with_state(host)
}
