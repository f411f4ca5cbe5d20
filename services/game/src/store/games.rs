//! Reading games, and the changes to them that are not moves.

use bullscows_engine::Rules;
use bullscows_rpc::{Fault, paging::TimeKey};
use chrono::{DateTime, NaiveDate, Utc};
use uuid::Uuid;

use super::{
    Store,
    columns::{MoveRow, read_rules, read_secret, rules_key},
};
use crate::{
    moves::Move,
    solo::{Game, GameKey, GameState, HistoryFilter, Progress, Setup},
};

pub(super) struct GameRow {
    pub(super) player_id: Uuid,
    pub(super) id: Uuid,
    pub(super) rules: String,
    pub(super) secret: String,
    pub(super) salt: String,
    pub(super) daily_date: Option<NaiveDate>,
    pub(super) state: GameState,
    pub(super) move_count: i32,
    pub(super) hint_count: i32,
    pub(super) create_time: DateTime<Utc>,
    pub(super) end_time: Option<DateTime<Utc>>,
}

impl GameRow {
    pub(super) fn read(self) -> sqlx::Result<Game> {
        let Self { state, move_count, hint_count, create_time, end_time, daily_date, .. } = self;
        let key = GameKey { player: self.player_id, id: self.id };
        let rules = read_rules(&self.rules)?;
        let secret = read_secret(rules, &self.secret, self.salt)?;
        Ok(Game {
            setup: Setup { key, rules, secret, daily_date },
            progress: Progress { state, move_count, hint_count, create_time, end_time },
        })
    }
}

/// A checked query that yields games. The columns of a game go between its two texts.
macro_rules! query_games {
    ($before:literal, $after:literal $(, $argument:expr)* $(,)?) => {
        sqlx::query_as!(
            $crate::store::games::GameRow,
            $before + r#" player_id, id, rules, secret, salt, daily_date, state AS "state: _",
                move_count, hint_count, create_time, end_time "# + $after
            $(, $argument)*
        )
        .try_map($crate::store::games::GameRow::read)
    };
}
pub(super) use query_games;

impl Store {
    pub(crate) async fn game(&self, key: GameKey) -> Result<Option<Game>, Fault> {
        let query = query_games!(
            "SELECT",
            "FROM game.games WHERE player_id = $1 AND id = $2",
            key.player,
            key.id,
        );
        self.db.run("game", |mut conn| async move { query.fetch_optional(&mut *conn).await }).await
    }

    pub(crate) async fn active_game(&self, player: Uuid) -> Result<Option<Game>, Fault> {
        let query = query_games!(
            "SELECT",
            "FROM game.games WHERE player_id = $1 AND end_time IS NULL AND daily_date IS NULL",
            player,
        );
        self.db
            .run("active_game", |mut conn| async move { query.fetch_optional(&mut *conn).await })
            .await
    }

    /// The moves that `game` counts, and none made since it was read.
    pub(crate) async fn moves(&self, game: &Game) -> Result<Vec<Move>, Fault> {
        let Setup { key, rules, .. } = game.setup;
        let query = sqlx::query_as!(
            MoveRow,
            "SELECT number, guess, bulls, cows, create_time FROM game.moves
             WHERE player_id = $1 AND game_id = $2 AND number <= $3 ORDER BY number",
            key.player,
            key.id,
            game.progress.move_count,
        )
        .try_map(move |row| row.read(rules));
        self.db.run("moves", |mut conn| async move { query.fetch_all(&mut *conn).await }).await
    }

    pub(crate) async fn history(
        &self,
        player: Uuid,
        filter: HistoryFilter,
        before: TimeKey,
        limit: i64,
    ) -> Result<Vec<Game>, Fault> {
        let TimeKey { time, id } = before;
        self.db
            .run("history", |mut conn| async move {
                match (filter.rules, filter.daily) {
                    (Some(rules), false) => {
                        let query = query_games!(
                            "SELECT",
                            "FROM game.games
                             WHERE player_id = $1 AND rules = $2 AND daily_date IS NULL
                                 AND end_time IS NOT NULL AND (end_time, id) < ($3, $4)
                             ORDER BY end_time DESC, id DESC LIMIT $5",
                            player,
                            rules_key(rules),
                            time,
                            id,
                            limit,
                        );
                        query.fetch_all(&mut *conn).await
                    }
                    // Daily games are all classic.
                    (Some(rules), true) if rules != Rules::CLASSIC => Ok(Vec::new()),
                    (_, daily) => {
                        let query = query_games!(
                            "SELECT",
                            "FROM game.games
                             WHERE player_id = $1 AND (daily_date IS NOT NULL) = $2
                                 AND end_time IS NOT NULL AND (end_time, id) < ($3, $4)
                             ORDER BY end_time DESC, id DESC LIMIT $5",
                            player,
                            daily,
                            time,
                            id,
                            limit,
                        );
                        query.fetch_all(&mut *conn).await
                    }
                }
            })
            .await
    }

    /// Ends the game as given up, if it is in progress.
    pub(crate) async fn give_up(&self, key: GameKey) -> Result<(), Fault> {
        let query = sqlx::query!(
            "UPDATE game.games SET state = 'given_up', end_time = clock_timestamp()
             WHERE player_id = $1 AND id = $2 AND state = 'active'",
            key.player,
            key.id,
        );
        let done = self
            .run_in_line(key.player, "give_up", |mut conn| async move {
                query.execute(&mut *conn).await
            })
            .await?;
        count_finished(GameState::GivenUp, done.rows_affected());
        Ok(())
    }

    /// Counts a hint, once for each position. Gives `None` if the game has left that position.
    pub(crate) async fn count_hint(
        &self,
        key: GameKey,
        move_count: i32,
    ) -> Result<Option<Game>, Fault> {
        let query = query_games!(
            "UPDATE game.games SET
                 hint_count = hint_count + (hinted_at IS DISTINCT FROM move_count)::integer,
                 hinted_at = move_count
             WHERE player_id = $1 AND id = $2 AND state = 'active' AND move_count = $3
             RETURNING",
            "",
            key.player,
            key.id,
            move_count,
        );
        self.run_in_line(key.player, "count_hint", |mut conn| async move {
            query.fetch_optional(&mut *conn).await
        })
        .await
    }
}

/// Adds to the metric of finished games, once their commit is certain.
pub(super) fn count_finished(state: GameState, games: u64) {
    let state = match state {
        GameState::Active => return,
        GameState::Won => "won",
        GameState::Lost => "lost",
        GameState::GivenUp => "given_up",
        GameState::Abandoned => "abandoned",
    };
    metrics::counter!("bullscows_games_finished_total", "state" => state).increment(games);
}
