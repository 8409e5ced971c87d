//! Hands a request to gRPC, to gRPC-Web, to Connect or to the pages.

use std::convert::Infallible;
use std::sync::Arc;

use http::header::{CONTENT_LENGTH, CONTENT_TYPE, HeaderValue, ORIGIN};
use http::{Method, Request, Response, StatusCode, Version};
use http_body::Body as _;
use hyper::body::Incoming;
use prometheus_client::registry::Registry;
use tonic::body::Body;
use tower::{Layer, ServiceExt};

use super::browsers::{self, Browsers};
use super::connect;
use super::descriptors;
use super::door::Door;
use super::grpc_calls::GrpcCalls;
use super::journal::Journal;
use super::keys::KeyRing;
use super::methods::Methods;
use super::options::Options;
use super::pages::{self, Pages};
use super::places::Place;
use super::request_form::Form;
use super::services::{Responding, Services};
use crate::host::{Class, Host};
use crate::web;

const GRPC_WEB_TYPES: [&str; 4] = [
    "application/grpc-web",
    "application/grpc-web+proto",
    "application/grpc-web-text",
    "application/grpc-web-text+proto",
];
const NOT_GRPC_WEB: &str = "gRPC-Web is served as `application/grpc-web+proto` or `application/grpc-web-text`; \
                            for JSON, use Connect, with `content-type: application/json`\n";

pub(super) struct Router {
    grpc: GrpcCalls,
    pages: Pages,
    browsers: Browsers,
    has_keys: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Protocol {
    Grpc,
    GrpcWeb,
    /// In a form that is not served.
    OtherGrpcWeb,
    Connect,
    Page,
}

impl Protocol {
    fn of(request: &Request<Incoming>) -> Self {
        let kind = request.headers().get(CONTENT_TYPE).map_or(&[][..], |kind| kind.as_bytes());
        if kind.starts_with(b"application/grpc-web") {
            if GRPC_WEB_TYPES.iter().any(|name| name.as_bytes() == kind) { Self::GrpcWeb } else { Self::OtherGrpcWeb }
        } else if kind.starts_with(b"application/grpc") && request.version() == Version::HTTP_2 {
            Self::Grpc
        } else if connect::serves(request.uri().path()) {
            Self::Connect
        } else {
            Self::Page
        }
    }
}

impl Router {
    pub(super) fn new(
        host: Arc<Host>,
        services: Arc<Services>,
        keys: Arc<KeyRing>,
        options: &Options,
    ) -> anyhow::Result<Arc<Self>> {
        let mut registry = Registry::with_prefix("snakepit");
        host.meters.register(&mut registry);
        let journal = Journal::new(host.meters.clone());
        let methods = Methods::new(descriptors::methods()?.into_iter(), &journal, &mut registry);
        let door = Arc::new(Door::new(keys, host.shares.clone(), options.max_streams, services.stopping.clone()));
        let watchers = methods.watchers.clone();
        let unclassed = host.shares.of(Class::TokenBulk).clone();
        let grpc = GrpcCalls { services: services.clone(), methods, door: door.clone(), unclassed };
        Ok(Arc::new(Self {
            pages: Pages::new(host, door, journal, registry, watchers, &services),
            grpc,
            browsers: options.browsers.clone(),
            has_keys: !options.keys.is_empty(),
        }))
    }

    pub(super) fn route(self: Arc<Self>, request: Request<Incoming>, place: Arc<Place>) -> Responding {
        let protocol = Protocol::of(&request);
        let is_head = request.method() == Method::HEAD;
        if protocol == Protocol::Grpc && !is_head && !request.headers().contains_key(ORIGIN) {
            return Box::pin(
                async move { Ok(self.grpc.call(request.map(Body::new), Form::default(), &place).await.0) },
            );
        }
        Box::pin(async move {
            let response = self.route_browser(request, protocol, &place).await;
            Ok(if is_head { without_body(response) } else { response })
        })
    }

    /// Everything that a browser could have sent.
    async fn route_browser(&self, request: Request<Incoming>, protocol: Protocol, place: &Place) -> Response<Body> {
        if request.uri().path() == "/healthz" {
            return self.pages.healthz();
        }
        let other_origin = match self.browsers.check(&request, self.has_keys) {
            Ok(origin) => origin,
            Err(why) => return pages::text(StatusCode::FORBIDDEN, why),
        };
        let path = request.uri().path();
        let streams = web::is_stream(path) || self.grpc.methods.at(path).is_some_and(|method| method.streams());
        let mut response = match protocol {
            _ if request.method() == Method::OPTIONS => {
                let mut response = pages::text(StatusCode::NO_CONTENT, "");
                *response.headers_mut() = browsers::preflight(request.headers());
                response
            }
            // A proxy that turns gRPC-Web into gRPC passes the origin on.
            Protocol::Grpc => self.grpc.call(request.map(Body::new), Form::default(), place).await.0,
            Protocol::GrpcWeb => {
                let grpc = tower::service_fn(|request| async move {
                    Ok::<_, Infallible>(self.grpc.call(request, Form::default(), place).await.0)
                });
                let Ok(response) = tonic_web::GrpcWebLayer::new().layer(grpc).oneshot(request).await;
                response
            }
            Protocol::OtherGrpcWeb => pages::text(StatusCode::UNSUPPORTED_MEDIA_TYPE, NOT_GRPC_WEB),
            Protocol::Connect => connect::call(&self.grpc, request.map(Body::new), place).await,
            Protocol::Page => self.pages.page(request, place).await,
        };
        if streams {
            // Or nginx holds events back until its buffer is full.
            response.headers_mut().insert("x-accel-buffering", HeaderValue::from_static("no"));
        }
        if let Some(origin) = other_origin {
            browsers::share_with(origin, response.headers_mut());
        }
        response
    }
}

/// The answer to HEAD. hyper leaves the body out by itself only over HTTP/1.
fn without_body(response: Response<Body>) -> Response<Body> {
    let (mut head, body) = response.into_parts();
    // The routes have taken their bodies out already, so an empty one tells nothing.
    if let Some(length) = body.size_hint().exact().filter(|length| *length > 0) {
        head.headers.insert(CONTENT_LENGTH, length.into());
    }
    Response::from_parts(head, Body::empty())
}
