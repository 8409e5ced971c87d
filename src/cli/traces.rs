//! Exports calls as spans over OTLP, if OpenTelemetry's standard variables ask for it.

use std::time::Duration;

use anyhow::Context;
use opentelemetry::trace::TracerProvider;
use opentelemetry_otlp::{ExporterBuildError, SpanExporter, WithTonicConfig};
use opentelemetry_sdk::Resource;
use opentelemetry_sdk::trace::SdkTracerProvider;
use tonic::transport::ClientTlsConfig;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::{Layer, Registry};

use crate::server::EXPORTED;

const LAST_EXPORT: Duration = Duration::from_millis(500);

/// Spans wait in a bounded queue and are sent by a thread of their own, so a collector that is down delays no call.
pub(super) struct Exporter(Option<SdkTracerProvider>);

impl Exporter {
    pub(super) fn from_variables() -> anyhow::Result<Self> {
        if !is_asked_for() {
            return Ok(Self(None));
        }
        // It fails if one is installed already, which serves as well.
        _ = crate::tls::provider().as_ref().clone().install_default();
        let exporter = exporter().context("cannot export traces as the OTEL_* variables say")?;
        let is_named = variable("OTEL_SERVICE_NAME").is_some()
            || variable("OTEL_RESOURCE_ATTRIBUTES").is_some_and(|attributes| attributes.contains("service.name="));
        let resource = if is_named { Resource::builder() } else { Resource::builder().with_service_name("snakepit") };
        Ok(Self(Some(
            SdkTracerProvider::builder().with_resource(resource.build()).with_batch_exporter(exporter).build(),
        )))
    }

    pub(super) fn layer(&self) -> Option<impl Layer<Registry> + use<>> {
        let layer = tracing_opentelemetry::layer().with_tracer(self.0.as_ref()?.tracer("snakepit"));
        let layer = layer.with_location(false).with_threads(false).with_tracked_inactivity(false).with_target(false);
        Some(layer.with_filter(Targets::new().with_target(EXPORTED, LevelFilter::TRACE)))
    }

    pub(super) async fn flush(self) {
        let Some(provider) = self.0 else { return };
        let flushed = tokio::task::spawn_blocking(move || provider.shutdown_with_timeout(LAST_EXPORT)).await;
        if !matches!(flushed, Ok(Ok(()))) {
            tracing::warn!("the last spans could not be exported");
        }
    }
}

fn exporter() -> Result<SpanExporter, ExporterBuildError> {
    let setting = |name| {
        variable(&format!("OTEL_EXPORTER_OTLP_TRACES_{name}")).or(variable(&format!("OTEL_EXPORTER_OTLP_{name}")))
    };
    let is_tls = setting("ENDPOINT").is_some_and(|endpoint| endpoint.starts_with("https://"));
    if is_tls && setting("PROTOCOL").is_some_and(|protocol| protocol == "grpc") {
        // Left to itself, it trusts no certificate at all.
        return SpanExporter::builder()
            .with_tonic()
            .with_tls_config(ClientTlsConfig::new().with_enabled_roots())
            .build();
    }
    SpanExporter::builder().build()
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty()).map(|value| value.to_lowercase())
}

fn is_asked_for() -> bool {
    let has_endpoint =
        variable("OTEL_EXPORTER_OTLP_ENDPOINT").or(variable("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT")).is_some();
    let is_wanted = variable("OTEL_TRACES_EXPORTER").map_or(has_endpoint, |exporters| exporters.contains("otlp"));
    is_wanted && variable("OTEL_SDK_DISABLED").is_none_or(|disabled| disabled != "true")
}
