//! The HTTP/2 connection to one replica.

use std::{
    net::SocketAddr,
    sync::Arc,
    time::{Duration, Instant},
};

use arc_swap::ArcSwap;
use bytes::Bytes;
use http_body_util::Full;
use hyper::client::conn::http2::{Builder, SendRequest};
use hyper_util::rt::{TokioExecutor, TokioIo, TokioTimer};
use rustls::{ClientConfig, pki_types::ServerName};
use tokio::{
    io::{AsyncRead, AsyncWrite},
    net::TcpStream,
    sync::{Mutex, OwnedMutexGuard, oneshot},
    time::timeout,
};
use tokio_rustls::TlsConnector;
use tokio_util::io::InspectReader;

use super::Target;
use crate::{
    BoxError,
    tls::{ClientTls, Reloading},
};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(2);
/// A silent server is noticed within two of these.
const PING_INTERVAL: Duration = Duration::from_secs(3);
/// The pause before a replica that could not be reached is tried again in the background.
const PROBE_PAUSE: Duration = Duration::from_secs(1);
/// Unread replies count against the whole connection's window. Keeping each stream's share small
/// stops a few slow readers from stalling every other call.
const STREAM_WINDOW: u32 = 64 * 1024;
const CONNECTION_WINDOW: u32 = 1024 * 1024 * 1024;

pub(super) type Sender = SendRequest<Full<Bytes>>;

/// Opens connections to a target's addresses.
pub(super) struct Connector {
    tls: Option<(Reloading<ClientConfig>, ServerName<'static>)>,
}

impl Connector {
    pub(super) fn new(target: &Target, tls: &ClientTls) -> Result<Self, BoxError> {
        if !target.is_https() {
            return Ok(Self { tls: None });
        }
        let name = ServerName::try_from(target.host().to_owned())?;
        Ok(Self { tls: Some((Reloading::client(tls.clone())?, name)) })
    }

    async fn connect(&self, address: SocketAddr) -> Result<Sender, BoxError> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let Some((config, name)) = &self.tls else { return handshake(stream).await };
        handshake(TlsConnector::from(config.current()).connect(name.clone(), stream).await?).await
    }
}

async fn handshake(
    stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
) -> Result<Sender, BoxError> {
    let (greet, greeted) = oneshot::channel();
    let mut greet = Some(greet);
    let stream = InspectReader::new(stream, move |bytes| {
        if let Some(greet) = greet.take_if(|_| !bytes.is_empty()) {
            let _ = greet.send(());
        }
    });
    let (sender, connection) = Builder::new(TokioExecutor::new())
        .timer(TokioTimer::new())
        .keep_alive_interval(PING_INTERVAL)
        .keep_alive_timeout(PING_INTERVAL)
        .initial_stream_window_size(STREAM_WINDOW)
        .initial_connection_window_size(CONNECTION_WINDOW)
        // Replies to cancelled calls keep arriving for a while, and must not count as abuse.
        .max_concurrent_reset_streams(65_536)
        .max_local_error_reset_streams(None)
        .handshake(TokioIo::new(stream))
        .await?;
    tokio::spawn(connection);
    // The kernel accepts connections even for a server that is frozen or about to close its port.
    // Waiting for the server's first bytes lets the call go to another replica instead.
    greeted.await.map_err(|_| "it hung up at once; does it want TLS, or a client certificate?")?;
    Ok(sender)
}

enum Connection {
    Untried,
    Open(Sender),
    Failed { time: Instant, cause: String },
}

pub(super) struct Replica {
    pub(super) address: SocketAddr,
    connection: ArcSwap<Connection>,
    connecting: Arc<Mutex<()>>,
}

impl Replica {
    pub(super) fn new(address: SocketAddr) -> Self {
        Self {
            address,
            connection: ArcSwap::from_pointee(Connection::Untried),
            connecting: Arc::default(),
        }
    }

    pub(super) fn has_failed(&self) -> bool {
        matches!(**self.connection.load(), Connection::Failed { .. })
    }

    /// Finds out whether a failed replica is back, with no call waiting for the answer.
    pub(super) fn probe(self: &Arc<Self>, connector: &Arc<Connector>) {
        if let Ok(connecting) = Arc::clone(&self.connecting).try_lock_owned()
            && matches!(**self.connection.load(), Connection::Failed { time, .. } if time.elapsed() > PROBE_PAUSE)
        {
            tokio::spawn(Arc::clone(self).connect(Arc::clone(connector), connecting));
        }
    }

    /// The open connection, or a new one. Calls that wait together share one attempt.
    pub(super) async fn sender(
        self: &Arc<Self>,
        connector: &Arc<Connector>,
    ) -> Result<Sender, String> {
        if let Connection::Open(sender) = &**self.connection.load()
            && !sender.is_closed()
        {
            return Ok(sender.clone());
        }
        let asked = Instant::now();
        let connecting = Arc::clone(&self.connecting).lock_owned().await;
        match &**self.connection.load() {
            Connection::Open(sender) if !sender.is_closed() => return Ok(sender.clone()),
            Connection::Failed { time, cause } if *time > asked => return Err(cause.clone()),
            _ => {}
        }
        // A task, so that a silent replica is marked even if every caller gives up on it first.
        let attempt = tokio::spawn(Arc::clone(self).connect(Arc::clone(connector), connecting));
        attempt.await.map_err(|error| format!("{}: {error}", self.address))?
    }

    async fn connect(
        self: Arc<Self>,
        connector: Arc<Connector>,
        _sole_attempt: OwnedMutexGuard<()>,
    ) -> Result<Sender, String> {
        let connecting = timeout(CONNECT_TIMEOUT, connector.connect(self.address));
        let result = connecting.await.unwrap_or_else(|elapsed| Err(elapsed.into()));
        let result = result.map_err(|error| format!("{}: {error}", self.address));
        self.connection.store(Arc::new(match result.clone() {
            Ok(sender) => Connection::Open(sender),
            Err(cause) => Connection::Failed { time: Instant::now(), cause },
        }));
        result
    }
}
