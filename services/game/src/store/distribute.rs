//! Sharding the players' tables on Citus, in one transaction.

use bullscows_db::Db;
use bullscows_rpc::BoxError;
use sqlx::{Connection, Executor, PgConnection};

/// Says why the tables could not be sharded, before anything is changed.
pub(crate) async fn check_cluster(db: &Db, will_finish_upgrade: bool) -> Result<(), BoxError> {
    let obstacle = async |conn: &mut PgConnection| {
        if !will_finish_upgrade && has_format_1(conn).await? {
            return Ok(Some("the upgrade is not finished. Run `bullscows migrate game --finish`"));
        }
        if !has_table(conn, "pg_dist_node").await? {
            return Ok(Some("this database has no Citus extension. Run `CREATE EXTENSION citus`"));
        }
        let workers = "SELECT EXISTS (SELECT FROM citus_get_active_worker_nodes())";
        let has_workers: bool = sqlx::query_scalar(workers).fetch_one(conn).await?;
        Ok((!has_workers).then_some("Citus has no workers. Add them with `citus_add_node`"))
    };
    match db.with_migration_lock(obstacle).await? {
        Some(why) => Err(format!("cannot distribute: {why}, and try again.").into()),
        None => Ok(()),
    }
}

pub(crate) async fn distribute(db: &Db) -> Result<(), BoxError> {
    db.with_migration_lock(async |conn| {
        let mut tx = conn.begin().await?;
        tx.execute(include_str!("../../sharding/distribute.sql")).await?;
        tx.commit().await
    })
    .await
}

async fn has_format_1(conn: &mut PgConnection) -> sqlx::Result<bool> {
    if !has_table(conn, "game.format").await? {
        return has_table(conn, "game.players").await;
    }
    Ok(super::upgrade::stage(conn).await? == "bridged")
}

async fn has_table(conn: &mut PgConnection, name: &str) -> sqlx::Result<bool> {
    sqlx::query_scalar("SELECT to_regclass($1) IS NOT NULL").bind(name).fetch_one(conn).await
}
