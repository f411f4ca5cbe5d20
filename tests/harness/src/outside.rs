//! A database that is not the tests' own, such as a Citus coordinator. `TEST_DATABASE_URL` names it.

use std::{
    cell::RefCell,
    sync::{Arc, Weak},
};

use sqlx::{Connection, PgConnection};
use tokio::sync::{Mutex, MutexGuard};

use super::{Process, Tables, bullscows};

static TURNS: Mutex<()> = Mutex::const_new(());

thread_local! {
    /// Each test has a thread.
    static CLAIM: RefCell<Weak<()>> = const { RefCell::new(Weak::new()) };
}

/// One test's turn at the database, which it finds empty, and sharded if it has Citus.
pub struct OutsideDb {
    pub url: String,
    _claim: Arc<()>,
    _turn: MutexGuard<'static, ()>,
}

impl OutsideDb {
    /// Gives nothing if no database is named, or if this test has asked for it already.
    pub async fn take() -> Option<Self> {
        let url = std::env::var("TEST_DATABASE_URL").ok()?;
        if CLAIM.with_borrow(|claim| claim.strong_count() > 0) {
            return None;
        }
        // The claim comes first, or a test that starts two stacks at once would wait for itself.
        let claim = Arc::new(());
        CLAIM.set(Arc::downgrade(&claim));
        let turn = TURNS.lock().await;
        let mut tables = Tables(PgConnection::connect(&url).await.unwrap());
        tables.drop_everything().await;
        if tables.has_citus().await {
            distribute(&url).await;
        }
        Some(Self { url, _claim: claim, _turn: turn })
    }
}

pub async fn distribute(url: &str) {
    let mut command = bullscows(&["migrate", "game", "--distribute", "--database-url", url]);
    assert!(Process::spawn(&mut command).exit().await.success());
}
