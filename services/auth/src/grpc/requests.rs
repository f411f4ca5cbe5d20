//! Reading who is calling from a request.

use bullscows_rpc::{Fault, server::ClientInfo};
use bullscows_tokens::bearer;
use secrecy::{ExposeSecret, SecretString};
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;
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

/// Checks the admin token or the service token. It compares digests, so that the time it takes
/// does not even reveal the token's length.
pub(super) fn require_token<T>(
    request: &Request<T>,
    expected: Option<&SecretString>,
) -> Result<(), Error> {
    let presented = Sha256::digest(bearer(request.metadata())?);
    let expected = Sha256::digest(expected.ok_or(Fault::TokenInvalid)?.expose_secret());
    if presented[..].ct_eq(&expected[..]).into() { Ok(()) } else { Err(Fault::TokenInvalid.into()) }
}

/// Checks the service token, and logs a refusal.
pub(super) fn require_service<T>(request: &Request<T>, token: &SecretString) -> Result<(), Error> {
    let address = client_info(request)?.address;
    require_token(request, Some(token))
        .inspect_err(|_| Event::ServiceTokenRefused.record(address, None, None))
}
