//! AdminService.

use bullscows_proto::auth::v1::{self as pb, admin_service_server::AdminService};
use bullscows_rpc::{
    Fault,
    wire::{parse_id, timestamp},
};
use secrecy::SecretString;
use tonic::{Request, Response};
use uuid::Uuid;

use super::{
    replies::{self, Reply},
    requests::{client, require_token},
};
use crate::{
    admin::{Admin, by_external_id},
    audit,
    error::Error,
    model::{account::Lookup, client::Client, username::lookup_key},
};

pub(super) struct AdminApi {
    pub(super) admin: Admin,
    pub(super) token: Option<SecretString>,
}

impl AdminApi {
    /// Logs the call, and lets only the holder of the admin token through.
    fn admit<T>(&self, rpc: &str, request: &Request<T>, user_id: &str) -> Result<Client, Error> {
        let client = client(request)?;
        let checked = require_token(request, self.token.as_ref());
        audit::admin_call(rpc, client.address, user_id.parse().ok(), checked.is_ok());
        checked.map(|()| client)
    }

    /// The same, for a call about one user.
    fn admit_about<T>(
        &self,
        rpc: &str,
        request: &Request<T>,
        user_id: &str,
    ) -> Result<(Client, Uuid), Error> {
        Ok((self.admit(rpc, request, user_id)?, parse_id("user_id", user_id)?))
    }
}

#[tonic::async_trait]
impl AdminService for AdminApi {
    async fn issue_tokens(
        &self,
        request: Request<pb::IssueTokensRequest>,
    ) -> Reply<pb::IssueTokensResponse> {
        let client = self.admit("IssueTokens", &request, "")?;
        let pb::IssueTokensRequest { external_id, username } = request.get_ref();
        let account = self.admin.find_or_create(external_id, username, "").await?;
        let grant = self.admin.issue_tokens(&client, account).await?;
        let (user, tokens) =
            (Some(replies::user(&grant.account)), Some(replies::tokens(grant.tokens)));
        Ok(Response::new(pb::IssueTokensResponse { user, tokens }))
    }

    async fn issue_access_token(
        &self,
        request: Request<pb::IssueAccessTokenRequest>,
    ) -> Reply<pb::IssueAccessTokenResponse> {
        use pb::issue_access_token_request::Key;
        let client = self.admit("IssueAccessToken", &request, "")?;
        let pb::IssueAccessTokenRequest { key, username, display_name } = request.get_ref();
        let account = match key.as_ref().ok_or_else(|| unset("`user_id` or `external_id`"))? {
            Key::UserId(id) => self.admin.find(by_id(id)?).await?,
            Key::ExternalId(id) => self.admin.find_or_create(id, username, display_name).await?,
        };
        let (access_token, ttl) = self.admin.sessions.delegate(&client, &account).await?;
        let (user, expires_in) = (Some(replies::user(&account)), replies::seconds(ttl));
        Ok(Response::new(pb::IssueAccessTokenResponse { user, access_token, expires_in }))
    }

    async fn create_login_code(
        &self,
        request: Request<pb::CreateLoginCodeRequest>,
    ) -> Reply<pb::CreateLoginCodeResponse> {
        use pb::create_login_code_request::Key;
        let client = self.admit("CreateLoginCode", &request, "")?;
        let lookup = match &request.get_ref().key {
            Some(Key::UserId(id)) => by_id(id)?,
            Some(Key::ExternalId(id)) => by_external_id(id)?,
            None => Err(unset("`user_id` or `external_id`"))?,
        };
        let code = self.admin.create_login_code(&client, lookup).await?;
        Ok(Response::new(pb::CreateLoginCodeResponse { code }))
    }

    async fn list_users(
        &self,
        request: Request<pb::ListUsersRequest>,
    ) -> Reply<pb::ListUsersResponse> {
        self.admit("ListUsers", &request, "")?;
        let pb::ListUsersRequest { page_size, page_token, username_prefix } = request.get_ref();
        let page = self.admin.list_users(username_prefix, *page_size, page_token).await?;
        Ok(Response::new(pb::ListUsersResponse {
            users: page.items.into_iter().map(replies::user_for_admin).collect(),
            next_page_token: page.next_page_token,
        }))
    }

    async fn update_user(
        &self,
        request: Request<pb::UpdateUserRequest>,
    ) -> Reply<pb::UpdateUserResponse> {
        let pb::UpdateUserRequest { user_id, username, display_name, unranked } = request.get_ref();
        let (client, id) = self.admit_about("UpdateUser", &request, user_id)?;
        let (username, display_name) = (username.as_deref(), display_name.as_deref());
        let account =
            self.admin.update_user(&client, id, username, display_name, *unranked).await?;
        let pb::FindUserResponse { user, disabled, external_id, unranked } =
            replies::user_for_admin(account);
        Ok(Response::new(pb::UpdateUserResponse { user, disabled, external_id, unranked }))
    }

    async fn find_user(
        &self,
        request: Request<pb::FindUserRequest>,
    ) -> Reply<pb::FindUserResponse> {
        use pb::find_user_request::Key;
        let client = self.admit("FindUser", &request, "")?;
        let lookup = match &request.get_ref().key {
            Some(Key::UserId(id)) => by_id(id)?,
            Some(Key::Username(name)) => Lookup::NameKey(&lookup_key(name)),
            Some(Key::ExternalId(id)) => by_external_id(id)?,
            None => Err(unset("`user_id`, `username` or `external_id`"))?,
        };
        Ok(Response::new(replies::user_for_admin(self.admin.view_user(&client, lookup).await?)))
    }

    async fn reset_password(
        &self,
        request: Request<pb::ResetPasswordRequest>,
    ) -> Reply<pb::ResetPasswordResponse> {
        let pb::ResetPasswordRequest { user_id, new_password, add_password } = request.get_ref();
        let (client, user_id) = self.admit_about("ResetPassword", &request, user_id)?;
        let generated =
            self.admin.reset_password(&client, user_id, new_password, *add_password).await?;
        let generated_password = generated.unwrap_or_default();
        Ok(Response::new(pb::ResetPasswordResponse { generated_password }))
    }

    async fn disable_user(
        &self,
        request: Request<pb::DisableUserRequest>,
    ) -> Reply<pb::DisableUserResponse> {
        let (client, id) = self.admit_about("DisableUser", &request, &request.get_ref().user_id)?;
        self.admin.set_disabled(&client, id, true).await?;
        Ok(Response::new(pb::DisableUserResponse {}))
    }

    async fn enable_user(
        &self,
        request: Request<pb::EnableUserRequest>,
    ) -> Reply<pb::EnableUserResponse> {
        let (client, id) = self.admit_about("EnableUser", &request, &request.get_ref().user_id)?;
        self.admin.set_disabled(&client, id, false).await?;
        Ok(Response::new(pb::EnableUserResponse {}))
    }

    async fn delete_user(
        &self,
        request: Request<pb::DeleteUserRequest>,
    ) -> Reply<pb::DeleteUserResponse> {
        let (client, id) = self.admit_about("DeleteUser", &request, &request.get_ref().user_id)?;
        self.admin.delete_user(&client, id).await?;
        Ok(Response::new(pb::DeleteUserResponse {}))
    }

    async fn rotate_signing_key(
        &self,
        request: Request<pb::RotateSigningKeyRequest>,
    ) -> Reply<pb::RotateSigningKeyResponse> {
        let client = self.admit("RotateSigningKey", &request, "")?;
        let withdraw_old_keys = request.get_ref().withdraw_old_keys;
        let (kid, time) = self.admin.rotate_signing_key(&client, withdraw_old_keys).await?;
        let activate_time = Some(timestamp(time));
        Ok(Response::new(pb::RotateSigningKeyResponse { kid, activate_time }))
    }
}

fn by_id(user_id: &str) -> Result<Lookup<'static>, Error> {
    Ok(Lookup::Id(parse_id("user_id", user_id)?))
}

/// The error for a request that sets none of these fields.
fn unset(fields: &str) -> Error {
    Fault::MalformedRequest(format!("set {fields}.")).into()
}
