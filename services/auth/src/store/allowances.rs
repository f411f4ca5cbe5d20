//! The counts behind the rate limits.

use std::time::Duration;

use bullscows_db::column;
use bullscows_rpc::Fault;

use super::Store;
use crate::model::allowance::Charge;

impl Store {
    /// Gives the time until each allowance has a try left, and takes the costs unless a binding
    /// one has none.
    pub(crate) async fn spend(&self, charges: &[Charge]) -> Result<Vec<Duration>, Fault> {
        let waits = self.db.run("spend_allowances", |mut conn| async move {
            sqlx::query_scalar!(
                r#"SELECT auth.spend($1, $2, $3, $4, $5) AS "waits!""#,
                &column(charges, |charge| charge.key),
                &column(charges, |charge| i32::from(charge.limit.burst)),
                &column(charges, |charge| charge.limit.interval.as_secs_f64()),
                &column(charges, |charge| charge.cost),
                &column(charges, |charge| charge.binding),
            )
            .fetch_one(&mut *conn)
            .await
        });
        // Rounding up keeps a refusal from reading as no wait at all.
        let duration = |seconds: f64| Duration::from_millis((seconds * 1000.0).ceil() as u64);
        Ok(waits.await?.into_iter().map(duration).collect())
    }
}
