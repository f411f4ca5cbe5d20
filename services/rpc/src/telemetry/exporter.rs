//! Sending traces to an OTLP/gRPC collector.
//!
//! The OpenTelemetry SDK reads most of the standard `OTEL_*` variables itself, such as those for
//! headers, sampling and batching. This module reads the ones that the SDK leaves to its user.

use std::{
    env,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use hyper_util::rt::TokioIo;
use opentelemetry::Key;
use opentelemetry_otlp::{OTEL_EXPORTER_OTLP_TIMEOUT_DEFAULT, WithTonicConfig};
use opentelemetry_sdk::{
    Resource,
    error::OTelSdkResult,
    resource::{EnvResourceDetector, ResourceDetector},
    trace::{Sampler, SdkTracerProvider, SpanData, SpanExporter},
};
use rustls::pki_types::ServerName;
use tokio::net::TcpStream;
use tokio_rustls::TlsConnector;
use tonic::transport::{Channel, Endpoint};

use crate::{
    BoxError,
    client::Target,
    tls::{ClientTls, Identity, Reloading},
};

/// The source of traces, if a collector is named by `flag` or by a variable.
pub(super) fn provider(
    flag: Option<&str>,
    service_name: &str,
    sample_ratio: f64,
) -> Result<Option<SdkTracerProvider>, BoxError> {
    let Some(collector) = collector(flag)? else { return Ok(None) };
    let otlp = opentelemetry_otlp::SpanExporter::builder().with_tonic();
    let otlp = otlp.with_channel(channel(&collector)?).build()?;
    let mut provider = SdkTracerProvider::builder()
        .with_batch_exporter(LoggingExporter { otlp, collector, failing: AtomicBool::new(false) })
        .with_resource(resource(service_name));
    // Otherwise the SDK follows `OTEL_TRACES_SAMPLER`, and without that keeps every trace.
    if sample_ratio < 1.0 {
        let ratio = Sampler::TraceIdRatioBased(sample_ratio);
        provider = provider.with_sampler(Sampler::ParentBased(Box::new(ratio)));
    }
    Ok(Some(provider.build()))
}

fn collector(flag: Option<&str>) -> Result<Option<Target>, BoxError> {
    if is(variable("OTEL_SDK_DISABLED"), "true") || is(variable("OTEL_TRACES_EXPORTER"), "none") {
        return Ok(None);
    }
    if let Some(url) = flag {
        return Ok(Some(url.parse()?));
    }
    let Some(mut url) = otlp_variable("ENDPOINT") else { return Ok(None) };
    if otlp_variable("PROTOCOL").is_some_and(|protocol| !protocol.eq_ignore_ascii_case("grpc")) {
        return Err("OTEL_EXPORTER_OTLP_PROTOCOL must be grpc".into());
    }
    if !url.contains("://") {
        url.insert_str(
            0,
            if is(otlp_variable("INSECURE"), "true") { "http://" } else { "https://" },
        );
    }
    Ok(Some(url.parse().map_err(|why| format!("OTEL_EXPORTER_OTLP_ENDPOINT: {why}"))?))
}

/// It uses our TLS and not tonic's, so that these certificates are read and renewed like all others.
fn channel(collector: &Target) -> Result<Channel, BoxError> {
    let timeout = match otlp_variable("TIMEOUT").map(|millis| millis.parse()) {
        None => OTEL_EXPORTER_OTLP_TIMEOUT_DEFAULT,
        Some(Ok(millis)) => Duration::from_millis(millis),
        Some(Err(_)) => return Err("OTEL_EXPORTER_OTLP_TIMEOUT must be in milliseconds".into()),
    };
    let endpoint =
        Endpoint::try_from(collector.to_string())?.timeout(timeout).connect_timeout(timeout);
    if !collector.is_https() {
        return Ok(endpoint.connect_lazy());
    }
    let tls = Arc::new(Reloading::client(client_tls()?)?);
    let name = ServerName::try_from(collector.host().to_owned())?;
    let address = (collector.host().to_owned(), collector.port());
    Ok(endpoint.connect_with_connector_lazy(tower::service_fn(move |_| {
        let (tls, name, address) =
            (TlsConnector::from(tls.current()), name.clone(), address.clone());
        async move {
            let socket = tls.connect(name, TcpStream::connect(address).await?).await?;
            Ok::<_, BoxError>(TokioIo::new(socket))
        }
    })))
}

fn client_tls() -> Result<ClientTls, &'static str> {
    let file = |name| otlp_variable(name).map(PathBuf::from);
    let identity = match (file("CLIENT_CERTIFICATE"), file("CLIENT_KEY")) {
        (Some(cert), Some(key)) => Some(Identity { cert, key }),
        (None, None) => None,
        _ => {
            return Err(
                "set both OTEL_EXPORTER_OTLP_CLIENT_CERTIFICATE and _CLIENT_KEY, or neither",
            );
        }
    };
    Ok(ClientTls { ca: file("CERTIFICATE"), identity })
}

fn resource(default_name: &str) -> Resource {
    let in_attributes = EnvResourceDetector::new().detect().get(&Key::new("service.name"));
    let name = variable("OTEL_SERVICE_NAME").map(Into::into).or(in_attributes);
    Resource::builder().with_service_name(name.unwrap_or(default_name.to_owned().into())).build()
}

/// The standard treats an empty variable as one that is not set.
fn variable(name: &str) -> Option<String> {
    env::var(name).ok().map(|value| value.trim().to_owned()).filter(|value| !value.is_empty())
}

/// An exporter's setting. The one for traces comes before the one for all signals.
fn otlp_variable(name: &str) -> Option<String> {
    variable(&format!("OTEL_EXPORTER_OTLP_TRACES_{name}"))
        .or_else(|| variable(&format!("OTEL_EXPORTER_OTLP_{name}")))
}

fn is(value: Option<String>, expected: &str) -> bool {
    value.is_some_and(|value| value.eq_ignore_ascii_case(expected))
}

/// Logs when the collector stops taking traces, and when it takes them again.
#[derive(Debug)]
struct LoggingExporter {
    otlp: opentelemetry_otlp::SpanExporter,
    collector: Target,
    failing: AtomicBool,
}

impl SpanExporter for LoggingExporter {
    async fn export(&self, batch: Vec<SpanData>) -> OTelSdkResult {
        let (result, collector) = (self.otlp.export(batch).await, &self.collector);
        match (&result, self.failing.swap(result.is_err(), Ordering::Relaxed)) {
            (Err(cause), false) => tracing::warn!(%collector, %cause, "cannot send traces"),
            (Ok(()), true) => tracing::info!(%collector, "sending traces again"),
            _ => {}
        }
        result
    }

    fn set_resource(&mut self, resource: &Resource) {
        self.otlp.set_resource(resource);
    }
}
