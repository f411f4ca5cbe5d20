//! A TCP relay on loopback that can go silent, as a network does when it loses a route.

use std::sync::{Arc, Mutex};

use tokio::{
    io::{copy, sink},
    net::{TcpListener, TcpStream},
};
use tokio_util::{sync::CancellationToken, task::AbortOnDropHandle};

/// What swallows the bytes of the connections that share it, one direction at a time.
#[derive(Clone, Default)]
struct Cuts {
    requests: CancellationToken,
    replies: CancellationToken,
}

pub struct Relay {
    pub port: u16,
    cuts: Arc<Mutex<Cuts>>,
    _accepting: AbortOnDropHandle<()>,
}

impl Relay {
    pub async fn to(server_port: u16) -> Self {
        Self::between("127.0.0.1:0", &format!("127.0.0.1:{server_port}")).await
    }

    pub async fn between(address: &str, server: &str) -> Self {
        let (listener, server) = (TcpListener::bind(address).await.unwrap(), server.to_owned());
        let port = listener.local_addr().unwrap().port();
        let cuts = Arc::new(Mutex::new(Cuts::default()));
        let current = Arc::clone(&cuts);
        let accepting = tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                let server = TcpStream::connect(&server).await.unwrap();
                tokio::spawn(relay(client, server, current.lock().unwrap().clone()));
            }
        });
        Self { port, cuts, _accepting: AbortOnDropHandle::new(accepting) }
    }

    /// The server goes on working, and nobody hears of it.
    pub fn swallow_replies(&self) {
        self.cuts.lock().unwrap().replies.cancel();
    }

    pub fn swallow_everything(&self) {
        self.swallow_replies();
        self.cuts.lock().unwrap().requests.cancel();
    }

    /// New connections work again. The old ones stay silent for good.
    pub fn mend(&self) {
        *self.cuts.lock().unwrap() = Cuts::default();
    }
}

async fn relay(mut client: TcpStream, mut server: TcpStream, cuts: Cuts) {
    client.set_nodelay(true).unwrap();
    server.set_nodelay(true).unwrap();
    let (mut from_client, mut to_client) = client.split();
    let (mut from_server, mut to_server) = server.split();
    let carry = async |from: &mut _, to: &mut _, cut: CancellationToken| {
        if cut.is_cancelled() || cut.run_until_cancelled(copy(from, to)).await.is_none() {
            let _ = copy(from, &mut sink()).await;
        }
        // Not even a close gets through a silent link.
        if cuts.replies.is_cancelled() {
            std::future::pending::<()>().await;
        }
    };
    tokio::select! {
        () = carry(&mut from_client, &mut to_server, cuts.requests.clone()) => {}
        () = carry(&mut from_server, &mut to_client, cuts.replies.clone()) => {}
    }
}
