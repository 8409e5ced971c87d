//! Lets a request in or turns it away, and hands it to gRPC or to the pages.

use std::convert::Infallible;
use std::sync::Arc;

use http::header::{CONTENT_TYPE, ORIGIN};
use http::{HeaderMap, Request, Response, StatusCode, Version};
use hyper::body::Incoming;
use prometheus_client::registry::Registry;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tonic::body::Body;
use tonic::{Code, Status};
use tower::{Layer, ServiceExt};
use tracing::Instrument;

use super::browsers::{self, Browsers};
use super::keys::{Access, Keys};
use super::methods::{Call, Methods};
use super::services::Services;
use super::stream_body::{StreamBody, code_in};
use super::{Options, pages};
use crate::grpc::explain_transport_error;
use crate::host::{Error, Host};
use crate::web;

/// Calls with one reply that may be under way. One more is refused as `OVERLOADED`.
pub(super) const MAX_CALLS: usize = 8192;

pub(super) struct Router {
    pub(super) services: Services,
    pub(super) methods: Methods,
    pub(super) registry: Registry,
    pub(super) site: axum::Router,
    keys: Keys,
    browsers: Browsers,
    calls: Arc<Semaphore>,
    streams: Arc<Semaphore>,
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
            streams: Arc::new(Semaphore::new(options.max_streams)),
        })
    }

    /// `welcome`: its connection is within the limit.
    pub(super) async fn route(&self, request: Request<Incoming>, welcome: bool) -> Response<Body> {
        let kind = request.headers().get(CONTENT_TYPE).map_or(&[][..], |kind| kind.as_bytes());
        let (is_grpc, is_grpc_web) = (kind.starts_with(b"application/grpc"), kind.starts_with(b"application/grpc-web"));
        if is_grpc && !is_grpc_web && request.version() == Version::HTTP_2 && !request.headers().contains_key(ORIGIN) {
            self.call(request.map(Body::new), welcome).await
        } else {
            // Boxed, so that it does not make every gRPC call's future larger.
            Box::pin(self.route_browser(request, is_grpc_web, welcome)).await
        }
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
            let grpc =
                tower::service_fn(|request| async move { Ok::<_, Infallible>(self.call(request, welcome).await) });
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

    async fn call(&self, request: Request<Body>, welcome: bool) -> Response<Body> {
        let Some(method) = self.methods.at(request.uri().path()) else { return unknown_method() };
        let trace_id = trace_id(request.headers());
        let span = tracing::info_span!("call", method = method.name, trace_id, game_id = tracing::field::Empty);
        self.answer(Call::begin(method.clone()), request, welcome).instrument(span).await
    }

    async fn answer(&self, mut call: Call, request: Request<Body>, welcome: bool) -> Response<Body> {
        let (place, mut response) =
            match self.admit(request.headers(), call.method.access, call.method.streams, welcome) {
                Ok(place) => {
                    let Some(answering) = self.services.dispatch(request) else { return unknown_method() };
                    let Ok(response) = answering.await;
                    (place, response)
                }
                Err(error) => (None, Status::from(error).into_http()),
            };
        match code_in(response.headers()) {
            None if call.method.streams => {
                let stopping = (call.method.name != "Play").then(|| self.services.stopping.clone());
                let watchers = call.watchers();
                return response.map(|body| Body::new(StreamBody::new(body, stopping, Some(call), watchers, place)));
            }
            None => call.code = Code::Ok,
            Some(code) => {
                let status = response.extensions_mut().remove::<Status>().map(explain_transport_error);
                call.code = status.as_ref().map_or(code, Status::code);
                response = status.filter(|status| status.code() != code).map_or(response, Status::into_http);
            }
        }
        response
    }

    /// A place for the request, held while it runs. Health checks need none, and are always answered.
    pub(super) fn admit(
        &self,
        headers: &HeaderMap,
        access: Access,
        streams: bool,
        welcome: bool,
    ) -> Result<Option<OwnedSemaphorePermit>, Error> {
        self.keys.check(headers, access)?;
        if access == Access::Open && !streams {
            Ok(None)
        } else if !welcome {
            Err(Error::LimitExceeded(
                "the server is at its limit of connections (--max-connections); share one between calls",
            ))
        } else if self.services.stopping.is_cancelled() {
            Err(Error::ShuttingDown)
        } else if streams {
            let full = Error::LimitExceeded("the server is at its limit of open streams (--max-streams); close some");
            self.streams.clone().try_acquire_owned().map(Some).or(Err(full))
        } else {
            self.calls.clone().try_acquire_owned().map(Some).or(Err(Error::Overloaded))
        }
    }
}

fn unknown_method() -> Response<Body> {
    Status::unimplemented("no such method; list them through reflection").into_http()
}

/// From a W3C `traceparent`, if it is well formed.
fn trace_id(headers: &HeaderMap) -> Option<&str> {
    let id = headers.get("traceparent")?.to_str().ok()?.split('-').nth(1)?;
    (id.len() == 32 && id.bytes().all(|byte| byte.is_ascii_hexdigit())).then_some(id)
}
