//! Short digests, for keys in the database.

use sha2::{Digest, Sha256};

/// A 64-bit digest of some texts: small to index, and fit to name an advisory lock.
pub(crate) fn digest(parts: &[&str]) -> i64 {
    let hash: [u8; 32] = Sha256::digest(parts.join("\0")).into();
    i64::from_be_bytes(std::array::from_fn(|index| hash[index]))
}
