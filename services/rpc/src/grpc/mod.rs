//! What happens around every gRPC call: routing, limits, deadlines and records.

mod builtin;
pub mod compression;
mod deadline;
pub mod frame;
mod record;
mod reply;
mod request;

use std::{
    convert::Infallible,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
    task::{Context, Poll},
    time::Duration,
};

use futures_util::future::BoxFuture;
use http::{Request, Response};
use http_body_util::Full;
use tokio::{
    sync::Semaphore,
    time::{Instant, timeout_at},
};
use tokio_util::sync::CancellationToken;
use tonic::{Code, Status, body::Body, service::Routes};
use tonic_health::ServingStatus;
use tower::{Service, ServiceExt};
use tracing::Instrument;

use self::{builtin::Builtin, record::CallRecord};
pub use self::{
    deadline::Deadline,
    record::REQUEST_ID,
    request::{Uploads, header_bytes},
};
use crate::{
    BoxError, Fault,
    api::{self, Method},
    server::ServerSettings,
};

/// A server's gRPC services, as one HTTP service.
///
/// A method's handler gets the whole request in memory, decompressed and within the size limit,
/// with a [`Deadline`] in its extensions. Open streams end as UNAVAILABLE when the server drains.
#[derive(Clone)]
pub struct Grpc(Arc<Inner>);

/// In a request's extensions, makes [`Grpc`] answer with this status. A layer in front refuses a
/// call this way, so that it still gets its request id, log line and metrics.
#[derive(Clone, Debug)]
pub struct Refusal(pub Status);

struct Inner {
    server: &'static str,
    services: Vec<&'static str>,
    builtin: Builtin,
    routes: OnceLock<Routes>,
    ready: AtomicBool,
    uploads: Uploads,
    calls: Semaphore,
    call_timeout: Duration,
    draining: CancellationToken,
}

impl Grpc {
    pub(crate) fn new(
        server: &'static str,
        services: &[&'static str],
        settings: &ServerSettings,
        draining: CancellationToken,
    ) -> Result<Self, BoxError> {
        Ok(Self(Arc::new(Inner {
            server,
            services: services.to_vec(),
            builtin: Builtin::new(services, settings.max_connections.div_ceil(16))?,
            routes: OnceLock::new(),
            ready: AtomicBool::new(false),
            uploads: Uploads::new(),
            calls: Semaphore::new(settings.max_calls),
            call_timeout: settings.call_timeout,
            draining,
        })))
    }

    /// For a layer in front that has to read a body itself.
    pub fn uploads(&self) -> &Uploads {
        &self.0.uploads
    }

    pub(crate) fn is_ready(&self) -> bool {
        self.0.ready.load(Ordering::Relaxed)
    }

    pub(crate) async fn set_ready(&self, routes: Routes) {
        self.0.routes.get_or_init(|| routes.prepare());
        self.0.ready.store(true, Ordering::Relaxed);
        self.0.builtin.report(&self.0.services, ServingStatus::Serving).await;
    }

    /// Fails readiness. Calls are still answered.
    pub(crate) async fn set_not_ready(&self) {
        self.0.ready.store(false, Ordering::Relaxed);
        self.0.builtin.report(&self.0.services, ServingStatus::NotServing).await;
    }
}

impl Inner {
    async fn handle(&self, mut request: Request<Body>) -> Response<Body> {
        let path = request.uri().path();
        let method = api::method(path).filter(|method| self.services.contains(&&*method.service));
        let domain = method.map_or_else(|| api::error_domain(path), |method| &method.package);
        // Only known paths become labels, so callers cannot make new time series.
        let label = method.map_or_else(|| builtin::label(path), |method| &method.path[1..]);
        let record = CallRecord::begin(self.server, label, &mut request);

        let deadline = Deadline::from_headers(request.headers());
        let answering = async {
            if let Some(Refusal(status)) = request.extensions_mut().remove() {
                return Ok(status.into_http());
            }
            let deadline = deadline.clone()?;
            let cutoff = deadline.or_sooner(Instant::now() + self.call_timeout);
            if cutoff <= Instant::now() {
                return Err(Fault::DeadlineExceeded);
            }
            request.extensions_mut().insert(deadline);
            let answer = timeout_at(cutoff, self.route(method, request)).await;
            answer.map_err(|_| Fault::DeadlineExceeded)?
        };
        let answer = answering.instrument(record.span().clone()).await;
        let response = answer.and_then(restate_decoding_error).unwrap_or_else(|fault| {
            record.span().in_scope(|| fault.into_status(domain)).into_http()
        });
        let is_unary = method.is_some_and(|method| !method.descriptor.is_server_streaming());
        let limits = reply::Limits {
            deadline: deadline.unwrap_or_default(),
            draining: (!is_unary).then(|| self.draining.clone()),
        };
        reply::supervise(response, record, domain, limits)
    }

    async fn route(
        &self,
        method: Option<&Method>,
        request: Request<Body>,
    ) -> Result<Response<Body>, Fault> {
        if method.is_none() && !builtin::is_unary(request.uri().path()) {
            return self.builtin.call(request).await;
        }
        // The body is read first, so that a slow sender holds no place among the calls.
        let (mut head, body) = request.into_parts();
        let frame = self.uploads.read_frame(&mut head, body).await?;
        let request = Request::from_parts(head, Body::new(Full::new(frame)));
        if method.is_none() {
            return self.builtin.call(request).await;
        }
        let routes = self.routes.get().ok_or_else(|| Fault::unavailable("still starting"))?;
        let _place = self.calls.try_acquire().map_err(|_| Fault::Overloaded)?;
        let Ok(response) = routes.clone().oneshot(request).await;
        Ok(response)
    }
}

/// Our statuses all have details, so one without is tonic refusing a request that it could not
/// decode, under a code that would blame the server.
fn restate_decoding_error(response: Response<Body>) -> Result<Response<Body>, Fault> {
    if response.headers().contains_key(Status::GRPC_STATUS_DETAILS) {
        return Ok(response);
    }
    let Some(status) = Status::from_header_map(response.headers()) else { return Ok(response) };
    match status.code() {
        Code::Internal => Err(Fault::MalformedRequest(status.message().to_owned())),
        Code::OutOfRange => Err(Fault::RequestTooLarge),
        Code::Unimplemented => Err(Fault::Unimplemented("that method or compression")),
        _ => Ok(response),
    }
}

impl Service<Request<Body>> for Grpc {
    type Response = Response<Body>;
    type Error = Infallible;
    type Future = BoxFuture<'static, Result<Response<Body>, Infallible>>;

    fn poll_ready(&mut self, _: &mut Context<'_>) -> Poll<Result<(), Infallible>> {
        Poll::Ready(Ok(()))
    }

    fn call(&mut self, request: Request<Body>) -> Self::Future {
        let inner = Arc::clone(&self.0);
        Box::pin(async move { Ok(inner.handle(request).await) })
    }
}
