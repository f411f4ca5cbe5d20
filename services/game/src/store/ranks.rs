//! Leaderboards. The migration that adds `rank_marks` says how a rank is found.

use bullscows_db::column;
use bullscows_engine::{Rules, solo};
use bullscows_rpc::Fault;
use sqlx::PgConnection;
use uuid::Uuid;

use super::{
    Store, columns::rules_key, duels::rerank_duellists, players::rankable, puzzles::relist,
};
use crate::model::{Ranking, Standing};

pub(super) const WINS_TO_BE_RANKED: i32 = solo::WINS_TO_BE_RANKED.cast_signed();
const PLAYERS_PER_MARK: i64 = 500;

/// Puts players on the leaderboards and the daily puzzles' lists or takes them off, after `tx` has
/// changed their accounts.
pub(super) async fn rerank(tx: &mut PgConnection, players: &[Uuid]) -> sqlx::Result<()> {
    if players.is_empty() {
        return Ok(());
    }
    let rankable = rankable(tx, players).await?;
    let change = sqlx::query!(
        r#"UPDATE game.stats SET ranked = NOT ranked
           WHERE player_id = ANY ($1) AND ranked <> (games_won >= $3 AND player_id = ANY ($2))
           RETURNING player_id, rules, ranked,
               game.rank_key(rating, games_won, player_id) AS "key!""#,
        players,
        &rankable,
        WINS_TO_BE_RANKED,
    );
    let changed = change.fetch_all(&mut *tx).await?;
    if !changed.is_empty() {
        let record = sqlx::query!(
            "INSERT INTO game.rank_changes
             SELECT * FROM unnest($1::uuid[], $2::text[], $3::bytea[], $4::int4[])",
            &column(&changed, |row| row.player_id),
            &column(&changed, |row| row.rules.clone()),
            &column(&changed, |row| row.key.clone()),
            &column(&changed, |row| if row.ranked { 1 } else { -1 }),
        );
        record.execute(&mut *tx).await?;
    }
    rerank_duellists(tx, players, &rankable).await?;
    relist(tx, players, &rankable).await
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
               ), mark AS MATERIALIZED (
                   SELECT key, rank FROM game.rank_marks
                   WHERE rules = $2 AND key > (SELECT key FROM own) ORDER BY key LIMIT 1
               )
               SELECT username AS "username!", display_name, rating, games_won, total_moves, (
                   1 + coalesce((SELECT rank FROM mark), 0) + (
                       SELECT coalesce(sum(change), 0) FROM game.rank_changes
                       WHERE rules = $2 AND key >= (SELECT key FROM mark)
                   ) + (
                       SELECT count(*) FROM game.stats WHERE rules = $2 AND ranked
                           AND game.rank_key(rating, games_won, player_id) > (SELECT key FROM own)
                           AND game.rank_key(rating, games_won, player_id)
                               < coalesce((SELECT key FROM mark), '\xff')
                   )
               )::integer AS "rank!"
               FROM own"#,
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
