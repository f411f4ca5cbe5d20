//! AuthService.

use bullscows_proto::auth::v1::{self as pb, auth_service_server::AuthService};
use bullscows_rpc::wire::{parse_id, timestamp};
use bullscows_tokens::{PublicKey, bearer};
use tonic::{Request, Response};

use super::{Handlers, Reply, client, cookie::Carrier};
use crate::{
    error::Error,
    sessions::{Grant, Visitor},
    store::Session,
};

impl Handlers {
    async fn visitor<T>(&self, request: &Request<T>) -> Result<Visitor, Error> {
        self.0.authenticate(bearer(request.metadata())?, client(request)?).await
    }

    fn welcome<T>(
        &self,
        carrier: Carrier,
        grant: Grant,
        reply: impl FnOnce(Option<pb::User>, Option<pb::Tokens>) -> T,
    ) -> Reply<T> {
        let user = Some((&grant.account).into());
        let ttl = self.0.settings.refresh_token_ttl;
        carrier.deliver(grant.tokens, ttl, |tokens| reply(user, tokens))
    }
}

#[tonic::async_trait]
impl AuthService for Handlers {
    async fn register(&self, request: Request<pb::RegisterRequest>) -> Reply<pb::RegisterResponse> {
        let pb::RegisterRequest { username, password, use_cookie } = request.get_ref();
        let carrier = Carrier::of(&request, *use_cookie)?;
        let grant = self.0.register(&client(&request)?, username, password).await?;
        self.welcome(carrier, grant, |user, tokens| pb::RegisterResponse { user, tokens })
    }

    async fn create_guest(
        &self,
        request: Request<pb::CreateGuestRequest>,
    ) -> Reply<pb::CreateGuestResponse> {
        let carrier = Carrier::of(&request, request.get_ref().use_cookie)?;
        let grant = self.0.create_guest(&client(&request)?).await?;
        self.welcome(carrier, grant, |user, tokens| pb::CreateGuestResponse { user, tokens })
    }

    async fn upgrade_guest(
        &self,
        request: Request<pb::UpgradeGuestRequest>,
    ) -> Reply<pb::UpgradeGuestResponse> {
        let visitor = self.visitor(&request).await?;
        let pb::UpgradeGuestRequest { username, password, use_cookie } = request.get_ref();
        let carrier = Carrier::of(&request, *use_cookie)?;
        let grant = self.0.upgrade_guest(&visitor, username, password).await?;
        self.welcome(carrier, grant, |user, tokens| pb::UpgradeGuestResponse { user, tokens })
    }

    async fn login(&self, request: Request<pb::LoginRequest>) -> Reply<pb::LoginResponse> {
        let pb::LoginRequest { username, password, use_cookie } = request.get_ref();
        let carrier = Carrier::of(&request, *use_cookie)?;
        let grant = self.0.log_in(&client(&request)?, username, password).await?;
        self.welcome(carrier, grant, |user, tokens| pb::LoginResponse { user, tokens })
    }

    async fn refresh(&self, request: Request<pb::RefreshRequest>) -> Reply<pb::RefreshResponse> {
        let pb::RefreshRequest { refresh_token, use_cookie } = request.get_ref();
        let carrier = Carrier::of(&request, *use_cookie)?;
        let cookie = carrier.read(request.metadata()).filter(|_| refresh_token.is_empty());
        let token = cookie.as_ref().unwrap_or(refresh_token);
        let tokens = self.0.refresh(&client(&request)?, token).await?;
        let ttl = self.0.settings.refresh_token_ttl;
        carrier.deliver(tokens, ttl, |tokens| pb::RefreshResponse { tokens })
    }

    async fn logout(&self, request: Request<pb::LogoutRequest>) -> Reply<pb::LogoutResponse> {
        self.0.log_out(&self.visitor(&request).await?).await?;
        Carrier::clear(&request, pb::LogoutResponse {})
    }

    async fn get_user(&self, request: Request<pb::GetUserRequest>) -> Reply<pb::GetUserResponse> {
        let visitor = self.visitor(&request).await?;
        Ok(Response::new(pb::GetUserResponse { user: Some((&visitor.account).into()) }))
    }

    async fn change_password(
        &self,
        request: Request<pb::ChangePasswordRequest>,
    ) -> Reply<pb::ChangePasswordResponse> {
        let visitor = self.visitor(&request).await?;
        let pb::ChangePasswordRequest { current_password, new_password } = request.get_ref();
        self.0.change_password(&visitor, current_password, new_password).await?;
        Ok(Response::new(pb::ChangePasswordResponse {}))
    }

    async fn list_sessions(
        &self,
        request: Request<pb::ListSessionsRequest>,
    ) -> Reply<pb::ListSessionsResponse> {
        let visitor = self.visitor(&request).await?;
        let pb::ListSessionsRequest { page_size, page_token } = request.get_ref();
        let page = self.0.list_sessions(&visitor, *page_size, page_token).await?;
        Ok(Response::new(pb::ListSessionsResponse {
            sessions: page.items.into_iter().map(|it| session(it, &visitor)).collect(),
            next_page_token: page.next_page_token,
        }))
    }

    async fn revoke_session(
        &self,
        request: Request<pb::RevokeSessionRequest>,
    ) -> Reply<pb::RevokeSessionResponse> {
        let visitor = self.visitor(&request).await?;
        let id = parse_id("session_id", &request.get_ref().session_id).map_err(Error::from)?;
        self.0.revoke_session(&visitor, id).await?;
        Ok(Response::new(pb::RevokeSessionResponse {}))
    }

    async fn delete_account(
        &self,
        request: Request<pb::DeleteAccountRequest>,
    ) -> Reply<pb::DeleteAccountResponse> {
        let visitor = self.visitor(&request).await?;
        self.0.delete_account(&visitor, &request.get_ref().password).await?;
        Carrier::clear(&request, pb::DeleteAccountResponse {})
    }

    async fn get_jwks(&self, _: Request<pb::GetJwksRequest>) -> Reply<pb::GetJwksResponse> {
        let (keys, read_time) = self.0.keys.public_keys();
        let keys = keys.into_iter().map(jwk).collect();
        Ok(Response::new(pb::GetJwksResponse { keys, read_time: read_time.map(timestamp) }))
    }
}

fn session(session: Session, visitor: &Visitor) -> pb::Session {
    pb::Session {
        id: session.id.to_string(),
        create_time: Some(timestamp(session.create_time)),
        refresh_time: Some(timestamp(session.refresh_time)),
        expire_time: Some(timestamp(session.expire_time)),
        user_agent: session.user_agent,
        address: session.address,
        current: session.id == visitor.session_id,
    }
}

fn jwk(key: PublicKey) -> pb::Jwk {
    pb::Jwk {
        kty: "OKP".into(),
        crv: "Ed25519".into(),
        x: key.x,
        kid: key.kid,
        alg: "EdDSA".into(),
        r#use: "sig".into(),
    }
}
