//! Refresh tokens. Each is a chain id, a secret and a checksum.
//!
//! All tokens of a login share the chain id, so a spent one is recognised however old it is,
//! with no record kept of it. The checksum stops a damaged copy from passing for a spent token
//! and ending the login.

use aws_lc_rs::hmac;
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use sha2::{Digest, Sha256};

const CHAIN_BYTES: usize = 16;
const SECRET_BYTES: usize = 32;
const CHECKSUM_BYTES: usize = 6;

/// A well-formed token. It cannot be printed.
pub(crate) struct RefreshToken {
    chain: [u8; CHAIN_BYTES],
    secret: [u8; SECRET_BYTES],
}

impl RefreshToken {
    /// The first token of a new chain.
    pub(crate) fn generate() -> Self {
        Self { chain: rand::random(), secret: rand::random() }
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        let bytes = URL_SAFE_NO_PAD.decode(text).ok()?;
        let (chain, rest) = bytes.split_first_chunk()?;
        let (secret, checksum) = rest.split_first_chunk()?;
        let token = Self { chain: *chain, secret: *secret };
        (checksum == token.checksum()).then_some(token)
    }

    /// The text for the client.
    pub(crate) fn reveal(&self) -> String {
        URL_SAFE_NO_PAD.encode([&self.chain[..], &self.secret, &self.checksum()].concat())
    }

    /// The next token. Deriving it lets any replica give the same one twice without storing it:
    /// the client has this token, the database has the salt, and neither is enough alone.
    pub(crate) fn successor(&self, salt: &[u8]) -> Self {
        let tag = hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, &self.secret), salt);
        let mut secret = [0; SECRET_BYTES];
        secret.copy_from_slice(tag.as_ref());
        Self { chain: self.chain, secret }
    }

    pub(crate) fn chain_hash(&self) -> Vec<u8> {
        Sha256::digest(self.chain).to_vec()
    }

    pub(crate) fn hash(&self) -> Vec<u8> {
        Sha256::digest(self.secret).to_vec()
    }

    fn checksum(&self) -> Vec<u8> {
        Sha256::digest([&self.chain[..], &self.secret].concat())[..CHECKSUM_BYTES].to_vec()
    }
}
