//! The feed of ended logins and deleted accounts.

use std::time::Duration;

use bullscows_rpc::Fault;
use chrono::{DateTime, Utc};
use sqlx::PgConnection;
use uuid::Uuid;

use super::{Change, Store, sessions::Ended};

/// How long an ended login stays in the feed after its last token expired, in case clocks differ.
pub(super) const CLOCK_MARGIN: Duration = Duration::from_secs(300);
const STRETCH_LENGTH: u16 = 1000;

/// One entry, which has exactly one of the two ids.
pub(crate) struct Revocation {
    pub(crate) position: i64,
    pub(crate) session_id: Option<Uuid>,
    pub(crate) deleted_user_id: Option<Uuid>,
    pub(crate) expire_time: DateTime<Utc>,
}

/// Consecutive entries.
pub(crate) struct Stretch {
    pub(crate) revocations: Vec<Revocation>,
    pub(crate) cursor: i64,
    pub(crate) caught_up: bool,
}

impl Store {
    pub(crate) async fn revocations_after(&self, cursor: i64) -> Result<Stretch, Fault> {
        self.db
            .run("read_feed", |mut conn| async move {
                // Everything up to this position has committed, so the next query sees it all.
                let end = sqlx::query_scalar!("SELECT position FROM auth.feed_end");
                let end = end.fetch_one(&mut *conn).await?;
                if cursor == end {
                    return Ok(Stretch { revocations: Vec::new(), cursor, caught_up: true });
                }
                let entries = sqlx::query_as!(
                    Revocation,
                    "SELECT position, session_id, deleted_user_id, expire_time
                    FROM auth.revocations WHERE position > $1 AND position <= $2
                    ORDER BY position LIMIT $3",
                    if cursor > end { 0 } else { cursor },
                    end,
                    i64::from(STRETCH_LENGTH),
                );
                let revocations = entries.fetch_all(&mut *conn).await?;
                let last_that_fits = revocations.get(usize::from(STRETCH_LENGTH) - 1);
                let cursor = last_that_fits.map_or(end, |last| last.position);
                Ok(Stretch { revocations, cursor, caught_up: cursor == end })
            })
            .await
    }
}

/// Appends to the feed, and holds its end until the commit. Make it a transaction's last step.
pub(super) async fn publish(
    tx: &mut PgConnection,
    ended: &[Ended],
    deleted_users: &[Uuid],
) -> sqlx::Result<()> {
    let now = Utc::now();
    let (mut ids, mut are_users, mut expire_times) = (Vec::new(), Vec::new(), Vec::new());
    let mut add = |id, is_user, expire_time| {
        ids.push(id);
        are_users.push(is_user);
        expire_times.push(expire_time);
    };
    for login in ended.iter().filter(|login| login.access_expire_time + CLOCK_MARGIN > now) {
        add(login.id, false, login.access_expire_time);
    }
    for &user_id in deleted_users {
        let logins = ended.iter().filter(|login| login.user_id == user_id);
        add(user_id, true, logins.map(|login| login.access_expire_time).fold(now, Ord::max));
    }
    if ids.is_empty() {
        return Ok(());
    }

    Change::Revocations.announce(tx).await?;
    // Positions keep up with the clock, in microseconds. After a restore from a backup, new
    // entries therefore still come after every cursor that a reader holds.
    sqlx::query!(
        "WITH moved AS (
            UPDATE auth.feed_end
            SET position = cardinality($1::uuid[])
                + greatest(position, (extract(epoch FROM now()) * 1e6)::bigint)
            RETURNING position - cardinality($1::uuid[]) AS start
        )
        INSERT INTO auth.revocations (position, session_id, deleted_user_id, expire_time)
        SELECT start + place, CASE WHEN NOT is_user THEN id END, CASE WHEN is_user THEN id END,
            expire_time
        FROM moved, unnest($1::uuid[], $2::boolean[], $3::timestamptz[])
            WITH ORDINALITY AS entry (id, is_user, expire_time, place)",
        &ids,
        &are_users,
        &expire_times,
    )
    .execute(tx)
    .await
    .map(drop)
}
