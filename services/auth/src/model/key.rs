//! Signing keys as the database holds them, with the private half encrypted.

use chrono::{DateTime, Utc};

pub(crate) struct NewKey {
    pub(crate) kid: String,
    pub(crate) public_key: String,
    pub(crate) sealed_private_key: Vec<u8>,
}

pub(crate) struct StoredKey {
    pub(crate) kid: String,
    pub(crate) public_key: String,
    pub(crate) sealed_private_key: Vec<u8>,
    pub(crate) activate_time: DateTime<Utc>,
    /// When this was read, by the database's clock, so that replicas' readings can be compared.
    pub(crate) read_time: DateTime<Utc>,
}
