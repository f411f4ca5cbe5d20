//! WebAuthn challenges. They are stored so that any replica can check the answer, and only once.

use std::time::Duration;

use bullscows_rpc::Fault;
use uuid::Uuid;

use super::Store;
use crate::model::credential::Purpose;

/// The time that the WebAuthn library gives a browser.
const TTL: Duration = Duration::from_secs(5 * 60);

impl Store {
    pub(crate) async fn add_challenge(
        &self,
        challenge: u128,
        purpose: Purpose,
        state: &[u8],
    ) -> Result<(), Fault> {
        let query = sqlx::query!(
            "INSERT INTO auth.challenges (challenge, purpose, state, expire_time)
            VALUES ($1, $2, $3, now() + make_interval(secs => $4))",
            Uuid::from_u128(challenge),
            purpose as Purpose,
            state,
            TTL.as_secs_f64(),
        );
        self.db
            .run("add_challenge", async |mut conn| query.execute(&mut *conn).await.map(drop))
            .await
    }

    /// Uses a challenge up, and returns its state if it was still good.
    pub(crate) async fn take_challenge(
        &self,
        challenge: u128,
        purpose: Purpose,
    ) -> Result<Option<Vec<u8>>, Fault> {
        let query = sqlx::query_scalar!(
            "DELETE FROM auth.challenges
            WHERE challenge = $1 AND purpose = $2 AND expire_time > now() RETURNING state",
            Uuid::from_u128(challenge),
            purpose as Purpose,
        );
        self.db.run("take_challenge", async |mut conn| query.fetch_optional(&mut *conn).await).await
    }
}
