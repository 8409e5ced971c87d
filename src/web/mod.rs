//! The dashboard, and the read-only JSON routes under `/v1/` that it is built on.

mod assets;
mod event_id;
mod query;
mod render;
mod replies;
mod routes;

pub(crate) use assets::asset;
pub(crate) use query::access_token;
pub(crate) use replies::{refusal, refusal_as_events, refusal_event, set_http_status};
#[cfg(test)]
pub(crate) use routes::route_paths;
pub(crate) use routes::{is_stream, routes};
