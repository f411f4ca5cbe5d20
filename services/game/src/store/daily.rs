//! Daily puzzles and streaks.

use bullscows_db::column;
use bullscows_engine::{Code, Rules};
use bullscows_rpc::Fault;
use chrono::NaiveDate;
use sqlx::PgConnection;
use uuid::Uuid;

use super::{Store, columns::read_code, games::query_games};
use crate::model::{DailyStats, Game, Streak};

/// A finished attempt at a date's puzzle.
pub(super) struct DailyResult {
    pub(super) player: Uuid,
    pub(super) date: NaiveDate,
    pub(super) won: bool,
}

impl Store {
    /// The secret of `date`. It is `drawn` for whoever asks first.
    pub(crate) async fn daily_secret(&self, date: NaiveDate, drawn: Code) -> Result<Code, Fault> {
        self.db
            .run("daily_secret", |mut conn| async move {
                let draw = sqlx::query!(
                    "INSERT INTO game.daily_puzzles VALUES ($1, $2) ON CONFLICT DO NOTHING",
                    date,
                    drawn.to_string(),
                );
                draw.execute(&mut *conn).await?;
                // A statement of its own, so that it sees the row of whoever won a race.
                let secret = sqlx::query_scalar!(
                    "SELECT secret FROM game.daily_puzzles WHERE date = $1",
                    date
                );
                read_code(Rules::CLASSIC, &secret.fetch_one(&mut *conn).await?)
            })
            .await
    }

    pub(crate) async fn daily_game(
        &self,
        player: Uuid,
        date: NaiveDate,
    ) -> Result<Option<Game>, Fault> {
        let query = query_games!(
            "FROM game.all_games WHERE player_id = $1 AND daily_date = $2",
            player,
            date,
        );
        self.db
            .run("daily_game", |mut conn| async move { query.fetch_optional(&mut *conn).await })
            .await
    }

    pub(crate) async fn streaks(&self, player: Uuid) -> Result<Vec<Streak>, Fault> {
        let query = sqlx::query_as!(
            Streak,
            "SELECT first_date AS first, last_date AS last FROM game.daily_streaks
             WHERE player_id = $1 ORDER BY last_date",
            player,
        );
        self.db.run("streaks", |mut conn| async move { query.fetch_all(&mut *conn).await }).await
    }

    /// The player's totals, with the streak that reaches `streak_end`.
    pub(crate) async fn daily_stats(
        &self,
        player: Uuid,
        streak_end: NaiveDate,
    ) -> Result<DailyStats, Fault> {
        let query = sqlx::query_as!(
            DailyStats,
            r#"SELECT games_won, games_finished, longest_streak, coalesce((
                   SELECT greatest($2::date - first_date + 1, 0) FROM game.daily_streaks
                   WHERE player_id = $1 AND last_date >= $2 ORDER BY last_date LIMIT 1
               ), 0) AS "current_streak!"
               FROM game.daily_stats WHERE player_id = $1"#,
            player,
            streak_end,
        );
        self.db
            .run("daily_stats", |mut conn| async move { query.fetch_optional(&mut *conn).await })
            .await
            .map(Option::unwrap_or_default)
    }
}

/// Adds to the totals and streaks, given one result for each player at most.
pub(super) async fn add_results(
    tx: &mut PgConnection,
    results: &[DailyResult],
) -> sqlx::Result<()> {
    // These rows' locks also keep two wins from joining a player's streaks at once.
    let totals = sqlx::query!(
        "INSERT INTO game.daily_stats AS s SELECT *, 1 FROM unnest($1::uuid[], $2::int4[])
         ON CONFLICT (player_id) DO UPDATE SET
             games_won = s.games_won + excluded.games_won, games_finished = s.games_finished + 1",
        &column(results, |result| result.player),
        &column(results, |result| i32::from(result.won)),
    );
    totals.execute(&mut *tx).await?;

    let wins: Vec<_> = results.iter().filter(|result| result.won).collect();
    let players = column(&wins, |win| win.player);
    let neighbours = sqlx::query!(
        "DELETE FROM game.daily_streaks AS s
         USING unnest($1::uuid[], $2::date[]) AS win (player_id, date)
         WHERE s.player_id = win.player_id AND last_date >= date - 1 AND first_date <= date + 1
         RETURNING s.player_id, first_date, last_date",
        &players,
        &column(&wins, |win| win.date),
    );
    let neighbours = neighbours.fetch_all(&mut *tx).await?;
    let streaks = column(&wins, |win| {
        let own = neighbours.iter().filter(|row| row.player_id == win.player);
        Streak::joining(
            win.date,
            own.map(|row| Streak { first: row.first_date, last: row.last_date }),
        )
    });
    let join = sqlx::query!(
        "WITH joined AS (
             INSERT INTO game.daily_streaks SELECT * FROM unnest($1::uuid[], $2::date[], $3::date[])
             RETURNING player_id, last_date - first_date + 1 AS days
         )
         UPDATE game.daily_stats AS s SET longest_streak = days FROM joined
         WHERE s.player_id = joined.player_id AND longest_streak < days",
        &players,
        &column(&streaks, |streak| streak.first),
        &column(&streaks, |streak| streak.last),
    );
    join.execute(tx).await.map(drop)
}
