//! `grpc.health.v1`. Every service of a server is as ready as the server is.

use futures_util::{StreamExt, stream};
use tokio::sync::watch;
use tonic::{Request, Response, Status, codegen::BoxStream};

use self::pb::{
    HealthCheckRequest, HealthCheckResponse, HealthListRequest, HealthListResponse,
    health_check_response::ServingStatus, health_server::Health,
};

#[allow(unreachable_pub, reason = "generated code")]
pub(super) mod pb {
    tonic::include_proto!("grpc.health.v1");
}

pub(super) struct Readiness {
    /// The empty name is among them, and stands for the whole server.
    services: Vec<&'static str>,
    ready: watch::Receiver<bool>,
}

impl Readiness {
    pub(super) fn new(services: &[&'static str], ready: watch::Receiver<bool>) -> Self {
        Self { services: [services, &[""]].concat(), ready }
    }

    fn knows(&self, request: &Request<HealthCheckRequest>) -> bool {
        self.services.contains(&&*request.get_ref().service)
    }
}

fn report(ready: bool) -> HealthCheckResponse {
    let status = if ready { ServingStatus::Serving } else { ServingStatus::NotServing };
    HealthCheckResponse { status: status.into() }
}

#[tonic::async_trait]
impl Health for Readiness {
    type WatchStream = BoxStream<HealthCheckResponse>;

    async fn check(
        &self,
        request: Request<HealthCheckRequest>,
    ) -> Result<Response<HealthCheckResponse>, Status> {
        if !self.knows(&request) {
            return Err(Status::not_found("This server has no such service."));
        }
        Ok(Response::new(report(*self.ready.borrow())))
    }

    async fn list(
        &self,
        _: Request<HealthListRequest>,
    ) -> Result<Response<HealthListResponse>, Status> {
        let status = report(*self.ready.borrow());
        let statuses = self.services.iter().map(|name| (name.to_string(), status)).collect();
        Ok(Response::new(HealthListResponse { statuses }))
    }

    async fn watch(
        &self,
        request: Request<HealthCheckRequest>,
    ) -> Result<Response<Self::WatchStream>, Status> {
        if !self.knows(&request) {
            // The protocol keeps the stream open, in case the service appears later.
            let unknown = HealthCheckResponse { status: ServingStatus::ServiceUnknown.into() };
            return Ok(Response::new(stream::iter([Ok(unknown)]).chain(stream::pending()).boxed()));
        }
        let mut ready = self.ready.clone();
        ready.mark_changed();
        let reports = stream::unfold(ready, |mut ready| async {
            ready.changed().await.ok()?;
            let status = report(*ready.borrow_and_update());
            Some((Ok(status), ready))
        });
        Ok(Response::new(reports.boxed()))
    }
}
