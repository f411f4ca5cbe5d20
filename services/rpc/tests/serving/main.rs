//! Servers and the channels that call them.
#![allow(clippy::unwrap_used, reason = "a failed test should panic")]

mod balancing;
mod draining;
mod limits;
mod ops;
mod protocol;
mod raw;
mod replica;
mod retries;
mod tasks;
mod tls;
mod unread;

use std::{
    fmt::Debug,
    net::SocketAddr,
    sync::{Arc, Mutex},
    time::Duration,
};

use bullscows_proto::game::v1::{
    GetGameRequest, StartGameRequest, WatchDuelRequest, WatchDuelResponse,
    duel_service_client::DuelServiceClient, game_service_client::GameServiceClient,
};
use bullscows_rpc::{client::Channel, tls::ClientTls};
use tokio::net::TcpListener;
use tonic::{Status, Streaming};
use tonic_types::StatusExt;

/// Turns a hang into a failure.
async fn soon<T>(future: impl Future<Output = T>) -> T {
    tokio::time::timeout(Duration::from_secs(30), future).await.expect("not within 30 s")
}

async fn until(condition: impl AsyncFn() -> bool) {
    soon(async {
        while !condition().await {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    })
    .await;
}

async fn listen() -> (TcpListener, SocketAddr) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    (listener, address)
}

/// An error's code and reason, as in `NotFound GAME_NOT_FOUND`.
fn reason<T: Debug>(result: Result<T, Status>) -> String {
    let status = result.unwrap_err();
    let info = status.get_details_error_info().unwrap_or_else(|| panic!("no reason in {status}"));
    format!("{:?} {}", status.code(), info.reason)
}

/// A channel, and the addresses that its name resolves to. With none, the lookup fails.
#[derive(Clone)]
struct Client {
    channel: Channel,
    addresses: Arc<Mutex<Vec<SocketAddr>>>,
}

impl Client {
    fn new(addresses: &[SocketAddr]) -> Self {
        Self::named("http://game.test", &ClientTls::default(), addresses)
    }

    fn named(url: &str, tls: &ClientTls, addresses: &[SocketAddr]) -> Self {
        let addresses = Arc::new(Mutex::new(addresses.to_vec()));
        let shared = Arc::clone(&addresses);
        let channel = Channel::with_resolver(
            url.parse().unwrap(),
            tls,
            Box::new(move || {
                let found = Some(shared.lock().unwrap().clone()).filter(|it| !it.is_empty());
                Box::pin(async { found.ok_or(std::io::ErrorKind::NotFound.into()) })
            }),
        );
        Self { channel: channel.unwrap(), addresses }
    }

    fn resolve_to(&self, addresses: &[SocketAddr]) {
        *self.addresses.lock().unwrap() = addresses.to_vec();
    }

    /// A call that is not safe to retry. Returns the address of the replica that answered.
    async fn start(&self, wish: &str) -> Result<SocketAddr, Status> {
        let request = StartGameRequest { request_id: wish.into(), ..Default::default() };
        let reply = soon(GameServiceClient::new(self.channel.clone()).start_game(request)).await?;
        Ok(reply.into_inner().game.unwrap().id.parse().unwrap())
    }

    /// A call that is safe to retry.
    async fn get(&self) -> Result<(), Status> {
        let mut client = GameServiceClient::new(self.channel.clone());
        soon(client.get_game(GetGameRequest::default())).await.map(drop)
    }

    async fn watch(&self) -> Streaming<WatchDuelResponse> {
        let mut client = DuelServiceClient::new(self.channel.clone());
        soon(client.watch_duel(WatchDuelRequest::default())).await.unwrap().into_inner()
    }

    /// Starts a call that the replica holds until it is released.
    fn start_held(&self) -> tokio::task::JoinHandle<Result<SocketAddr, Status>> {
        let client = self.clone();
        tokio::spawn(async move { client.start("hold").await })
    }
}
