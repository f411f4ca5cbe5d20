//! One-time codes, with which people who have lost their other credentials set a new password.

use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

use super::{
    credential::{CredentialKey, Kind},
    username::random_symbols,
};

/// Six groups of four hold 114 random bits, so a fast hash is enough.
const GROUPS: usize = 6;
const GROUP_LENGTH: usize = 4;
/// More than any spelling of a code takes. The rest of a longer text is not worth normalising.
const MAX_LENGTH: usize = 256;

pub(crate) fn generate() -> String {
    [GROUP_LENGTH; GROUPS].map(random_symbols).join("-")
}

/// What the database keeps in place of a code. Only letters and digits count, in any case.
pub(crate) fn key(code: &str) -> CredentialKey {
    let symbols = code.chars().take(MAX_LENGTH).nfkc().filter(|symbol| symbol.is_alphanumeric());
    let key = Sha256::digest(symbols.collect::<String>().to_lowercase()).to_vec();
    CredentialKey { kind: Kind::RecoveryCode, realm: String::new(), key }
}
