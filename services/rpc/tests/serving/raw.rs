//! HTTP/2 with no gRPC client on top, for requests that none would send.

use bullscows_proto::game::v1::StartGameRequest;
use bullscows_rpc::grpc::frame;
use bytes::Bytes;
use h2::client::{ResponseFuture, SendRequest};
use prost::Message;
use tokio::net::TcpStream;

use super::replica::Replica;

pub(super) const START_GAME: &str = "/bullscows.game.v1.GameService/StartGame";
pub(super) const EMPTY_MESSAGE: Bytes = Bytes::from_static(&[0; 5]);

pub(super) async fn connect(replica: &Replica) -> SendRequest<Bytes> {
    connect_with_window(replica, 65_535).await
}

/// The server may send `window` bytes of each reply before the test has to read any.
pub(super) async fn connect_with_window(replica: &Replica, window: u32) -> SendRequest<Bytes> {
    let socket = TcpStream::connect(replica.address).await.unwrap();
    let handshake = h2::client::Builder::new().initial_window_size(window).handshake(socket);
    let (sender, connection) = handshake.await.unwrap();
    tokio::spawn(connection);
    sender
}

/// Sends a StartGame's headers, and leaves its body to the caller.
pub(super) fn open(sender: &mut SendRequest<Bytes>) -> (ResponseFuture, h2::SendStream<Bytes>) {
    sender.send_request(request(START_GAME, &[]), false).unwrap()
}

/// Sends a whole call.
pub(super) fn send(
    sender: &mut SendRequest<Bytes>,
    path: &str,
    headers: &[(&'static str, &str)],
    body: Bytes,
) -> ResponseFuture {
    let (reply, mut stream) = sender.send_request(request(path, headers), false).unwrap();
    stream.send_data(body, true).unwrap();
    reply
}

/// The body of a StartGame that asks the replica for `wish`.
pub(super) fn wishing(wish: &str) -> Bytes {
    frame::encode(
        0,
        &StartGameRequest { request_id: wish.into(), ..Default::default() }.encode_to_vec(),
    )
}

fn request(path: &str, headers: &[(&'static str, &str)]) -> http::Request<()> {
    let mut request = http::Request::post(format!("http://game.test{path}")).body(()).unwrap();
    for (name, value) in [("content-type", "application/grpc")].iter().chain(headers) {
        request.headers_mut().insert(*name, value.parse().unwrap());
    }
    request
}
