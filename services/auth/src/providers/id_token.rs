//! Checking an ID token.

use chrono::{DateTime, TimeDelta, Utc};
use jsonwebtoken::{AlgorithmFamily, DecodingKey, Validation, errors::ErrorKind, jwk::Jwk};
use serde::Deserialize;
use serde_json::Value;

use super::ProviderSettings;
use crate::{
    error::Error,
    model::credential::{CredentialKey, Kind, NewCredential},
};

/// How far a provider's clock may be from ours.
const LEEWAY_SECONDS: u64 = 5;
/// How far ahead `iat` may be. Every new token would fail a tight limit if a clock drifted.
const MAX_AHEAD: TimeDelta = TimeDelta::minutes(1);
/// OpenID Connect's own limit.
const MAX_SUBJECT_BYTES: usize = 255;

/// Somebody whom a provider has vouched for.
pub(crate) struct Identity {
    pub(crate) credential: NewCredential,
    /// When the provider last checked them. If it does not say, this is when it issued the token.
    pub(crate) auth_time: DateTime<Utc>,
    /// What the provider calls them. It identifies nobody.
    pub(crate) nickname: Option<String>,
}

/// What is wrong with a token.
#[derive(Debug, thiserror::Error)]
pub(super) enum Flaw {
    #[error("it is not a signed JWT with `iss`, `sub`, `aud`, `exp` and `iat`")]
    Form,
    #[error("its algorithm is not one with a public key")]
    Algorithm,
    #[error("none of the provider's keys signed it")]
    Signature,
    #[error("its issuer is not this provider")]
    Issuer,
    #[error("its audience is not this server's client id")]
    Audience,
    #[error("it has expired")]
    Expired,
    #[error("it is not valid yet")]
    Early,
    #[error("its nonce is not the expected one")]
    Nonce,
}

impl From<Flaw> for Error {
    fn from(flaw: Flaw) -> Self {
        Self::InvalidIdToken(flaw.to_string())
    }
}

#[derive(Deserialize)]
struct Claims {
    iss: String,
    sub: String,
    aud: Value,
    iat: f64,
    auth_time: Option<f64>,
    azp: Option<String>,
    nonce: Option<String>,
    preferred_username: Option<String>,
    given_name: Option<String>,
}

pub(super) fn verify(
    token: &str,
    keys: &[Jwk],
    provider: &ProviderSettings,
    nonce: Option<&str>,
) -> Result<Identity, Flaw> {
    let claims = signed_claims(token, keys, &provider.client_id)?;
    if claims.iss != provider.issuer {
        return Err(Flaw::Issuer);
    }
    // A token with several audiences was given to one of them, which must be us.
    let is_shared = claims.aud.as_array().is_some_and(|all| all.len() > 1);
    if is_shared && claims.azp.as_ref() != Some(&provider.client_id) {
        return Err(Flaw::Audience);
    }
    if nonce.is_some() && claims.nonce.as_deref() != nonce {
        return Err(Flaw::Nonce);
    }
    if !(1..=MAX_SUBJECT_BYTES).contains(&claims.sub.len()) {
        return Err(Flaw::Form);
    }
    let time =
        |seconds: f64| DateTime::from_timestamp(seconds.max(0.0) as i64, 0).ok_or(Flaw::Form);
    let issue_time = time(claims.iat)?;
    if issue_time > Utc::now() + MAX_AHEAD {
        return Err(Flaw::Early);
    }
    let auth_time = time(claims.auth_time.unwrap_or(claims.iat))?.min(issue_time);
    let credential = NewCredential {
        key: CredentialKey { kind: Kind::Identity, realm: claims.iss, key: claims.sub.into() },
        label: provider.name.clone(),
        passkey: None,
        proof_time: issue_time,
    };
    Ok(Identity {
        credential,
        auth_time,
        nickname: claims.preferred_username.or(claims.given_name),
    })
}

/// Checks the signature, the audience and the times.
fn signed_claims(token: &str, keys: &[Jwk], audience: &str) -> Result<Claims, Flaw> {
    let header = jsonwebtoken::decode_header(token).map_err(|_| Flaw::Form)?;
    if header.alg.family() == AlgorithmFamily::Hmac {
        return Err(Flaw::Algorithm);
    }
    let mut rules = Validation::new(header.alg);
    rules.set_required_spec_claims(&["exp", "aud"]);
    rules.set_audience(&[audience]);
    (rules.leeway, rules.validate_nbf) = (LEEWAY_SECONDS, true);

    let fitting = keys
        .iter()
        .filter(|key| header.kid.is_none() || key.common.key_id == header.kid)
        .filter(|key| {
            let named = key.common.key_algorithm.map(|name| name.to_string().parse().ok());
            named.is_none_or(|algorithm| algorithm == Some(header.alg))
        })
        .filter_map(|key| DecodingKey::from_jwk(key).ok())
        .filter(|key| key.family() == header.alg.family());
    for key in fitting {
        return match jsonwebtoken::decode(token, &key, &rules).map_err(|it| it.into_kind()) {
            Ok(token) => Ok(token.claims),
            Err(ErrorKind::InvalidSignature) => continue,
            Err(ErrorKind::InvalidAudience) => Err(Flaw::Audience),
            Err(ErrorKind::ExpiredSignature) => Err(Flaw::Expired),
            Err(ErrorKind::ImmatureSignature) => Err(Flaw::Early),
            Err(_) => Err(Flaw::Form),
        };
    }
    Err(Flaw::Signature)
}
