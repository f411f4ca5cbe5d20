//! A database that is not the tests' own, such as a Citus coordinator. `TEST_DATABASE_URL` names it.

use std::{
    cell::RefCell,
    sync::{Arc, LazyLock, Weak},
};

use sqlx::{Connection, PgConnection};
use tokio::sync::{Mutex, OwnedMutexGuard};

use super::{Process, Tables, bullscows};

static TURNS: LazyLock<Arc<Mutex<()>>> = LazyLock::new(Arc::default);

thread_local! {
    /// Each test has a thread.
    static TAKEN: RefCell<Weak<OwnedMutexGuard<()>>> = const { RefCell::new(Weak::new()) };
}

/// One test's turn at the database, which it finds empty, and sharded if it has Citus.
pub struct OutsideDb {
    pub url: String,
    _turn: Arc<OwnedMutexGuard<()>>,
}

impl OutsideDb {
    /// Gives nothing if no database is named, or if this test has it already.
    pub async fn take() -> Option<Self> {
        let url = std::env::var("TEST_DATABASE_URL").ok()?;
        if TAKEN.with_borrow(|taken| taken.strong_count() > 0) {
            return None;
        }
        let turn = Arc::new(Arc::clone(&TURNS).lock_owned().await);
        TAKEN.set(Arc::downgrade(&turn));
        let mut tables = Tables(PgConnection::connect(&url).await.unwrap());
        tables.drop_everything().await;
        if tables.has_citus().await {
            distribute(&url).await;
        }
        Some(Self { url, _turn: turn })
    }
}

pub async fn distribute(url: &str) {
    let mut command = bullscows(&["migrate", "game", "--distribute", "--database-url", url]);
    assert!(Process::spawn(&mut command).exit().await.success());
}
