//! The lease that lets one replica at a time deliver webhooks, and how far delivery has come.

use std::time::Duration;

use bullscows_rpc::Fault;
use uuid::Uuid;

use super::Store;

pub(crate) struct Delivery {
    /// The last position that was delivered. It is absent if another replica has the lease.
    pub(crate) position: Option<i64>,
    /// The age of the oldest event that is still to be delivered.
    pub(crate) lag_seconds: f64,
}

impl Store {
    /// Takes or renews the lease unless another replica has it, and records `delivered`.
    pub(crate) async fn lease_webhook(
        &self,
        holder: Uuid,
        lease: Duration,
        delivered: i64,
    ) -> Result<Delivery, Fault> {
        let query = sqlx::query_as!(
            Delivery,
            r#"WITH leased AS (
                   UPDATE game.webhook SET holder = $1, position = greatest(position, $3),
                       lease_expire_time = now() + $2::float8 * interval '1 s'
                   WHERE holder = $1 OR lease_expire_time < now()
                   RETURNING position
               )
               SELECT (TABLE leased) AS position, coalesce((
                   SELECT extract(epoch FROM now() - append_time)::float8 FROM game.events
                   WHERE position > (SELECT greatest(position, $3) FROM game.webhook)
                   ORDER BY position LIMIT 1
               ), 0) AS "lag_seconds!""#,
            holder,
            lease.as_secs_f64(),
            delivered,
        );
        self.db
            .run("lease_webhook", |mut conn| async move { query.fetch_one(&mut *conn).await })
            .await
    }
}
