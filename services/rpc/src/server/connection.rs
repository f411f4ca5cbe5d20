//! One connection: its handshake, its requests, and the reasons to close it.

use std::{net::SocketAddr, pin::pin, sync::Arc, time::Duration};

use futures_util::TryFutureExt;
use http::{Method, Request, Response, header::CONTENT_LENGTH};
use http_body::Body as _;
use hyper::body::Incoming;
use hyper_util::{
    rt::{TokioExecutor, TokioIo, TokioTimer},
    server::conn::auto::Builder,
};
use rustls::ServerConfig;
use tokio::{
    io::{AsyncRead, AsyncWrite},
    net::TcpStream,
    sync::Notify,
    time::{sleep, timeout},
};
use tokio_rustls::TlsAcceptor;
use tokio_util::sync::CancellationToken;
use tonic::body::Body;
use tower::ServiceExt;

use super::{App, ClientInfo, ServerSettings, activity::Activity};
use crate::tls::Reloading;

const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(10);
/// Longer than the idle timeouts of common proxies, so that they close first.
const IDLE_TIMEOUT: Duration = Duration::from_secs(120);
/// A peer with no request in flight has this long to acknowledge a close.
const CLOSE_GRACE: Duration = Duration::from_secs(1);
/// How long streams may outlive their connection's GOAWAY.
const MAX_LINGER: Duration = Duration::from_secs(60 * 60);
const PING_INTERVAL: Duration = Duration::from_secs(30);
const MAX_HEADER_BYTES: u32 = 32 * 1024;

/// What the connections of one listener have in common.
pub(super) struct Shared {
    pub(super) settings: Arc<ServerSettings>,
    pub(super) tls: Option<Reloading<ServerConfig>>,
    /// Asks idle connections to make way.
    pub(super) crowded: Notify,
}

impl Shared {
    pub(super) async fn serve(
        self: Arc<Self>,
        stream: TcpStream,
        peer: SocketAddr,
        app: impl App,
        draining: CancellationToken,
    ) {
        if let Err(error) = tune(&stream) {
            tracing::debug!(%peer, %error, "cannot set socket options");
        }
        let client = ClientInfo { address: peer.ip().to_canonical(), https: self.tls.is_some() };
        let Some(tls) = &self.tls else {
            return self.serve_http(stream, client, app, draining).await;
        };
        let handshake = Box::pin(TlsAcceptor::from(tls.current()).accept(stream));
        let give_up = async {
            sleep(CLOSE_GRACE).await;
            let _ = timeout(HANDSHAKE_TIMEOUT, self.crowded.notified()).await;
        };
        let handshake = tokio::select! {
            handshake = handshake => handshake,
            () = give_up => return,
        };
        match handshake {
            Ok(stream) => self.serve_http(Box::new(stream), client, app, draining).await,
            Err(error) => tracing::debug!(%peer, %error, "TLS handshake failed"),
        }
    }

    async fn serve_http(
        &self,
        stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
        peer: ClientInfo,
        app: impl App,
        draining: CancellationToken,
    ) {
        let activity = Activity::new();
        let service = hyper::service::service_fn(|mut request: Request<Incoming>| {
            let client = peer.behind_proxies(request.headers(), &self.settings.trusted_proxies);
            request.extensions_mut().insert(client);
            let busy = activity.begin_request();
            let is_head = request.method() == Method::HEAD;
            app.clone().oneshot(request.map(Body::new)).map_ok(move |response| {
                let response = if is_head { without_body(response) } else { response };
                response.map(|body| busy.reply(body))
            })
        });
        let builder = self.builder();
        let mut connection = pin!(builder.serve_connection(TokioIo::new(stream), service));

        // The jitter keeps connections that opened together from closing together.
        let max_age = self.settings.max_connection_age.mul_f64(rand::random_range(0.9..1.1));
        let crowded_out = async {
            loop {
                self.crowded.notified().await;
                if activity.idle_time() >= CLOSE_GRACE {
                    break;
                }
            }
        };
        tokio::select! {
            biased;
            _ = &mut connection => return,
            () = draining.cancelled() => {}
            () = sleep(max_age) => {}
            () = crowded_out => {}
            () = activity.idle_for(IDLE_TIMEOUT) => {}
        }

        // Requests in flight may finish, but a peer that never answers the GOAWAY is dropped.
        connection.as_mut().graceful_shutdown();
        let unresponsive = async {
            sleep(CLOSE_GRACE).await;
            activity.idle_for(CLOSE_GRACE).await;
        };
        tokio::select! {
            biased;
            _ = connection => {}
            _ = timeout(MAX_LINGER, unresponsive) => {}
        }
    }

    fn builder(&self) -> Builder<TokioExecutor> {
        let max_streams = self.settings.max_streams_per_connection;
        let mut builder = Builder::new(TokioExecutor::new());
        builder.http1().max_buf_size(MAX_HEADER_BYTES as usize).header_read_timeout(None);
        builder
            .http2()
            .timer(TokioTimer::new())
            .keep_alive_interval(PING_INTERVAL)
            .max_header_list_size(MAX_HEADER_BYTES)
            .max_concurrent_streams(max_streams)
            // At the default of 20, one client's cancellations would close a proxy's shared link.
            .max_pending_accept_reset_streams(max_streams as usize);
        builder
    }
}

/// Over HTTP/2, hyper would send the body in reply to HEAD, which clients take as an error.
fn without_body(mut response: Response<Body>) -> Response<Body> {
    if let Some(length) = response.body().size_hint().exact().filter(|length| *length > 0) {
        response.headers_mut().insert(CONTENT_LENGTH, length.into());
    }
    response.map(|_| Body::empty())
}

fn tune(stream: &TcpStream) -> std::io::Result<()> {
    // Closes the connection of a peer that has stopped reading.
    #[cfg(target_os = "linux")]
    socket2::SockRef::from(stream).set_tcp_user_timeout(Some(PING_INTERVAL * 2))?;
    stream.set_nodelay(true)
}
