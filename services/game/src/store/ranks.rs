//! Leaderboards. The migration that adds `rank_marks` says how a rank is found.

use bullscows_engine::{Rules, solo};
use bullscows_rpc::Fault;
use sqlx::PgConnection;
use uuid::Uuid;

use super::{Store, columns::rules_key, duels::rerank_duellists, puzzles::relist};
use crate::model::{Ranking, Standing};

pub(super) const WINS_TO_BE_RANKED: i32 = solo::WINS_TO_BE_RANKED.cast_signed();
const PLAYERS_PER_MARK: i64 = 500;

/// Puts players on the leaderboards and the daily puzzles' lists or takes them off, after `tx` has
/// changed their accounts.
pub(super) async fn rerank(tx: &mut PgConnection, players: &[Uuid]) -> sqlx::Result<()> {
    let query = sqlx::query!(
        "WITH changed AS (
             UPDATE game.stats AS s SET ranked = NOT ranked FROM game.players AS p
             WHERE s.player_id = ANY ($1) AND p.id = s.player_id
                 AND ranked <> (games_won >= $2 AND game.may_rank(p))
             RETURNING player_id, rules, rating, games_won, ranked
         )
         INSERT INTO game.rank_changes
         SELECT player_id, rules, game.rank_key(rating, games_won, player_id),
             CASE WHEN ranked THEN 1 ELSE -1 END
         FROM changed",
        players,
        WINS_TO_BE_RANKED,
    );
    query.execute(&mut *tx).await?;
    rerank_duellists(tx, players).await?;
    relist(tx, players).await
}

impl Store {
    /// The ranked players who come after a rating, a number of wins and an id, best first.
    pub(crate) async fn standings(
        &self,
        rules: Rules,
        (rating, games_won, player): (f64, i32, Uuid),
        limit: i64,
    ) -> Result<Vec<Standing>, Fault> {
        let query = sqlx::query_as!(
            Standing,
            r#"SELECT player_id AS player, rating, games_won, total_moves,
                   (SELECT username FROM game.players WHERE id = player_id) AS "username!",
                   (SELECT display_name FROM game.players WHERE id = player_id) AS "display_name!"
               FROM game.stats
               WHERE rules = $1 AND ranked
                   AND game.rank_key(rating, games_won, player_id) < game.rank_key($2, $3, $4)
               ORDER BY game.rank_key(rating, games_won, player_id) DESC LIMIT $5"#,
            rules_key(rules),
            rating,
            games_won,
            player,
            limit,
        );
        self.db.run("standings", |mut conn| async move { query.fetch_all(&mut *conn).await }).await
    }

    /// A player's place: after those at the next mark or above, and those in between.
    pub(crate) async fn ranking(
        &self,
        player: Uuid,
        rules: Rules,
    ) -> Result<Option<Ranking>, Fault> {
        let query = sqlx::query!(
            r#"WITH own AS MATERIALIZED (
                   SELECT username, display_name, rating, games_won, total_moves,
                       game.rank_key(rating, games_won, player_id) AS key
                   FROM game.stats JOIN game.players ON id = player_id
                   WHERE player_id = $1 AND rules = $2 AND ranked
               )
               SELECT username AS "username!", display_name, rating, games_won, total_moves, (
                   1 + coalesce(mark.rank, 0) + (
                       SELECT coalesce(sum(change), 0) FROM game.rank_changes
                       WHERE rules = $2 AND key >= mark.key
                   ) + (
                       SELECT count(*) FROM game.stats WHERE rules = $2 AND ranked
                           AND game.rank_key(rating, games_won, player_id) > own.key
                           AND game.rank_key(rating, games_won, player_id)
                               < coalesce(mark.key, '\xff')
                   )
               )::integer AS "rank!"
               FROM own LEFT JOIN LATERAL (
                   SELECT key, rank FROM game.rank_marks
                   WHERE rules = $2 AND key > own.key ORDER BY key LIMIT 1
               ) AS mark ON true"#,
            player,
            rules_key(rules),
        )
        .map(move |row| Ranking {
            rank: row.rank,
            standing: Standing {
                player,
                username: row.username,
                display_name: row.display_name,
                rating: row.rating,
                games_won: row.games_won,
                total_moves: row.total_moves,
            },
        });
        self.db
            .run("ranking", |mut conn| async move { query.fetch_optional(&mut *conn).await })
            .await
    }

    /// Counts again each leaderboard that has changed, unless another replica is doing so.
    pub(crate) async fn recount_ranks(&self) -> Result<(), Fault> {
        let query = sqlx::query_scalar!("SELECT DISTINCT rules FROM game.rank_changes");
        let changed = self
            .db
            .run("changed_ranks", |mut conn| async move { query.fetch_all(&mut *conn).await });
        for rules in changed.await? {
            self.recount(&rules).await?;
        }
        Ok(())
    }

    async fn recount(&self, rules: &str) -> Result<(), Fault> {
        self.db
            .transaction("recount_ranks", async |tx| {
                let lock = sqlx::query_scalar!(
                    r#"SELECT pg_try_advisory_xact_lock(hashtext('game.rank_marks'), hashtext($1))
                           AS "is_taken!""#,
                    rules,
                );
                if lock.fetch_one(&mut *tx).await? {
                    // One statement has one snapshot, so it drops just the changes that it counts.
                    let recount = sqlx::query!(
                        "WITH old_changes AS (DELETE FROM game.rank_changes WHERE rules = $1),
                             old_marks AS (DELETE FROM game.rank_marks WHERE rules = $1)
                         INSERT INTO game.rank_marks SELECT $1, key, rank FROM (
                             SELECT key, row_number() OVER (ORDER BY key DESC) AS rank FROM (
                                 SELECT game.rank_key(rating, games_won, player_id) AS key
                                 FROM game.stats WHERE rules = $1 AND ranked
                             ) AS keys
                         ) AS ranks WHERE rank % $2 = 0",
                        rules,
                        PLAYERS_PER_MARK,
                    );
                    recount.execute(&mut *tx).await?;
                }
                Ok(())
            })
            .await
    }
}
