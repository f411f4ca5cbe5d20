//! Probes, health and reflection.

use std::{net::SocketAddr, time::Duration};

use bullscows_rpc::server::ServerSettings;
use futures_util::stream;
use tokio::{
    io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt},
    net::TcpStream,
};
use tonic::transport::Endpoint;
use tonic_health::pb::{
    HealthCheckRequest, health_check_response::ServingStatus, health_client::HealthClient,
};

use super::{reason, replica::Replica, soon, until};

/// The HTTP status of a GET.
pub(super) async fn get(mut socket: impl AsyncRead + AsyncWrite + Unpin, path: &str) -> u16 {
    socket.write_all(format!("GET {path} HTTP/1.0\r\n\r\n").as_bytes()).await.unwrap();
    let mut start = [0; "HTTP/1.0 200".len()];
    soon(socket.read_exact(&mut start)).await.unwrap();
    str::from_utf8(&start[9..]).unwrap().parse().unwrap()
}

async fn probe(address: SocketAddr, path: &str) -> u16 {
    get(TcpStream::connect(address).await.unwrap(), path).await
}

/// What liveness, readiness and gRPC health say.
async fn state(replica: &Replica) -> (u16, u16, ServingStatus) {
    let service = "bullscows.game.v1.GameService".into();
    let mut health = HealthClient::new(replica.client().channel);
    let health = health.check(HealthCheckRequest { service }).await.unwrap().get_ref().status();
    (probe(replica.ops, "/livez").await, probe(replica.ops, "/readyz").await, health)
}

#[tokio::test]
async fn readiness_follows_the_servers_life_and_fails_before_the_drain() {
    let settings = ServerSettings { drain_delay: Duration::from_secs(3600), ..Default::default() };
    let replica = Replica::starting(settings).await;
    assert_eq!(state(&replica).await, (200, 503, ServingStatus::NotServing));
    assert_eq!(reason(replica.client().start("").await), "Unavailable UNAVAILABLE");

    replica.ready.cancel();
    until(async || state(&replica).await == (200, 200, ServingStatus::Serving)).await;

    replica.shutdown.cancel();
    until(async || state(&replica).await == (200, 503, ServingStatus::NotServing)).await;
    replica.client().start("").await.unwrap();
}

#[tokio::test]
async fn the_ops_port_has_metrics_and_no_api() {
    let replica = Replica::start(ServerSettings::default()).await;
    assert_eq!(probe(replica.ops, "/metrics").await, 200);
    assert_eq!(probe(replica.ops, "/").await, 404);
    super::Client::new(&[replica.ops]).start("").await.unwrap_err();
    assert_eq!(replica.calls(), 0);
}

macro_rules! reflection_test {
    ($name:ident, $version:ident) => {
        #[tokio::test]
        async fn $name() {
            use tonic_reflection::pb::$version::{
                ServerReflectionRequest, server_reflection_client::ServerReflectionClient,
                server_reflection_request::MessageRequest::FileContainingSymbol,
                server_reflection_response::MessageResponse::FileDescriptorResponse,
            };

            let replica = Replica::start(ServerSettings::default()).await;
            let endpoint = Endpoint::try_from(format!("http://{}", replica.address)).unwrap();
            let mut client = ServerReflectionClient::new(endpoint.connect_lazy());
            let message_request = Some(FileContainingSymbol("bullscows.game.v1.Game".into()));
            let request = ServerReflectionRequest { message_request, host: String::new() };
            let mut replies = client.server_reflection_info(stream::iter([request])).await.unwrap();
            let reply = replies.get_mut().message().await.unwrap().unwrap().message_response;
            let Some(FileDescriptorResponse(files)) = reply else { panic!("{reply:?}") };
            let file = String::from_utf8_lossy(&files.file_descriptor_proto[0]);
            assert!(file.contains("Scores a guess."), "the comments are missing");
        }
    };
}

reflection_test!(reflection_v1_describes_the_api, v1);
reflection_test!(reflection_v1alpha_describes_the_api, v1alpha);
