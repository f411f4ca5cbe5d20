//! Migrations, roles and the ways in which a database is late, wrong or replaced.

use bullscows_localdb::{LocalDb, Settings, TestDb};
use bullscows_proto::{
    auth::v1::{CreateGuestRequest, auth_service_client::AuthServiceClient},
    game::v1 as pb,
};
use futures_util::future::join_all;
use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tokio::time::timeout;
use tonic::Code;

use crate::harness::{PATIENCE, Process, Stack, bullscows, eventually, failure, refused};

async fn execute(url: &str, statements: &str) -> sqlx::Result<()> {
    let mut connection = PgConnection::connect(url).await?;
    sqlx::raw_sql(AssertSqlSafe(statements)).execute(&mut connection).await.map(drop)
}

fn migrate(service: &str, url: &str) -> Process {
    Process::spawn(&mut bullscows(&["migrate", service, "--database-url", url]))
}

fn url_as(db: &TestDb, role: &str, password: &str) -> String {
    format!("postgresql://{role}:{password}@127.0.0.1:{}/{}", db.port(), db.name())
}

async fn assert_playable(stack: &Stack) {
    let player = stack.guest().await;
    player.win(&player.start().await.id).await;
}

async fn assert_both_are_waiting(stack: &mut Stack) {
    for service in [&mut stack.auth, &mut stack.game] {
        let is_waiting = || service.process.log().contains("waiting for the database");
        eventually("a server to wait", async || is_waiting().then_some(())).await;
        assert_eq!(service.ops("/livez").await, "alive\n");
        assert_eq!(service.ops("/readyz").await, "not ready\n");
    }
    let mut auth = AuthServiceClient::new(stack.gateway.channel());
    refused(
        auth.create_guest(CreateGuestRequest::default()).await,
        Code::Unavailable,
        "UNAVAILABLE",
    );
}

#[tokio::test]
async fn many_replicas_migrate_at_once() {
    let url = TestDb::create().await.url();
    let mut replicas =
        Vec::from_iter(["auth", "game"].repeat(4).iter().map(|it| migrate(it, &url)));
    let stack = Stack::start_with(&[("DATABASE_URL", &url)]).await;
    for status in join_all(replicas.iter_mut().map(Process::exit)).await {
        assert!(status.success());
    }
    assert_playable(&stack).await;
}

#[tokio::test]
async fn servers_told_not_to_migrate_wait_for_the_step_that_does() {
    let empty = TestDb::create().await.url();
    let mut stack = Stack::spawn(&[("DATABASE_URL", &empty), ("NO_MIGRATE", "true")]).await;
    assert_both_are_waiting(&mut stack).await;
    let schemas = "SELECT count(*) FROM pg_namespace WHERE nspname IN ('auth', 'game')";
    let schemas: i64 = sqlx::query_scalar(schemas).fetch_one(&mut stack.sql().await).await.unwrap();
    assert_eq!(schemas, 0);

    for service in ["game", "auth"] {
        assert!(migrate(service, &stack.database_url).exit().await.success());
    }
    stack.auth.ready().await;
    stack.game.ready().await;
    assert_playable(&stack).await;
}

#[tokio::test]
async fn a_migration_backs_off_from_a_lock_and_tries_again() {
    let url = TestDb::create().await.url();
    assert!(migrate("game", &url).exit().await.success());
    let mut holder = PgConnection::connect(&url).await.unwrap();
    sqlx::raw_sql("BEGIN; LOCK game.migrations").execute(&mut holder).await.unwrap();
    let mut blocked = migrate("game", &url);
    eventually("a lock timeout", async || blocked.log().contains("lock timeout").then_some(()))
        .await;
    holder.close().await.unwrap();
    assert!(blocked.exit().await.success());
}

#[tokio::test]
async fn servers_start_before_postgres_and_game_before_auth() {
    let db = LocalDb::start(Settings::temporary()).await.unwrap();
    db.crash().await;
    let mut stack = Stack::spawn(&[("DATABASE_URL", &db.url())]).await;
    assert_both_are_waiting(&mut stack).await;
    stack.auth.stop().await;

    db.restart().await.unwrap();
    stack.game.ready().await;
    stack.auth.restart().await;
    assert_playable(&stack).await;
}

#[tokio::test]
async fn a_release_accepts_migrations_that_it_does_not_know() {
    let first = Stack::start().await;
    for (schema, table) in [("auth", "users"), ("game", "games")] {
        let next_release = format!(
            "ALTER TABLE {schema}.{table} ADD COLUMN novelty text;
             INSERT INTO {schema}.migrations (version, description, success, checksum, execution_time)
             VALUES (9999, 'novelty', true, '', 0)"
        );
        execute(&first.database_url, &next_release).await.unwrap();
    }
    assert_playable(&first).await;
    for no_migrate in ["false", "true"] {
        let settings = [("DATABASE_URL", &*first.database_url), ("NO_MIGRATE", no_migrate)];
        assert_playable(&Stack::start_with(&settings).await).await;
    }
}

#[tokio::test]
async fn each_service_needs_only_a_role_that_owns_its_schema() {
    let db = TestDb::create().await;
    let mut urls = Vec::new();
    for schema in ["auth", "game"] {
        let role = format!("{schema}_of_{}", db.name());
        let setup = format!(
            "CREATE ROLE {role} LOGIN PASSWORD 'p@ss/word'; CREATE SCHEMA {schema} AUTHORIZATION {role};
             REVOKE ALL ON SCHEMA public FROM PUBLIC; REVOKE TEMP ON DATABASE {} FROM PUBLIC",
            db.name()
        );
        execute(&db.url(), &setup).await.unwrap();
        urls.push(url_as(&db, &role, "p%40ss%2Fword"));
    }
    let stack =
        Stack::start_with(&[("DATABASE_URL", &urls[0]), ("game:DATABASE_URL", &urls[1])]).await;
    assert_playable(&stack).await;
    for (url, foreign) in [(&urls[0], "TABLE game.games"), (&urls[1], "TABLE auth.users")] {
        let error = execute(url, foreign).await.unwrap_err();
        assert!(error.to_string().contains("permission denied"), "{error}");
    }
}

#[tokio::test]
async fn each_service_works_in_a_database_of_its_own() {
    let (accounts, games) = (TestDb::create().await.url(), TestDb::create().await.url());
    let stack =
        Stack::start_with(&[("DATABASE_URL", &accounts), ("game:DATABASE_URL", &games)]).await;
    assert_playable(&stack).await;
    execute(&games, "TABLE auth.users").await.unwrap_err();
    execute(&accounts, "TABLE game.games").await.unwrap_err();
}

/// Changes a setting of the database, for the connections that are made from now on.
async fn alter(db: &TestDb, change: &str) {
    let elsewhere = db.url().replace(db.name(), "postgres");
    execute(&elsewhere, &format!("ALTER DATABASE {} {change}", db.name())).await.unwrap();
}

/// A stack whose role is no superuser, so that the database's limits apply. It gives the role too.
async fn start_as_owner(db: &TestDb) -> (Stack, String) {
    let role = format!("owner_of_{}", db.name());
    execute(&db.url(), &format!("CREATE ROLE {role} LOGIN PASSWORD 'secret'")).await.unwrap();
    alter(db, &format!("OWNER TO {role}")).await;
    let stack = Stack::start_with(&[("DATABASE_URL", &url_as(db, &role, "secret"))]).await;
    (stack, role)
}

/// Ends game's connections whose last query matches `pattern`, and counts them.
async fn disconnect(sql: &mut PgConnection, pattern: &str) -> i64 {
    let query = "SELECT count(pg_terminate_backend(pid, 30000)) FROM pg_stat_activity
        WHERE datname = current_database() AND application_name ~ '^bullscows-game' AND query ~ $1";
    sqlx::query_scalar(query).bind(pattern).fetch_one(sql).await.unwrap()
}

#[tokio::test]
async fn connections_that_a_failover_left_read_only_are_replaced() {
    let db = TestDb::create().await;
    // With one connection, no call can get a fresh one by luck.
    let stack =
        Stack::start_with(&[("DATABASE_URL", &db.url()), ("DATABASE_POOL_SIZE", "1")]).await;
    let player = stack.guest().await;
    let game = player.start().await;
    let mut sql = stack.sql().await;

    alter(&db, "SET default_transaction_read_only = on").await;
    assert!(disconnect(&mut sql, "").await > 0);
    eventually("reads to work", async || player.resume().await.ok()).await;
    refused(player.guess(&game.id, "0123").await, Code::Unavailable, "UNAVAILABLE");
    // This leaves a read-only connection in the pool.
    eventually("reads to work", async || player.resume().await.ok()).await;

    alter(&db, "RESET default_transaction_read_only").await;
    let reply = eventually("a move", async || player.guess(&game.id, "0123").await.ok()).await;
    assert_eq!(reply.r#move.unwrap().number, 1);
}

#[tokio::test]
async fn a_database_that_turns_connections_away_is_unavailable() {
    let db = TestDb::create().await;
    let (stack, role) = start_as_owner(&db).await;
    let player = stack.guest().await;
    player.start().await;

    let mut sql = PgConnection::connect(&db.url()).await.unwrap();
    let revoke = format!("REVOKE CONNECT ON DATABASE {} FROM PUBLIC, {role}", db.name());
    execute(&db.url(), &revoke).await.unwrap();
    eventually("a new connection to be refused", async || {
        disconnect(&mut sql, "").await;
        let status = player.resume().await.err()?;
        assert_eq!(status.code(), Code::Unavailable);
        stack.game.process.log().contains("permission denied for database").then_some(())
    })
    .await;
}

#[tokio::test]
async fn the_log_gives_the_reason_of_postgres_when_no_connection_is_left_for_listening() {
    let db = TestDb::create().await;
    let (stack, _) = start_as_owner(&db).await;
    let mut sql = PgConnection::connect(&db.url()).await.unwrap();
    alter(&db, "CONNECTION LIMIT 0").await;
    eventually("the reason", async || {
        disconnect(&mut sql, "").await;
        let says_why = |line: &str| {
            line.contains("not receiving notifications") && line.contains("too many connections")
        };
        stack.game.process.log().lines().any(says_why).then_some(())
    })
    .await;
}

#[tokio::test]
async fn a_watcher_still_sees_moves_after_the_listening_connection_is_killed() {
    let stack = Stack::start().await;
    let other_replica = stack.game.replica().await;
    let (host, guest) = (stack.guest().await, stack.guest().await);
    let created = host.duels().create_duel(pb::CreateDuelRequest::default()).await;
    let invite_code = created.unwrap().into_inner().duel.unwrap().invite_code;
    let join = pb::JoinDuelRequest { invite_code, ..Default::default() };
    let duel = guest.duels().join_duel(join).await.unwrap().into_inner().duel.unwrap();
    let (mover, watcher) = if duel.your_turn { (guest, host) } else { (host, guest) };
    let watch = pb::WatchDuelRequest { duel_id: duel.id.clone() };
    let mut updates = watcher.duels().watch_duel(watch).await.unwrap().into_inner();
    updates.message().await.unwrap().unwrap();

    let mut sql = stack.sql().await;
    let mut disconnect_listeners =
        async || (disconnect(&mut sql, "^LISTEN|^SELECT 1$").await > 0).then_some(());
    eventually("a listener", &mut disconnect_listeners).await;
    let guess = pb::SubmitDuelGuessRequest { duel_id: duel.id, guess: "0123".into() };
    mover.via(other_replica.channel()).duels().submit_duel_guess(guess).await.unwrap();
    let update = timeout(PATIENCE, updates.message()).await.unwrap().unwrap().unwrap();
    assert_eq!(update.duel.unwrap().opponent.unwrap().moves[0].guess, "0123");
    eventually("listening to resume", disconnect_listeners).await;
}

#[tokio::test]
async fn what_waiting_cannot_mend_ends_the_process_with_one_clear_message() {
    let db = TestDb::create().await;
    let latin = format!(
        "CREATE DATABASE latin_{} ENCODING LATIN1 LOCALE 'C' TEMPLATE template0",
        db.name()
    );
    execute(&db.url(), &latin).await.unwrap();
    let named = |name: &str| db.url().replace(db.name(), name);
    for (url, why) in [
        (
            url_as(&db, "postgres", "hunter2"),
            r#"password authentication failed for user "postgres""#,
        ),
        (named("nowhere"), r#"database "nowhere" does not exist"#),
        (
            named(&format!("latin_{}", db.name())),
            "the database's encoding is LATIN1, and it must be UTF8",
        ),
    ] {
        let mut game = bullscows(&["game", "--listen=127.0.0.1:0", "--log-level=warn"]);
        game.args(["--service-token=a-token-of-some-length", "--database-url", &url]);
        assert_eq!(
            failure(&mut game).await,
            format!("error: cannot prepare the game schema: {why}\n")
        );
    }
}
