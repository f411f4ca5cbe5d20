//! Health and reflection, which every server answers without a token.

use std::{
    net::IpAddr,
    sync::{Arc, Mutex, PoisonError, Weak},
};

use futures_util::FutureExt;
use http::{Request, Response};
use http_body_util::BodyExt;
use prost_reflect::FileDescriptor;
use prost_types::FileDescriptorSet;
use tonic::{body::Body, codec::CompressionEncoding, service::Routes};
use tonic_health::{ServingStatus, server::HealthReporter};
use tower::ServiceExt;

use crate::{
    BoxError, Fault,
    api::{self, MAX_REQUEST_BYTES},
    server::{ClientInfo, subscriber},
};

const CHECK: &str = "grpc.health.v1.Health/Check";
const METHODS: [&str; 4] = [
    CHECK,
    "grpc.health.v1.Health/Watch",
    "grpc.reflection.v1.ServerReflection/ServerReflectionInfo",
    "grpc.reflection.v1alpha.ServerReflection/ServerReflectionInfo",
];
const UNKNOWN: &str = "unknown";
/// One address may hold this part of the streams.
const STREAM_SHARE: usize = 4;

/// The name under which a path outside our API is logged and counted.
pub(super) fn label(path: &str) -> &'static str {
    METHODS.into_iter().find(|method| path.strip_prefix('/') == Some(method)).unwrap_or(UNKNOWN)
}

pub(super) fn is_unary(path: &str) -> bool {
    label(path) == CHECK
}

/// The API without the files of other servers' services, unless another file imports them.
fn files_for(services: &[&str]) -> FileDescriptorSet {
    let files = || api::descriptors().files();
    let is_needed = |file: &FileDescriptor| {
        file.services().len() == 0
            || file.services().any(|service| services.contains(&service.full_name()))
            || files().any(|other| other.dependencies().any(|import| import == *file))
    };
    let file = files().filter(is_needed).map(|file| file.file_descriptor_proto().clone());
    FileDescriptorSet { file: file.collect() }
}

pub(super) struct Builtin {
    routes: Routes,
    health: HealthReporter,
    /// Anybody can hold one of these streams open, and with it a connection that never idles.
    streams: Mutex<Vec<Weak<Option<IpAddr>>>>,
    max_streams: usize,
}

impl Builtin {
    pub(super) fn new(services: &[&'static str], max_streams: usize) -> Result<Self, BoxError> {
        let reflection = || {
            let builder = tonic_reflection::server::Builder::configure()
                .register_file_descriptor_set(files_for(services))
                .register_encoded_file_descriptor_set(tonic_health::pb::FILE_DESCRIPTOR_SET)
                // Lets tools such as grpcurl print the details of our errors.
                .register_encoded_file_descriptor_set(tonic_types::pb::FILE_DESCRIPTOR_SET)
                .with_service_name("grpc.health.v1.Health");
            services.iter().fold(builder, |builder, service| builder.with_service_name(*service))
        };
        let (health, health_server) = tonic_health::server::health_reporter();
        // Streams reach tonic unread. Its generated servers share no trait for these settings.
        macro_rules! reading {
            ($server:expr) => {
                $server
                    .max_decoding_message_size(MAX_REQUEST_BYTES)
                    .accept_compressed(CompressionEncoding::Gzip)
                    .accept_compressed(CompressionEncoding::Deflate)
            };
        }
        let routes = Routes::new(reading!(health_server))
            .add_service(reading!(reflection().build_v1()?))
            // Some tools still speak only this version.
            .add_service(reading!(reflection().build_v1alpha()?))
            .prepare();
        let builtin = Self { routes, health, streams: Mutex::default(), max_streams };
        let reporting = builtin.report(services, ServingStatus::NotServing);
        tokio::task::unconstrained(reporting).now_or_never().ok_or("the health state is locked")?;
        Ok(builtin)
    }

    pub(super) async fn report(&self, services: &[&str], status: ServingStatus) {
        // The empty name stands for the whole server.
        for service in services.iter().chain(&[""]) {
            self.health.set_service_status(service, status).await;
        }
    }

    pub(super) async fn call(&self, request: Request<Body>) -> Result<Response<Body>, Fault> {
        let place = match label(request.uri().path()) {
            UNKNOWN => return Err(Fault::Unimplemented("that method")),
            CHECK => None,
            _ => Some(self.take_place(request.extensions().get())?),
        };
        let Ok(response) = self.routes.clone().oneshot(request).await;
        // The closure keeps the place until the stream ends.
        let holding_place = move |error| {
            let _ = &place;
            error
        };
        Ok(response.map(|body| Body::new(body.map_err(holding_place))))
    }

    /// Counts a stream until the result is dropped.
    fn take_place(&self, client: Option<&ClientInfo>) -> Result<Arc<Option<IpAddr>>, Fault> {
        let place = Arc::new(client.map(|client| subscriber(client.address)));
        let mut streams = self.streams.lock().unwrap_or_else(PoisonError::into_inner);
        streams.retain(|held| held.strong_count() > 0);
        let own = streams.iter().filter_map(Weak::upgrade).filter(|held| *held == place).count();
        if streams.len() >= self.max_streams || own * STREAM_SHARE >= self.max_streams {
            return Err(Fault::Overloaded);
        }
        streams.push(Arc::downgrade(&place));
        Ok(place)
    }
}
