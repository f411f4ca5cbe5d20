//! Replies that their callers do not read.

use std::time::Duration;

use bullscows_rpc::server::ServerSettings;
use bytes::Bytes;
use futures_util::future::{join_all, select_all};
use h2::{Reason, RecvStream, client::SendRequest};
use tokio::{io::AsyncWriteExt, net::TcpStream};

use super::{
    raw::{START_GAME, connect, connect_with_window, send, wishing},
    replica::{LARGE_BYTES, Replica},
    soon, until,
};

/// Longer than any test waits, so that a test which passes did not rely on it.
fn never_timing_out() -> ServerSettings {
    ServerSettings { stall_timeout: Duration::from_secs(3600), ..Default::default() }
}

async fn start(sender: &mut SendRequest<Bytes>, wish: &str) -> Result<RecvStream, h2::Error> {
    Ok(soon(send(sender, START_GAME, &[], wishing(wish))).await?.into_body())
}

/// Reads a reply to its end, and gives its length.
async fn read(reply: &mut RecvStream) -> Result<usize, h2::Error> {
    let mut length = 0;
    while let Some(chunk) = soon(reply.data()).await.transpose()? {
        length += chunk.len();
        reply.flow_control().release_capacity(chunk.len())?;
    }
    Ok(length)
}

/// Asks for large replies, one after another, and reads none. Gives those that are not refused.
async fn hoard(sender: &mut SendRequest<Bytes>, calls: usize) -> Vec<RecvStream> {
    let mut held = Vec::new();
    for _ in 0..calls {
        held.extend(start(sender, "large").await);
    }
    held
}

#[tokio::test]
async fn a_reply_that_makes_no_progress_is_reset_and_its_connection_goes_on() {
    let stall_timeout = Duration::from_millis(200);
    let replica = Replica::start(ServerSettings { stall_timeout, ..Default::default() }).await;
    let client = replica.client();
    let mut quiet_stream = client.watch().await;
    for window in [0, 100] {
        let mut sender = connect_with_window(&replica, window).await;
        let mut reply = start(&mut sender, "large").await.unwrap();
        let error = loop {
            if let Err(error) = soon(reply.data()).await.unwrap() {
                break error;
            }
        };
        assert!(error.is_reset() && error.reason() == Some(Reason::CANCEL), "{error}");
        assert!(start(&mut sender, "").await.is_ok());
    }
    // This stream has been waiting all along, but for the server.
    replica.release.cancel();
    assert!(quiet_stream.message().await.unwrap().is_some());
}

#[tokio::test]
async fn an_http1_connection_that_reads_no_replies_is_closed() {
    let stall_timeout = Duration::from_millis(200);
    let replica = Replica::start(ServerSettings { stall_timeout, ..Default::default() }).await;
    let body = wishing("large");
    let headers = format!("content-type: application/grpc\r\ncontent-length: {}", body.len());
    let request =
        [format!("POST {START_GAME} HTTP/1.1\r\n{headers}\r\n\r\n").as_bytes(), &body].concat();
    let mut socket = TcpStream::connect(replica.address).await.unwrap();
    soon(async { while socket.write_all(&request).await.is_ok() {} }).await;
    assert!(replica.calls() > 0);
}

#[tokio::test]
async fn one_connection_can_leave_only_so_much_unread() {
    let replica = Replica::start(never_timing_out()).await;
    let mut hoarder = connect_with_window(&replica, 0).await;
    let _held = hoard(&mut hoarder, 16).await;
    let refused = async { read(&mut start(&mut hoarder, "large").await?).await };
    assert_eq!(refused.await.unwrap_err().reason(), Some(Reason::ENHANCE_YOUR_CALM));

    // A caller that reads may have any amount.
    let mut bystander = connect(&replica).await;
    for _ in 0..20 {
        let mut reply = start(&mut bystander, "large").await.unwrap();
        assert!(read(&mut reply).await.unwrap() > LARGE_BYTES);
    }
}

#[tokio::test]
async fn when_memory_is_short_the_connections_that_do_not_read_are_closed() {
    let replica = Replica::start(never_timing_out()).await;
    let mut bystander = connect(&replica).await;
    // With one byte of window, a small reply is queued whole, and no task is left to end.
    let mut hoarders = join_all((0..3).map(|_| connect_with_window(&replica, 1))).await;
    let replies = hoarders.iter_mut().flat_map(|sender| {
        (0..1000).map(|_| send(sender, START_GAME, &[], wishing(""))).collect::<Vec<_>>()
    });
    let _held = soon(join_all(replies)).await;
    until(async || {
        join_all(hoarders.iter().map(|it| it.clone().ready())).await.iter().any(Result::is_err)
    })
    .await;
    read(&mut start(&mut bystander, "large").await.unwrap()).await.unwrap();
}

#[tokio::test]
async fn when_memory_is_short_a_proxy_loses_its_stalled_replies_but_not_its_connection() {
    let trusted_proxies = vec!["127.0.0.1/32".parse().unwrap()];
    let replica = Replica::start(ServerSettings { trusted_proxies, ..never_timing_out() }).await;
    let mut proxy = connect_with_window(&replica, 0).await;
    let mut held = hoard(&mut proxy, 40).await;
    let (first_end, ..) = select_all(held.iter_mut().map(|reply| Box::pin(read(reply)))).await;
    let error = first_end.unwrap_err();
    assert!(error.is_reset() && error.reason() == Some(Reason::CANCEL), "{error}");
    assert!(start(&mut proxy, "").await.is_ok());
}
