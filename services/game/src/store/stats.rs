//! Totals and rankings. Triggers write them; see the migrations.

use bullscows_engine::Rules;
use bullscows_rpc::Fault;
use uuid::Uuid;

use super::{Store, columns::rules_key};
use crate::solo::{Ranking, Standing, Stats};

impl Store {
    pub(crate) async fn stats(&self, player: Uuid, rules: Rules) -> Result<Stats, Fault> {
        let query = sqlx::query!(
            r#"SELECT games_won AS "games_won?", games_finished AS "games_finished?",
                   total_moves AS "total_moves?", rating AS "rating?", wins.moves, wins.games,
                   EXISTS (
                       SELECT FROM game.games
                       WHERE player_id = $1 AND end_time IS NULL AND daily_date IS NULL
                   ) AS "has_active_game!"
               FROM (
                   SELECT array_agg(moves) AS moves, array_agg(games) AS games
                   FROM game.wins_by_moves WHERE player_id = $1 AND rules = $2
               ) AS wins
               LEFT JOIN game.stats ON player_id = $1 AND rules = $2"#,
            player,
            rules_key(rules),
        );
        let row = self
            .db
            .run("stats", |mut conn| async move { query.fetch_one(&mut *conn).await })
            .await?;
        let wins = row.moves.into_iter().flatten().zip(row.games.into_iter().flatten());
        Ok(Stats {
            games_won: row.games_won.unwrap_or(0),
            games_finished: row.games_finished.unwrap_or(0),
            total_moves: row.total_moves.unwrap_or(0),
            rating: row.rating.unwrap_or(0.0),
            wins_by_moves: wins.collect(),
            has_active_game: row.has_active_game,
        })
    }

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
                   (SELECT username FROM game.players WHERE id = player_id) AS "username!"
               FROM game.stats
               WHERE rules = $1 AND games_won >= 10 AND NOT guest
                   AND (rating, games_won, player_id) < ($2, $3, $4)
               ORDER BY rating DESC, games_won DESC, player_id DESC LIMIT $5"#,
            rules_key(rules),
            rating,
            games_won,
            player,
            limit,
        );
        self.db.run("standings", |mut conn| async move { query.fetch_all(&mut *conn).await }).await
    }

    pub(crate) async fn ranking(
        &self,
        player: Uuid,
        rules: Rules,
    ) -> Result<Option<Ranking>, Fault> {
        let query = sqlx::query!(
            r#"SELECT username AS "username!", rating, games_won, total_moves, (
                   SELECT count(*) + 1 FROM game.stats
                   WHERE rules = $2 AND games_won >= 10 AND NOT guest
                       AND (rating, games_won, player_id) > (own.rating, own.games_won, $1)
               )::integer AS "rank!"
               FROM game.stats AS own JOIN game.players ON id = player_id
               WHERE player_id = $1 AND rules = $2 AND games_won >= 10 AND NOT own.guest"#,
            player,
            rules_key(rules),
        )
        .map(move |row| Ranking {
            rank: row.rank,
            standing: Standing {
                player,
                username: row.username,
                rating: row.rating,
                games_won: row.games_won,
                total_moves: row.total_moves,
            },
        });
        self.db
            .run("ranking", |mut conn| async move { query.fetch_optional(&mut *conn).await })
            .await
    }
}
