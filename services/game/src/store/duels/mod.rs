//! Finding and reading duels. `changes` writes them, and `due` hands out the referee's work.

mod changes;
mod due;

use bullscows_engine::duel::Seat;
use bullscows_rpc::{Fault, paging::TimeKey};
use chrono::{DateTime, TimeDelta, Utc};
use sqlx::PgConnection;
use uuid::Uuid;

pub(super) use self::changes::DuelChange;
use super::{
    Store,
    columns::{Word, read_code, read_deadline, read_ending, read_rules, read_score, read_secret},
    notices::CHANNEL,
};
use crate::model::{Duel, InviteCode, Move, Profile, Side, Terms};

/// A duel's place in a list, and a measure of its size.
pub(crate) struct ListedDuel {
    pub(crate) key: TimeKey,
    /// Each move raises it by one.
    pub(crate) version: i32,
}

/// A username, a display name, `guest` and `disabled`. All are null for a side with no account.
type ProfileRow = (Option<String>, Option<String>, Option<bool>, Option<bool>);

fn profile((username, display_name, guest, disabled): ProfileRow) -> Profile {
    Profile {
        username: username.unwrap_or_default(),
        display_name: display_name.unwrap_or_default(),
        guest: guest.unwrap_or_default(),
        disabled: disabled.unwrap_or_default(),
    }
}

/// Gives a new version to the unfinished duels of players whom `tx` has renamed, so that their
/// watchers are sent the new name.
pub(super) async fn show_new_names(tx: &mut PgConnection, players: &[Uuid]) -> sqlx::Result<()> {
    let query = sqlx::query!(
        "UPDATE game.duels SET version = version + 1 WHERE id = ANY (ARRAY (
             SELECT id FROM game.duels
             WHERE (host_id = ANY ($1) OR guest_id = ANY ($1)) AND end_time IS NULL
             ORDER BY id FOR NO KEY UPDATE
         ))
         RETURNING pg_notify($2, id || ' ' || version)::text",
        players,
        CHANNEL,
    );
    query.fetch_all(tx).await.map(drop)
}

/// The duels with these ids, newest first.
async fn load(conn: &mut PgConnection, ids: &[Uuid]) -> sqlx::Result<Vec<Duel>> {
    let query = sqlx::query!(
        r#"SELECT d.id, version, rules, invite_code, computer_level, turn_timeout_ms, untimed,
               host_id, host_secret, host_salt, host_chose_secret, guest_id, guest_secret,
               guest_salt, starter, deadline, outage_ms, outcome, end_reason, create_time, end_time,
               (h.username, h.display_name, h.guest, h.disabled) AS "host!: ProfileRow",
               (j.username, j.display_name, j.guest, j.disabled) AS "joiner!: ProfileRow",
               ARRAY (
                   SELECT (seat = 'host', number, guess, bulls, cows, create_time)
                   FROM game.duel_moves WHERE duel_id = d.id ORDER BY seat, number
               ) AS "moves!: Vec<(bool, i32, String, i16, i16, DateTime<Utc>)>"
           FROM game.duels AS d
           LEFT JOIN game.players AS h ON h.id = host_id AND h.status = 'active'
           LEFT JOIN game.players AS j ON j.id = guest_id AND j.status = 'active'
           WHERE d.id = ANY ($1) ORDER BY create_time DESC, d.id DESC"#,
        ids,
    );
    let duels = query.try_map(|row| {
        let rules = read_rules(&row.rules)?;
        let side = |seat, player, profile, (secret, salt): (String, _)| -> sqlx::Result<_> {
            let moves = row.moves.iter().filter(|(by_host, ..)| *by_host == (seat == Seat::Host));
            let moves = moves.map(|&(_, number, ref guess, bulls, cows, create_time)| {
                let (guess, score) = (read_code(rules, guess)?, read_score(bulls, cows)?);
                Ok(Move { number, guess, score, create_time })
            });
            let secret = read_secret(rules, &secret, salt)?;
            Ok(Side { player, profile, secret, moves: moves.collect::<sqlx::Result<_>>()? })
        };
        let joiner = (row.guest_secret.zip(row.guest_salt))
            .map(|secret| side(Seat::Joiner, row.guest_id, profile(row.joiner), secret));
        Ok(Duel {
            id: row.id,
            version: row.version,
            terms: Terms {
                rules,
                computer_level: row.computer_level.as_deref().map(Word::read).transpose()?,
                turn_timeout: (!row.untimed)
                    .then(|| TimeDelta::milliseconds(row.turn_timeout_ms.into())),
            },
            invite_code: row.invite_code.as_deref().and_then(InviteCode::parse),
            host: side(
                Seat::Host,
                row.host_id,
                profile(row.host),
                (row.host_secret, row.host_salt),
            )?,
            host_chose_secret: row.host_chose_secret,
            joiner: joiner.transpose()?,
            starter: row.starter.as_deref().map(Word::read).transpose()?,
            deadline: read_deadline(row.deadline),
            outages_allowed: TimeDelta::milliseconds(row.outage_ms),
            ending: read_ending(row.outcome, row.end_reason)?,
            create_time: row.create_time,
            end_time: row.end_time,
        })
    });
    duels.fetch_all(conn).await
}

impl Store {
    pub(crate) async fn duel(&self, id: Uuid) -> Result<Option<Duel>, Fault> {
        self.db.run("duel", |mut conn| async move { Ok(load(&mut conn, &[id]).await?.pop()) }).await
    }

    /// The duel at `version` or later. All of a replica's watchers share one read of it, and need
    /// none if this replica made the change.
    pub(crate) async fn duel_since(&self, id: Uuid, version: i32) -> Result<Option<Duel>, Fault> {
        let _writer = self.lock_writer(id).await?;
        if let Some(duel) = self.duels.get(&id).filter(|duel| duel.version >= version) {
            return Ok(Some(duel));
        }
        Ok(self.duel(id).await?.inspect(|duel| self.duels.insert(id, duel.clone())))
    }

    /// Some of one player's duels, newest first.
    pub(crate) async fn duels(&self, player: Uuid, ids: &[Uuid]) -> Result<Vec<Duel>, Fault> {
        let _reader = self.lock_reader(player).await?;
        self.db.run("duels", |mut conn| async move { load(&mut conn, ids).await }).await
    }

    pub(crate) async fn duel_with_code(&self, code: &InviteCode) -> Result<Option<Uuid>, Fault> {
        let query =
            sqlx::query_scalar!("SELECT id FROM game.duels WHERE invite_code = $1", code.as_str());
        self.db
            .run("duel_with_code", |mut conn| async move { query.fetch_optional(&mut *conn).await })
            .await
    }

    pub(crate) async fn list_duels(
        &self,
        player: Uuid,
        unfinished_only: bool,
        before: TimeKey,
        limit: i64,
    ) -> Result<Vec<ListedDuel>, Fault> {
        let TimeKey { time, id } = before;
        let query = sqlx::query!(
            r#"WITH unfinished AS MATERIALIZED (
                   SELECT id, create_time, version FROM game.duels
                   WHERE (host_id = $1 OR guest_id = $1) AND end_time IS NULL AND $5
               )
               SELECT id AS "id!", create_time AS "time!", version AS "version!" FROM (
                   (SELECT * FROM unfinished WHERE (create_time, id) < ($2, $3))
                   UNION ALL
                   (SELECT id, create_time, version FROM game.duels
                    WHERE host_id = $1 AND (create_time, id) < ($2, $3) AND NOT $5
                    ORDER BY create_time DESC, id DESC LIMIT $4)
                   UNION ALL
                   (SELECT id, create_time, version FROM game.duels
                    WHERE guest_id = $1 AND (create_time, id) < ($2, $3) AND NOT $5
                    ORDER BY create_time DESC, id DESC LIMIT $4)
               ) AS listed ORDER BY create_time DESC, id DESC LIMIT $4"#,
            player,
            time,
            id,
            limit,
            unfinished_only,
        )
        .map(|row| ListedDuel {
            key: TimeKey { time: row.time, id: row.id },
            version: row.version,
        });
        let _reader = self.lock_reader(player).await?;
        self.db.run("list_duels", |mut conn| async move { query.fetch_all(&mut *conn).await }).await
    }

    pub(crate) async fn duel_versions(&self, ids: &[Uuid]) -> Result<Vec<(Uuid, i32)>, Fault> {
        let query = sqlx::query!("SELECT id, version FROM game.duels WHERE id = ANY ($1)", ids)
            .map(|row| (row.id, row.version));
        self.db
            .run("duel_versions", |mut conn| async move { query.fetch_all(&mut *conn).await })
            .await
    }
}
