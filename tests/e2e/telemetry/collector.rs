//! An OTLP collector that keeps what it is sent.

use std::sync::{Arc, Mutex};

use hyper_util::{
    rt::{TokioExecutor, TokioIo},
    server::conn::auto::Builder,
    service::TowerToHyperService,
};
use opentelemetry_proto::tonic::{
    collector::trace::v1::{
        ExportTraceServiceRequest, ExportTraceServiceResponse,
        trace_service_server::{TraceService, TraceServiceServer},
    },
    common::v1::any_value::Value,
    trace::v1::{ResourceSpans, Span},
};
use tokio::net::TcpListener;
use tokio_rustls::{
    TlsAcceptor,
    rustls::{
        RootCertStore, ServerConfig,
        crypto::aws_lc_rs,
        pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
        server::WebPkiClientVerifier,
    },
};
use tokio_util::either::Either;
use tonic::{Request, Response, Status, codec::CompressionEncoding, metadata::MetadataMap};

use crate::tls::Certificates;

#[derive(Clone)]
pub(super) struct Collector {
    pub(super) url: String,
    received: Arc<Mutex<Vec<ResourceSpans>>>,
    last_headers: Arc<Mutex<MetadataMap>>,
}

impl Collector {
    pub(super) async fn start() -> Self {
        Self::serve(TcpListener::bind("127.0.0.1:0").await.unwrap(), None)
    }

    /// A collector that demands a certificate from its own authority.
    pub(super) async fn start_with_tls(files: &Certificates) -> Self {
        let provider = Arc::new(aws_lc_rs::default_provider());
        let mut roots = RootCertStore::empty();
        roots.add(CertificateDer::from_pem_file(&files.ca).unwrap()).unwrap();
        let clients = WebPkiClientVerifier::builder_with_provider(roots.into(), provider.clone());
        let cert = CertificateDer::from_pem_file(&files.cert).unwrap();
        let config = ServerConfig::builder_with_provider(provider)
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_client_cert_verifier(clients.build().unwrap())
            .with_single_cert(vec![cert], PrivateKeyDer::from_pem_file(&files.key).unwrap());
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        Self::serve(listener, Some(Arc::new(config.unwrap()).into()))
    }

    pub(super) fn serve(listener: TcpListener, tls: Option<TlsAcceptor>) -> Self {
        let scheme = if tls.is_some() { "https" } else { "http" };
        let url = format!("{scheme}://{}", listener.local_addr().unwrap());
        let collector = Self { url, received: Arc::default(), last_headers: Arc::default() };
        let service = TraceServiceServer::new(collector.clone());
        let service =
            TowerToHyperService::new(service.accept_compressed(CompressionEncoding::Gzip));
        tokio::spawn(async move {
            while let Ok((socket, _)) = listener.accept().await {
                let (service, tls) = (service.clone(), tls.clone());
                tokio::spawn(async {
                    let socket = match tls {
                        Some(tls) => Either::Left(tls.accept(socket).await?),
                        None => Either::Right(socket),
                    };
                    let server = Builder::new(TokioExecutor::new());
                    server.serve_connection(TokioIo::new(socket), service).await
                });
            }
        });
        collector
    }

    /// A header of the last export.
    pub(super) fn header(&self, name: &str) -> String {
        self.last_headers.lock().unwrap().get(name).unwrap().to_str().unwrap().to_owned()
    }

    /// Every span, with the `service.name` of its sender.
    pub(super) fn spans(&self) -> Vec<(String, Span)> {
        let mut spans = Vec::new();
        for batch in self.received.lock().unwrap().clone() {
            let mut attributes = batch.resource.unwrap().attributes.into_iter();
            let name = attributes.find(|it| it.key == "service.name").unwrap().value.unwrap();
            let Some(Value::StringValue(name)) = name.value else { panic!("{name:?}") };
            let batch = batch.scope_spans.into_iter().flat_map(|scope| scope.spans);
            spans.extend(batch.map(|span| (name.clone(), span)));
        }
        spans
    }

    /// All that was received, attributes and events included.
    pub(super) fn text(&self) -> String {
        format!("{:?}", self.received.lock().unwrap())
    }
}

#[tonic::async_trait]
impl TraceService for Collector {
    async fn export(
        &self,
        request: Request<ExportTraceServiceRequest>,
    ) -> Result<Response<ExportTraceServiceResponse>, Status> {
        *self.last_headers.lock().unwrap() = request.metadata().clone();
        self.received.lock().unwrap().extend(request.into_inner().resource_spans);
        Ok(Response::new(ExportTraceServiceResponse::default()))
    }
}
