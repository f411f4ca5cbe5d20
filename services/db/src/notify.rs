//! `LISTEN`, treated as a hint to read again and never as the data itself.

use std::{convert::Infallible, io, time::Duration};

use sqlx::postgres::{PgListener, PgPoolOptions};
use tokio::time::{sleep, timeout};

use super::{Db, error::describe};

const RECONNECT_PAUSE: Duration = Duration::from_millis(500);
/// A link that is quiet for this long is tested, because a dead one looks the same.
const QUIET_TIME: Duration = Duration::from_secs(10);

/// A reason to read the database again.
#[derive(Clone, Copy, Debug)]
pub enum Wakeup<'a> {
    /// A notification arrived, with this payload.
    Notified(&'a str),
    /// Listening has begun or resumed, and anything may have been missed.
    Connected,
}

impl Db {
    /// Listens on `channel` for ever, over a connection of its own. Callers should poll slowly
    /// as well, to cover the time without a connection.
    pub async fn listen(&self, channel: &str, mut wake: impl FnMut(Wakeup<'_>)) {
        loop {
            let Err(error) = self.listen_until_broken(channel, &mut wake).await;
            tracing::warn!(channel, cause = describe(&error), "not receiving notifications");
            sleep(RECONNECT_PAUSE).await;
        }
    }

    async fn listen_until_broken(
        &self,
        channel: &str,
        wake: &mut impl FnMut(Wakeup<'_>),
    ) -> sqlx::Result<Infallible> {
        let timed_out = |_| sqlx::Error::PoolTimedOut;
        let pool = PgPoolOptions::new()
            .max_connections(1)
            .max_lifetime(None)
            .idle_timeout(None)
            .acquire_timeout(self.timeout)
            .connect_lazy_with((*self.direct).clone());
        let mut listener = PgListener::connect_with(&pool).await?;
        listener.eager_reconnect(false);
        timeout(self.timeout, listener.listen(channel)).await.map_err(timed_out)??;
        wake(Wakeup::Connected);
        loop {
            match timeout(QUIET_TIME, listener.try_recv()).await {
                Ok(received) => {
                    let notification = received?.ok_or_else(|| io::Error::other("it hung up"))?;
                    wake(Wakeup::Notified(notification.payload()));
                }
                Err(_) => {
                    let ping = sqlx::raw_sql("SELECT 1").execute(&mut listener);
                    timeout(self.timeout, ping).await.map_err(timed_out)??;
                }
            }
        }
    }
}
