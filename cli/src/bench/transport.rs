//! A connection in either protocol, as one type for the generated clients.

use std::task::{Context, Poll};

use anyhow::anyhow;
use bullscows_rpc::{
    client::{Channel, Target},
    tls::ClientTls,
};
use futures_util::{FutureExt, TryFutureExt};
use http::{Request, Response};
use tonic::body::Body;
use tonic_web::{GrpcWebCall, GrpcWebClientService};
use tower::{Service, ServiceExt};

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Protocol {
    Grpc,
    GrpcWeb,
}

#[derive(Clone)]
pub(super) struct Transport {
    channel: Channel,
    protocol: Protocol,
}

impl Transport {
    pub(super) async fn open(
        server: &Target,
        tls: &ClientTls,
        protocol: Protocol,
    ) -> anyhow::Result<Self> {
        let channel = Channel::new(server.clone(), tls).map_err(|error| anyhow!(error))?;
        channel.connect().await.map_err(|cause| anyhow!("cannot reach {server}: {cause}"))?;
        // A retry would hide the very failures that a benchmark is there to count.
        Ok(Self { channel: channel.resending_only_unprocessed(), protocol })
    }
}

impl Service<Request<Body>> for Transport {
    type Response = Response<Body>;
    type Error = <Channel as Service<Request<Body>>>::Error;
    type Future = <Channel as Service<Request<Body>>>::Future;

    fn poll_ready(&mut self, context: &mut Context<'_>) -> Poll<Result<(), Self::Error>> {
        self.channel.poll_ready(context)
    }

    fn call(&mut self, request: Request<Body>) -> Self::Future {
        match self.protocol {
            Protocol::Grpc => self.channel.call(request),
            Protocol::GrpcWeb => {
                let boxing = |request: Request<GrpcWebCall<Body>>| request.map(Body::new);
                let web = GrpcWebClientService::new(self.channel.clone().map_request(boxing));
                web.oneshot(request).map_ok(|response| response.map(Body::new)).boxed()
            }
        }
    }
}
