//! Logs, traces and metrics for the whole process.

use std::{
    io::{self, IsTerminal},
    sync::OnceLock,
    time::Duration,
};

use http::{HeaderMap, HeaderName, HeaderValue};
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};
use opentelemetry::{
    propagation::{Extractor, Injector, TextMapPropagator},
    trace::TracerProvider,
};
use opentelemetry_otlp::{SpanExporter, WithExportConfig};
use opentelemetry_sdk::{
    Resource,
    propagation::TraceContextPropagator,
    trace::{Sampler, SdkTracerProvider},
};
use tracing::{Level, Span};
use tracing_opentelemetry::OpenTelemetrySpanExt;
use tracing_subscriber::{
    Layer,
    filter::{LevelFilter, Targets},
    layer::SubscriberExt,
    util::SubscriberInitExt,
};

use crate::BoxError;

const LATENCY_BUCKETS: &[f64] =
    &[0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0];

static METRICS: OnceLock<PrometheusHandle> = OnceLock::new();
static TRACES: OnceLock<SdkTracerProvider> = OnceLock::new();

/// What to report, and where.
#[derive(Clone, Debug)]
pub struct TelemetrySettings {
    /// The `service.name` of traces.
    pub service_name: String,
    /// The least important level that is logged.
    pub log_level: Level,
    /// Whether each line is a JSON object.
    pub json_logs: bool,
    /// An OTLP/gRPC collector. Without one, nothing is traced.
    pub otlp_endpoint: Option<String>,
    /// The share of new traces that are kept, from 0 to 1.
    pub trace_sample_ratio: f64,
}

/// Starts logging to standard error, tracing and metrics. Call it once, inside the runtime.
pub fn init(settings: &TelemetrySettings) -> Result<(), BoxError> {
    // Libraries stay at `warn` whatever is asked: lower down they print headers and frames.
    let ours = |level: Level| {
        Targets::new()
            .with_default(level.min(Level::WARN))
            .with_target("bullscows", level)
            // Its warnings quote values from the URL, and whole lines of `.pgpass`.
            .with_target("sqlx_postgres::options", LevelFilter::OFF)
            // It warns, in Postgres's words, of each connection that is lost as it is put away.
            .with_target("sqlx_core::pool::connection", LevelFilter::OFF)
    };
    let logs = if settings.json_logs {
        // One flat object, so that `request_id` is where log search expects it.
        let logs = json_subscriber::layer().with_writer(io::stderr).flatten_event(true);
        logs.with_current_span(false).flatten_span_list_on_top_level(true).boxed()
    } else {
        let logs = tracing_subscriber::fmt::layer().with_writer(io::stderr);
        logs.with_ansi(io::stderr().is_terminal()).with_target(false).boxed()
    };
    let traces = match &settings.otlp_endpoint {
        Some(endpoint) => {
            let provider = trace_provider(settings, endpoint)?;
            let tracer = TRACES.get_or_init(|| provider).tracer("bullscows");
            let layer = tracing_opentelemetry::layer().with_tracer(tracer);
            Some(layer.with_filter(Targets::new().with_target("bullscows", Level::DEBUG)))
        }
        None => None,
    };
    tracing_subscriber::registry()
        .with(logs.with_filter(ours(settings.log_level)))
        .with(traces)
        // sqlx asks whether a line is wanted, and may then write none. If only the layers' own
        // filters said no, they would keep that answer and drop the next line of ours.
        .with(
            ours(settings.log_level).with_target("bullscows", settings.log_level.max(Level::DEBUG)),
        )
        .try_init()?;

    let metrics = PrometheusBuilder::new().set_buckets(LATENCY_BUCKETS)?.install_recorder()?;
    let metrics = METRICS.get_or_init(|| metrics);
    tokio::spawn(async {
        // Samples pile up until they are folded into buckets, whether or not anybody scrapes.
        loop {
            tokio::time::sleep(Duration::from_secs(1)).await;
            metrics.run_upkeep();
        }
    });
    Ok(())
}

fn trace_provider(
    settings: &TelemetrySettings,
    endpoint: &str,
) -> Result<SdkTracerProvider, BoxError> {
    let exporter = SpanExporter::builder().with_tonic().with_endpoint(endpoint).build()?;
    let ratio = Sampler::TraceIdRatioBased(settings.trace_sample_ratio);
    Ok(SdkTracerProvider::builder()
        .with_batch_exporter(exporter)
        .with_sampler(Sampler::ParentBased(Box::new(ratio)))
        .with_resource(Resource::builder().with_service_name(settings.service_name.clone()).build())
        .build())
}

/// Sends the traces that are still buffered. Call it last.
pub async fn flush() {
    let Some(provider) = TRACES.get() else { return };
    let stopping =
        tokio::task::spawn_blocking(|| provider.shutdown_with_timeout(Duration::from_secs(2)));
    if let Ok(Err(error)) = stopping.await {
        tracing::warn!(%error, "cannot send the last traces");
    }
}

/// The metrics in Prometheus's text format.
pub(crate) fn render_metrics() -> String {
    METRICS.get().map(PrometheusHandle::render).unwrap_or_default()
}

/// Whether traces are being exported.
pub fn is_tracing() -> bool {
    TRACES.get().is_some()
}

/// Shows `span` as an error in its trace.
pub(crate) fn mark_failed(span: &Span, description: &'static str) {
    span.set_status(opentelemetry::trace::Status::error(description));
}

/// Makes `span` part of the trace that a request's headers name.
pub(crate) fn continue_trace(span: &Span, headers: &HeaderMap) {
    if is_tracing() {
        // This fails only for a span that is not traced.
        let _ = span.set_parent(TraceContextPropagator::new().extract(&Headers(headers)));
    }
}

/// Names the current trace in an outgoing request's headers.
pub(crate) fn propagate_trace(headers: &mut HeaderMap) {
    if is_tracing() {
        TraceContextPropagator::new()
            .inject_context(&Span::current().context(), &mut Headers(headers));
    }
}

struct Headers<T>(T);

impl Extractor for Headers<&HeaderMap> {
    fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key)?.to_str().ok()
    }

    fn keys(&self) -> Vec<&str> {
        self.0.keys().map(HeaderName::as_str).collect()
    }
}

impl Injector for Headers<&mut HeaderMap> {
    fn set(&mut self, key: &str, value: String) {
        if let (Ok(key), Ok(value)) = (HeaderName::try_from(key), HeaderValue::try_from(value)) {
            self.0.insert(key, value);
        }
    }
}
