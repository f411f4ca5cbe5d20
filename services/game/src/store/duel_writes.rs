//! Changing duels. Each change locks its duel, lets the caller's rule decide, and saves the
//! result. Where a player is locked too, the player comes first.

use bullscows_engine::duel::Seat;
use bullscows_rpc::Fault;
use bullscows_tokens::Caller;
use chrono::{DateTime, Utc};
use sqlx::{Connection, PgConnection};
use uuid::Uuid;

use super::{
    Store,
    columns::{Word, rules_key},
    duel_reads::{CHANGES_CHANNEL, load},
    players::lock_player,
};
use crate::{
    duels::{Duel, InviteCode},
    error::{Error, Result},
};

/// What holds when a player enters a duel, until the transaction ends.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub(crate) open_duels: i64,
    /// By the database's clock, which all replicas share.
    pub(crate) now: DateTime<Utc>,
}

impl Store {
    /// Stores the duel that `open` makes, or gives the one that `request_id` made before.
    pub(crate) async fn create_duel(
        &self,
        host: &Caller,
        request_id: Option<Uuid>,
        open: impl FnOnce(Entry) -> Result<Duel>,
    ) -> Result<Duel> {
        self.enrol(host).await?;
        let creating = self.run_in_line(host.user_id, "create_duel", |mut conn| async move {
            let mut tx = conn.begin().await?;
            let Some(entry) = enter(&mut tx, host.user_id).await? else {
                return Ok(Err(Fault::TokenRevoked.into()));
            };
            let earlier = sqlx::query_scalar!(
                "SELECT id FROM game.duels WHERE host_id = $1 AND request_id = $2",
                host.user_id,
                request_id,
            );
            if let Some(id) = earlier.fetch_optional(&mut *tx).await? {
                return Ok(load(&mut tx, &[id]).await?.pop().ok_or(Error::DuelNotFound));
            }
            let opened = open(entry);
            if let Ok(duel) = &opened {
                insert(&mut tx, duel, request_id).await?;
                save(&mut tx, duel).await?;
                tx.commit().await?;
                metrics::counter!("bullscows_duels_created_total").increment(1);
            }
            Ok(opened)
        });
        creating.await?
    }

    pub(crate) async fn join_duel(
        &self,
        guest: &Caller,
        id: Uuid,
        join: impl FnOnce(&mut Duel, Entry) -> Result<()>,
    ) -> Result<Duel> {
        self.enrol(guest).await?;
        let joining = self.run_in_line(id, "join_duel", |mut conn| async move {
            let mut tx = conn.begin().await?;
            let Some(entry) = enter(&mut tx, guest.user_id).await? else {
                return Ok(Err(Fault::TokenRevoked.into()));
            };
            let joined =
                change(&mut tx, id, |duel, now| join(duel, Entry { now, ..entry })).await?;
            tx.commit().await?;
            Ok(joined.map(|(duel, ())| duel))
        });
        joining.await?
    }

    /// Applies `event` to the duel, which is first ended if its time has run out.
    pub(crate) async fn update_duel<T>(
        &self,
        id: Uuid,
        event: impl FnOnce(&mut Duel, DateTime<Utc>) -> Result<T>,
    ) -> Result<(Duel, T)> {
        let updating = self.run_in_line(id, "update_duel", |mut conn| async move {
            let mut tx = conn.begin().await?;
            let changed = change(&mut tx, id, event).await?;
            tx.commit().await?;
            Ok(changed)
        });
        updating.await?
    }
}

/// Gives nothing for a deleted account.
async fn enter(tx: &mut PgConnection, player: Uuid) -> sqlx::Result<Option<Entry>> {
    if !lock_player(tx, player).await? {
        return Ok(None);
    }
    let entry = sqlx::query_as!(
        Entry,
        r#"SELECT count(*) AS "open_duels!", clock_timestamp() AS "now!" FROM game.duels
           WHERE (host_id = $1 OR guest_id = $1) AND end_time IS NULL"#,
        player,
    );
    entry.fetch_one(tx).await.map(Some)
}

async fn change<T>(
    tx: &mut PgConnection,
    id: Uuid,
    event: impl FnOnce(&mut Duel, DateTime<Utc>) -> Result<T>,
) -> sqlx::Result<Result<(Duel, T)>> {
    // The clock is read after the lock is won, so a duel's times never run backwards.
    let lock = sqlx::query_scalar!(
        r#"SELECT clock_timestamp() AS "now!"
           FROM (SELECT FROM game.duels WHERE id = $1 FOR NO KEY UPDATE) AS locked"#,
        id,
    );
    let Some(now) = lock.fetch_optional(&mut *tx).await? else {
        return Ok(Err(Error::DuelNotFound));
    };
    let mut duel = load(tx, &[id]).await?.pop().ok_or(sqlx::Error::RowNotFound)?;
    let move_count = |duel: &Duel, seat| duel.side(seat).map_or(0, |side| side.moves.len());
    let stored_version = duel.version;
    let stored_moves = [Seat::Host, Seat::Guest].map(|seat| (seat, move_count(&duel, seat)));

    duel.settle(now);
    let result = event(&mut duel, now);
    // A timeout is saved even if the event was refused.
    if duel.version != stored_version {
        save(tx, &duel).await?;
        for (seat, stored) in stored_moves {
            insert_moves(tx, &duel, seat, stored).await?;
        }
    }
    Ok(result.map(|value| (duel, value)))
}

/// Writes what never changes. `save` writes the rest.
async fn insert(tx: &mut PgConnection, duel: &Duel, request_id: Option<Uuid>) -> sqlx::Result<()> {
    let insert = sqlx::query!(
        "INSERT INTO game.duels (id, version, rules, invite_code, computer_level, turn_timeout_ms,
             request_id, host_id, host_secret, host_salt, host_chose_secret, create_time)
         VALUES ($1, 0, $2, $3, $4, $5::bigint, $6, $7, $8, $9, $10, $11)",
        duel.id,
        rules_key(duel.terms.rules),
        duel.invite_code.as_ref().map(InviteCode::as_str),
        duel.terms.computer_level.map(Word::word),
        duel.terms.turn_timeout.num_milliseconds(),
        request_id,
        duel.host.player,
        duel.host.secret.code.to_string(),
        duel.host.secret.salt,
        duel.host_chose_secret,
        duel.create_time,
    );
    insert.execute(tx).await.map(drop)
}

async fn save(tx: &mut PgConnection, duel: &Duel) -> sqlx::Result<()> {
    let guest = duel.guest.as_ref();
    let update = sqlx::query!(
        "WITH saved AS (
             UPDATE game.duels SET version = $2, guest_id = $3, guest_secret = $4, guest_salt = $5,
                 starter = $6, deadline = $7, outcome = $8, end_reason = $9, end_time = $10
             WHERE id = $1 RETURNING id, version
         )
         SELECT pg_notify($11, id || ' ' || version) FROM saved",
        duel.id,
        duel.version,
        guest.and_then(|side| side.player),
        guest.map(|side| side.secret.code.to_string()),
        guest.map(|side| &*side.secret.salt),
        duel.starter.map(Word::word),
        duel.deadline,
        duel.ending.map(|ending| ending.outcome.word()),
        duel.ending.map(|ending| ending.reason.word()),
        duel.end_time,
        CHANGES_CHANNEL,
    );
    update.execute(tx).await.map(drop)
}

async fn insert_moves(
    tx: &mut PgConnection,
    duel: &Duel,
    seat: Seat,
    already_stored: usize,
) -> sqlx::Result<()> {
    let Some(side) = duel.side(seat) else { return Ok(()) };
    for made in &side.moves[already_stored..] {
        let insert = sqlx::query!(
            "INSERT INTO game.duel_moves
                 (duel_id, version, seat, number, guess, bulls, cows, create_time)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
            duel.id,
            duel.version,
            seat.word(),
            made.number,
            made.guess.to_string(),
            i16::from(made.score.bulls),
            i16::from(made.score.cows),
            made.create_time,
        );
        insert.execute(&mut *tx).await?;
    }
    Ok(())
}
