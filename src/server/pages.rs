//! The requests that are not gRPC: `/healthz`, `/metrics`, and the site.

use http::header::{ALLOW, CONTENT_TYPE, HeaderName, HeaderValue};
use http::{Method, Request, Response, StatusCode};
use hyper::body::Incoming;
use tonic::body::Body;
use tower::ServiceExt;

use super::keys::Access;
use super::router::Router;
use super::stream_body::StreamBody;
use crate::host::Error;
use crate::web;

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
    let mut response = text(StatusCode::METHOD_NOT_ALLOWED, "pages are read-only; games are played over gRPC\n");
    response.headers_mut().insert(ALLOW, HeaderValue::from_static("GET, HEAD"));
    response
}

impl Router {
    pub(super) fn healthz(&self) -> Response<Body> {
        if *self.services.host.health().borrow() && !self.services.stopping.is_cancelled() {
            text(StatusCode::OK, "SERVING\n")
        } else {
            text(StatusCode::SERVICE_UNAVAILABLE, "NOT_SERVING\n")
        }
    }

    pub(super) async fn page(&self, request: Request<Incoming>, welcome: bool) -> Response<Body> {
        let mut response = match web::asset(request.uri().path()) {
            _ if ![Method::GET, Method::HEAD].contains(request.method()) => not_allowed(),
            Some(asset) => asset.map(Body::new),
            None => {
                self.guarded_page(request, welcome).await.unwrap_or_else(|error| web::refusal(&error).map(Body::new))
            }
        };
        response
            .headers_mut()
            .extend(GUARDS.map(|(name, value)| (HeaderName::from_static(name), HeaderValue::from_static(value))));
        response
    }

    async fn guarded_page(&self, request: Request<Incoming>, welcome: bool) -> Result<Response<Body>, Error> {
        // It takes no place, since it is wanted most when there is none left.
        if request.uri().path() == "/metrics" {
            return self.keys.check(request.headers(), Access::Read).map(|()| self.metrics());
        }
        let streams = web::is_stream(request.uri().path());
        let place = self.admit(request.headers(), Access::Read, streams, welcome)?;
        let stopping = &self.services.stopping;
        let Ok(response) =
            stopping.run_until_cancelled(self.site.clone().oneshot(request)).await.ok_or(Error::ShuttingDown)?;
        let response = response.map(Body::new);
        if !streams || !response.status().is_success() {
            return Ok(response);
        }
        Ok(response.map(|body| StreamBody::events(body, self.methods.watchers.clone(), stopping.clone(), place)))
    }

    fn metrics(&self) -> Response<Body> {
        let mut metrics = String::new();
        // Writing to a string cannot fail.
        let _ = prometheus_client::encoding::text::encode(&mut metrics, &self.registry);
        let mut response = text(StatusCode::OK, metrics);
        let kind = HeaderValue::from_static("application/openmetrics-text; version=1.0.0; charset=utf-8");
        response.headers_mut().insert(CONTENT_TYPE, kind);
        response
    }
}
