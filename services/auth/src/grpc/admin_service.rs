//! AdminService.

use bullscows_proto::auth::v1::{
    self as pb, admin_service_server::AdminService, find_user_request::Key,
};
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
    admin::Admin,
    audit,
    error::Error,
    model::{
        account::{Lookup, parse_external_id},
        client::Client,
        username::lookup_key,
    },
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
        let grant = self.admin.issue_tokens(&client, external_id, username).await?;
        let (user, tokens) =
            (Some(replies::user(&grant.account)), Some(replies::tokens(grant.tokens)));
        Ok(Response::new(pb::IssueTokensResponse { user, tokens }))
    }

    async fn find_user(
        &self,
        request: Request<pb::FindUserRequest>,
    ) -> Reply<pb::FindUserResponse> {
        let client = self.admit("FindUser", &request, "")?;
        let lookup = match &request.get_ref().key {
            Some(Key::UserId(id)) => Lookup::Id(parse_id("user_id", id).map_err(Error::from)?),
            Some(Key::Username(name)) => Lookup::NameKey(&lookup_key(name)),
            Some(Key::ExternalId(id)) => {
                Lookup::ExternalId(parse_external_id(id).ok_or(Error::InvalidExternalId)?)
            }
            None => {
                let advice = "set `user_id`, `username` or `external_id`.".to_owned();
                return Err(Error::from(Fault::MalformedRequest(advice)).into());
            }
        };
        let account = self.admin.find_user(&client, lookup).await?;
        Ok(Response::new(pb::FindUserResponse {
            user: Some(replies::user(&account)),
            disabled: account.disabled,
            external_id: account.external_id.unwrap_or_default(),
        }))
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
