//! All the SQL of the game service. Every operation commits before it returns.

mod batch;
mod columns;
mod copy_of_auth;
mod daily;
mod duel_reads;
mod duel_writes;
mod games;
mod moves;
mod players;
mod starts;
mod stats;

use std::sync::Arc;

use bullscows_db::{Conn, Db};
use bullscows_rpc::{Fault, server::Server};
use uuid::Uuid;

use self::batch::Batcher;
pub(crate) use self::{
    columns::rules_key,
    copy_of_auth::Revocation,
    duel_writes::Entry,
    moves::{MoveOutcome, NewMove},
};
use crate::lines::Lines;

#[derive(Clone)]
pub(crate) struct Store {
    db: Db,
    moves: Batcher<NewMove>,
    starts: Batcher<starts::NewGame>,
    lines: Arc<Lines>,
}

impl Store {
    pub(crate) fn start(db: Db, server: &Server) -> Self {
        Self {
            moves: Batcher::start(&db, server),
            starts: Batcher::start(&db, server),
            lines: Arc::new(Lines::new(db.timeout())),
            db,
        }
    }

    /// For work that may wait for a lock. It lines up by player or duel, so that a locked row
    /// can hold up one pooled connection, and never all of them.
    async fn run_in_line<T, Work: Future<Output = sqlx::Result<T>>>(
        &self,
        id: Uuid,
        operation: &'static str,
        work: impl FnOnce(Conn) -> Work,
    ) -> Result<T, Fault> {
        let stuck =
            || Fault::unavailable(format!("{operation}: earlier work on its rows is stuck"));
        let turn = self.lines.wait_for(id).await.ok_or_else(stuck)?;
        self.db.run(operation, |conn| work(conn.holding(turn))).await
    }
}
