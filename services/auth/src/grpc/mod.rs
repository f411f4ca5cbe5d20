//! The gRPC services. Handlers only translate.

mod account_feed_service;
mod admin;
mod auth;
mod cookie;
mod revocation;
mod status;

use std::sync::Arc;

use bullscows_proto::auth::v1::{
    self as pb, account_feed_service_server, admin_service_server, auth_service_server,
    revocation_service_server,
};
use bullscows_rpc::{Fault, server::ClientInfo, wire::timestamp};
use bullscows_tokens::bearer;
use futures_util::TryStreamExt;
use secrecy::{ExposeSecret, SecretString};
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;
use tonic::{Request, Response, Status, codegen::BoxStream, service::Routes};

use crate::{
    Auth, Settings,
    audit::Event,
    error::Error,
    sessions::{Client, Tokens},
    store::{Account, FeedEntry, FeedPage},
};

const MAX_USER_AGENT_LENGTH: usize = 256;

type Reply<T> = Result<Response<T>, Status>;

/// The names of the services that are on.
pub(crate) fn services(settings: &Settings) -> Vec<&'static str> {
    let always = [
        auth_service_server::SERVICE_NAME,
        revocation_service_server::SERVICE_NAME,
        account_feed_service_server::SERVICE_NAME,
    ];
    let admin = settings.admin_token.as_ref().map(|_| admin_service_server::SERVICE_NAME);
    always.into_iter().chain(admin).collect()
}

pub(crate) fn routes(auth: &Arc<Auth>) -> Routes {
    let handlers = Handlers(Arc::clone(auth));
    Routes::new(auth_service_server::AuthServiceServer::new(handlers.clone()))
        .add_service(revocation_service_server::RevocationServiceServer::new(handlers.clone()))
        .add_service(account_feed_service_server::AccountFeedServiceServer::new(handlers.clone()))
        .add_service(admin_service_server::AdminServiceServer::new(handlers))
}

#[derive(Clone)]
struct Handlers(Arc<Auth>);

impl Handlers {
    /// Streams a feed from `cursor` to the holder of the service token.
    fn serve_feed<T, Entry: FeedEntry + 'static, Message: 'static>(
        &self,
        request: &Request<T>,
        cursor: i64,
        message: fn(FeedPage<Entry>) -> Message,
    ) -> Reply<BoxStream<Message>> {
        let address = client(request)?.address;
        require_token(request, Some(&self.0.settings.service_token))
            .inspect_err(|_| Event::ServiceTokenRefused.record(address, None, None))?;
        let messages = self.0.feeds.follow(cursor).map_ok(message);
        Ok(Response::new(Box::pin(messages.map_err(|fault| Error::from(fault).into()))))
    }
}

fn client_info<T>(request: &Request<T>) -> Result<ClientInfo, Fault> {
    request.extensions().get().copied().ok_or_else(|| Fault::internal("a call has no ClientInfo"))
}

fn client<T>(request: &Request<T>) -> Result<Client, Error> {
    let user_agent = request.metadata().get("user-agent").map(|value| value.as_encoded_bytes());
    let user_agent = String::from_utf8_lossy(user_agent.unwrap_or_default());
    let printable = user_agent.chars().filter(|symbol| matches!(symbol, ' '..='~'));
    let user_agent = printable.take(MAX_USER_AGENT_LENGTH).collect();
    Ok(Client { address: client_info(request)?.address, user_agent })
}

/// Checks the admin's or a service's token. Comparing digests hides even its length.
fn require_token<T>(request: &Request<T>, expected: Option<&SecretString>) -> Result<(), Error> {
    let presented = Sha256::digest(bearer(request.metadata())?);
    let expected = Sha256::digest(expected.ok_or(Fault::TokenInvalid)?.expose_secret());
    if presented[..].ct_eq(&expected[..]).into() { Ok(()) } else { Err(Fault::TokenInvalid.into()) }
}

impl From<&Account> for pb::User {
    fn from(account: &Account) -> Self {
        Self {
            id: account.id.to_string(),
            username: account.username.clone(),
            guest: account.guest,
            create_time: Some(timestamp(account.create_time)),
            has_password: account.password_hash.is_some(),
        }
    }
}

impl From<Tokens> for pb::Tokens {
    fn from(tokens: Tokens) -> Self {
        Self {
            access_token: tokens.access_token,
            refresh_token: tokens.refresh_token.reveal(),
            expires_in: tokens.expires_in.as_secs().try_into().unwrap_or(i32::MAX),
        }
    }
}
