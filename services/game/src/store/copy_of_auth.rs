//! game's own copy of auth's public keys and revocations.

use bullscows_db::column;
use bullscows_rpc::Fault;
use bullscows_tokens::PublicKey;
use chrono::{DateTime, Utc};
use sqlx::Connection;
use uuid::Uuid;

use super::Store;

pub(crate) struct Revocation {
    /// The id of a login or an account.
    pub(crate) subject: Uuid,
    pub(crate) expire_time: DateTime<Utc>,
    pub(crate) deletes_account: bool,
}

pub(crate) struct CopyOfAuth {
    pub(crate) keys: Vec<PublicKey>,
    pub(crate) revocations: Vec<(Uuid, DateTime<Utc>)>,
    pub(crate) cursor: i64,
}

impl Store {
    pub(crate) async fn copy_of_auth(&self) -> Result<CopyOfAuth, Fault> {
        self.db
            .run("copy_of_auth", |mut conn| async move {
                // The cursor is read first, so it is never ahead of the revocations.
                let cursor = sqlx::query_scalar!("SELECT position FROM game.feed_cursor")
                    .fetch_one(&mut *conn)
                    .await?;
                let revocations = sqlx::query!("SELECT subject, expire_time FROM game.revocations")
                    .map(|row| (row.subject, row.expire_time))
                    .fetch_all(&mut *conn)
                    .await?;
                let keys = sqlx::query_as!(PublicKey, "SELECT kid, x FROM game.public_keys")
                    .fetch_all(&mut *conn)
                    .await?;
                Ok(CopyOfAuth { keys, revocations, cursor })
            })
            .await
    }

    pub(crate) async fn replace_public_keys(&self, keys: &[PublicKey]) -> Result<(), Fault> {
        let (kids, xs) = (column(keys, |key| key.kid.clone()), column(keys, |key| key.x.clone()));
        let query = sqlx::query!(
            "WITH withdrawn AS (DELETE FROM game.public_keys WHERE kid <> ALL ($1))
             INSERT INTO game.public_keys SELECT * FROM unnest($1::text[], $2::text[]) ORDER BY 1
             ON CONFLICT DO NOTHING",
            &kids,
            &xs,
        );
        self.db
            .run("replace_keys", |mut conn| async move { query.execute(&mut *conn).await })
            .await
            .map(drop)
    }

    /// Stores a stretch of the feed, and marks its deleted accounts for erasure.
    pub(crate) async fn add_revocations(
        &self,
        revocations: &[Revocation],
        cursor: i64,
    ) -> Result<(), Fault> {
        let deletions = revocations.iter().filter(|revocation| revocation.deletes_account);
        let deleted: Vec<_> = deletions.map(|revocation| revocation.subject).collect();
        self.db
            .run("add_revocations", |mut conn| async move {
                let mut tx = conn.begin().await?;
                // This lock comes first, so replicas that store the same stretch take turns. A
                // slower one may move the cursor back, which only repeats some of the feed.
                sqlx::query!("UPDATE game.feed_cursor SET position = $1", cursor)
                    .execute(&mut *tx)
                    .await?;
                let add = sqlx::query!(
                    "WITH marked AS (
                         INSERT INTO game.players AS p (id, guest, status)
                         SELECT DISTINCT id, false, 'erased' FROM unnest($3::uuid[]) AS id
                         ON CONFLICT (id) DO UPDATE SET status = 'erasing' WHERE p.status = 'active'
                     )
                     INSERT INTO game.revocations
                     SELECT * FROM unnest($1::uuid[], $2::timestamptz[]) ON CONFLICT DO NOTHING",
                    &column(revocations, |revocation| revocation.subject),
                    &column(revocations, |revocation| revocation.expire_time),
                    &deleted,
                );
                add.execute(&mut *tx).await?;
                tx.commit().await
            })
            .await
    }

    /// Drops what no token can concern any more. The margin covers clocks that differ.
    pub(crate) async fn forget_expired_revocations(&self) -> Result<(), Fault> {
        let query = sqlx::query!(
            "WITH expired AS (
                 DELETE FROM game.revocations WHERE subject = ANY (ARRAY (
                     SELECT subject FROM game.revocations WHERE expire_time < now() - interval '1 hour'
                     LIMIT 5000 FOR UPDATE SKIP LOCKED
                 ))
             )
             DELETE FROM game.players WHERE id = ANY (ARRAY (
                 SELECT id FROM game.players AS p
                 WHERE status = 'erased'
                     AND NOT EXISTS (SELECT FROM game.revocations WHERE subject = p.id)
                 LIMIT 1000 FOR UPDATE SKIP LOCKED
             ))"
        );
        self.db
            .run("forget_expired", |mut conn| async move { query.execute(&mut *conn).await })
            .await
            .map(drop)
    }
}
