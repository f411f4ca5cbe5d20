//! A gateway and its backend, on ports of their own.

use std::{net::SocketAddr, time::Duration};

use bullscows_gateway::Settings;
use bullscows_rpc::{
    client::Target,
    server::{Server, ServerSettings},
};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use crate::backend::{Backend, SERVICES};

pub(crate) const FRIEND: &str = "https://friend.example";

pub(crate) struct Stack {
    pub(crate) address: SocketAddr,
    pub(crate) backend: Backend,
    pub(crate) stop_backend: CancellationToken,
    pub(crate) stop_gateway: CancellationToken,
}

impl Stack {
    pub(crate) async fn start() -> Self {
        Self::start_with(|_| {}).await
    }

    pub(crate) async fn start_with(adjust: impl FnOnce(&mut Settings)) -> Self {
        let backend = Backend::default();
        let (stop_backend, stop_gateway) = (CancellationToken::new(), CancellationToken::new());

        let (listener, target) = listen().await;
        let server = Server::new("backend", &SERVICES, ServerSettings::default()).unwrap();
        let (routes, stop) = (backend.routes(), stop_backend.clone());
        tokio::spawn(async move {
            server.run(listener.into(), server.grpc(), async { Ok(routes) }, stop).await.unwrap();
        });

        let mut settings = Settings::new(target.clone(), target);
        settings.allowed_origins = vec![FRIEND.parse().unwrap()];
        adjust(&mut settings);
        let (listener, _) = listen().await;
        let address = listener.local_addr().unwrap();
        tokio::spawn(bullscows_gateway::serve(settings, listener.into(), stop_gateway.clone()));
        // Tests have one thread, so this lets both servers become ready.
        tokio::task::yield_now().await;
        Self { address, backend, stop_backend, stop_gateway }
    }
}

pub(crate) async fn listen() -> (TcpListener, Target) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let target = listener.local_addr().unwrap().to_string().parse().unwrap();
    (listener, target)
}

/// Turns a hang into a failure.
pub(crate) async fn soon<T>(future: impl Future<Output = T>) -> T {
    tokio::time::timeout(Duration::from_secs(30), future).await.expect("no answer in 30 s")
}
