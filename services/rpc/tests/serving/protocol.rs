//! What gRPC's specification asks of a server, and who is blamed for a failed call.

use std::io::Write;

use bullscows_rpc::{grpc::frame, server::ServerSettings};
use bytes::Bytes;
use flate2::{Compression, write::GzEncoder};
use tokio::net::TcpStream;
use tonic::Status;

use super::{
    ops::get,
    raw::{EMPTY_MESSAGE, START_GAME, connect, send, wishing},
    reason,
    replica::{CAUSE, Replica},
    soon,
};

/// The code and reason of a StartGame with this body, or `Ok`.
async fn outcome(replica: &Replica, encoding: &str, body: impl Into<Bytes>) -> String {
    let mut sender = connect(replica).await;
    let reply = send(&mut sender, START_GAME, &[("grpc-encoding", encoding)], body.into());
    let reply = soon(reply).await.unwrap();
    assert_eq!(reply.headers()["grpc-accept-encoding"], "identity,gzip,deflate");
    Status::from_header_map(reply.headers()).map_or("Ok".into(), |status| reason::<()>(Err(status)))
}

#[tokio::test]
async fn a_handlers_bare_internal_error_is_not_blamed_on_the_caller() {
    let replica = Replica::start(ServerSettings::default()).await;
    let failed = replica.client().start("fail").await;
    assert!(!failed.as_ref().unwrap_err().message().contains(CAUSE));
    assert_eq!(reason(failed), "Internal INTERNAL");

    let undecodable = frame::encode(0, &[0xff]);
    assert_eq!(
        outcome(&replica, "identity", undecodable).await,
        "InvalidArgument MALFORMED_REQUEST"
    );
}

#[tokio::test]
async fn any_content_type_but_that_of_grpc_gets_415() {
    let replica = Replica::start(ServerSettings::default()).await;
    let mut sender = connect(&replica).await;
    for (content_type, status) in [
        ("application/json", 415),
        ("application/grpc-web", 415),
        ("", 415),
        ("Application/gRPC+proto; charset=utf-8", 200),
    ] {
        let reply = send(&mut sender, START_GAME, &[("content-type", content_type)], wishing(""));
        assert_eq!(soon(reply).await.unwrap().status(), status, "{content_type}");
    }
    assert_eq!(replica.calls(), 1);
    assert_eq!(get(TcpStream::connect(replica.address).await.unwrap(), "/readyz").await, 415);
}

#[tokio::test]
async fn an_unknown_compression_or_a_wrong_number_of_messages_is_unimplemented() {
    let replica = Replica::start(ServerSettings::default()).await;
    for (encoding, messages) in [("zstd", 1), ("identity", 0), ("identity", 2)] {
        let outcome = outcome(&replica, encoding, EMPTY_MESSAGE.repeat(messages)).await;
        assert_eq!(outcome, "Unimplemented UNIMPLEMENTED", "{encoding} {messages}");
    }
    assert_eq!(replica.calls(), 0);
    assert_eq!(outcome(&replica, "gzip", EMPTY_MESSAGE).await, "Ok");
}

#[tokio::test]
async fn gzip_may_come_in_a_few_members_but_not_in_thousands() {
    let replica = Replica::start(ServerSettings::default()).await;
    let member = |plain: &[u8]| {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
        encoder.write_all(plain).unwrap();
        encoder.finish().unwrap()
    };
    let in_two: Vec<_> =
        wishing("fail")[frame::HEADER_BYTES..].chunks(3).flat_map(member).collect();
    assert_eq!(outcome(&replica, "gzip", frame::encode(1, &in_two)).await, "Internal INTERNAL");
    let empty = frame::encode(1, &member(b"").repeat(3200));
    assert_eq!(outcome(&replica, "gzip", empty).await, "InvalidArgument MALFORMED_REQUEST");
}
