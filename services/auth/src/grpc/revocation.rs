//! RevocationService.

use bullscows_proto::auth::v1::{
    self as pb, revocation::Subject, revocation_service_server::RevocationService,
};
use bullscows_rpc::wire::timestamp;
use futures_util::TryStreamExt;
use tonic::{Request, Response, codegen::BoxStream};

use super::{Handlers, Reply, client, require_token};
use crate::{
    audit::Event,
    error::Error,
    store::{Revocation, Stretch},
};

#[tonic::async_trait]
impl RevocationService for Handlers {
    async fn watch_revocations(
        &self,
        request: Request<pb::WatchRevocationsRequest>,
    ) -> Reply<BoxStream<pb::WatchRevocationsResponse>> {
        let address = client(&request)?.address;
        require_token(&request, Some(&self.0.settings.service_token))
            .inspect_err(|_| Event::ServiceTokenRefused.record(address, None, None))?;
        let stretches = self.0.feed.follow(request.get_ref().cursor);
        let messages = stretches.map_ok(message).map_err(|fault| Error::from(fault).into());
        Ok(Response::new(Box::pin(messages)))
    }
}

fn message(Stretch { revocations, cursor, caught_up }: Stretch) -> pb::WatchRevocationsResponse {
    let revocations = revocations.into_iter().map(revocation).collect();
    pb::WatchRevocationsResponse { revocations, cursor, caught_up }
}

fn revocation(entry: Revocation) -> pb::Revocation {
    let login = entry.session_id.map(|id| Subject::SessionId(id.to_string()));
    let account = entry.deleted_user_id.map(|id| Subject::DeletedUserId(id.to_string()));
    pb::Revocation { subject: login.or(account), expire_time: Some(timestamp(entry.expire_time)) }
}
