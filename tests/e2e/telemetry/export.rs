//! Choosing and reaching the collector of traces.

use bullscows_proto::auth::v1::{GetJwksRequest, auth_service_client::AuthServiceClient};
use rustix::process::Signal;
use tokio::net::TcpSocket;

use super::collector::Collector;
use crate::{
    harness::{Process, bullscows, channel, eventually},
    tls::Certificates,
};

/// A lone gateway. Its calls fail, and make spans all the same.
struct Gateway {
    process: Process,
    url: String,
}

impl Gateway {
    async fn start(variables: &[(&str, &str)]) -> Self {
        // Any gRPC server that lacks our services will do as the backend.
        let backend = Collector::start().await.url;
        let mut command = bullscows(&["gateway", "--listen", "127.0.0.1:0"]);
        command.args([
            "--ops-listen",
            "127.0.0.1:0",
            "--auth-url",
            &backend,
            "--game-url",
            &backend,
        ]);
        let mut process = Process::spawn(command.envs(variables.iter().copied()));
        process.logged("gateway", "ready").await;
        let url = format!("http://{}", process.address_of("gateway").await);
        Self { process, url }
    }

    async fn call(&self) {
        AuthServiceClient::new(channel(&self.url)).get_jwks(GetJwksRequest {}).await.unwrap_err();
    }

    /// Makes one call and stops, which sends the spans. It returns the log.
    async fn call_and_stop(mut self) -> String {
        self.call().await;
        self.process.signal(Signal::TERM);
        assert!(self.process.exit().await.success());
        self.process.log()
    }

    async fn call_until_logged(&self, text: &str) {
        eventually(text, async || {
            self.call().await;
            self.process.log().contains(text).then_some(())
        })
        .await;
    }
}

#[tokio::test]
async fn the_standard_variables_give_the_collector_its_tls_headers_and_names() {
    let (ours, other) = (Certificates::new("ours"), Certificates::new("other"));
    let collector = Collector::start_with_tls(&ours).await;
    let trusting = |ca| {
        [
            ("OTEL_EXPORTER_OTLP_ENDPOINT", &*collector.url),
            ("OTEL_EXPORTER_OTLP_TRACES_CERTIFICATE", ca),
            ("OTEL_EXPORTER_OTLP_CLIENT_CERTIFICATE", &ours.cert),
            ("OTEL_EXPORTER_OTLP_CLIENT_KEY", &ours.key),
            ("OTEL_EXPORTER_OTLP_HEADERS", "x-api-key=open%20sesame"),
            ("OTEL_EXPORTER_OTLP_COMPRESSION", "gzip"),
            ("OTEL_SERVICE_NAME", "front-door"),
            ("OTEL_RESOURCE_ATTRIBUTES", "service.name=ignored,region=north"),
            ("OTEL_BSP_SCHEDULE_DELAY", "20"),
        ]
    };
    Gateway::start(&trusting(&other.ca)).await.call_until_logged("UnknownIssuer").await;
    assert!(collector.spans().is_empty());

    let log = Gateway::start(&trusting(&ours.ca)).await.call_and_stop().await;
    assert_eq!(collector.spans()[0].0, "front-door");
    assert_eq!(collector.header("x-api-key"), "open sesame");
    assert!(collector.text().contains("north"));
    assert!(!log.contains("sesame"), "{log}");
}

#[tokio::test]
async fn variables_can_turn_traces_off_and_one_that_cannot_be_followed_is_logged() {
    let collector = Collector::start().await;
    for (variable, warning) in [
        (("OTEL_SDK_DISABLED", "TRUE"), None),
        (("OTEL_TRACES_EXPORTER", "none"), None),
        (("OTEL_TRACES_SAMPLER", "always_off"), None),
        (("OTEL_EXPORTER_OTLP_PROTOCOL", "http/protobuf"), Some("PROTOCOL must be grpc")),
        (("OTEL_EXPORTER_OTLP_TIMEOUT", "5s"), Some("TIMEOUT must be in milliseconds")),
    ] {
        let variables = [("OTEL_EXPORTER_OTLP_ENDPOINT", &*collector.url), variable];
        let log = Gateway::start(&variables).await.call_and_stop().await;
        assert!(collector.spans().is_empty(), "{variable:?}");
        assert_eq!(log.contains("traces are off"), warning.is_some(), "{log}");
        assert!(warning.is_none_or(|cause| log.contains(cause)), "{log}");
    }

    let overruled = Collector::start().await;
    let variables = [
        ("BULLSCOWS_OTLP_ENDPOINT", &*collector.url),
        ("OTEL_EXPORTER_OTLP_ENDPOINT", &overruled.url),
    ];
    Gateway::start(&variables).await.call_and_stop().await;
    assert_eq!((collector.spans().len(), overruled.spans().len()), (2, 0));
}

#[tokio::test]
async fn an_unreachable_collector_is_logged_once_and_so_is_its_return() {
    // Until it listens, the socket holds the port and refuses connections.
    let socket = TcpSocket::new_v4().unwrap();
    socket.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let address = socket.local_addr().unwrap().to_string();
    let gateway = Gateway::start(&[
        ("OTEL_EXPORTER_OTLP_ENDPOINT", &address),
        ("OTEL_EXPORTER_OTLP_INSECURE", "true"),
        ("OTEL_BSP_SCHEDULE_DELAY", "20"),
    ])
    .await;
    gateway.call_until_logged("cannot send traces").await;

    let collector = Collector::serve(socket.listen(16).unwrap(), None);
    gateway.call_until_logged("sending traces again").await;
    assert!(!collector.spans().is_empty());
    assert_eq!(gateway.process.log().matches("cannot send traces").count(), 1);
}
