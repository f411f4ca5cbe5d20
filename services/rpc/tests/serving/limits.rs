//! Too many calls, too many connections, and clients that are slow or cancel.

use std::time::Duration;

use bullscows_rpc::server::ServerSettings;
use futures_util::future::join_all;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};
use tonic::Status;
use tonic_health::pb::{HealthCheckRequest, health_client::HealthClient};
use tonic_types::StatusExt;

use super::{
    ops::get,
    raw::{EMPTY_MESSAGE, connect, connect_with_window, open},
    reason,
    replica::Replica,
    soon, until,
};

/// The test counts as a proxy, so that its one address may hold every connection.
fn behind_a_proxy(max_connections: usize) -> ServerSettings {
    let trusted_proxies = vec!["127.0.0.1/32".parse().unwrap()];
    ServerSettings { max_connections, trusted_proxies, ..Default::default() }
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
async fn half_sent_headers_are_cut_off_and_a_resting_connection_is_not() {
    const PREFACE: &str = "PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n\0\0\0\x04\0\0\0\0\0";
    const WHOLE: &str = "GET /livez HTTP/1.1\r\nhost: game\r\n\r\n";
    let replica = Replica::start(ServerSettings::default()).await;
    // Sends each part once the one before has been answered.
    let opening = async |parts: &[&str]| {
        let mut socket = TcpStream::connect(replica.ops).await.unwrap();
        for part in parts {
            socket.write_all(part.as_bytes()).await.unwrap();
            let mut reply = Vec::new();
            while *part == WHOLE && !reply.ends_with(b"alive\n") {
                reply.push(soon(socket.read_u8()).await.unwrap());
            }
        }
        socket
    };
    let (resting, mut resting_http2) = (opening(&[WHOLE]).await, connect(&replica).await);

    let half_sent: [&[&str]; 5] = [
        &["GET /livez HTTP/1.1\r\nhost: ga"],
        &[WHOLE, "GET /li"],
        &["PRI * HT"],
        // A HEADERS frame that is cut short, and one that promises a CONTINUATION.
        &[PREFACE, "\0\0\x10\x01\x04\0\0\0\x01"],
        &[PREFACE, "\0\0\0\x01\0\0\0\0\x01"],
    ];
    join_all(half_sent.map(async |parts| {
        // An end and a reset both mean that the server has let go.
        let _ = soon(opening(parts).await.read_to_end(&mut Vec::new())).await;
    }))
    .await;

    assert_eq!(get(resting, "/livez").await, 200);
    let (reply, mut body) = open(&mut resting_http2);
    body.send_data(EMPTY_MESSAGE, true).unwrap();
    soon(reply).await.unwrap();
}

#[tokio::test]
async fn one_address_gets_half_of_the_connections_unless_it_is_a_proxy() {
    let direct = ServerSettings { max_connections: 8, ..Default::default() };
    for (settings, expected) in [(direct, 4), (behind_a_proxy(8), 7)] {
        let replica = Replica::start(settings).await;
        let mut clients = Vec::new();
        for client in (0..7).map(|_| replica.client()) {
            clients.extend(client.start("").await.map(|_| client));
        }
        assert_eq!(clients.len(), expected);
        clients.pop();
        until(async || replica.client().start("").await.is_ok()).await;
    }
}

#[tokio::test]
async fn idle_and_slow_connections_make_way_but_busy_ones_stay() {
    let replica = Replica::start(behind_a_proxy(4)).await;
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
    let mut sender = connect_with_window(&replica, 0).await;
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
    let replica = Replica::start(behind_a_proxy(32)).await;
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
