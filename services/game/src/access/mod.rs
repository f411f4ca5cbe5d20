//! Who may call, and how often. No check here waits for auth, unless a key is unknown.

mod keys;
mod rates;
mod revocations;
mod streams;

use std::{sync::Arc, time::Duration};

use bullscows_rpc::{
    BoxError, Fault,
    client::Channel,
    server::{ClientInfo, Server},
};
use bullscows_tokens::{Caller, TokenError, bearer};
use tokio::{
    sync::oneshot,
    time::{sleep, timeout},
};
use tonic::Request;

pub(crate) use self::rates::Cost;
use self::{keys::Keys, rates::Rates, revocations::Revocations, streams::Streams};
use crate::{
    Settings,
    erasure::Eraser,
    error::{Error, Result},
    store::Store,
};

const STREAM_CHECK_INTERVAL: Duration = Duration::from_millis(250);
const TIDY_INTERVAL: Duration = Duration::from_secs(60);
const START_RETRY_PAUSE: Duration = Duration::from_millis(500);
const CATCH_UP_TIMEOUT: Duration = Duration::from_secs(10);

pub(crate) struct Gate {
    keys: Arc<Keys>,
    revocations: Arc<Revocations>,
    rates: Option<Rates>,
    streams: Streams,
}

impl Gate {
    /// Loads the stored keys and revocations, then keeps them current in the background.
    pub(crate) async fn start(
        store: Store,
        eraser: Arc<Eraser>,
        settings: &Settings,
        server: &Server,
    ) -> Result<Arc<Self>, BoxError> {
        let stored = loop {
            match store.copy_of_auth().await {
                Err(Fault::Unavailable { cause }) => {
                    tracing::warn!(cause, "waiting for the database")
                }
                stored => break stored.map_err(|fault| fault.cause())?,
            }
            sleep(START_RETRY_PAUSE).await;
        };
        let auth = Channel::new(settings.auth.clone(), &settings.backend_tls)?;
        let keys = Keys::new(auth.clone(), store.clone(), &settings.token, &stored.keys)?;
        let revocations =
            Revocations::new(auth, &settings.service_token, store, eraser, &stored.revocations)?;
        let gate = Arc::new(Self {
            keys: Arc::new(keys),
            revocations: Arc::new(revocations),
            rates: settings.rate_limits.then(|| Rates::new(settings.player_rate)),
            streams: Streams::new(settings.max_player_streams),
        });
        server.spawn("key refresh", Arc::clone(&gate.keys).keep_current());
        server.spawn("revocation feed", Arc::clone(&gate.revocations).follow_feed(stored.cursor));
        server.spawn("stream expiry", Arc::clone(&gate).close_lapsed_streams());
        server.spawn("access cleanup", Arc::clone(&gate).tidy());
        // Logins may have ended while no replica ran.
        let _ = timeout(CATCH_UP_TIMEOUT, gate.revocations.first_reading()).await;
        Ok(gate)
    }

    /// The caller of a request, if their token is good and they are within their rate.
    pub(crate) async fn admit<T>(&self, request: &Request<T>, cost: Cost) -> Result<Arc<Caller>> {
        let caller = self.keys.verify(bearer(request.metadata())?).await?;
        self.revocations.check(&caller)?;
        if let Some(rates) = &self.rates {
            rates.charge_player(caller.user_id, cost)?;
        }
        Ok(caller)
    }

    /// Limits by address a call that needs no token, and names its caller or says why it cannot.
    pub(crate) async fn admit_anybody<T>(
        &self,
        request: &Request<T>,
        cost: Cost,
    ) -> Result<Result<Arc<Caller>>> {
        let refusal = match self.admit(request, cost).await {
            Ok(caller) => return Ok(Ok(caller)),
            Err(limited @ Error::Fault(Fault::RateLimited { .. })) => return Err(limited),
            Err(refusal) => refusal,
        };
        if let (Some(rates), Some(client)) = (&self.rates, request.extensions().get::<ClientInfo>())
        {
            rates.charge_address(client.address, cost)?;
        }
        Ok(Err(refusal))
    }

    /// Counts a stream against its player's limit until the receiver is dropped. The receiver
    /// gets the reason when the caller's token stops being good.
    pub(crate) fn open_stream(&self, caller: Arc<Caller>) -> Result<oneshot::Receiver<Fault>> {
        self.streams.open(caller)
    }

    async fn close_lapsed_streams(self: Arc<Self>) {
        loop {
            self.streams.close_if_refused(|caller| {
                self.revocations.check(caller)?;
                self.keys.recheck(caller).map_err(TokenError::into)
            });
            self.revocations.report_lag();
            sleep(STREAM_CHECK_INTERVAL).await;
        }
    }

    async fn tidy(self: Arc<Self>) {
        loop {
            sleep(TIDY_INTERVAL).await;
            self.revocations.forget_expired();
            if let Some(rates) = &self.rates {
                rates.forget_idle();
            }
        }
    }
}
