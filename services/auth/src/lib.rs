//! The auth service: accounts, passwords, logins and the keys that sign access tokens.
//!
//! A call passes through three layers. `grpc` translates it; `accounts`, `sessions`, `admin` and
//! `feed` decide; `store` holds all the SQL.
//!
//! This crate is internal to bullscows, and its API may change in any release.

mod accounts;
mod admin;
mod audit;
mod cleanup;
mod error;
mod feed;
mod grpc;
mod keys;
mod password;
mod refresh_token;
mod sessions;
mod settings;
mod store;
mod throttle;
mod username;

use std::sync::Arc;

use bullscows_db::{Db, DbSettings};
use bullscows_rpc::{
    BoxError,
    server::{Listeners, Server},
};
use tokio_util::sync::CancellationToken;

pub use self::settings::{Limit, Limits, Settings};
use self::{
    feed::Feeds,
    keys::Keys,
    password::Hasher,
    store::{Change, Store},
    throttle::Throttle,
};

const SCHEMA: &str = "auth";

/// What the calls of one replica share.
struct Auth {
    settings: Settings,
    store: Store,
    keys: Keys,
    hasher: Hasher,
    throttle: Throttle,
    feeds: Feeds,
}

/// Serves until `shutdown`, then drains.
pub async fn serve(
    settings: Settings,
    listeners: Listeners,
    shutdown: CancellationToken,
) -> Result<(), BoxError> {
    let problems = settings.problems();
    if !problems.is_empty() {
        return Err(problems.join("; ").into());
    }
    let server = Server::new("auth", &grpc::services(&settings), settings.server.clone())?;
    let db = Db::new(SCHEMA, &settings.db)?;
    let store = Store::new(db.clone());
    let auth = Arc::new(Auth {
        keys: Keys::new(store.clone(), &settings)?,
        hasher: Hasher::new(&settings)?,
        throttle: Throttle::new(store.clone(), &settings),
        feeds: Feeds::new(store.clone()),
        store,
        settings,
    });

    let start = async {
        db.prepare(sqlx::migrate!()).await?;
        auth.keys.start().await?;
        server.spawn("upkeep", Arc::clone(&auth).keep_up());
        Ok(grpc::routes(&auth))
    };
    let result = server.run(listeners, server.grpc(), start, shutdown).await;
    db.close().await;
    result
}

/// Brings the `auth` schema up to date.
pub async fn migrate(db: &DbSettings) -> Result<(), BoxError> {
    Db::new(SCHEMA, &DbSettings { migrate: true, ..db.clone() })?.prepare(sqlx::migrate!()).await
}

impl Auth {
    /// The background work: following other replicas' changes, and removing what has expired.
    async fn keep_up(self: Arc<Self>) {
        let changes = self.store.listen(|change| match change {
            Change::Keys => self.keys.wake(),
            Change::Feeds => self.feeds.wake(),
        });
        let cleanup = cleanup::run(&self.store, self.settings.cleanup_interval);
        tokio::join!(changes, self.keys.keep_fresh(), cleanup);
    }
}
