//! RevocationService.

use bullscows_proto::auth::v1::{
    self as pb, revocation::Subject, revocation_service_server::RevocationService,
};
use bullscows_rpc::wire::timestamp;
use tonic::{Request, codegen::BoxStream};

use super::{Handlers, Reply};
use crate::store::Revocation;

#[tonic::async_trait]
impl RevocationService for Handlers {
    async fn watch_revocations(
        &self,
        request: Request<pb::WatchRevocationsRequest>,
    ) -> Reply<BoxStream<pb::WatchRevocationsResponse>> {
        self.serve_feed(&request, request.get_ref().cursor, |page| pb::WatchRevocationsResponse {
            revocations: page.entries.into_iter().map(revocation).collect(),
            cursor: page.cursor,
            caught_up: page.caught_up,
        })
    }
}

fn revocation(entry: Revocation) -> pb::Revocation {
    let login = entry.session_id.map(|id| Subject::SessionId(id.to_string()));
    let account = entry.deleted_user_id.map(|id| Subject::DeletedUserId(id.to_string()));
    pb::Revocation { subject: login.or(account), expire_time: Some(timestamp(entry.expire_time)) }
}
