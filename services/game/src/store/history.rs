//! Removing old history. Each call is one small step, and skips what another replica is working on.

use bullscows_rpc::Fault;
use chrono::{DateTime, NaiveDate, Utc};

use super::Store;

const ROWS_PER_STEP: i64 = 1000;

impl Store {
    /// Removes games and duels that ended before `cutoff`, but no daily game of `kept_date` or
    /// later. Returns whether there may be more.
    pub(crate) async fn remove_old_history(
        &self,
        cutoff: DateTime<Utc>,
        kept_date: NaiveDate,
    ) -> Result<bool, Fault> {
        let query = sqlx::query_scalar!(
            r#"WITH games AS (
                   DELETE FROM game.finished_games AS g USING (
                       SELECT player_id, id FROM game.finished_games
                       WHERE end_time < $1 AND (daily_date IS NULL OR daily_date < $2)
                       ORDER BY end_time LIMIT $3 FOR UPDATE SKIP LOCKED
                   ) AS old
                   WHERE g.player_id = old.player_id AND g.id = old.id
                   RETURNING g.player_id, g.id
               ), chunks AS (
                   DELETE FROM game.move_chunks AS c USING games
                   WHERE c.player_id = games.player_id AND c.game_id = games.id
               ), duels AS (
                   DELETE FROM game.duels WHERE id = ANY (ARRAY (
                       SELECT id FROM game.duels WHERE end_time < $1
                       ORDER BY end_time LIMIT $3 FOR UPDATE SKIP LOCKED
                   ))
                   RETURNING id
               )
               SELECT $3 IN ((SELECT count(*) FROM games), (SELECT count(*) FROM duels)) AS "more!""#,
            cutoff,
            kept_date,
            ROWS_PER_STEP,
        );
        self.db
            .run("remove_old_history", |mut conn| async move { query.fetch_one(&mut *conn).await })
            .await
    }
}
