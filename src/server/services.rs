//! The gRPC services, ours and the standard ones.

use std::convert::Infallible;
use std::sync::Arc;

use futures_util::future::BoxFuture;
use http::{Request, Response};
use tokio_util::sync::CancellationToken;
use tonic::body::Body;
use tonic::codec::CompressionEncoding::Gzip;
use tonic_health::ServingStatus;
use tonic_health::server::{HealthReporter, health_reporter};
use tower::Service;

use super::descriptors;
use crate::grpc::{self, Serving};
use crate::host::limits::{HEALTH_REQUEST_BYTES, KEY_REQUEST_BYTES};
use crate::host::{Call, Host};
use crate::proto::json::POOL;

pub(super) type Responding = BoxFuture<'static, Result<Response<Body>, Infallible>>;
type Dispatch = Box<dyn Fn(Request<Body>) -> Responding + Send + Sync>;

pub(super) struct Services {
    pub(super) serving: Arc<Serving>,
    /// Cancelled when the server begins to shut down.
    pub(super) stopping: CancellationToken,
    /// Cancelled when health turns NOT_SERVING for good: with `stopping`, or before it.
    pub(super) draining: CancellationToken,
    /// The standard ones.
    by_name: Vec<(&'static str, Dispatch)>,
    health: HealthReporter,
}

fn named<S>(service: S) -> (&'static str, Dispatch)
where
    S: Service<Request<Body>, Future = Responding> + tonic::server::NamedService + Clone + Send + Sync + 'static,
{
    (S::NAME, Box::new(move |request| service.clone().call(request)))
}

impl Services {
    pub(super) async fn new(host: Arc<Host>) -> anyhow::Result<Self> {
        let stopping = CancellationToken::new();
        let serving = Arc::new(Serving { host, stopping: stopping.clone() });
        let (health, health_service) = health_reporter();
        let reflection = || {
            let builder = tonic_reflection::server::Builder::configure().include_reflection_service(false);
            descriptors::SETS.iter().fold(builder, |builder, set| builder.register_encoded_file_descriptor_set(set))
        };
        let by_name = vec![
            named(health_service.accept_compressed(Gzip).max_decoding_message_size(HEALTH_REQUEST_BYTES)),
            named(reflection().build_v1()?.accept_compressed(Gzip).max_decoding_message_size(KEY_REQUEST_BYTES)),
            named(reflection().build_v1alpha()?.accept_compressed(Gzip).max_decoding_message_size(KEY_REQUEST_BYTES)),
        ];
        let services = Self { serving, draining: stopping.child_token(), stopping, by_name, health };
        services.set_health(ServingStatus::Serving).await;
        Ok(services)
    }

    /// `None` if there is no such service. Only the standard ones can be reached without a call.
    pub(super) fn dispatch(&self, call: Option<&Call>, request: Request<Body>) -> Option<Responding> {
        let (service, _) = request.uri().path().strip_prefix('/')?.split_once('/')?;
        Some(match self.by_name.iter().find(|(name, _)| *name == service) {
            Some((_, dispatch)) => dispatch(request),
            None => grpc::dispatch(self.serving.clone(), call?.clone(), request),
        })
    }

    /// Keeps the health service in step with the store, until the server drains. Never returns.
    pub(super) async fn report_health(&self) {
        self.draining.run_until_cancelled(self.follow_store()).await;
        self.set_health(ServingStatus::NotServing).await;
        std::future::pending().await
    }

    async fn follow_store(&self) {
        let mut healthy = self.serving.host.health.subscribe();
        healthy.mark_changed();
        while healthy.changed().await.is_ok() {
            let status = if *healthy.borrow_and_update() { ServingStatus::Serving } else { ServingStatus::NotServing };
            self.set_health(status).await;
        }
    }

    pub(super) async fn stop(&self) {
        self.set_health(ServingStatus::NotServing).await;
        self.stopping.cancel();
    }

    async fn set_health(&self, status: ServingStatus) {
        self.health.set_service_status("", status).await;
        for service in POOL.services() {
            self.health.set_service_status(service.full_name(), status).await;
        }
    }
}
