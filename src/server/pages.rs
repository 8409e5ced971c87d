//! The requests that are not gRPC: `/healthz`, `/metrics`, and the site.

use http::header::{CONTENT_TYPE, HeaderValue};
use http::{Request, Response, StatusCode};
use hyper::body::Incoming;
use tonic::body::Body;

use super::keys::Access;
use super::router::Router;

pub(super) fn text(status: StatusCode, text: impl Into<String>) -> Response<Body> {
    let mut response = Response::new(Body::new(text.into()));
    *response.status_mut() = status;
    response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static("text/plain; charset=utf-8"));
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
        match self.admit(request.headers(), Access::Read, false, welcome) {
            Ok(_) if request.uri().path() == "/metrics" => self.metrics(),
            Ok(_) => text(StatusCode::NOT_FOUND, "no such page\n"),
            Err(error) => text(StatusCode::UNAUTHORIZED, error.to_string()),
        }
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
