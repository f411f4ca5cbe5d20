//! Probes, health and reflection.

use std::{net::SocketAddr, time::Duration};

use bullscows_rpc::{api, grpc::frame, server::ServerSettings};
use futures_util::{FutureExt, TryStreamExt, stream};
use prost::Message;
use prost_reflect::{DescriptorPool, DynamicMessage};
use prost_types::FileDescriptorProto;
use tokio::{
    io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt},
    net::TcpStream,
};
use tonic::transport::Endpoint;
use tonic_health::pb::{
    HealthCheckRequest, health_check_response::ServingStatus, health_client::HealthClient,
};

use super::{
    raw::{EMPTY_MESSAGE, connect, send},
    reason,
    replica::Replica,
    soon, until,
};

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
async fn health_lists_every_service() {
    const LIST: &str = "/grpc.health.v1.Health/List";
    let replica = Replica::start(ServerSettings::default()).await;
    let reply = send(&mut connect(&replica).await, LIST, &[], EMPTY_MESSAGE);
    let reply = soon(reply).await.unwrap().into_body().data().await.unwrap().unwrap();
    let output = api::method(LIST).unwrap().descriptor.output();
    let reply = DynamicMessage::decode(output, &reply[frame::HEADER_BYTES..]).unwrap();
    let serving = serde_json::json!({"status": "SERVING"});
    let statuses = serde_json::json!({
        "": serving,
        "bullscows.game.v1.GameService": serving,
        "bullscows.game.v1.DuelService": serving,
    });
    assert_eq!(serde_json::to_value(reply).unwrap()["statuses"], statuses);
}

#[tokio::test]
async fn a_health_watch_follows_the_server_and_stays_open_for_an_unknown_service() {
    let settings = ServerSettings { drain_delay: Duration::from_secs(3600), ..Default::default() };
    let replica = Replica::starting(settings).await;
    let mut health = HealthClient::new(replica.client().channel);
    let asking = |service: &str| HealthCheckRequest { service: service.into() };
    assert_eq!(health.check(asking("nope")).await.unwrap_err().code(), tonic::Code::NotFound);
    let mut unknown = health.watch(asking("nope")).await.unwrap().into_inner();
    let first = soon(unknown.message()).await.unwrap().unwrap();
    assert_eq!(first.status(), ServingStatus::ServiceUnknown);

    let mut known = health.watch(asking("")).await.unwrap().into_inner();
    let mut next = async || soon(known.message()).await.unwrap().unwrap().status();
    assert_eq!(next().await, ServingStatus::NotServing);
    replica.ready.cancel();
    assert_eq!(next().await, ServingStatus::Serving);
    replica.shutdown.cancel();
    assert_eq!(next().await, ServingStatus::NotServing);
    // On their one connection, an end of this stream would have come before those messages.
    assert!(unknown.message().now_or_never().is_none());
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
                server_reflection_response::MessageResponse::{ErrorResponse, FileDescriptorResponse},
            };

            let replica = Replica::start(ServerSettings::default()).await;
            let endpoint = Endpoint::try_from(format!("http://{}", replica.address)).unwrap();
            let mut client = ServerReflectionClient::new(endpoint.connect_lazy());
            let symbols = [
                "bullscows.game.v1.Nope",
                "bullscows.game.v1.GameService.SubmitGuess",
                "bullscows.game.v1.Duel.id",
                "grpc.health.v1.Health.List",
                "google.rpc.RetryInfo",
            ];
            let requests = symbols.map(|symbol| ServerReflectionRequest {
                message_request: Some(FileContainingSymbol(symbol.into())),
                host: String::new(),
            });
            let replies = client.server_reflection_info(stream::iter(requests)).await.unwrap();
            let replies = replies.into_inner().map_ok(|reply| reply.message_response.unwrap());
            let replies: Vec<_> = soon(replies.try_collect()).await.unwrap();
            assert_eq!(replies.len(), symbols.len());
            assert!(matches!(&replies[0], ErrorResponse(error) if error.error_code == 5));

            // A pool takes a file only together with, or after, all that it imports.
            let mut pool = DescriptorPool::new();
            for reply in &replies[1..] {
                let FileDescriptorResponse(files) = reply else { panic!("{reply:?}") };
                let files = files.file_descriptor_proto.iter();
                let files = files.map(|file| FileDescriptorProto::decode(&file[..]).unwrap());
                pool.add_file_descriptor_protos(files).unwrap();
            }
            assert!(pool.get_message_by_name("bullscows.game.v1.Duel").is_some());
            let described = String::from_utf8_lossy(&pool.encode_to_vec()).into_owned();
            assert!(described.contains("Scores a guess."), "the comments are missing");
        }
    };
}

reflection_test!(reflection_v1_describes_the_api, v1);
reflection_test!(reflection_v1alpha_describes_the_api, v1alpha);
