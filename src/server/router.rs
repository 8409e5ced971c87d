//! Hands a request to gRPC or to the pages.

use std::sync::Arc;

use http::header::{CONTENT_TYPE, ORIGIN};
use http::{Request, Response, StatusCode, Version};
use hyper::body::Incoming;
use prometheus_client::registry::Registry;
use tonic::body::Body;
use tower::{Layer, ServiceExt};

use super::Options;
use super::admission::{Admission, Quota};
use super::browsers::{self, Browsers};
use super::grpc_calls::GrpcCalls;
use super::methods::Methods;
use super::pages::{self, Pages};
use super::services::{Responding, Services};
use crate::host::Host;

pub(super) struct Router {
    grpc: Arc<GrpcCalls>,
    pages: Pages,
    browsers: Browsers,
    has_keys: bool,
}

impl Router {
    pub(super) fn new(host: Arc<Host>, services: Arc<Services>, options: &Options) -> anyhow::Result<Arc<Self>> {
        let mut registry = Registry::with_prefix("snakepit");
        host.meters.register(&mut registry);
        let methods = Methods::new(Services::methods()?.into_iter(), &mut registry);
        let stopping = services.stopping.clone();
        let admission = Arc::new(Admission::new(options.keys.clone(), options.max_streams, stopping.clone()));
        Ok(Arc::new(Self {
            pages: Pages::new(host, admission.clone(), registry, methods.watchers.clone(), stopping),
            grpc: GrpcCalls::new(services, methods, admission),
            browsers: options.browsers.clone(),
            has_keys: !options.keys.is_empty(),
        }))
    }

    pub(super) fn route(self: &Arc<Self>, request: Request<Incoming>, quota: &Arc<Quota>) -> Responding {
        let kind = request.headers().get(CONTENT_TYPE).map_or(&[][..], |kind| kind.as_bytes());
        let is_grpc_web = kind.starts_with(b"application/grpc-web");
        let is_grpc = kind.starts_with(b"application/grpc") && !is_grpc_web;
        if is_grpc && request.version() == Version::HTTP_2 && !request.headers().contains_key(ORIGIN) {
            return self.grpc.call(request.map(Body::new), quota);
        }
        let router = self.clone();
        let quota = quota.clone();
        Box::pin(async move { Ok(router.route_browser(request, is_grpc_web, &quota).await) })
    }

    /// Everything that a browser could have sent.
    async fn route_browser(&self, request: Request<Incoming>, is_grpc_web: bool, quota: &Arc<Quota>) -> Response<Body> {
        if request.uri().path() == "/healthz" {
            return self.pages.healthz();
        }
        let other_origin = match self.browsers.check(&request, self.has_keys) {
            Ok(origin) => origin,
            Err(why) => return pages::text(StatusCode::FORBIDDEN, why),
        };
        let mut response = if request.method() == http::Method::OPTIONS {
            let mut response = pages::text(StatusCode::NO_CONTENT, "");
            *response.headers_mut() = browsers::preflight(request.headers());
            response
        } else if is_grpc_web {
            let grpc = tower::service_fn(|request| self.grpc.call(request, quota));
            let Ok(response) = tonic_web::GrpcWebLayer::new().layer(grpc).oneshot(request).await;
            response
        } else {
            self.pages.page(request, quota).await
        };
        if let Some(origin) = other_origin {
            browsers::share_with(origin, response.headers_mut());
        }
        response
    }
}
