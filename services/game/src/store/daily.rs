//! Daily puzzles and streaks.

use bullscows_engine::{Code, Rules};
use bullscows_rpc::Fault;
use chrono::NaiveDate;
use uuid::Uuid;

use super::{Store, columns::read_code, games::query_games};
use crate::solo::{DailyStats, Game};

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
            "SELECT",
            "FROM game.games WHERE player_id = $1 AND daily_date = $2",
            player,
            date,
        );
        self.db
            .run("daily_game", |mut conn| async move { query.fetch_optional(&mut *conn).await })
            .await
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
