//! Reading who is calling from a request.

use bullscows_rpc::{Fault, server::ClientInfo};
use bullscows_tokens::{bearer, is_same_secret};
use secrecy::{ExposeSecret, SecretString};
use tonic::Request;

use crate::{audit::Event, error::Error, model::client::Client};

pub(super) fn client_info<T>(request: &Request<T>) -> Result<ClientInfo, Fault> {
    request.extensions().get().copied().ok_or_else(|| Fault::internal("a call has no ClientInfo"))
}

pub(super) fn client<T>(request: &Request<T>) -> Result<Client, Error> {
    // `to_str` would refuse a name that is not ASCII.
    let user_agent = request.metadata().get("user-agent").map(|value| value.as_encoded_bytes());
    let user_agent = String::from_utf8_lossy(user_agent.unwrap_or_default());
    Ok(Client::new(client_info(request)?.address, &user_agent))
}

/// Checks the admin token or the service token.
pub(super) fn require_token<T>(
    request: &Request<T>,
    expected: Option<&SecretString>,
) -> Result<(), Error> {
    let presented = bearer(request.metadata())?;
    let is_right = expected.is_some_and(|token| is_same_secret(presented, token.expose_secret()));
    if is_right { Ok(()) } else { Err(Fault::TokenInvalid.into()) }
}

/// Checks the service token, and logs a refusal.
pub(super) fn require_service<T>(request: &Request<T>, token: &SecretString) -> Result<(), Error> {
    let address = client_info(request)?.address;
    require_token(request, Some(token))
        .inspect_err(|_| Event::ServiceTokenRefused.record(address, None, None))
}
