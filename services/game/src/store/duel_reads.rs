//! Finding and reading duels.

use bullscows_db::{Wakeup, column};
use bullscows_engine::duel::{Ending, Seat};
use bullscows_rpc::{Fault, paging::TimeKey};
use chrono::TimeDelta;
use sqlx::PgConnection;
use uuid::Uuid;

use super::{
    Store,
    columns::{MoveRow, Word, read_rules, read_secret},
};
use crate::duels::{Duel, InviteCode, Side, Terms};

/// Carries `<id> <version>` for each committed change.
pub(super) const CHANGES_CHANNEL: &str = "bullscows_duels";

/// The duels with these ids, newest first, each as it stood at one moment.
pub(super) async fn load(conn: &mut PgConnection, ids: &[Uuid]) -> sqlx::Result<Vec<Duel>> {
    let mut duels = sqlx::query!(
        r#"SELECT id, version, rules, invite_code AS "invite_code: InviteCode", computer_level,
               turn_timeout_ms, host_id, host_secret, host_salt, host_chose_secret, guest_id,
               guest_secret, guest_salt, starter, deadline, outcome, end_reason, create_time, end_time,
               (SELECT username FROM game.players WHERE id = host_id AND status = 'active')
                   AS host_name,
               (SELECT username FROM game.players WHERE id = guest_id AND status = 'active')
                   AS guest_name
           FROM game.duels WHERE id = ANY ($1) ORDER BY create_time DESC, id DESC"#,
        ids,
    )
    .try_map(|row| {
        let rules = read_rules(&row.rules)?;
        let side = |player, name: Option<String>, (secret, salt): (String, _)| -> sqlx::Result<_> {
            let secret = read_secret(rules, &secret, salt)?;
            Ok(Side { player, username: name.unwrap_or_default(), secret, moves: vec![] })
        };
        let guest = row.guest_secret.zip(row.guest_salt);
        let ending = row.outcome.zip(row.end_reason).map(|(outcome, reason)| -> sqlx::Result<_> {
            Ok(Ending { outcome: Word::read(&outcome)?, reason: Word::read(&reason)? })
        });
        Ok(Duel {
            id: row.id,
            version: row.version,
            terms: Terms {
                rules,
                computer_level: row.computer_level.as_deref().map(Word::read).transpose()?,
                turn_timeout: TimeDelta::milliseconds(row.turn_timeout_ms.into()),
            },
            invite_code: row.invite_code,
            host: side(row.host_id, row.host_name, (row.host_secret, row.host_salt))?,
            host_chose_secret: row.host_chose_secret,
            guest: guest.map(|secret| side(row.guest_id, row.guest_name, secret)).transpose()?,
            starter: row.starter.as_deref().map(Word::read).transpose()?,
            deadline: row.deadline,
            ending: ending.transpose()?,
            create_time: row.create_time,
            end_time: row.end_time,
        })
    })
    .fetch_all(&mut *conn)
    .await?;
    load_moves(conn, &mut duels).await?;
    Ok(duels)
}

async fn load_moves(conn: &mut PgConnection, duels: &mut [Duel]) -> sqlx::Result<()> {
    let rows = sqlx::query!(
        "SELECT duel_id, version, seat, number, guess, bulls, cows, create_time
         FROM game.duel_moves WHERE duel_id = ANY ($1) ORDER BY number",
        &column(duels, |duel| duel.id),
    );
    for row in rows.fetch_all(conn).await? {
        // A move that came in after its duel was read belongs to a later version.
        let has_seen = |duel: &&mut Duel| duel.id == row.duel_id && duel.version >= row.version;
        let Some(duel) = duels.iter_mut().find(has_seen) else { continue };
        let side = match Seat::read(&row.seat)? {
            Seat::Host => &mut duel.host,
            Seat::Guest => duel.guest.as_mut().ok_or(sqlx::Error::RowNotFound)?,
        };
        let (number, bulls, cows, create_time) = (row.number, row.bulls, row.cows, row.create_time);
        let stored = MoveRow { number, guess: row.guess, bulls, cows, create_time };
        side.moves.push(stored.read(duel.terms.rules)?);
    }
    Ok(())
}

impl Store {
    pub(crate) async fn duel(&self, id: Uuid) -> Result<Option<Duel>, Fault> {
        self.db.run("duel", |mut conn| async move { Ok(load(&mut conn, &[id]).await?.pop()) }).await
    }

    pub(crate) async fn duel_with_code(&self, code: &InviteCode) -> Result<Option<Uuid>, Fault> {
        let query =
            sqlx::query_scalar!("SELECT id FROM game.duels WHERE invite_code = $1", code.as_str());
        self.db
            .run("duel_with_code", |mut conn| async move { query.fetch_optional(&mut *conn).await })
            .await
    }

    pub(crate) async fn duels_of(
        &self,
        player: Uuid,
        unfinished_only: bool,
        before: TimeKey,
        limit: i64,
    ) -> Result<Vec<Duel>, Fault> {
        let TimeKey { time, id } = before;
        let query = if unfinished_only {
            sqlx::query_scalar!(
                r#"WITH unfinished AS MATERIALIZED (
                       SELECT id, create_time FROM game.duels
                       WHERE (host_id = $1 OR guest_id = $1) AND end_time IS NULL
                   )
                   SELECT id AS "id!" FROM unfinished WHERE (create_time, id) < ($2, $3)
                   ORDER BY create_time DESC, id DESC LIMIT $4"#,
                player,
                time,
                id,
                limit,
            )
        } else {
            sqlx::query_scalar!(
                r#"SELECT id AS "id!" FROM (
                       (SELECT id, create_time FROM game.duels
                        WHERE host_id = $1 AND (create_time, id) < ($2, $3)
                        ORDER BY create_time DESC, id DESC LIMIT $4)
                       UNION ALL
                       (SELECT id, create_time FROM game.duels
                        WHERE guest_id = $1 AND (create_time, id) < ($2, $3)
                        ORDER BY create_time DESC, id DESC LIMIT $4)
                   ) AS either ORDER BY create_time DESC, id DESC LIMIT $4"#,
                player,
                time,
                id,
                limit,
            )
        };
        self.db
            .run("duels_of", |mut conn| async move {
                let ids = query.fetch_all(&mut *conn).await?;
                load(&mut conn, &ids).await
            })
            .await
    }

    pub(crate) async fn overdue_duels(&self, limit: i64) -> Result<Vec<Uuid>, Fault> {
        let query = sqlx::query_scalar!(
            "SELECT id FROM game.duels WHERE end_time IS NULL AND deadline <= now()
             ORDER BY deadline LIMIT $1",
            limit,
        );
        self.db
            .run("overdue_duels", |mut conn| async move { query.fetch_all(&mut *conn).await })
            .await
    }

    /// One for each player, so that nobody's backlog delays the others. The order is random, so
    /// that replicas share the work.
    pub(crate) async fn duels_awaiting_computer(&self, limit: i64) -> Result<Vec<Uuid>, Fault> {
        let query = sqlx::query_scalar!(
            "SELECT id FROM (
                 SELECT DISTINCT ON (host_id) id FROM game.duels
                 WHERE end_time IS NULL AND deadline IS NULL ORDER BY host_id, random()
             ) AS due ORDER BY random() LIMIT $1",
            limit,
        );
        self.db
            .run(
                "duels_awaiting_computer",
                |mut conn| async move { query.fetch_all(&mut *conn).await },
            )
            .await
    }

    pub(crate) async fn duel_versions(&self, ids: &[Uuid]) -> Result<Vec<(Uuid, i32)>, Fault> {
        let query = sqlx::query!("SELECT id, version FROM game.duels WHERE id = ANY ($1)", ids)
            .map(|row| (row.id, row.version));
        self.db
            .run("duel_versions", |mut conn| async move { query.fetch_all(&mut *conn).await })
            .await
    }

    /// Reports each change with its version, and `reconnected` whenever some may have been missed.
    pub(crate) async fn listen_for_duel_changes(
        &self,
        changed: impl Fn(Uuid, i32),
        reconnected: impl Fn(),
    ) {
        let read = |payload: &str| {
            let (id, version) = payload.split_once(' ')?;
            Some((id.parse().ok()?, version.parse().ok()?))
        };
        let wake = |wakeup: Wakeup<'_>| match wakeup {
            Wakeup::Connected => reconnected(),
            Wakeup::Notified(payload) => {
                if let Some((id, version)) = read(payload) {
                    changed(id, version);
                }
            }
        };
        self.db.listen(CHANGES_CHANNEL, wake).await;
    }
}
