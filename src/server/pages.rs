//! The requests that are not gRPC: `/healthz`, `/metrics`, and the site.

use std::sync::Arc;
use std::time::{Duration, UNIX_EPOCH};

use http::header::{ACCEPT, ALLOW, CONTENT_TYPE, DATE, HeaderName, HeaderValue};
use http::{Method, Request, Response, StatusCode};
use hyper::body::Incoming;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::registry::Registry;
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;
use tonic::body::Body;
use tower::ServiceExt;

use super::access::Access;
use super::door::{Arrival, Door, Kind};
use super::journal::{Entry, Journal};
use super::keys::Credential;
use super::places::Place;
use super::reply_body;
use super::services::Services;
use super::stream_body::StreamBody;
use crate::engine::Time;
use crate::host::{Error, Host};
use crate::web;

const COUNT_PATIENCE: Duration = Duration::from_millis(500);
/// A page runs only our own scripts, which cannot turn text into markup, and no other site can embed it.
const GUARDS: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
    ),
    ("cross-origin-resource-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "no-referrer"),
    ("cache-control", "no-store"),
];

pub(super) fn text(status: StatusCode, text: impl Into<String>) -> Response<Body> {
    let mut response = Response::new(Body::new(text.into()));
    *response.status_mut() = status;
    response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static("text/plain; charset=utf-8"));
    response
}

fn not_allowed() -> Response<Body> {
    let mut response =
        text(StatusCode::METHOD_NOT_ALLOWED, "pages are read-only; to play, POST to /snakepit.v1.GameService/METHOD\n");
    response.headers_mut().insert(ALLOW, HeaderValue::from_static("GET, HEAD"));
    response
}

pub(super) struct Pages {
    host: Arc<Host>,
    site: axum::Router,
    journal: Arc<Journal>,
    door: Arc<Door>,
    registry: Registry,
    watchers: Gauge,
    store_works: watch::Receiver<bool>,
    draining: CancellationToken,
    stopping: CancellationToken,
}

impl Pages {
    pub(super) fn new(
        host: Arc<Host>,
        door: Arc<Door>,
        journal: Arc<Journal>,
        registry: Registry,
        watchers: Gauge,
        services: &Services,
    ) -> Self {
        Self {
            store_works: host.health.subscribe(),
            site: web::routes(host.clone()),
            host,
            journal,
            door,
            registry,
            watchers,
            draining: services.draining.clone(),
            stopping: services.stopping.clone(),
        }
    }

    pub(super) fn healthz(&self) -> Response<Body> {
        if *self.store_works.borrow() && !self.draining.is_cancelled() {
            text(StatusCode::OK, "SERVING\n")
        } else {
            text(StatusCode::SERVICE_UNAVAILABLE, "NOT_SERVING\n")
        }
    }

    pub(super) async fn page(&self, request: Request<Incoming>, place: &Place) -> Response<Body> {
        let mut response = match web::asset(request.uri().path()) {
            _ if ![Method::GET, Method::HEAD].contains(request.method()) => not_allowed(),
            Some(asset) => asset.map(Body::new),
            None => self.route(request, place).await,
        };
        response
            .headers_mut()
            .extend(GUARDS.map(|(name, value)| (HeaderName::from_static(name), HeaderValue::from_static(value))));
        // The dashboard sets its clock by it. hyper leaves it out over HTTP/2, to spare gRPC its cost.
        let date =
            HeaderValue::try_from(httpdate::fmt_http_date(UNIX_EPOCH + self.host.world.now().since(Time::default())));
        response.headers_mut().extend(date.map(|date| (DATE, date)));
        response
    }

    async fn route(&self, request: Request<Incoming>, place: &Place) -> Response<Body> {
        // A read key is told that there is no such page.
        let (name, access) = Access::row(request.uri().path()).unwrap_or(("other", Access::Read));
        let mut entry = Entry::begin(name, request.headers());
        let accepted = request.headers().get(ACCEPT).and_then(|accept| accept.to_str().ok()).unwrap_or_default();
        let is_event_source =
            web::is_stream(request.uri().path()) && accepted.to_lowercase().contains("text/event-stream");
        let answer = self.guarded_page(request, access, place, &mut entry).await;
        let mut response = answer.unwrap_or_else(|error| web::refusal(&error).map(Body::new));
        if let Some(error) = response.extensions_mut().remove::<Error>() {
            if let Some(events) = web::refusal_as_events(&error).filter(|_| is_event_source) {
                response = events.map(Body::new);
            }
            entry.note_refusal(&error.into());
        }
        self.journal.end(name, false, &entry);
        response
    }

    async fn guarded_page(
        &self,
        mut request: Request<Incoming>,
        access: Access,
        place: &Place,
        entry: &mut Entry,
    ) -> Result<Response<Body>, Error> {
        let token = web::access_token(request.uri());
        let credential = token.as_deref().map_or_else(|| Credential::in_headers(request.headers()), Credential::Token);
        if access == Access::Metrics {
            self.door.check_scraper(credential)?;
            return self.metrics().await;
        }
        let streams = web::is_stream(request.uri().path());
        let kind = if streams { Kind::Stream } else { Kind::Bulk };
        let (admitted, _) = self.door.enter(Arrival { credential, access, kind, place, message: None }).await?;
        entry.follow(admitted.call());
        request.extensions_mut().insert(admitted.call().ok_or(Error::KeyRequired)?.clone());
        let stopping = &self.stopping;
        let Ok(response) =
            stopping.run_until_cancelled(self.site.clone().oneshot(request)).await.ok_or(Error::ShuttingDown)?;
        let response = response.map(Body::new);
        if !streams || response.status() != StatusCode::OK {
            return Ok(reply_body::hold(response, Some(admitted)));
        }
        Ok(response.map(|body| StreamBody::events(body, self.watchers.clone(), admitted, stopping.clone())))
    }

    async fn metrics(&self) -> Result<Response<Body>, Error> {
        // Metrics are wanted most when the store is slow or down. The gauge then keeps its last values.
        let (host, call) = (self.host.calls(), self.host.own_call());
        if let Ok(Ok(counts)) = tokio::time::timeout(COUNT_PATIENCE, host.pages.count_live(&call)).await {
            counts.into_iter().for_each(|(phase, count)| self.host.meters.set_live_games(phase, count));
        }
        let mut metrics = String::new();
        prometheus_client::encoding::text::encode(&mut metrics, &self.registry)
            .map_err(|error| Error::internal("writing the metrics", error))?;
        let mut response = text(StatusCode::OK, metrics);
        let kind = HeaderValue::from_static("application/openmetrics-text; version=1.0.0; charset=utf-8");
        response.headers_mut().insert(CONTENT_TYPE, kind);
        Ok(response)
    }
}
