//! Players, from their first game to their erasure.

use bullscows_rpc::Fault;
use bullscows_tokens::Caller;
use sqlx::{Connection, PgConnection};
use uuid::Uuid;

use super::Store;

/// Small enough that each step of a long history's erasure is quick.
const ERASED_PER_STEP: i64 = 500;
const MOVES_PER_STEP: i64 = 20_000;

/// Keeps others from starting games or duels for this player, or erasing them, until the
/// transaction ends. It is false for a deleted account.
pub(super) async fn lock_player(tx: &mut PgConnection, player: Uuid) -> sqlx::Result<bool> {
    let lock = sqlx::query_scalar!(
        "SELECT id FROM game.players WHERE id = $1 AND status = 'active' FOR NO KEY UPDATE",
        player,
    );
    Ok(lock.fetch_optional(tx).await?.is_some())
}

impl Store {
    /// Records a new player, or that a guest has signed up. A guest's old token changes nothing.
    pub(crate) async fn enrol(&self, caller: &Caller) -> Result<(), Fault> {
        self.run_in_line(caller.user_id, "enrol", |mut conn| async move {
            let add = sqlx::query!(
                "INSERT INTO game.players (id, username, guest) VALUES ($1, $2, $3)
                 ON CONFLICT DO NOTHING",
                caller.user_id,
                caller.username,
                caller.guest,
            );
            if add.execute(&mut *conn).await?.rows_affected() == 0 && !caller.guest {
                // A statement of its own, so that it sees a row that was added in a race.
                let upgrade = sqlx::query!(
                    "WITH upgraded AS (
                         UPDATE game.players SET username = $2, guest = false
                         WHERE id = $1 AND status = 'active' AND guest RETURNING id
                     )
                     UPDATE game.stats SET guest = false WHERE player_id = (SELECT id FROM upgraded)",
                    caller.user_id,
                    caller.username,
                );
                upgrade.execute(&mut *conn).await?;
            }
            Ok(())
        })
        .await
    }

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
        while self.erase_some_history(player).await? {}
        // Totals go last, because a move in flight could add to them until its game was gone.
        let query = sqlx::query!(
            "WITH player AS (
                 UPDATE game.players SET status = 'erased', username = NULL WHERE id = $1
                 RETURNING id
             ), daily AS (
                 DELETE FROM game.daily_stats WHERE player_id = (SELECT id FROM player)
             )
             DELETE FROM game.stats WHERE player_id = (SELECT id FROM player)",
            player,
        );
        let erase =
            self.db.run("erase_player", |mut conn| async move { query.execute(&mut *conn).await });
        erase.await.map(drop)
    }

    /// Returns whether there may be more.
    async fn erase_some_history(&self, player: Uuid) -> Result<bool, Fault> {
        self.db
            .run("erase_history", |mut conn| async move {
                let mut tx = conn.begin().await?;
                // Replicas that erase the same player take turns.
                sqlx::query!("SELECT id FROM game.players WHERE id = $1 FOR NO KEY UPDATE", player)
                    .fetch_optional(&mut *tx)
                    .await?;
                let games = sqlx::query!(
                    "DELETE FROM game.games WHERE player_id = $1 AND id = ANY (ARRAY (
                         SELECT id FROM (
                             SELECT id, sum(move_count) OVER (ORDER BY id) - move_count AS moves_before
                             FROM game.games WHERE player_id = $1 ORDER BY id LIMIT $2
                         ) AS oldest WHERE moves_before < $3
                     ))",
                    player,
                    ERASED_PER_STEP,
                    MOVES_PER_STEP,
                );
                let games = games.execute(&mut *tx).await?.rows_affected();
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
                    ERASED_PER_STEP,
                );
                let duels = duels.fetch_all(&mut *tx).await?;
                let deserted = sqlx::query!(
                    "DELETE FROM game.duels
                     WHERE id = ANY ($1) AND num_nonnulls(host_id, guest_id) = 0",
                    &duels,
                );
                deserted.execute(&mut *tx).await?;
                tx.commit().await?;
                Ok(games > 0 || !duels.is_empty())
            })
            .await
    }
}
