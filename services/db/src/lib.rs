//! A Postgres pool on which every wait has a bound.
//!
//! This crate is internal to bullscows, and its API may change in any release.

mod error;
mod migrate;
mod notify;
mod transaction;
mod url;

use std::{
    ops::{Deref, DerefMut},
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, Instant},
};

use bullscows_rpc::{BoxError, Fault, telemetry};
use secrecy::SecretString;
use sqlx::{
    Connection, PgConnection, PgPool, Postgres,
    pool::PoolConnection,
    postgres::{PgConnectOptions, PgPoolOptions},
};
use tokio::{sync::OwnedMutexGuard, time::timeout};
use tracing::{Instrument, Span};

pub use self::{notify::Wakeup, transaction::Rollback, url::parse_url};

/// A connection that has rested this long is pinged before use; a busy one is trusted.
const TRUSTED_IDLE_TIME: Duration = Duration::from_secs(1);
const PING_TIMEOUT: Duration = Duration::from_secs(1);

/// How to reach Postgres.
#[derive(Clone, Debug)]
pub struct DbSettings {
    /// A `postgres://` or `postgresql://` URL.
    pub url: SecretString,
    /// A URL that bypasses a transaction pooler, for migrations and `LISTEN`.
    pub direct_url: Option<SecretString>,
    /// The most pooled connections. One more is used for `LISTEN`.
    pub pool_size: u32,
    /// The longest that one operation may take, with its wait for a connection.
    pub timeout: Duration,
    /// Whether to apply migrations at start-up, or to wait until somebody else has.
    pub migrate: bool,
}

impl DbSettings {
    /// The defaults, for a database at `url`.
    pub fn new(url: impl Into<SecretString>) -> Self {
        Self {
            url: url.into(),
            direct_url: None,
            pool_size: 10,
            // A call may queue for this long and then run for as long, within its 10 s.
            timeout: Duration::from_secs(4),
            migrate: true,
        }
    }
}

/// One service's access to Postgres. Clones share the pool.
#[derive(Clone)]
pub struct Db {
    schema: &'static str,
    pool: PgPool,
    direct: Arc<PgConnectOptions>,
    timeout: Duration,
    migrate: bool,
    /// Connections opened before this are not used again.
    reconnect_time: Arc<Mutex<Instant>>,
}

impl Db {
    /// A pool for the service that owns `schema`. It connects on first use.
    pub fn new(schema: &'static str, settings: &DbSettings) -> Result<Self, BoxError> {
        let parse = |url| match parse_url(url) {
            Ok(options) => Ok(options.application_name(&format!("bullscows-{schema}"))),
            Err(why) => Err(format!("bad database URL: {why}")),
        };
        for url in [&settings.url].into_iter().chain(&settings.direct_url) {
            url::warn_of_unknown_options(url);
        }
        let direct = parse(settings.direct_url.as_ref().unwrap_or(&settings.url))?;
        let reconnect_time = Arc::new(Mutex::new(Instant::now()));
        let pool = pool_options(settings, Arc::clone(&reconnect_time))
            .connect_lazy_with(parse(&settings.url)?);
        metrics::gauge!("bullscows_db_pool_max_connections", "service" => schema)
            .set(settings.pool_size);
        Ok(Self {
            schema,
            pool,
            direct: Arc::new(direct),
            timeout: settings.timeout,
            migrate: settings.migrate,
            reconnect_time,
        })
    }

    /// Runs one operation of a store on a connection, under the timeout and in its own span.
    pub async fn run<T, Work>(
        &self,
        operation: &'static str,
        work: impl FnOnce(Conn) -> Work,
    ) -> Result<T, Fault>
    where
        Work: Future<Output = sqlx::Result<T>>,
    {
        let started = Instant::now();
        let mut connected = false;
        let attempt = async {
            let connection = self.acquire().await?;
            connected = true;
            work(connection).await
        };
        let result = timeout(self.timeout, attempt.instrument(query_span(operation))).await;
        let labels = [("service", self.schema), ("operation", operation)];
        metrics::histogram!("bullscows_db_operation_duration_seconds", &labels)
            .record(started.elapsed());
        let error = match result {
            Ok(Ok(value)) => return Ok(value),
            Ok(Err(error)) => error,
            Err(_) => sqlx::Error::PoolTimedOut,
        };
        metrics::counter!("bullscows_db_errors_total", "service" => self.schema).increment(1);
        if error::spoils_the_pool(&error) {
            *self.reconnect_time.lock().unwrap_or_else(PoisonError::into_inner) = Instant::now();
        }
        Err(if connected {
            error::classify(operation, &error)
        } else {
            Fault::unavailable(format!("{operation}: no connection: {}", error::describe(&error)))
        })
    }

    /// The longest that one operation may take.
    pub fn timeout(&self) -> Duration {
        self.timeout
    }

    async fn acquire(&self) -> sqlx::Result<Conn> {
        let connection = self.pool.acquire().await?;
        let in_use =
            metrics::gauge!("bullscows_db_pool_busy_connections", "service" => self.schema);
        in_use.increment(1);
        Ok(Conn { connection, in_use, timeout: self.timeout, guard: None })
    }

    /// Says goodbye to Postgres, so that it logs no broken connections.
    pub async fn close(&self) {
        let _ = timeout(PING_TIMEOUT, self.pool.close()).await;
    }
}

/// One value of each row, as an array to `unnest`.
pub fn column<Row, T>(rows: &[Row], value: impl Fn(&Row) -> T) -> Vec<T> {
    rows.iter().map(value).collect()
}

/// Background work gets no span: its polling would bury the traces of calls.
fn query_span(operation: &'static str) -> Span {
    if !telemetry::is_tracing() || Span::current().is_none() {
        return Span::none();
    }
    tracing::debug_span!(
        "query",
        otel.name = operation,
        otel.kind = "client",
        db.system.name = "postgresql",
    )
}

fn pool_options(settings: &DbSettings, reconnect_time: Arc<Mutex<Instant>>) -> PgPoolOptions {
    // Postgres gets the same bound, so that a client that vanished cannot keep its locks.
    let millis = settings.timeout.as_millis();
    // Our queries all look up keys, so each is planned once. A plan made while a table is still
    // small would scan it, and go on scanning as it grows; hence no sequential scans.
    let session = format!(
        "SET statement_timeout = {millis}; SET idle_in_transaction_session_timeout = {millis}; \
         SET plan_cache_mode = force_generic_plan; SET enable_seqscan = off; SET jit = off"
    );
    PgPoolOptions::new()
        .max_connections(settings.pool_size)
        .acquire_timeout(settings.timeout)
        .test_before_acquire(false)
        .after_connect(move |connection, _| {
            let session = sqlx::AssertSqlSafe(session.clone());
            Box::pin(async move { sqlx::raw_sql(session).execute(connection).await.map(drop) })
        })
        .before_acquire(move |connection, metadata| {
            let reconnect_time = *reconnect_time.lock().unwrap_or_else(PoisonError::into_inner);
            Box::pin(async move {
                if metadata.age > reconnect_time.elapsed() {
                    return Ok(false);
                }
                if metadata.idle_for < TRUSTED_IDLE_TIME {
                    return Ok(true);
                }
                Ok(matches!(timeout(PING_TIMEOUT, connection.ping()).await, Ok(Ok(()))))
            })
        })
}

/// A pooled connection, lent to one operation. Pass `&mut *conn` to a query.
pub struct Conn {
    connection: PoolConnection<Postgres>,
    in_use: metrics::Gauge,
    timeout: Duration,
    guard: Option<OwnedMutexGuard<()>>,
}

impl Conn {
    /// Keeps `guard` until Postgres is done. A statement outlives a caller who is cancelled.
    pub fn holding(mut self, guard: OwnedMutexGuard<()>) -> Self {
        self.guard = Some(guard);
        self
    }
}

impl Deref for Conn {
    type Target = PgConnection;

    fn deref(&self) -> &PgConnection {
        &self.connection
    }
}

impl DerefMut for Conn {
    fn deref_mut(&mut self) -> &mut PgConnection {
        &mut self.connection
    }
}

impl Drop for Conn {
    fn drop(&mut self) {
        self.in_use.decrement(1);
        // sqlx pings a returning connection with no timeout, so a silent link would use up the
        // pool for good. Giving up on the return closes the connection and frees its place.
        if let Ok(runtime) = tokio::runtime::Handle::try_current() {
            let returning = timeout(self.timeout, self.connection.return_to_pool());
            let guard = self.guard.take();
            runtime.spawn(async move {
                let _ = returning.await;
                drop(guard);
            });
        }
    }
}
