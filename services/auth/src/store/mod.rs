//! All of auth's SQL.
//!
//! Transactions lock in one order: the user, then their sessions, then the feed. Whatever starts
//! or ends a login holds the user's row, so a login cannot slip past a change of password.

mod accounts;
mod allowances;
mod cleanup;
mod credentials;
mod feed;
mod keys;
mod sessions;

use bullscows_db::{Db, Wakeup};
use sha2::{Digest, Sha256};
use sqlx::PgConnection;

pub(crate) use self::{
    accounts::{Account, Credential, Lookup},
    allowances::Charge,
    credentials::Confirmed,
    feed::{AccountChange, FeedEntry, FeedPage, Revocation},
    keys::{NewKey, StoredKey},
    sessions::{Lease, NewSession, Renewal, Session},
};

const CHANNEL: &str = "bullscows_auth";

#[derive(Clone)]
pub(crate) struct Store {
    db: Db,
}

/// What another replica may have changed.
#[derive(Clone, Copy)]
pub(crate) enum Change {
    Keys,
    Feeds,
}

impl Change {
    fn payload(self) -> &'static str {
        match self {
            Self::Keys => "keys",
            // `auth.reserve_positions` sends this for both feeds.
            Self::Feeds => "revocations",
        }
    }

    /// Tells every replica, when the transaction commits.
    async fn announce(self, tx: &mut PgConnection) -> sqlx::Result<()> {
        sqlx::query!("SELECT FROM pg_notify($1, $2)", CHANNEL, self.payload()).execute(tx).await?;
        Ok(())
    }
}

impl Store {
    pub(crate) fn new(db: Db) -> Self {
        Self { db }
    }

    /// Reports changes for ever. Some may be missed, so readers poll as well.
    pub(crate) async fn listen(&self, changed: impl Fn(Change)) {
        let wake = |wakeup: Wakeup<'_>| {
            for change in [Change::Keys, Change::Feeds] {
                if !matches!(wakeup, Wakeup::Notified(payload) if payload != change.payload()) {
                    changed(change);
                }
            }
        };
        self.db.listen(CHANNEL, wake).await;
    }
}

/// A 64-bit digest of some texts: small to index, and fit to name an advisory lock.
pub(crate) fn digest(parts: &[&str]) -> i64 {
    let hash: [u8; 32] = Sha256::digest(parts.join("\0")).into();
    i64::from_be_bytes(std::array::from_fn(|index| hash[index]))
}
