//! Lets a request in or turns it away, and hands it to gRPC or to the pages.

use std::sync::Arc;

use futures_util::TryFutureExt;
use http::header::{CONTENT_TYPE, ORIGIN};
use http::{HeaderMap, Request, Response, StatusCode, Version};
use hyper::body::Incoming;
use prometheus_client::registry::Registry;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio_util::sync::CancellationToken;
use tonic::body::Body;
use tonic::{Code, Status};
use tower::{Layer, ServiceExt};
use tracing::field::Empty;
use tracing::{Instrument, Span};

use super::browsers::{self, Browsers};
use super::keys::{Access, Keys};
use super::methods::{Call, Method, Methods};
use super::services::{Responding, Services};
use super::stream_body::{StreamBody, code_in};
use super::{Options, pages};
use crate::grpc::explain_transport_error;
use crate::host::{Error, Host};
use crate::web;

/// Calls with one reply that may be under way. One more is refused as `OVERLOADED`.
pub(super) const MAX_CALLS: usize = 8192;
const MAX_HEALTH_CHECKS: usize = 4096;

pub(super) struct Router {
    pub(super) services: Services,
    pub(super) methods: Methods,
    pub(super) registry: Registry,
    pub(super) site: axum::Router,
    pub(super) keys: Keys,
    browsers: Browsers,
    calls: Arc<Semaphore>,
    streams: Arc<Semaphore>,
    health_checks: Arc<Semaphore>,
}

impl Router {
    pub(super) async fn new(host: Host, options: &Options) -> anyhow::Result<Self> {
        let mut registry = Registry::with_prefix("snakepit");
        host.meters.register(&mut registry);
        Ok(Self {
            methods: Methods::new(Services::methods()?.into_iter(), &mut registry),
            site: web::routes(host.clone()),
            services: Services::new(host).await?,
            registry,
            keys: options.keys.clone(),
            browsers: options.browsers.clone(),
            calls: Arc::new(Semaphore::new(MAX_CALLS)),
            health_checks: Arc::new(Semaphore::new(MAX_HEALTH_CHECKS)),
            streams: Arc::new(Semaphore::new(options.max_streams)),
        })
    }

    /// `welcome`: its connection is within the limit.
    pub(super) fn route(self: &Arc<Self>, request: Request<Incoming>, welcome: bool) -> Responding {
        let kind = request.headers().get(CONTENT_TYPE).map_or(&[][..], |kind| kind.as_bytes());
        let (is_grpc, is_grpc_web) = (kind.starts_with(b"application/grpc"), kind.starts_with(b"application/grpc-web"));
        if is_grpc && !is_grpc_web && request.version() == Version::HTTP_2 && !request.headers().contains_key(ORIGIN) {
            return self.call(request.map(Body::new), welcome);
        }
        let router = self.clone();
        Box::pin(async move { Ok(router.route_browser(request, is_grpc_web, welcome).await) })
    }

    /// Everything that a browser could have sent.
    async fn route_browser(&self, request: Request<Incoming>, is_grpc_web: bool, welcome: bool) -> Response<Body> {
        if request.uri().path() == "/healthz" {
            return self.healthz();
        }
        let other_origin = match self.browsers.check(&request, !self.keys.is_empty()) {
            Ok(origin) => origin,
            Err(why) => return pages::text(StatusCode::FORBIDDEN, why),
        };
        let mut response = if request.method() == http::Method::OPTIONS {
            let mut response = pages::text(StatusCode::NO_CONTENT, "");
            *response.headers_mut() = browsers::preflight(request.headers());
            response
        } else if is_grpc_web {
            let grpc = tower::service_fn(|request| self.call(request, welcome));
            let Ok(response) = tonic_web::GrpcWebLayer::new().layer(grpc).oneshot(request).await;
            response
        } else {
            self.page(request, welcome).await
        };
        if let Some(origin) = other_origin {
            browsers::share_with(origin, response.headers_mut());
        }
        response
    }

    /// It deals with the request before it returns, so that the future, which is moved several times, is small.
    fn call(&self, request: Request<Body>, welcome: bool) -> Responding {
        let Some(method) = self.methods.at(request.uri().path()) else { return unknown_method() };
        let (span, call) = (span(method, request.headers()), Call::begin(method.clone()));
        let (place, answering) = match self.admit(request.headers(), method.access, method.streams, welcome) {
            Ok(place) => (Some(place), self.services.dispatch(request).unwrap_or_else(unknown_method)),
            Err(error) => (None, span.in_scope(|| refused(error.into()))),
        };
        let stopping = (method.streams && !method.ends_itself).then(|| self.services.stopping.clone());
        Box::pin(answering.map_ok(|response| finish(response, call, place, stopping)).instrument(span))
    }

    /// A place for the request, held while it runs. Health checks need no key, so they have places of their own.
    pub(super) fn admit(
        &self,
        headers: &HeaderMap,
        access: Access,
        streams: bool,
        welcome: bool,
    ) -> Result<OwnedSemaphorePermit, Error> {
        self.keys.check(headers, access)?;
        let (places, full) = if access == Access::Open {
            (&self.health_checks, Error::Overloaded)
        } else if !welcome {
            return Err(Error::LimitExceeded(
                "the server is at its limit of connections (--max-connections); share one between calls",
            ));
        } else if self.services.stopping.is_cancelled() {
            return Err(Error::ShuttingDown);
        } else if streams {
            (
                &self.streams,
                Error::LimitExceeded("the server is at its limit of open streams (--max-streams); close some"),
            )
        } else {
            (&self.calls, Error::Overloaded)
        };
        places.clone().try_acquire_owned().or(Err(full))
    }
}

/// Counts a call that has its answer, or hands its place to its stream.
fn finish(
    mut response: Response<Body>,
    mut call: Call,
    place: Option<OwnedSemaphorePermit>,
    stopping: Option<CancellationToken>,
) -> Response<Body> {
    let Some(code) = code_in(response.headers()) else {
        if call.method.streams {
            return response.map(|body| StreamBody::grpc(body, call, stopping, place));
        }
        call.code = Code::Ok;
        return response;
    };
    let status = response.extensions_mut().remove::<Status>().map(explain_transport_error);
    call.code = status.as_ref().map_or(code, Status::code);
    status.filter(|status| status.code() != code).map_or(response, Status::into_http)
}

fn refused(status: Status) -> Responding {
    Box::pin(std::future::ready(Ok(status.into_http())))
}

fn unknown_method() -> Responding {
    refused(Status::unimplemented("no such method; list them through reflection"))
}

/// A span costs a twentieth of a Roll, so one that belongs to no trace is made only when calls are logged.
/// Warnings name their game either way.
fn span(method: &Method, headers: &HeaderMap) -> Span {
    match trace_id(headers) {
        Some(trace_id) => tracing::error_span!("call", method = method.name, trace_id, game_id = Empty),
        None => tracing::debug_span!("call", method = method.name, game_id = Empty),
    }
}

/// From a W3C `traceparent`, if it is well formed.
fn trace_id(headers: &HeaderMap) -> Option<&str> {
    let id = headers.get("traceparent")?.to_str().ok()?.split('-').nth(1)?;
    (id.len() == 32 && id.bytes().all(|byte| byte.is_ascii_hexdigit())).then_some(id)
}
