//! Migrating through a pooler in transaction mode.

use std::{fs, net::TcpListener, process::Stdio};

use bullscows_db::{Db, DbSettings};
use bullscows_localdb::TestDb;
use tokio::process::{Child, Command};

use crate::{CREATE_INDEX, CREATE_TABLE, TIME_LIMIT, execute, holds, migrate, open};

/// Starts PgBouncer in front of `db`, and gives its URL.
fn pgbouncer(db: &TestDb, config: &std::path::Path) -> (Child, String) {
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let url = db.url();
    let password = url.split([':', '@']).nth(2).unwrap();
    // Debian 12's PgBouncer cannot track prepared statements, so here none outlives a transaction.
    let settings = format!(
        "[databases]
         app = host=127.0.0.1 port={} dbname={} user=postgres password={password}
         [pgbouncer]
         listen_addr = 127.0.0.1
         listen_port = {port}
         unix_socket_dir =
         auth_type = any
         ignore_startup_parameters = extra_float_digits
         pool_mode = transaction
         server_reset_query = DEALLOCATE ALL
         server_reset_query_always = 1\n",
        db.port(),
        db.name(),
    );
    fs::write(config, settings).unwrap();
    let mut command = Command::new("pgbouncer");
    if rustix::process::geteuid().is_root() {
        command.args(["--user", "nobody"]);
    }
    let process = command.arg(config).stderr(Stdio::null()).kill_on_drop(true).spawn().unwrap();
    (process, format!("postgres://postgres@127.0.0.1:{port}/app?statement-cache-capacity=0"))
}

#[tokio::test]
#[ignore = "needs pgbouncer, which .ci/run installs"]
async fn migrations_leave_nothing_behind_on_a_pooled_connection() {
    let (db, config) = (TestDb::create().await, tempfile::NamedTempFile::new().unwrap());
    let (_pgbouncer, pooled) = pgbouncer(&db, config.path());
    migrate(open(&pooled), &[CREATE_TABLE]).await.unwrap();
    let error = migrate(open(&pooled), &[CREATE_TABLE, CREATE_INDEX]).await.unwrap_err();
    assert!(error.contains("give a --database-direct-url"), "{error}");

    let no_lock = "count(*) = 0 FROM pg_locks JOIN pg_database ON oid = database
        WHERE locktype = 'advisory' AND datname = current_database()";
    assert!(holds(&mut execute(&db.url(), "").await, no_lock).await);
    let mut through_pooler = execute(&pooled, "BEGIN").await;
    assert!(holds(&mut through_pooler, "current_setting('lock_timeout') = '0'").await);
    drop(through_pooler);

    let direct_url = Some(db.url().into());
    let settings = DbSettings { direct_url, timeout: TIME_LIMIT, ..DbSettings::new(&*pooled) };
    migrate(Db::new("app", &settings).unwrap(), &[CREATE_TABLE, CREATE_INDEX]).await.unwrap();
    migrate(open(&pooled), &[CREATE_TABLE, CREATE_INDEX]).await.unwrap();
}
