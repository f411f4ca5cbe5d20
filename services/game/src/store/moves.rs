//! Making a move: the hot path.

use std::collections::HashMap;

use bullscows_db::column;
use bullscows_engine::{Code, Score};
use bullscows_rpc::Fault;
use sqlx::{Connection, PgConnection};

use super::{
    Store,
    batch::{Batched, Patience},
    columns::MoveRow,
    games::{count_finished, query_games},
};
use crate::{
    moves::{Move, Played},
    solo::{GameKey, GameState, Progress},
};

#[derive(Clone, Copy)]
pub(crate) struct NewMove {
    pub(crate) key: GameKey,
    pub(crate) guess: Code,
    pub(crate) score: Score,
}

pub(crate) enum MoveOutcome {
    Played(Progress, Played),
    GameOver,
    NoSuchGame,
}

impl Store {
    /// Adds the move to its game, unless the guess was made before or the game is over.
    pub(crate) async fn make_move(&self, new_move: NewMove) -> Result<MoveOutcome, Fault> {
        let outcome = match self.moves.write(new_move).await? {
            Some(outcome) => outcome,
            None => Box::pin(self.make_move_alone(new_move)).await?,
        };
        if let MoveOutcome::Played(progress, Played { repeated: false, .. }) = outcome {
            metrics::counter!("bullscows_moves_total").increment(1);
            count_finished(progress.state, 1);
        }
        Ok(outcome)
    }

    /// Waits for the game's lock, and then knows what kept the move out of its batch.
    async fn make_move_alone(&self, new_move: NewMove) -> Result<MoveOutcome, Fault> {
        let NewMove { key, guess, .. } = new_move;
        self.run_in_line(key.player, "make_move_alone", |mut conn| async move {
            let mut tx = conn.begin().await?;
            let lock = query_games!(
                "SELECT",
                "FROM game.games WHERE player_id = $1 AND id = $2 FOR NO KEY UPDATE",
                key.player,
                key.id,
            );
            let Some(game) = lock.fetch_optional(&mut *tx).await? else {
                return Ok(MoveOutcome::NoSuchGame);
            };
            let earlier = sqlx::query_as!(
                MoveRow,
                "SELECT number, guess, bulls, cows, create_time FROM game.moves
                     WHERE player_id = $1 AND game_id = $2 AND guess = $3",
                key.player,
                key.id,
                guess.to_string(),
            );
            let outcome = match earlier.fetch_optional(&mut *tx).await? {
                Some(row) => {
                    let made = row.read(game.setup.rules)?;
                    MoveOutcome::Played(game.progress, Played { made, repeated: true })
                }
                None if game.is_over() => MoveOutcome::GameOver,
                None => {
                    let mut made = NewMove::write(&mut tx, &[new_move], Patience::Alone).await?;
                    made.pop().flatten().ok_or(sqlx::Error::RowNotFound)?
                }
            };
            tx.commit().await?;
            Ok(outcome)
        })
        .await
    }
}

impl Batched for NewMove {
    type Written = MoveOutcome;

    const OPERATION: &'static str = "make_moves";
    const WORKERS: usize = 2;

    /// The keys of `moves` turn away a repeated guess, and a second move in one game.
    async fn write(
        conn: &mut PgConnection,
        batch: &[Self],
        patience: Patience,
    ) -> sqlx::Result<Vec<Option<MoveOutcome>>> {
        let guesses = column(batch, |it| it.guess.to_string());
        let rows = sqlx::query!(
            r#"WITH made AS (
                   INSERT INTO game.moves (player_id, game_id, number, guess, bulls, cows)
                   SELECT new.player_id, new.game_id, free.move_count + 1, guess, bulls, cows
                   FROM unnest($1::uuid[], $2::uuid[], $3::text[], $4::int2[], $5::int2[])
                       AS new (player_id, game_id, guess, bulls, cows)
                   CROSS JOIN LATERAL (
                       SELECT move_count FROM game.games
                       WHERE player_id = new.player_id AND id = new.game_id AND state = 'active'
                       FOR NO KEY UPDATE SKIP LOCKED
                   ) AS free
                   WHERE (SELECT set_config('lock_timeout', $6, true)) IS NOT NULL
                   ON CONFLICT DO NOTHING
                   RETURNING *, bulls = char_length(guess) AS wins
               )
               UPDATE game.games AS g SET
                   move_count = number,
                   state = CASE WHEN wins THEN 'won' WHEN number = move_limit THEN 'lost' ELSE state END,
                   end_time = CASE WHEN wins OR number = move_limit THEN made.create_time END
               FROM made WHERE g.player_id = made.player_id AND g.id = made.game_id
               RETURNING g.id, guess, made.create_time AS move_time, state AS "state: GameState",
                   move_count, hint_count, g.create_time, end_time"#,
            &column(batch, |it| it.key.player),
            &column(batch, |it| it.key.id),
            &guesses,
            &column(batch, |it| i16::from(it.score.bulls)),
            &column(batch, |it| i16::from(it.score.cows)),
            patience.lock_timeout(),
        )
        .fetch_all(conn)
        .await?;

        let mut made: HashMap<_, _> = rows.iter().map(|row| ((row.id, &row.guess), row)).collect();
        let outcome = |(new_move, guess): (&Self, _)| {
            // Of two equal guesses, only the first gets the row.
            let row = made.remove(&(new_move.key.id, guess))?;
            let Self { guess, score, .. } = *new_move;
            let made = Move { number: row.move_count, guess, score, create_time: row.move_time };
            let progress = Progress {
                state: row.state,
                move_count: row.move_count,
                hint_count: row.hint_count,
                create_time: row.create_time,
                end_time: row.end_time,
            };
            Some(MoveOutcome::Played(progress, Played { made, repeated: false }))
        };
        Ok(batch.iter().zip(&guesses).map(outcome).collect())
    }
}
