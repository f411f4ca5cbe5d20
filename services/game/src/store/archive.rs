//! The archiver's work: numbering events. As it does, it moves finished games to the history, and
//! completes the results of their puzzles.
//!
//! It looks events up by the players and duels that this replica has changed. A search of the
//! whole table would slow down while any old transaction keeps Postgres from clearing dead rows.

use std::{
    collections::HashSet,
    sync::{Mutex, MutexGuard, PoisonError},
};

use bullscows_rpc::Fault;
use sqlx::PgConnection;
use tokio::sync::Notify;
use uuid::Uuid;

use super::{
    Store,
    notices::{CHANNEL, LOG_GROWN},
    puzzles,
};

const ROWS_PER_STEP: i64 = 1000;
/// Bounds the work of a step that meets very long games.
const MOVES_PER_STEP: i64 = 200_000;

/// The players and duels that may have unnumbered events.
#[derive(Default)]
pub(super) struct Backlog {
    ids: Mutex<HashSet<Uuid>>,
    grown: Notify,
}

impl Backlog {
    fn ids(&self) -> MutexGuard<'_, HashSet<Uuid>> {
        self.ids.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Store {
    /// Says that commits may have left events about these players or duels. Without it, an event
    /// waits for [`Self::find_unnumbered_events`].
    pub(crate) fn expect_events(&self, ids: impl IntoIterator<Item = Uuid>) {
        if self.upgraded.initialized() {
            let mut expected = self.backlog.ids();
            expected.extend(ids);
            if !expected.is_empty() {
                self.backlog.grown.notify_one();
            }
        }
    }

    /// Finds the events that nobody announced, because their caller or their replica went away.
    pub(crate) async fn find_unnumbered_events(&self) -> Result<(), Fault> {
        let query = sqlx::query_scalar!(
            r#"(SELECT player_id AS "id!" FROM game.games WHERE end_time IS NOT NULL LIMIT $1)
               UNION (SELECT id FROM game.unnumbered_events ORDER BY id LIMIT $1)"#,
            ROWS_PER_STEP,
        );
        let found = self
            .db
            .run("find_unnumbered", |mut conn| async move { query.fetch_all(&mut *conn).await });
        self.expect_events(found.await?);
        Ok(())
    }

    /// Waits until events are expected, and numbers some. Returns whether more are ready.
    pub(crate) async fn archive(&self) -> Result<bool, Fault> {
        self.backlog.grown.notified().await;
        let ids = Vec::from_iter(std::mem::take(&mut *self.backlog.ids()));
        if ids.is_empty() {
            return Ok(false);
        }
        let step = self.db.transaction("archive", async |tx| {
            // A bitmap scan would visit each dead row again every time, until the next vacuum.
            let lock = sqlx::query_scalar!(
                "SELECT last_position FROM game.event_log
                 WHERE (SELECT set_config('enable_bitmapscan', 'off', true)) IS NOT NULL
                 FOR UPDATE SKIP LOCKED"
            );
            match lock.fetch_optional(&mut *tx).await? {
                Some(last_position) => Ok(Some(append(tx, &ids, last_position).await?)),
                None => Ok(None),
            }
        });
        let is_full: Result<_, Fault> = step.await;
        if is_full != Ok(Some(false)) {
            self.expect_events(ids);
        }
        Ok(is_full? == Some(true))
    }
}

/// Appends the oldest events of each player and duel, and returns whether it had to leave some.
async fn append(tx: &mut PgConnection, ids: &[Uuid], last_position: i64) -> sqlx::Result<bool> {
    let query = sqlx::query!(
        r#"WITH due AS (
               SELECT player_id, id, sum(move_count) OVER (ORDER BY end_time, id) - move_count AS earlier
               FROM game.games WHERE player_id = ANY ($1) AND end_time IS NOT NULL
               ORDER BY end_time, id LIMIT $3
           ), finished AS (
               DELETE FROM game.games AS g USING due
               WHERE g.player_id = due.player_id AND g.id = due.id AND earlier < $4
               RETURNING g.player_id, g.id, create_time, end_time, move_count, hint_count,
                   daily_date, request_id, state, rules, secret, salt, moves, kind, puzzle_code
           ), archived AS (
               INSERT INTO game.finished_games TABLE finished
           ), others AS (
               -- This table is often empty when it is analysed, so a join would get a slow plan.
               DELETE FROM game.unnumbered_events WHERE id = ANY ($1) AND (id, version) <= (
                   SELECT id, version FROM (
                       SELECT id, version FROM game.unnumbered_events WHERE id = ANY ($1)
                       ORDER BY id, version LIMIT $3
                   ) AS oldest ORDER BY id DESC, version DESC LIMIT 1
               )
               RETURNING *
           ), game_events AS (
               INSERT INTO game.events (position, append_time, time, kind, id, player_id, external_id,
                   game_kind, puzzle_code,
                   create_time, move_count, hint_count, daily_date, state, rules, secret, salt, moves)
               SELECT $2::int8 + row_number() OVER (ORDER BY end_time, g.id), statement_timestamp(),
                   end_time, 'game', g.id, player_id,
                   (SELECT external_id FROM game.players WHERE id = g.player_id),
                   kind, puzzle_code,
                   create_time, move_count, hint_count, daily_date, state, rules, secret, salt,
                   CASE WHEN length(moves) = move_count * (9 + octet_length(secret)) THEN moves
                   ELSE coalesce((
                       SELECT string_agg(c.moves, '' ORDER BY last_number) FROM game.move_chunks AS c
                       WHERE c.player_id = g.player_id AND c.game_id = g.id
                   ), '') || moves END
               FROM finished AS g
           ), other_events AS (
               INSERT INTO game.events (position, append_time, time, kind, id, player_id, external_id,
                   deadline, version, joiner_id, joiner_external_id, computer_level, turn, outcome,
                   end_reason, ratings, new_ratings)
               SELECT $2 + (SELECT count(*) FROM finished)
                       + row_number() OVER (ORDER BY steady_time, id, version),
                   statement_timestamp(), time, kind, id, player_id, external_id,
                   deadline, version, joiner_id, joiner_external_id, computer_level, turn, outcome,
                   end_reason, ratings, new_ratings
               FROM (
                   -- A duel's versions stay in order even if the clock is set back.
                   SELECT *, max(time) OVER (PARTITION BY id ORDER BY version) AS steady_time FROM others
               ) AS timed
           ), counts AS (
               SELECT (SELECT count(*) FROM due) AS due, (SELECT count(*) FROM finished) AS games,
                   (SELECT count(*) FROM others) AS others
           )
           UPDATE game.event_log SET last_position = $2 + games + others FROM counts
           WHERE games + others > 0
           RETURNING games < due OR $3 IN (games, others) AS "is_full!", pg_notify($5, $6)::text,
               EXISTS (
                   SELECT FROM finished WHERE daily_date IS NOT NULL OR puzzle_code IS NOT NULL
               ) AS "has_attempts!""#,
        ids,
        last_position,
        ROWS_PER_STEP,
        MOVES_PER_STEP,
        CHANNEL,
        LOG_GROWN,
    );
    let Some(appended) = query.fetch_optional(&mut *tx).await? else { return Ok(false) };
    if appended.has_attempts {
        puzzles::complete_results(tx, last_position).await?;
    }
    Ok(appended.is_full)
}
