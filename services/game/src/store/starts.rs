//! Starting a game.

use std::collections::HashMap;

use bullscows_db::column;
use bullscows_rpc::Fault;
use bullscows_tokens::Caller;
use sqlx::{Connection, PgConnection};
use uuid::Uuid;

use super::{
    Store,
    batch::{Batched, Patience},
    columns::rules_key,
    games::{count_finished, query_games},
    players::lock_player,
};
use crate::solo::{Game, GameState, Progress, Setup};

#[derive(Clone)]
pub(super) struct NewGame {
    setup: Setup,
    request_id: Option<Uuid>,
    as_guest: bool,
}

impl Store {
    /// Starts the game and abandons the one in progress. If the request or the daily date has a
    /// game already, it gives that one and changes nothing.
    pub(crate) async fn start_game(
        &self,
        caller: &Caller,
        setup: Setup,
        request_id: Option<Uuid>,
    ) -> Result<Game, Fault> {
        let id = setup.key.id;
        let new_game = NewGame { setup, request_id, as_guest: caller.guest };
        let game = match self.starts.write(new_game.clone()).await? {
            Some(progress) => Game { setup: new_game.setup, progress },
            None => Box::pin(self.start_game_alone(caller, new_game)).await?,
        };
        metrics::counter!("bullscows_games_started_total")
            .increment((game.setup.key.id == id).into());
        Ok(game)
    }

    async fn start_game_alone(&self, caller: &Caller, new_game: NewGame) -> Result<Game, Fault> {
        let player = caller.user_id;
        self.enrol(caller).await?;
        let started = self.run_in_line(player, "start_game_alone", |mut conn| async move {
            let mut tx = conn.begin().await?;
            if !lock_player(&mut tx, player).await? {
                return Ok(None);
            }
            let earlier = query_games!(
                "SELECT",
                "FROM game.games WHERE player_id = $1 AND (request_id = $2 OR daily_date = $3)",
                player,
                new_game.request_id,
                new_game.setup.daily_date,
            );
            if let Some(game) = earlier.fetch_optional(&mut *tx).await? {
                return Ok(Some(game));
            }
            let abandon = sqlx::query!(
                "UPDATE game.games SET state = 'abandoned', end_time = clock_timestamp()
                 WHERE player_id = $1 AND end_time IS NULL AND daily_date IS NULL AND $2",
                player,
                new_game.setup.daily_date.is_none(),
            );
            let abandoned = abandon.execute(&mut *tx).await?.rows_affected();
            let batch = [new_game];
            let progress = NewGame::write(&mut tx, &batch, Patience::Alone).await?.pop().flatten();
            let progress = progress.ok_or(sqlx::Error::RowNotFound)?;
            tx.commit().await?;
            count_finished(GameState::Abandoned, abandoned);
            let [NewGame { setup, .. }] = batch;
            Ok(Some(Game { setup, progress }))
        });
        started.await?.ok_or(Fault::TokenRevoked)
    }
}

impl Batched for NewGame {
    type Written = Progress;

    const OPERATION: &'static str = "start_games";
    const WORKERS: usize = 1;

    /// Covers the usual case: a player whose record is up to date, with no game in the way.
    async fn write(
        conn: &mut PgConnection,
        batch: &[Self],
        patience: Patience,
    ) -> sqlx::Result<Vec<Option<Progress>>> {
        let rows = sqlx::query!(
            "INSERT INTO game.games
                 (player_id, id, rules, secret, salt, move_limit, daily_date, request_id)
             SELECT player_id, id, rules, secret, salt, move_limit, daily_date, request_id
             FROM unnest($1::uuid[], $2::uuid[], $3::text[], $4::text[], $5::text[], $6::int4[],
                     $7::date[], $8::uuid[], $9::bool[])
                 AS new (player_id, id, rules, secret, salt, move_limit, daily_date, request_id,
                     as_guest)
             CROSS JOIN LATERAL (
                 SELECT FROM game.players
                 WHERE id = new.player_id AND status = 'active' AND (as_guest OR NOT guest)
                 FOR NO KEY UPDATE SKIP LOCKED
             ) AS free
             WHERE (SELECT set_config('lock_timeout', $10, true)) IS NOT NULL
             ON CONFLICT DO NOTHING
             RETURNING id, create_time",
            &column(batch, |it| it.setup.key.player),
            &column(batch, |it| it.setup.key.id),
            &column(batch, |it| rules_key(it.setup.rules)),
            &column(batch, |it| it.setup.secret.code.to_string()),
            &column(batch, |it| it.setup.secret.salt.clone()),
            &column(batch, |it| it.setup.rules.move_limit().cast_signed()),
            column(batch, |it| it.setup.daily_date) as _,
            column(batch, |it| it.request_id) as _,
            &column(batch, |it| it.as_guest),
            patience.lock_timeout(),
        )
        .fetch_all(conn)
        .await?;

        let started: HashMap<_, _> = rows.iter().map(|row| (row.id, row.create_time)).collect();
        Ok(column(batch, |new_game| {
            Some(Progress {
                state: GameState::Active,
                move_count: 0,
                hint_count: 0,
                create_time: *started.get(&new_game.setup.key.id)?,
                end_time: None,
            })
        }))
    }
}
