//! A fresh database and replicas on it.

mod authenticator;
mod client;
mod credential_calls;
mod provider;

use std::{
    fmt::Debug,
    time::{Duration, Instant},
};

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use bullscows_auth::Settings;
use bullscows_db::DbSettings;
use bullscows_localdb::TestDb;
use bullscows_rpc::BoxError;
use serde_json::Value;
use sqlx::{AssertSqlSafe, PgPool};
use tokio::{net::TcpListener, time::sleep};
use tokio_util::sync::{CancellationToken, DropGuard};
pub(crate) use tonic::Code::{
    AlreadyExists, FailedPrecondition, InvalidArgument, NotFound, PermissionDenied,
    ResourceExhausted, Unauthenticated, Unimplemented,
};
use tonic::{Code, Status};
use tonic_types::StatusExt;

pub(crate) use self::{
    authenticator::{Authenticator, SITE},
    client::{Client, Login},
    provider::{CLIENT_ID, FakeProvider},
};

pub(crate) const PASSWORD: &str = "plum lantern 47";
pub(crate) const NEW_PASSWORD: &str = "quiet harbour 92";
pub(crate) const MASTER_KEY: &str = "a master key that only these tests use";
pub(crate) const ADMIN_TOKEN: &str = "admin-token-of-the-tests";
pub(crate) const SERVICE_TOKEN: &str = "service-token-of-the-tests";

pub(crate) struct World {
    db: TestDb,
    pub(crate) pool: PgPool,
}

/// A running server, which stops when this is dropped. It derefs to an anonymous client.
pub(crate) struct Replica {
    client: Client,
    _stop: DropGuard,
}

impl World {
    pub(crate) async fn new() -> Self {
        let db = TestDb::create().await;
        Self { pool: PgPool::connect_lazy(&db.url()).unwrap(), db }
    }

    /// A new world with one replica.
    pub(crate) async fn with(adjust: impl Fn(&mut Settings)) -> (Self, Replica) {
        let world = Self::new().await;
        let replica = world.start(adjust).await;
        (world, replica)
    }

    /// A new world with two replicas, started at the same moment.
    pub(crate) async fn with_two(adjust: impl Fn(&mut Settings)) -> (Self, Replica, Replica) {
        let world = Self::new().await;
        let (one, two) = tokio::join!(world.start(&adjust), world.start(&adjust));
        (world, one, two)
    }

    pub(crate) async fn start(&self, adjust: impl Fn(&mut Settings)) -> Replica {
        self.try_start(adjust).await.unwrap()
    }

    pub(crate) async fn try_start(
        &self,
        adjust: impl Fn(&mut Settings),
    ) -> Result<Replica, BoxError> {
        let generous_timeout = Duration::from_secs(60);
        let db = DbSettings {
            pool_size: 5,
            timeout: generous_timeout,
            ..DbSettings::new(self.db.url())
        };
        let mut settings = Settings::new(db, MASTER_KEY, SERVICE_TOKEN);
        settings.admin_token = Some(ADMIN_TOKEN.into());
        settings.server.trusted_proxies = vec!["127.0.0.1/32".parse().unwrap()];
        settings.server.call_timeout = generous_timeout;
        adjust(&mut settings);

        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let client = Client::new(format!("http://{}", listener.local_addr().unwrap()));
        let stop = CancellationToken::new();
        let serving = tokio::spawn(bullscows_auth::serve(settings, listener.into(), stop.clone()));
        eventually(async || serving.is_finished() || client.kids().await.is_ok()).await;
        if serving.is_finished() {
            serving.await.unwrap()?;
        }
        Ok(Replica { client, _stop: stop.drop_guard() })
    }

    pub(crate) async fn execute(&self, sql: &str) {
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&self.pool).await.unwrap();
    }

    /// The one value that a query gives, as text.
    pub(crate) async fn value(&self, query: &str) -> String {
        let sql = AssertSqlSafe(format!("SELECT ({query})::text"));
        sqlx::query_scalar(sql).fetch_one(&self.pool).await.unwrap()
    }

    /// The rows in one of auth's tables, which may be followed by a condition.
    pub(crate) async fn count(&self, rows: &str) -> usize {
        self.value(&format!("SELECT count(*) FROM auth.{rows}")).await.parse().unwrap()
    }

    /// Waits until a whole round of cleaning up has begun and ended.
    pub(crate) async fn swept(&self) {
        for _ in 0..2 {
            self.execute("INSERT INTO auth.allowances VALUES (0, now())").await;
            eventually(async || self.count("allowances WHERE key = 0").await == 0).await;
        }
    }

    /// Waits until this many of the replicas' statements are waiting for a lock.
    pub(crate) async fn blocked(&self, statements: usize) {
        let query = "SELECT count(*) FROM pg_stat_activity
            WHERE datname = current_database() AND wait_event_type = 'Lock'";
        eventually(async || self.value(query).await == statements.to_string()).await;
    }
}

impl std::ops::Deref for Replica {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

#[track_caller]
pub(crate) fn refused(result: Result<impl Debug, Status>, code: Code, reason: &str) -> Status {
    let status = result.unwrap_err();
    let info = status.get_details_error_info().unwrap_or_else(|| panic!("no reason: {status}"));
    assert_eq!((status.code(), &*info.reason, &*info.domain), (code, reason, "bullscows.auth.v1"));
    status
}

/// The header (0) or the claims (1) of a token.
pub(crate) fn jwt_part(token: &str, index: usize) -> Value {
    let part = URL_SAFE_NO_PAD.decode(token.split('.').nth(index).unwrap()).unwrap();
    serde_json::from_slice(&part).unwrap()
}

pub(crate) async fn eventually(mut condition: impl AsyncFnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !condition().await {
        assert!(Instant::now() < deadline, "the condition never came true");
        sleep(Duration::from_millis(20)).await;
    }
}
