//! AccountFeedService.

use bullscows_proto::auth::v1::{self as pb, account_feed_service_server::AccountFeedService};
use tonic::{Request, codegen::BoxStream};

use super::{Handlers, Reply};
use crate::store::AccountChange;

#[tonic::async_trait]
impl AccountFeedService for Handlers {
    async fn watch_accounts(
        &self,
        request: Request<pb::WatchAccountsRequest>,
    ) -> Reply<BoxStream<pb::WatchAccountsResponse>> {
        self.serve_feed(&request, request.get_ref().cursor, |page| pb::WatchAccountsResponse {
            accounts: page.entries.into_iter().map(account).collect(),
            cursor: page.cursor,
            caught_up: page.caught_up,
        })
    }
}

fn account(change: AccountChange) -> pb::Account {
    pb::Account {
        user_id: change.user_id.to_string(),
        version: change.position,
        username: change.username,
        guest: change.guest,
        disabled: change.disabled,
        external_id: change.external_id.unwrap_or_default(),
    }
}
