//! The span, log line and metrics of one call.

use std::time::Instant;

use http::{HeaderName, HeaderValue, Request};
use tonic::Code;
use tracing::Span;

use crate::telemetry;

/// Ties together the log lines of one call, across servers. It is sent back to the caller.
pub const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

/// Reports the call when it is dropped, so that cancelled calls are counted too.
pub(super) struct CallRecord {
    server: &'static str,
    method: &'static str,
    span: Span,
    started: Instant,
    replied: bool,
    pub(super) request_id: HeaderValue,
    pub(super) code: Code,
}

impl CallRecord {
    /// Gives the request an id, unless it has a fit one.
    pub(super) fn begin<B>(
        server: &'static str,
        method: &'static str,
        request: &mut Request<B>,
    ) -> Self {
        let headers = request.headers_mut();
        let given = headers.get(REQUEST_ID).filter(|id| is_fit(id.as_bytes())).cloned();
        let request_id = given.unwrap_or_else(|| {
            let id = format!("{:032x}", rand::random::<u128>());
            let id = HeaderValue::try_from(id).expect("hex digits are a valid header");
            headers.insert(REQUEST_ID, id.clone());
            id
        });
        let traced = telemetry::is_tracing();
        // At this level, the span gives its request id to every line that is logged at all.
        let span = tracing::error_span!(
            parent: None,
            "call",
            server,
            method,
            request_id = request_id.to_str().unwrap_or_default(),
            otel.name = traced.then_some(method),
            otel.kind = traced.then_some("server"),
        );
        telemetry::continue_trace(&span, headers);
        let started = Instant::now();
        Self { server, method, span, started, replied: false, request_id, code: Code::Cancelled }
    }

    pub(super) fn span(&self) -> &Span {
        &self.span
    }

    /// Notes the wait for the reply's start. A stream's length says nothing about speed.
    pub(super) fn replied(&mut self) {
        self.replied = true;
        let labels = [("service", self.server), ("method", self.method)];
        metrics::histogram!("bullscows_call_duration_seconds", &labels)
            .record(self.started.elapsed());
    }
}

impl Drop for CallRecord {
    fn drop(&mut self) {
        if !self.replied {
            self.replied();
        }
        let code = code_name(self.code);
        let labels = [("service", self.server), ("method", self.method), ("code", code)];
        metrics::counter!("bullscows_calls_total", &labels).increment(1);
        let duration_ms = self.started.elapsed().as_micros() as f64 / 1000.0;
        let _entered = self.span.enter();
        match self.code {
            Code::Ok | Code::Cancelled => tracing::debug!(code, duration_ms, "call ended"),
            _ => tracing::info!(code, duration_ms, "call failed"),
        }
        if matches!(self.code, Code::Internal | Code::Unavailable | Code::DeadlineExceeded) {
            telemetry::mark_failed(&self.span, code);
        }
    }
}

/// A caller's id is logged, so it must be short and plain.
fn is_fit(id: &[u8]) -> bool {
    let plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_.".contains(byte);
    (1..=64).contains(&id.len()) && id.iter().all(plain)
}

fn code_name(code: Code) -> &'static str {
    match code {
        Code::Ok => "OK",
        Code::Cancelled => "CANCELLED",
        Code::Unknown => "UNKNOWN",
        Code::InvalidArgument => "INVALID_ARGUMENT",
        Code::DeadlineExceeded => "DEADLINE_EXCEEDED",
        Code::NotFound => "NOT_FOUND",
        Code::AlreadyExists => "ALREADY_EXISTS",
        Code::PermissionDenied => "PERMISSION_DENIED",
        Code::ResourceExhausted => "RESOURCE_EXHAUSTED",
        Code::FailedPrecondition => "FAILED_PRECONDITION",
        Code::Aborted => "ABORTED",
        Code::OutOfRange => "OUT_OF_RANGE",
        Code::Unimplemented => "UNIMPLEMENTED",
        Code::Internal => "INTERNAL",
        Code::Unavailable => "UNAVAILABLE",
        Code::DataLoss => "DATA_LOSS",
        Code::Unauthenticated => "UNAUTHENTICATED",
    }
}
