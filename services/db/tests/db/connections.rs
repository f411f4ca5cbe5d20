//! Postgres when it is short of connections, and when another server takes over.

use std::time::Duration;

use bullscows_db::{Db, DbSettings, Wakeup};
use bullscows_localdb::{LocalDb, Settings, TestDb};
use bullscows_rpc::Fault;
use futures_util::future::try_join_all;
use sqlx::Executor;
use tokio::{sync::mpsc, time::timeout};

use crate::{CREATE_TABLE, TIME_LIMIT, execute, holds, migrate, open};

async fn run(db: &Db, statement: &'static str) -> Result<(), Fault> {
    db.run("test", |mut conn| async move { conn.execute(statement).await.map(drop) }).await
}

async fn url_with_connection_limit(limit: u32) -> String {
    let db = TestDb::create().await;
    let role = format!("limited_{}", db.name());
    execute(&db.url(), &format!("CREATE ROLE {role} LOGIN PASSWORD 'x' CONNECTION LIMIT {limit}"))
        .await;
    format!("postgres://{role}:x@127.0.0.1:{}/{}", db.port(), db.name())
}

#[tokio::test]
async fn calls_share_the_connections_that_postgres_allows() {
    let db = open(&url_with_connection_limit(2).await);
    try_join_all((0..40).map(|_| run(&db, "SELECT pg_sleep(0.01)"))).await.unwrap();
}

#[tokio::test]
async fn a_call_that_gets_no_connection_gives_the_reason_of_postgres() {
    let settings = DbSettings::new(url_with_connection_limit(0).await);
    let db = Db::new("app", &DbSettings { timeout: Duration::from_secs(2), ..settings }).unwrap();
    let cause = run(&db, "SELECT").await.unwrap_err().cause();
    assert!(cause.starts_with("test: no connection: too many connections for role"), "{cause}");
}

#[tokio::test]
async fn a_wrong_url_for_the_pool_stops_the_start_though_the_direct_one_is_right() {
    let db = TestDb::create().await;
    let wrong = DbSettings::new(db.url().replace(db.name(), "nowhere"));
    let db = Db::new("app", &DbSettings { direct_url: Some(db.url().into()), ..wrong }).unwrap();
    let error = migrate(db, &[CREATE_TABLE]).await.unwrap_err();
    assert!(error.ends_with(r#"database "nowhere" does not exist"#), "{error}");
}

#[tokio::test]
async fn calls_notifications_and_migrations_follow_a_failover() {
    let start = async || {
        let server = LocalDb::start(Settings::temporary()).await.unwrap();
        execute(&server.url(), "CREATE ROLE app SUPERUSER LOGIN PASSWORD 'x'").await;
        server
    };
    let (old, new) = tokio::join!(start(), start());
    let hosts = format!("127.0.0.1:{},127.0.0.1:{}", old.port(), new.port());
    let db = open(&format!("postgres://app:x@{hosts}/postgres?target_session_attrs=read-write"));
    let (wake, mut wakeups) = mpsc::unbounded_channel();
    let listener = db.clone();
    tokio::spawn(async move {
        let payload = |wakeup: Wakeup<'_>| match wakeup {
            Wakeup::Notified(payload) => payload.to_owned(),
            Wakeup::Connected => "connected".to_owned(),
        };
        listener.listen("news", |wakeup| drop(wake.send(payload(wakeup)))).await;
    });
    let mut next_wakeup = async || timeout(TIME_LIMIT, wakeups.recv()).await.unwrap().unwrap();

    for primary in [&old, &new] {
        assert_eq!(next_wakeup().await, "connected");
        migrate(db.clone(), &[CREATE_TABLE]).await.unwrap();
        let write = "INSERT INTO app.names VALUES ('cow')";
        // One call may meet a connection to the old server.
        if run(&db, write).await.is_err() {
            run(&db, write).await.unwrap();
        }
        let mut sql = execute(&primary.url(), "NOTIFY news, 'moo'").await;
        assert_eq!(next_wakeup().await, "moo");
        assert!(holds(&mut sql, "count(*) = 1 FROM app.names").await);

        // It comes back read-only, as a demoted primary does.
        sql.execute("ALTER SYSTEM SET default_transaction_read_only = on").await.unwrap();
        primary.restart().await.unwrap();
    }
}
