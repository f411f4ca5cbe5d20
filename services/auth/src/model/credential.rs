//! What the owner of an account gets in with.

use std::time::Duration;

use chrono::{DateTime, Utc};
use uuid::Uuid;

/// The most passkeys and identities of one account.
pub(crate) const MAX_CREDENTIALS: usize = 20;
/// How long a login that began with a passkey, an ID token or a login code is its own proof.
pub(crate) const PROOF_TTL: Duration = Duration::from_secs(5 * 60);

#[derive(Clone, Copy, PartialEq, Eq, sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub(crate) enum Kind {
    Password,
    Passkey,
    Identity,
    RecoveryCode,
}

/// A credential, without anything that would check it. A password has its account's id.
pub(crate) struct Credential {
    pub(crate) id: Uuid,
    pub(crate) kind: Kind,
    pub(crate) realm: String,
    pub(crate) key: Vec<u8>,
    pub(crate) label: String,
    pub(crate) create_time: Option<DateTime<Utc>>,
    pub(crate) use_time: Option<DateTime<Utc>>,
}

/// What a credential is found by.
#[derive(Clone)]
pub(crate) struct CredentialKey {
    pub(crate) kind: Kind,
    /// A passkey's host name, or an identity's issuer.
    pub(crate) realm: String,
    /// A passkey's id, an identity's subject, or the hash of a recovery code.
    pub(crate) key: Vec<u8>,
}

/// A credential other than a password, checked and about to be stored.
pub(crate) struct NewCredential {
    pub(crate) key: CredentialKey,
    pub(crate) label: String,
    pub(crate) passkey: Option<Passkey>,
    /// When its owner showed that they hold it.
    pub(crate) proof_time: DateTime<Utc>,
}

/// What checks a passkey's answers, as the WebAuthn library encodes it.
pub(crate) struct Passkey {
    /// The account's id, which the authenticator keeps too.
    pub(crate) user_id: Uuid,
    pub(crate) public_key: Vec<u8>,
    pub(crate) state: Vec<u8>,
}

/// What a WebAuthn challenge was given out for. It is good for nothing else.
#[derive(Clone, Copy, sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub(crate) enum Purpose {
    Register,
    Add,
    Login,
}

/// The credentials that work under a server's settings.
pub(crate) struct Accepted {
    pub(crate) passwords: bool,
    pub(crate) passkey_host: Option<String>,
    pub(crate) issuers: Vec<String>,
}

impl Accepted {
    pub(crate) fn is_usable(&self, credential: &Credential) -> bool {
        match credential.kind {
            Kind::Password | Kind::RecoveryCode => self.passwords,
            Kind::Passkey => self.passkey_host.as_ref() == Some(&credential.realm),
            Kind::Identity => self.issuers.contains(&credential.realm),
        }
    }

    /// Whether an account with `all` still has a way in without `one`. A recovery code is none,
    /// because it works only once.
    pub(crate) fn can_spare(&self, one: &Credential, all: &[Credential]) -> bool {
        let is_way_in = |it: &Credential| it.kind != Kind::RecoveryCode && self.is_usable(it);
        one.kind == Kind::RecoveryCode || all.iter().any(|it| it.id != one.id && is_way_in(it))
    }
}

/// Whether an account with these credentials can have another passkey or identity.
pub(crate) fn has_room(all: &[Credential]) -> bool {
    let counted = all.iter().filter(|it| matches!(it.kind, Kind::Passkey | Kind::Identity));
    counted.count() < MAX_CREDENTIALS
}
