//! Probes and metrics, for the operator's port.

use std::future::ready;

use http::{HeaderValue, Request, Response, StatusCode, header::CONTENT_TYPE};
use tonic::body::Body;

use crate::{grpc::Grpc, layer::App, telemetry};

/// Neither probe asks Postgres: a failover should not restart or unlist every pod at once.
pub(super) fn app(grpc: Grpc) -> impl App {
    tower::service_fn(move |request: Request<Body>| {
        let (status, text) = match request.uri().path() {
            "/livez" => (StatusCode::OK, "alive\n".to_owned()),
            "/readyz" if grpc.is_ready() => (StatusCode::OK, "ready\n".to_owned()),
            "/readyz" => (StatusCode::SERVICE_UNAVAILABLE, "not ready\n".to_owned()),
            "/metrics" => (StatusCode::OK, telemetry::render_metrics()),
            _ => (StatusCode::NOT_FOUND, "try /livez, /readyz or /metrics\n".to_owned()),
        };
        let mut response = Response::new(Body::new(text));
        *response.status_mut() = status;
        let plain_text = HeaderValue::from_static("text/plain; version=0.0.4; charset=utf-8");
        response.headers_mut().insert(CONTENT_TYPE, plain_text);
        ready(Ok(response))
    })
}
