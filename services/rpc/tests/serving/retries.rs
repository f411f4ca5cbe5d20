//! A call that races the end of its connection is sent again only if that is safe.

use std::{
    net::SocketAddr,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    time::Duration,
};

use bullscows_rpc::server::ServerSettings;
use futures_util::future::join_all;
use h2::Reason;

use super::{Client, listen, raw::connect, reason, replica::Replica, until};

/// A server that resets each call for this reason, or with none drops its connection.
async fn faulty(reset: Option<Reason>) -> (SocketAddr, Arc<AtomicUsize>) {
    let (listener, address) = listen().await;
    let calls = Arc::new(AtomicUsize::new(0));
    let counted = Arc::clone(&calls);
    tokio::spawn(async move {
        while let Ok((stream, _)) = listener.accept().await {
            let mut connection = h2::server::handshake(stream).await.unwrap();
            while let Some(Ok((_request, mut reply))) = connection.accept().await {
                counted.fetch_add(1, Ordering::Relaxed);
                let Some(reset) = reset else { break };
                reply.send_reset(reset);
            }
        }
    });
    (address, calls)
}

#[tokio::test]
async fn a_call_in_doubt_is_sent_again_only_if_its_method_is_safe() {
    for reset in [None, Some(Reason::CANCEL), Some(Reason::INTERNAL_ERROR)] {
        let healthy = Replica::start(ServerSettings::default()).await;
        let (faulty, lost) = faulty(reset).await;
        let client = Client::new(&[faulty, healthy.address]);

        client.get().await.unwrap();
        assert_eq!(reason(client.start("").await), "Unavailable UNAVAILABLE");
        assert_eq!((lost.load(Ordering::Relaxed), healthy.calls()), (2, 0));
    }
}

#[tokio::test]
async fn a_call_that_was_never_started_is_always_sent_again() {
    let healthy = Replica::start(ServerSettings::default()).await;
    let (faulty, refused) = faulty(Some(Reason::REFUSED_STREAM)).await;
    Client::new(&[faulty, healthy.address]).start("").await.unwrap();
    assert_eq!((refused.load(Ordering::Relaxed), healthy.calls()), (1, 1));
}

#[tokio::test]
async fn retrying_has_an_end() {
    let (faulty, lost) = faulty(Some(Reason::REFUSED_STREAM)).await;
    assert_eq!(reason(Client::new(&[faulty]).get().await), "Unavailable UNAVAILABLE");
    assert_eq!(lost.load(Ordering::Relaxed), 4);
}

fn short_lived(millis: u64) -> ServerSettings {
    ServerSettings { max_connection_age: Duration::from_millis(millis), ..Default::default() }
}

#[tokio::test]
async fn connections_that_grow_old_under_load_lose_and_double_no_call() {
    let replica = Replica::start(short_lived(200)).await;
    let client = replica.client();
    let mut stream = client.watch().await;
    let callers = (0..8).map(|_| async {
        for _ in 0..200 {
            client.start("").await.unwrap();
        }
    });
    join_all(callers).await;
    assert_eq!(replica.calls(), 1600);
    replica.release.cancel();
    assert!(stream.message().await.unwrap().is_some());
}

/// Opens a connection, and gives the error with which it stops taking calls.
async fn outlive_a_connection(replica: &Replica) -> h2::Error {
    let sender = connect(replica).await;
    until(async || sender.clone().ready().await.is_err()).await;
    sender.ready().await.unwrap_err()
}

#[tokio::test]
async fn an_old_connection_is_closed_with_a_goaway() {
    let error = outlive_a_connection(&Replica::start(short_lived(300)).await).await;
    assert!(error.is_go_away() && error.reason() == Some(Reason::NO_ERROR), "{error}");
}

#[tokio::test]
async fn many_retired_connections_that_streams_keep_open_fail_no_call() {
    let replicas = join_all((0..6).map(|_| Replica::start(short_lived(200)))).await;
    let client = Client::new(&replicas.iter().map(|it| it.address).collect::<Vec<_>>());
    let mut streams = join_all(replicas.iter().map(|_| client.watch())).await;
    // A call would clear the retired connections away, so their age is told by others. Ages vary
    // a little, so it takes two lifetimes to be sure of one.
    join_all(replicas.iter().map(async |replica| {
        outlive_a_connection(replica).await;
        outlive_a_connection(replica).await;
        replica.release.cancel();
    }))
    .await;
    // Each of these messages follows the GOAWAY on its connection.
    for stream in &mut streams {
        assert!(stream.message().await.unwrap().is_some());
    }
    client.start("").await.unwrap();
}
