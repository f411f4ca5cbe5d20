//! One-time codes, with which a backend sends its user into a client logged in.

use std::time::Duration;

use sha2::{Digest, Sha256};

use super::username::random_symbols;

pub(crate) const TTL: Duration = Duration::from_secs(60);
/// This many symbols hold 152 random bits, so guessing needs no rate limit.
const LENGTH: usize = 32;

pub(crate) fn generate() -> String {
    random_symbols(LENGTH)
}

/// What the database keeps in place of a code.
pub(crate) fn hash(code: &str) -> Vec<u8> {
    Sha256::digest(code.trim().to_ascii_lowercase()).to_vec()
}
