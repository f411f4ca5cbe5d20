//! Erasing the data of deleted accounts.

use bullscows_rpc::Fault;
use uuid::Uuid;

use super::Store;

/// Small enough that each step of a long history's erasure is quick.
const ROWS_PER_STEP: i64 = 500;

impl Store {
    pub(crate) async fn players_to_erase(&self, limit: i64) -> Result<Vec<Uuid>, Fault> {
        let query = sqlx::query_scalar!(
            "SELECT id FROM game.players WHERE status = 'erasing' LIMIT $1",
            limit,
        );
        self.db
            .run("players_to_erase", |mut conn| async move { query.fetch_all(&mut *conn).await })
            .await
    }

    /// Erases a marked player whose duels are all over. Opponents keep those, without the name.
    pub(crate) async fn erase_player(&self, player: Uuid) -> Result<(), Fault> {
        while self.erase_some(player).await? {}
        // Totals go last, because a move in flight could add to them until its game was gone.
        let query = sqlx::query!(
            "WITH player AS (
                 UPDATE game.players SET status = 'erased', username = NULL WHERE id = $1
                 RETURNING id
             ), daily AS (
                 DELETE FROM game.daily_stats WHERE player_id = $1 AND EXISTS (TABLE player)
             )
             DELETE FROM game.stats WHERE player_id = $1 AND EXISTS (TABLE player)",
            player,
        );
        let erase =
            self.db.run("erase_player", |mut conn| async move { query.execute(&mut *conn).await });
        erase.await.map(drop)
    }

    /// Returns whether there may be more.
    async fn erase_some(&self, player: Uuid) -> Result<bool, Fault> {
        self.db
            .transaction("erase_history", async |tx| {
                // Replicas that erase the same player take turns.
                sqlx::query!("SELECT id FROM game.players WHERE id = $1 FOR NO KEY UPDATE", player)
                    .fetch_optional(&mut *tx)
                    .await?;
                // Rows only ever move from one of these tables to a later one, so none slips by.
                let deletions = [
                    sqlx::query!(
                        "DELETE FROM game.games WHERE player_id = $1 AND id = ANY (ARRAY (
                             SELECT id FROM (
                                 SELECT id, sum(move_count) OVER (ORDER BY id) - move_count AS earlier
                                 FROM game.games WHERE player_id = $1 ORDER BY id LIMIT $2
                             ) AS oldest WHERE earlier < 20000
                         ))",
                        player,
                        ROWS_PER_STEP,
                    ),
                    sqlx::query!(
                        "DELETE FROM game.finished_games WHERE player_id = $1 AND id = ANY (ARRAY (
                             SELECT id FROM game.finished_games WHERE player_id = $1 LIMIT $2
                         ))",
                        player,
                        ROWS_PER_STEP,
                    ),
                    sqlx::query!(
                        "DELETE FROM game.move_chunks WHERE player_id = $1 AND game_id = ANY (ARRAY (
                             SELECT game_id FROM game.move_chunks WHERE player_id = $1 LIMIT $2
                         ))",
                        player,
                        ROWS_PER_STEP,
                    ),
                ];
                for deletion in deletions {
                    if deletion.execute(&mut *tx).await?.rows_affected() > 0 {
                        return Ok(true);
                    }
                }
                let duels = sqlx::query_scalar!(
                    "UPDATE game.duels SET
                         host_id = nullif(host_id, $1),
                         guest_id = nullif(guest_id, $1),
                         version = version + 1
                     WHERE id = ANY (ARRAY (
                         SELECT id FROM game.duels WHERE host_id = $1 OR guest_id = $1 LIMIT $2
                     ))
                     RETURNING id",
                    player,
                    ROWS_PER_STEP,
                );
                let duels = duels.fetch_all(&mut *tx).await?;
                let deserted = sqlx::query!(
                    "DELETE FROM game.duels
                     WHERE id = ANY ($1) AND num_nonnulls(host_id, guest_id) = 0",
                    &duels,
                );
                deserted.execute(&mut *tx).await?;
                Ok(!duels.is_empty())
            })
            .await
    }
}
