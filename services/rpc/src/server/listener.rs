//! Accepting connections, within a limit, and waiting for them to finish.

use std::{sync::Arc, time::Duration};

use tokio::{
    net::TcpListener,
    sync::Notify,
    task::JoinSet,
    time::{sleep, timeout},
};
use tokio_util::sync::CancellationToken;

use super::{App, ServerSettings, connection::Shared};
use crate::{
    BoxError,
    tls::{Reloading, ServerTls},
};

/// How long to wait for idle connections to make way before asking them again.
const CROWDED_PAUSE: Duration = Duration::from_millis(100);

pub(super) struct Listener {
    name: &'static str,
    socket: TcpListener,
    shared: Shared,
}

impl Listener {
    pub(super) fn new(
        name: &'static str,
        socket: TcpListener,
        tls: Option<ServerTls>,
        settings: &Arc<ServerSettings>,
    ) -> Result<Self, BoxError> {
        let tls = tls.map(Reloading::server).transpose()?;
        let address = socket.local_addr()?;
        tracing::info!(server = name, %address, tls = tls.is_some(), "listening");
        let shared = Shared { settings: Arc::clone(settings), tls, crowded: Notify::new() };
        Ok(Self { name, socket, shared })
    }

    /// Serves until `draining`, then gives open connections the drain timeout to finish.
    pub(super) async fn serve(self, app: impl App, draining: CancellationToken) {
        let Self { name, socket, shared } = self;
        let shared = Arc::new(shared);
        let open = metrics::gauge!("bullscows_connections", "service" => name);
        let mut connections = JoinSet::new();
        loop {
            open.set(connections.len() as f64);
            let has_room = connections.len() < shared.settings.max_connections;
            if !has_room {
                shared.crowded.notify_waiters();
            }
            tokio::select! {
                () = draining.cancelled() => break,
                Some(_) = connections.join_next() => {}
                () = sleep(CROWDED_PAUSE), if !has_room => {}
                accepted = socket.accept(), if has_room => match accepted {
                    Ok((stream, peer)) => {
                        let shared = Arc::clone(&shared);
                        connections.spawn(shared.serve(stream, peer, app.clone(), draining.clone()));
                    }
                    // Most likely the process is out of file descriptors.
                    Err(error) => {
                        tracing::warn!(server = name, %error, "cannot accept a connection");
                        shared.crowded.notify_waiters();
                        sleep(CROWDED_PAUSE).await;
                    }
                },
            }
        }

        drop(socket);
        let all_closed = async { while connections.join_next().await.is_some() {} };
        if timeout(shared.settings.drain_timeout, all_closed).await.is_err() {
            let connections = connections.len();
            tracing::warn!(server = name, connections, "closing connections that did not drain");
        }
    }
}
