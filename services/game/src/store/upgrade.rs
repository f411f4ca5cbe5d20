//! Finishing the upgrade from format 1, with the files in `upgrade`. Each step commits, and is
//! harmless if it is run again, so the work can be killed and taken up at any point.

use bullscows_db::Db;
use bullscows_rpc::{BoxError, Fault};
use sqlx::{Connection, Executor, PgConnection};
use uuid::Uuid;

use super::Store;
use crate::error::Error;

/// How servers of format 1 introduce themselves to Postgres.
const FORMAT_1_APPLICATION: &str = "bullscows-game";
const GAMES_PER_REPORT: i64 = 100_000;

impl Store {
    /// The check for every call that needs the new form.
    pub(crate) async fn require_upgrade(&self) -> Result<(), Error> {
        if self.is_upgraded().await? { Ok(()) } else { Err(Error::UpgradeNotFinished) }
    }

    /// Once it has been true, it costs no query.
    pub(crate) async fn is_upgraded(&self) -> Result<bool, Fault> {
        if !self.upgraded.initialized() {
            let stage = self.db.run("format", |mut conn| async move { stage(&mut conn).await });
            if stage.await? != "finished" {
                return Ok(false);
            }
            let _ = self.upgraded.set(());
        }
        Ok(true)
    }

    /// Waits until [`Self::require_upgrade`] has passed for somebody.
    pub(crate) async fn until_upgraded(&self) {
        self.upgraded.wait().await;
    }
}

/// Whether this release made the database, and has yet to finish it.
pub(crate) async fn is_new_database(db: &Db) -> Result<bool, Fault> {
    Ok(db.run("format", |mut conn| async move { stage(&mut conn).await }).await? == "new")
}

pub(crate) async fn finish_upgrade(db: &Db) -> Result<(), BoxError> {
    match db.with_migration_lock(finish).await? {
        0 => Ok(()),
        connections => Err(format!(
            "cannot finish the upgrade: game servers of the previous release still have \
             {connections} connections to the database. Replace or stop them, and try again."
        )
        .into()),
    }
}

/// Gives the number of format 1's connections, and changes nothing unless there are none.
async fn finish(conn: &mut PgConnection) -> sqlx::Result<i64> {
    if stage(conn).await? == "finished" {
        return Ok(0);
    }
    let mut tx = conn.begin().await?;
    tx.execute(include_str!("../../upgrade/1_shut_out_format_1.sql")).await?;
    // Counted after that step's lock, which keeps any more of them from starting.
    let connections = sqlx::query_scalar!(
        r#"SELECT count(*) AS "count!" FROM pg_stat_activity
           WHERE datname = current_database() AND application_name = $1"#,
        FORMAT_1_APPLICATION,
    );
    let connections = connections.fetch_one(&mut *tx).await?;
    if connections > 0 {
        return Ok(connections);
    }
    tx.commit().await?;

    alter(conn, include_str!("../../upgrade/2_keep_moves_in_games.sql")).await?;
    alter(conn, include_str!("../../upgrade/3_record_rank_changes.sql")).await?;
    // A vacuum spares later searches the rows that have left. On a new database it would only tell
    // the planner that the table is empty, which gets plans that are slow once it is not.
    if convert_games(conn).await? > 0 {
        wait_out_autovacuum(conn, "VACUUM (TRUNCATE false) game.games").await?;
    }
    alter(conn, include_str!("../../upgrade/5_drop_format_1.sql")).await?;
    Ok(0)
}

async fn alter(conn: &mut PgConnection, step: &'static str) -> sqlx::Result<()> {
    let mut tx = conn.begin().await?;
    let lock = "LOCK game.games, game.moves, game.stats IN SHARE UPDATE EXCLUSIVE MODE";
    wait_out_autovacuum(&mut tx, lock).await?;
    tx.execute(step).await?;
    tx.commit().await
}

/// Runs a statement whose locks hold up no player, with no limit on its wait for them. Autovacuum
/// gives way only to somebody who has waited for a second, which is longer than the usual limit.
async fn wait_out_autovacuum(conn: &mut PgConnection, statement: &'static str) -> sqlx::Result<()> {
    let limit: String = sqlx::query_scalar("SHOW lock_timeout").fetch_one(&mut *conn).await?;
    conn.execute("SET lock_timeout = 0").await?;
    conn.execute(statement).await?;
    let restore = sqlx::query("SELECT set_config('lock_timeout', $1, false)").bind(limit);
    restore.execute(conn).await.map(drop)
}

/// Gives the number of games.
async fn convert_games(conn: &mut PgConnection) -> sqlx::Result<i64> {
    // Each step must look its rows up, however few the statistics say that there are.
    conn.execute("SET enable_seqscan = off; SET jit = off").await?;
    let (mut player, mut id, mut converted) = (Uuid::nil(), Uuid::nil(), 0);
    loop {
        let step = sqlx::query_as(include_str!("../../upgrade/4_convert_games.sql"));
        let done: Option<(_, _, i64)> =
            step.bind(player).bind(id).fetch_optional(&mut *conn).await?;
        let Some((last_player, last_id, games)) = done else { return Ok(converted) };
        (player, id, converted) = (last_player, last_id, converted + games);
        if converted % GAMES_PER_REPORT < games {
            tracing::info!(games = converted, "converting games");
        }
    }
}

pub(super) async fn stage(conn: &mut PgConnection) -> sqlx::Result<String> {
    sqlx::query_scalar!("SELECT stage FROM game.format").fetch_one(conn).await
}
