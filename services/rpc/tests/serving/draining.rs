//! Shutting down.

use std::time::Duration;

use bullscows_rpc::server::ServerSettings;
use futures_util::future::join_all;
use tokio::{io::AsyncWriteExt, net::TcpStream};
use tokio_util::sync::CancellationToken;

use super::{Client, reason, replica::Replica, soon, until};

/// Longer than any test waits, so that a test which passes did not rely on it.
const NEVER: Duration = Duration::from_secs(3600);

fn patient() -> ServerSettings {
    ServerSettings { drain_timeout: NEVER, call_timeout: NEVER, ..Default::default() }
}

#[tokio::test]
async fn replicas_that_stop_in_turn_under_load_lose_and_double_no_call() {
    let mut replicas = join_all((0..6).map(|_| Replica::start(patient()))).await;
    let client = Client::new(&replicas.iter().map(|it| it.address).collect::<Vec<_>>());
    let done = CancellationToken::new();
    let callers = join_all((0..16).map(|_| async {
        let mut answered = 0;
        while !done.is_cancelled() {
            client.start("").await.unwrap();
            answered += 1;
        }
        answered
    }));
    let rollout = async {
        for replica in &mut replicas[1..] {
            replica.has_had(replica.calls() + 20).await;
            replica.stop().await.unwrap();
        }
        done.cancel();
    };
    let (answered, ()) = tokio::join!(callers, rollout);
    assert_eq!(answered.iter().sum::<usize>(), replicas.iter().map(Replica::calls).sum::<usize>());
}

#[tokio::test]
async fn a_call_in_flight_finishes_after_the_port_has_closed() {
    let mut replica = Replica::start(patient()).await;
    let call = replica.client().start_held();
    replica.has_had(1).await;
    replica.shutdown.cancel();
    until(async || TcpStream::connect(replica.address).await.is_err()).await;
    replica.release.cancel();
    call.await.unwrap().unwrap();
    replica.stop().await.unwrap();
}

#[tokio::test]
async fn idle_sockets_and_open_streams_do_not_hold_up_the_end() {
    let mut replica = Replica::start(patient()).await;
    let mut sockets = Vec::new();
    for opening in ["", "POST / HTTP/1.1\r\nhost", "PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n"] {
        let mut socket = TcpStream::connect(replica.address).await.unwrap();
        socket.write_all(opening.as_bytes()).await.unwrap();
        sockets.push(socket);
    }
    let client = replica.client();
    let mut stream = client.watch().await;
    replica.stop().await.unwrap();
    assert_eq!(reason(soon(stream.message()).await), "Unavailable UNAVAILABLE");
}

#[tokio::test]
async fn a_call_that_never_ends_is_cut_off() {
    let settings = ServerSettings { drain_timeout: Duration::from_millis(100), ..patient() };
    let mut replica = Replica::start(settings).await;
    let call = replica.client().start_held();
    replica.has_had(1).await;
    replica.stop().await.unwrap();
    assert_eq!(reason(call.await.unwrap()), "Unavailable UNAVAILABLE");
}
