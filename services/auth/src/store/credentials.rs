//! Changes to an account that end its logins.

use bullscows_rpc::Fault;
use sqlx::{Connection, PgConnection};
use uuid::Uuid;

use super::{Account, Store, feed, sessions};
use crate::error::Error;

/// A caller who has shown the password, as it was at the time.
pub(crate) struct Confirmed {
    pub(crate) user_id: Uuid,
    pub(crate) session_id: Uuid,
    pub(crate) password_version: i32,
}

impl Store {
    /// Stores a costlier hash of the same password, unless that has changed.
    pub(crate) async fn upgrade_hash(&self, account: &Account, hash: &str) -> Result<(), Fault> {
        let query = sqlx::query!(
            "UPDATE auth.users SET password_hash = $3 WHERE id = $1 AND password_version = $2",
            account.id,
            account.password_version,
            hash,
        );
        self.db
            .run("upgrade_hash", async |mut conn| query.execute(&mut *conn).await.map(drop))
            .await
    }

    /// Sets the caller's password, and ends their other logins.
    pub(crate) async fn change_password(&self, by: &Confirmed, hash: &str) -> Result<(), Error> {
        self.db
            .run("change_password", |mut conn| async move {
                let mut tx = conn.begin().await?;
                if let Some(refusal) = lock_confirmed(&mut tx, by).await? {
                    return Ok(Err(refusal));
                }
                set_password(&mut tx, by.user_id, hash, Some(by.session_id)).await?;
                tx.commit().await.map(Ok)
            })
            .await?
    }

    /// Sets a user's password, and ends all their logins.
    pub(crate) async fn reset_password(&self, user_id: Uuid, hash: &str) -> Result<(), Error> {
        self.db
            .run("reset_password", |mut conn| async move {
                let mut tx = conn.begin().await?;
                if lock_user(&mut tx, user_id).await?.is_none() {
                    return Ok(Err(Error::UserNotFound));
                }
                set_password(&mut tx, user_id, hash, None).await?;
                tx.commit().await.map(Ok)
            })
            .await?
    }

    pub(crate) async fn set_disabled(&self, user_id: Uuid, disabled: bool) -> Result<(), Error> {
        let update = sqlx::query!(
            "UPDATE auth.users SET disabled = $2, stranded = stranded OR (guest AND $2)
            WHERE id = $1",
            user_id,
            disabled,
        );
        self.db
            .run("set_disabled", |mut conn| async move {
                let mut tx = conn.begin().await?;
                if update.execute(&mut *tx).await?.rows_affected() == 0 {
                    return Ok(Err(Error::UserNotFound));
                }
                if disabled {
                    let ended = sessions::delete_all(&mut tx, user_id, None).await?;
                    feed::publish(&mut tx, &ended, &[]).await?;
                }
                tx.commit().await.map(Ok)
            })
            .await?
    }

    pub(crate) async fn delete_own_account(&self, by: &Confirmed) -> Result<(), Error> {
        self.db
            .run("delete_own_account", |mut conn| async move {
                let mut tx = conn.begin().await?;
                if let Some(refusal) = lock_confirmed(&mut tx, by).await? {
                    return Ok(Err(refusal));
                }
                erase(&mut tx, by.user_id).await?;
                tx.commit().await.map(Ok)
            })
            .await?
    }

    pub(crate) async fn delete_account(&self, user_id: Uuid) -> Result<(), Error> {
        self.db
            .run("delete_account", |mut conn| async move {
                let mut tx = conn.begin().await?;
                if lock_user(&mut tx, user_id).await?.is_none() {
                    return Ok(Err(Error::UserNotFound));
                }
                erase(&mut tx, user_id).await?;
                tx.commit().await.map(Ok)
            })
            .await?
    }
}

/// Gives the version of the user's password, if there is such a user.
pub(super) async fn lock_user(tx: &mut PgConnection, id: Uuid) -> sqlx::Result<Option<i32>> {
    sqlx::query_scalar!("SELECT password_version FROM auth.users WHERE id = $1 FOR UPDATE", id)
        .fetch_optional(tx)
        .await
}

/// Locks the user, and refuses a caller whose login or password changed during the hashing.
async fn lock_confirmed(tx: &mut PgConnection, by: &Confirmed) -> sqlx::Result<Option<Error>> {
    let version = lock_user(tx, by.user_id).await?;
    let login = sqlx::query!("SELECT id FROM auth.sessions WHERE id = $1", by.session_id);
    if login.fetch_optional(tx).await?.is_none() {
        return Ok(Some(Fault::TokenRevoked.into()));
    }
    Ok((version != Some(by.password_version)).then_some(Error::WrongPassword))
}

async fn set_password(
    tx: &mut PgConnection,
    user_id: Uuid,
    hash: &str,
    spared_session: Option<Uuid>,
) -> sqlx::Result<()> {
    sqlx::query!(
        "UPDATE auth.users SET password_hash = $2, password_version = password_version + 1
        WHERE id = $1",
        user_id,
        hash,
    )
    .execute(&mut *tx)
    .await?;
    let ended = sessions::delete_all(tx, user_id, spared_session).await?;
    feed::publish(tx, &ended, &[]).await
}

async fn erase(tx: &mut PgConnection, user_id: Uuid) -> sqlx::Result<()> {
    let ended = sessions::delete_all(tx, user_id, None).await?;
    sqlx::query!("DELETE FROM auth.users WHERE id = $1", user_id).execute(&mut *tx).await?;
    feed::publish(tx, &ended, &[user_id]).await
}
