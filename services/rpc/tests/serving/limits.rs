//! Too many calls, too many connections, and clients that dawdle or cancel.

use std::time::Duration;

use bullscows_rpc::server::ServerSettings;
use bytes::Bytes;
use h2::client::{ResponseFuture, SendRequest};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};
use tonic::Status;
use tonic_health::pb::{HealthCheckRequest, health_client::HealthClient};
use tonic_types::StatusExt;

use super::{reason, replica::Replica, soon, until};

const START_GAME: &str = "/bullscows.game.v1.GameService/StartGame";
const EMPTY_MESSAGE: Bytes = Bytes::from_static(&[0; 5]);

async fn connect(replica: &Replica) -> SendRequest<Bytes> {
    let socket = TcpStream::connect(replica.address).await.unwrap();
    let (sender, connection) = h2::client::handshake(socket).await.unwrap();
    tokio::spawn(connection);
    sender
}

/// Sends a call's headers, and leaves its body to the caller.
fn open(sender: &mut SendRequest<Bytes>) -> (ResponseFuture, h2::SendStream<Bytes>) {
    let request = http::Request::post(format!("http://game.test{START_GAME}"));
    let request = request.header("content-type", "application/grpc").body(()).unwrap();
    sender.send_request(request, false).unwrap()
}

#[tokio::test]
async fn excess_calls_are_refused_while_the_others_are_still_at_work() {
    let replica = Replica::start(ServerSettings { max_calls: 2, ..Default::default() }).await;
    let client = replica.client();
    let _streams = [client.watch().await, client.watch().await, client.watch().await];
    let held = [client.start_held(), client.start_held()];
    replica.has_had(2).await;

    let refused = client.start("").await;
    assert!(refused.as_ref().unwrap_err().get_details_retry_info().is_some());
    assert_eq!(reason(refused), "ResourceExhausted OVERLOADED");

    replica.release.cancel();
    for call in held {
        call.await.unwrap().unwrap();
    }
    client.start("").await.unwrap();
    assert_eq!(replica.calls(), 3);
}

#[tokio::test]
async fn a_call_without_a_deadline_still_has_a_bound() {
    let settings = ServerSettings { call_timeout: Duration::from_millis(50), ..Default::default() };
    let replica = Replica::start(settings).await;
    assert_eq!(reason(replica.client().start("hold").await), "DeadlineExceeded DEADLINE_EXCEEDED");
}

#[tokio::test]
async fn slow_senders_hold_no_place_and_are_cut_off() {
    let replica = Replica::start(ServerSettings { max_calls: 1, ..Default::default() }).await;
    let mut sender = connect(&replica).await;
    let slow: Vec<_> = (0..3).map(|_| open(&mut sender)).collect();

    // On the same connection, this call is sure to arrive after them.
    let (reply, mut body) = open(&mut sender);
    body.send_data(EMPTY_MESSAGE, true).unwrap();
    soon(reply).await.unwrap();
    assert_eq!(replica.calls(), 1);

    for (reply, _body) in slow {
        let status = Status::from_header_map(soon(reply).await.unwrap().headers()).unwrap();
        assert_eq!(reason::<()>(Err(status)), "DeadlineExceeded DEADLINE_EXCEEDED");
    }
}

#[tokio::test]
async fn idle_and_slow_connections_make_way_but_busy_ones_stay() {
    let replica = Replica::start(ServerSettings { max_connections: 4, ..Default::default() }).await;
    let busy = replica.client();
    let mut stream = busy.watch().await;
    let mut idlers = Vec::new();
    for opening in ["", "POST / HTTP/1.1\r\nhost: ga", "PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n"] {
        let mut socket = TcpStream::connect(replica.address).await.unwrap();
        socket.write_all(opening.as_bytes()).await.unwrap();
        idlers.push(socket);
    }

    let (reply, mut body) = open(&mut connect(&replica).await);
    body.send_data(EMPTY_MESSAGE, true).unwrap();
    soon(reply).await.unwrap();
    assert_eq!(replica.calls(), 1);
    // An end and a reset both mean that the server has let go.
    let _ = soon(idlers[0].read_to_end(&mut Vec::new())).await;

    replica.release.cancel();
    assert!(stream.message().await.unwrap().is_some());
}

#[tokio::test]
async fn a_connection_that_takes_no_replies_makes_way() {
    let replica = Replica::start(ServerSettings { max_connections: 1, ..Default::default() }).await;
    let socket = TcpStream::connect(replica.address).await.unwrap();
    let handshake = h2::client::Builder::new().initial_window_size(0).handshake(socket);
    let (mut sender, connection) = handshake.await.unwrap();
    tokio::spawn(connection);
    let (reply, mut body) = open(&mut sender);
    body.send_data(EMPTY_MESSAGE, true).unwrap();
    let _unread = soon(reply).await.unwrap();

    let (reply, mut body) = open(&mut connect(&replica).await);
    body.send_data(EMPTY_MESSAGE, true).unwrap();
    soon(reply).await.unwrap();
    assert_eq!(replica.calls(), 2);
}

#[tokio::test]
async fn streams_that_need_no_token_are_limited_in_all_and_for_each_address() {
    let trusted_proxies = vec!["127.0.0.1/32".parse().unwrap()];
    let settings = ServerSettings { max_connections: 32, trusted_proxies, ..Default::default() };
    let replica = Replica::start(settings).await;
    let health = HealthClient::new(replica.client().channel);
    let watch = async |address: &str| {
        let mut request = tonic::Request::new(HealthCheckRequest::default());
        request.metadata_mut().insert("x-forwarded-for", address.parse().unwrap());
        health.clone().watch(request).await
    };
    let first = watch("192.0.2.1").await.unwrap();
    assert_eq!(reason(watch("192.0.2.1").await), "ResourceExhausted OVERLOADED");
    let _second = watch("192.0.2.2").await.unwrap();
    assert_eq!(reason(watch("192.0.2.3").await), "ResourceExhausted OVERLOADED");
    health.clone().check(HealthCheckRequest::default()).await.unwrap();
    drop(first);
    until(async || watch("192.0.2.1").await.is_ok()).await;
}

#[tokio::test]
async fn a_burst_of_cancellations_leaves_the_connection_open() {
    let replica = Replica::start(ServerSettings::default()).await;
    let mut sender = connect(&replica).await;
    let (first, mut body) = open(&mut sender);
    body.send_data(EMPTY_MESSAGE, true).unwrap();
    soon(first).await.unwrap();

    let (bystander, mut body) = open(&mut sender);
    for _ in 0..500 {
        open(&mut sender).1.send_reset(h2::Reason::CANCEL);
    }
    let (last, mut last_body) = open(&mut sender);
    last_body.send_data(EMPTY_MESSAGE, true).unwrap();
    soon(last).await.unwrap();
    body.send_data(EMPTY_MESSAGE, true).unwrap();
    soon(bystander).await.unwrap();
    assert_eq!(replica.calls(), 3);
}
