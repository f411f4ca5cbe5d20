//! Logins and their refresh tokens.

use std::{net::IpAddr, time::Duration};

use bullscows_rpc::{Fault, paging::TimeKey};
use chrono::{DateTime, Utc};
use sqlx::{Connection, PgConnection};
use uuid::Uuid;

use super::{Store, credentials::lock_user, feed};
use crate::{keys::Subject, refresh_token::RefreshToken};

/// Ending all of an account's logins is one transaction, which has to fit in its time limit.
const MAX_SESSIONS: i64 = 1000;

pub(crate) struct Session {
    pub(crate) id: Uuid,
    pub(crate) user_agent: String,
    pub(crate) address: String,
    pub(crate) create_time: DateTime<Utc>,
    pub(crate) refresh_time: DateTime<Utc>,
    pub(crate) expire_time: DateTime<Utc>,
}

/// The terms on which a login gets tokens.
pub(crate) struct Lease {
    pub(crate) address: IpAddr,
    pub(crate) ttl: Duration,
    pub(crate) access_expire_time: DateTime<Utc>,
}

pub(crate) struct NewSession<'a> {
    pub(crate) id: Uuid,
    pub(crate) token: RefreshToken,
    pub(crate) user_agent: &'a str,
    pub(crate) lease: Lease,
}

/// What came of presenting a refresh token.
pub(crate) enum Renewal {
    /// It was the latest, or was spent within the grace period.
    Granted { subject: Subject, successor: RefreshToken, overtaken: bool },
    /// It was spent before that.
    Reused { user_id: Uuid, session_id: Uuid },
    /// It belongs to no live login.
    Unknown,
}

/// A login whose row was deleted, and which the feed must announce.
pub(super) struct Ended {
    pub(super) id: Uuid,
    pub(super) user_id: Uuid,
    pub(super) access_expire_time: DateTime<Utc>,
}

impl Store {
    /// Starts a login, unless the account is gone or disabled, or its password is no longer
    /// at the version that was checked. A full account loses its least recently refreshed logins.
    pub(crate) async fn start_session(
        &self,
        user_id: Uuid,
        password_version: Option<i32>,
        session: &NewSession<'_>,
    ) -> Result<bool, Fault> {
        self.db
            .run("start_session", |mut conn| async move {
                if insert(&mut conn, user_id, password_version, session).await? {
                    return Ok(true);
                }
                // That statement's shared lock is gone. Two logins that kept theirs while asking
                // for this one would deadlock.
                let mut tx = conn.begin().await?;
                lock_user(&mut tx, user_id).await?;
                let ended = make_room(&mut tx, user_id).await?;
                if !insert(&mut tx, user_id, password_version, session).await? {
                    return tx.rollback().await.map(|()| false);
                }
                feed::publish(&mut tx, &ended, &[]).await?;
                tx.commit().await.map(|()| true)
            })
            .await
    }

    pub(crate) async fn renew_session(
        &self,
        token: &RefreshToken,
        lease: &Lease,
        grace: Duration,
    ) -> Result<Renewal, Fault> {
        self.db
            .run("renew_session", |mut conn| async move {
                if let Some(renewal) = rotate(&mut conn, token, lease, grace).await? {
                    return Ok(renewal);
                }
                if let Some(renewal) = repeat(&mut conn, token, lease).await? {
                    return Ok(renewal);
                }
                let login = sqlx::query!(
                    "SELECT id, user_id FROM auth.sessions
                    WHERE chain_hash = $1 AND expire_time > now()",
                    token.chain_hash(),
                );
                Ok(login.fetch_optional(&mut *conn).await?.map_or(Renewal::Unknown, |login| {
                    Renewal::Reused { user_id: login.user_id, session_id: login.id }
                }))
            })
            .await
    }

    /// Ends one of a user's logins, and tells whether there was one.
    pub(crate) async fn end_session(&self, user_id: Uuid, id: Uuid) -> Result<bool, Fault> {
        let delete = sqlx::query_as!(
            Ended,
            "DELETE FROM auth.sessions WHERE user_id = $1 AND id = $2
            RETURNING id, user_id, access_expire_time",
            user_id,
            id,
        );
        self.db
            .run("end_session", |mut conn| async move {
                let mut tx = conn.begin().await?;
                lock_user(&mut tx, user_id).await?;
                let ended = delete.fetch_all(&mut *tx).await?;
                publish_and_erase_guests(&mut tx, &ended).await?;
                tx.commit().await?;
                Ok(!ended.is_empty())
            })
            .await
    }

    /// A user's live logins, newest first.
    pub(crate) async fn sessions(
        &self,
        user_id: Uuid,
        after: TimeKey,
        limit: i64,
    ) -> Result<Vec<Session>, Fault> {
        let query = sqlx::query_as!(
            Session,
            "SELECT id, user_agent, address, create_time, refresh_time, expire_time
            FROM auth.sessions
            WHERE user_id = $1 AND (create_time, id) < ($2, $3) AND expire_time > now()
            ORDER BY create_time DESC, id DESC LIMIT $4",
            user_id,
            after.time,
            after.id,
            limit,
        );
        self.db.run("list_sessions", async |mut conn| query.fetch_all(&mut *conn).await).await
    }
}

/// Adds a login, if the account may have it and has room for it.
pub(super) async fn insert(
    conn: &mut PgConnection,
    user_id: Uuid,
    password_version: Option<i32>,
    session: &NewSession<'_>,
) -> sqlx::Result<bool> {
    // The lock waits for any change to the account, and then tests the conditions again.
    let insert = sqlx::query!(
        "INSERT INTO auth.sessions
            (id, user_id, chain_hash, token_hash, user_agent, address, expire_time,
            access_expire_time)
        SELECT $3, id, $4, $5, $6, $7, now() + make_interval(secs => $8), $9
        FROM auth.users
        WHERE id = $1 AND NOT disabled AND password_version = coalesce($2, password_version)
            AND (SELECT count(*) FROM auth.sessions WHERE user_id = $1) < $10
        FOR SHARE",
        user_id,
        password_version,
        session.id,
        session.token.chain_hash(),
        session.token.hash(),
        session.user_agent,
        session.lease.address.to_string(),
        session.lease.ttl.as_secs_f64(),
        session.lease.access_expire_time,
        MAX_SESSIONS,
    );
    Ok(insert.execute(conn).await?.rows_affected() > 0)
}

/// Deletes a locked user's least recently refreshed logins, until one more fits.
async fn make_room(tx: &mut PgConnection, user_id: Uuid) -> sqlx::Result<Vec<Ended>> {
    sqlx::query_as!(
        Ended,
        "DELETE FROM auth.sessions WHERE id IN (
            SELECT id FROM auth.sessions WHERE user_id = $1
            ORDER BY refresh_time DESC, id DESC OFFSET $2
        ) RETURNING id, user_id, access_expire_time",
        user_id,
        MAX_SESSIONS - 1,
    )
    .fetch_all(tx)
    .await
}

/// Gives a login a new chain of refresh tokens, and tells whether it is still there.
pub(super) async fn rechain(tx: &mut PgConnection, session: &NewSession<'_>) -> sqlx::Result<bool> {
    let update = sqlx::query!(
        "UPDATE auth.sessions
        SET chain_hash = $2, token_hash = $3, address = $4, refresh_time = now(),
            expire_time = now() + make_interval(secs => $5),
            access_expire_time = greatest(access_expire_time, $6)
        WHERE id = $1",
        session.id,
        session.token.chain_hash(),
        session.token.hash(),
        session.lease.address.to_string(),
        session.lease.ttl.as_secs_f64(),
        session.lease.access_expire_time,
    );
    Ok(update.execute(tx).await?.rows_affected() > 0)
}

/// Spends `token`, if it is its login's latest.
async fn rotate(
    conn: &mut PgConnection,
    token: &RefreshToken,
    lease: &Lease,
    grace: Duration,
) -> sqlx::Result<Option<Renewal>> {
    let salt: [u8; 32] = rand::random();
    let successor = token.successor(&salt);
    let rotation = sqlx::query_as!(
        Subject,
        "WITH renewed AS (
            UPDATE auth.sessions
            SET token_hash = $3, address = $4, refresh_time = now(),
                expire_time = now() + make_interval(secs => $5),
                access_expire_time = greatest(access_expire_time, $6)
            WHERE chain_hash = $1 AND token_hash = $2 AND expire_time > now()
            RETURNING id, user_id
        ), spent AS (
            INSERT INTO auth.spent_tokens (session_id, token_hash, salt, expire_time)
            SELECT id, $2, $7, now() + make_interval(secs => $8) FROM renewed
        )
        SELECT user_id, renewed.id AS session_id, username, guest
        FROM renewed JOIN auth.users ON users.id = user_id",
        token.chain_hash(),
        token.hash(),
        successor.hash(),
        lease.address.to_string(),
        lease.ttl.as_secs_f64(),
        lease.access_expire_time,
        &salt[..],
        grace.as_secs_f64(),
    );
    let subject = rotation.fetch_optional(conn).await?;
    Ok(subject.map(|subject| Renewal::Granted { subject, successor, overtaken: false }))
}

/// Finds the successor of `token` again, if it is in its grace period.
async fn repeat(
    conn: &mut PgConnection,
    token: &RefreshToken,
    lease: &Lease,
) -> sqlx::Result<Option<Renewal>> {
    let repetition = sqlx::query!(
        "UPDATE auth.sessions
        SET address = $3, refresh_time = now(),
            access_expire_time = greatest(access_expire_time, $4)
        FROM auth.spent_tokens AS spent, auth.users
        WHERE chain_hash = $1 AND sessions.expire_time > now() AND users.id = user_id
            AND session_id = sessions.id AND spent.token_hash = $2 AND spent.expire_time > now()
        RETURNING user_id, session_id, username, guest, salt, sessions.token_hash AS latest_hash",
        token.chain_hash(),
        token.hash(),
        lease.address.to_string(),
        lease.access_expire_time,
    );
    Ok(repetition.fetch_optional(conn).await?.map(|row| {
        let successor = token.successor(&row.salt);
        let (user_id, session_id) = (row.user_id, row.session_id);
        let subject = Subject { user_id, session_id, username: row.username, guest: row.guest };
        Renewal::Granted { subject, overtaken: successor.hash() != row.latest_hash, successor }
    }))
}

/// Deletes the logins of a locked user.
pub(super) async fn delete_all(
    tx: &mut PgConnection,
    user_id: Uuid,
    except: Option<Uuid>,
) -> sqlx::Result<Vec<Ended>> {
    sqlx::query_as!(
        Ended,
        "DELETE FROM auth.sessions WHERE user_id = $1 AND id IS DISTINCT FROM $2
        RETURNING id, user_id, access_expire_time",
        user_id,
        except,
    )
    .fetch_all(tx)
    .await
}

/// Announces the end of locked users' logins. A guest has no way back in, and goes too.
pub(super) async fn publish_and_erase_guests(
    tx: &mut PgConnection,
    ended: &[Ended],
) -> sqlx::Result<()> {
    let guests = sqlx::query_scalar!(
        "DELETE FROM auth.users WHERE id = ANY($1) AND guest RETURNING id",
        &Vec::from_iter(ended.iter().map(|login| login.user_id)),
    );
    let guests = guests.fetch_all(&mut *tx).await?;
    feed::publish(tx, ended, &guests).await
}
