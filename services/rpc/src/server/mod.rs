//! The life of a server: start, become ready, serve, drain.

mod activity;
mod client_info;
mod connection;
mod listener;
mod ops;
mod tasks;

use std::{convert::Infallible, pin::pin, sync::Arc, time::Duration};

use http::{Request, Response};
use ipnet::IpNet;
use tokio::{net::TcpListener, time::sleep};
use tokio_util::sync::CancellationToken;
use tonic::{body::Body, service::Routes};
use tower::Service;

pub use self::client_info::{ClientInfo, FORWARDED_FOR, FORWARDED_PROTO, subscriber};
use self::{listener::Listener, tasks::Tasks};
use crate::{BoxError, grpc::Grpc, tls::ServerTls};

/// How a server treats its connections and calls.
#[derive(Clone, Debug)]
pub struct ServerSettings {
    /// TLS for the API's port.
    pub tls: Option<ServerTls>,
    /// TLS for the port of probes and metrics.
    pub ops_tls: Option<ServerTls>,
    /// The peers whose `x-forwarded-for` and `x-forwarded-proto` are believed.
    pub trusted_proxies: Vec<IpNet>,
    /// The most open connections. At the limit, idle ones make way for new ones.
    pub max_connections: usize,
    /// The most calls and streams on one HTTP/2 connection.
    pub max_streams_per_connection: u32,
    /// The most calls being worked on. Open streams do not count.
    pub max_calls: usize,
    /// The longest wait for a reply, or for a stream's start, whatever the caller's deadline.
    pub call_timeout: Duration,
    /// The age at which a connection is asked to close, so that clients find new replicas.
    pub max_connection_age: Duration,
    /// How long to go on serving after readiness fails, while traffic is routed away.
    pub drain_delay: Duration,
    /// How long calls in flight then have to finish.
    pub drain_timeout: Duration,
}

impl Default for ServerSettings {
    fn default() -> Self {
        Self {
            tls: None,
            ops_tls: None,
            trusted_proxies: Vec::new(),
            max_connections: 16_384,
            // A gateway's one connection carries the streams of all its clients.
            max_streams_per_connection: 65_536,
            max_calls: 4096,
            call_timeout: Duration::from_secs(10),
            max_connection_age: Duration::from_secs(300),
            drain_delay: Duration::ZERO,
            drain_timeout: Duration::from_secs(10),
        }
    }
}

/// A server's sockets.
#[derive(Debug)]
pub struct Listeners {
    /// For the API.
    pub api: TcpListener,
    /// For probes and metrics, which stay off the public port.
    pub ops: Option<TcpListener>,
}

impl From<TcpListener> for Listeners {
    fn from(api: TcpListener) -> Self {
        Self { api, ops: None }
    }
}

/// Anything that answers HTTP requests and is always ready for one.
pub trait App:
    Service<Request<Body>, Response = Response<Body>, Error = Infallible, Future: Send + 'static>
    + Clone
    + Send
    + Sync
    + 'static
{
}

impl<S> App for S where
    S: Service<
            Request<Body>,
            Response = Response<Body>,
            Error = Infallible,
            Future: Send + 'static,
        > + Clone
        + Send
        + Sync
        + 'static
{
}

/// One server. It answers from the moment it runs, with UNAVAILABLE until it is ready.
pub struct Server {
    name: &'static str,
    settings: Arc<ServerSettings>,
    grpc: Grpc,
    draining: CancellationToken,
    tasks: Tasks,
}

impl Server {
    /// A server that exposes the gRPC `services`, by full name, with health and reflection.
    pub fn new(
        name: &'static str,
        services: &[&'static str],
        settings: ServerSettings,
    ) -> Result<Self, BoxError> {
        let draining = CancellationToken::new();
        let grpc = Grpc::new(name, services, &settings, draining.clone())?;
        Ok(Self { name, settings: Arc::new(settings), grpc, draining, tasks: Tasks::default() })
    }

    /// The gRPC side of this server, to pass to [`Self::run`] as it is or inside a larger app.
    pub fn grpc(&self) -> Grpc {
        self.grpc.clone()
    }

    /// Runs a background task until the server has drained or is dropped. If the task panics or
    /// returns, [`Self::run`] fails with its `name`, so that no replica goes on without it.
    pub fn spawn(&self, name: &'static str, task: impl Future<Output = ()> + Send + 'static) {
        self.tasks.spawn(name, task);
    }

    /// Serves `app` until `shutdown`, then drains. The server becomes ready when `start` gives
    /// the routes of its services, and fails if `start` does or if a background task ends.
    pub async fn run(
        &self,
        listeners: Listeners,
        app: impl App,
        start: impl Future<Output = Result<Routes, BoxError>>,
        shutdown: CancellationToken,
    ) -> Result<(), BoxError> {
        let _stop_tasks = self.tasks.stop_on_drop();
        let settings = &self.settings;
        if let Some(socket) = listeners.ops {
            let ops = Listener::new("ops", socket, settings.ops_tls.clone(), settings)?;
            // Probes are answered all through the drain, so nothing asks this listener to close.
            self.spawn("ops listener", ops.serve(ops::app(self.grpc()), CancellationToken::new()));
        }
        let api = Listener::new(self.name, listeners.api, settings.tls.clone(), settings)?;
        let mut serving = pin!(api.serve(app, self.draining.clone()));

        let lifetime = async {
            let Some(routes) = shutdown.run_until_cancelled(start).await else { return Ok(()) };
            self.grpc.set_ready(routes?).await;
            tracing::info!(server = self.name, "ready");
            shutdown.cancelled().await;
            tracing::info!(server = self.name, "draining");
            self.grpc.set_not_ready().await;
            sleep(settings.drain_delay).await;
            Ok(())
        };
        let result = tokio::select! {
            result = lifetime => result,
            failure = self.tasks.first_failure() => Err(failure.into()),
            () = &mut serving => return Err("the listener stopped".into()),
        };
        self.grpc.set_not_ready().await;
        self.draining.cancel();
        serving.await;
        result
    }
}
