//! The work that no player asks for. Each replica skips what another has taken.

use bullscows_db::Rollback;
use bullscows_rpc::Fault;
use chrono::TimeDelta;
use uuid::Uuid;

use super::{DuelChange, load, ratings::rate};
use crate::{
    model::{Clock, Duel},
    store::{
        Store,
        batch::{Batched, LockWait},
    },
};

impl Store {
    /// Records that a game server is running, and gives the length of all outages so far. A
    /// silence of more than `longest_silence` since any replica last did this is one of them.
    pub(crate) async fn record_alive(
        &self,
        longest_silence: TimeDelta,
    ) -> Result<TimeDelta, Fault> {
        let query = sqlx::query_scalar!(
            "UPDATE game.duel_clock SET alive_time = greatest(alive_time, now()),
                 outage_ms = outage_ms + CASE WHEN now() - alive_time > $1::int8 * interval '1 ms'
                     THEN extract(epoch FROM now() - alive_time) * 1000 ELSE 0 END
             RETURNING outage_ms",
            longest_silence.num_milliseconds(),
        );
        let outages = self
            .db
            .run("record_alive", |mut conn| async move { query.fetch_one(&mut *conn).await });
        Ok(TimeDelta::milliseconds(outages.await?))
    }

    /// Settles, in one commit, up to `limit` duels that are overdue, or that are due within
    /// `notice` and are owed time. Gives their number.
    pub(crate) async fn settle_due_duels(
        &self,
        clock: Clock,
        notice: TimeDelta,
        limit: i64,
    ) -> Result<i64, Fault> {
        let settling = self.db
            .transaction("settle_due_duels", async |tx| {
                let due = sqlx::query_scalar!(
                    "SELECT id FROM game.duels
                     WHERE end_time IS NULL AND deadline <= $1 AND (deadline <= $2 OR outage_ms < $3)
                     ORDER BY deadline LIMIT $4 FOR NO KEY UPDATE SKIP LOCKED",
                    clock.now + notice,
                    clock.now,
                    clock.outages.num_milliseconds(),
                    limit,
                );
                let ids = due.fetch_all(&mut *tx).await?;
                if ids.is_empty() {
                    return Ok::<_, Rollback<Fault>>((ids, 0));
                }
                let settle = |duel: &mut Duel| {
                    let event = |duel: &mut Duel| {
                        duel.settle(clock);
                        Ok::<_, Fault>(())
                    };
                    DuelChange::record(duel, event).ok()?.0
                };
                let mut duels = load(tx, &ids).await?;
                let changes = Vec::from_iter(duels.iter_mut().filter_map(settle));
                rate(tx, &mut duels).await?;
                DuelChange::write(tx, &changes, LockWait::Unlimited).await?;
                Ok((ids, changes.len() as i64))
            });
        let (ids, settled) = settling.await?;
        self.expect_events(ids);
        Ok(settled)
    }

    /// Claims duels in which the computer is to move, one for each player at most, so that
    /// nobody's backlog delays the others. Other replicas leave them alone for `lease`.
    pub(crate) async fn claim_computer_turns(
        &self,
        lease: TimeDelta,
        limit: i64,
    ) -> Result<Vec<Uuid>, Fault> {
        let query = sqlx::query_scalar!(
            "UPDATE game.duels SET claim_expire_time = now() + $1::int8 * interval '1 ms'
             WHERE id = ANY (ARRAY (
                 SELECT id FROM game.duels
                 WHERE id = ANY (ARRAY (
                     SELECT DISTINCT ON (host_id) id FROM game.duels
                     WHERE end_time IS NULL AND deadline IS NULL
                         AND coalesce(claim_expire_time < now(), true)
                     ORDER BY host_id, random()
                 )) AND deadline IS NULL AND coalesce(claim_expire_time < now(), true)
                 ORDER BY random() LIMIT $2 FOR NO KEY UPDATE SKIP LOCKED
             ))
             RETURNING id",
            lease.num_milliseconds(),
            limit,
        );
        self.db
            .run(
                "claim_computer_turns",
                |mut conn| async move { query.fetch_all(&mut *conn).await },
            )
            .await
    }
}
