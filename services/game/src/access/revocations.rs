//! The logins and accounts that have ended, as told by auth's feed.

use std::{
    collections::HashMap,
    convert::Infallible,
    sync::{Arc, Mutex, PoisonError, RwLock},
    time::{Duration, Instant},
};

use bullscows_proto::auth::v1::{
    self as pb, revocation::Subject, revocation_service_client::RevocationServiceClient,
};
use bullscows_rpc::{
    BoxError, Fault,
    client::Channel,
    wire::{date_time, parse_id},
};
use bullscows_tokens::Caller;
use chrono::{DateTime, Utc};
use secrecy::{ExposeSecret, SecretString};
use tokio::{
    sync::mpsc,
    time::{sleep, timeout},
};
use tokio_util::sync::CancellationToken;
use tonic::{Request, Status, metadata::AsciiMetadataValue};
use uuid::Uuid;

use crate::{
    erasure::Eraser,
    store::{Revocation, Store},
};

/// auth writes at least once a second, and another replica must take over within two.
const SILENCE_LIMIT: Duration = Duration::from_millis(1500);
const RETRY_PAUSE: Duration = Duration::from_millis(250);
const MAX_UNSTORED_STRETCHES: usize = 1024;

/// Part of the feed, and the cursor after it.
type Stretch = (Vec<Revocation>, i64);

pub(super) struct Revocations {
    /// The ids of ended logins and deleted accounts, until their last token expires.
    ended: RwLock<HashMap<Uuid, DateTime<Utc>>>,
    caught_up_time: Mutex<Instant>,
    tried: CancellationToken,
    auth: Channel,
    credential: AsciiMetadataValue,
    store: Store,
    eraser: Arc<Eraser>,
}

impl Revocations {
    pub(super) fn new(
        auth: Channel,
        service_token: &SecretString,
        store: Store,
        eraser: Arc<Eraser>,
        stored: &[(Uuid, DateTime<Utc>)],
    ) -> Result<Self, BoxError> {
        let mut credential: AsciiMetadataValue =
            format!("Bearer {}", service_token.expose_secret())
                .parse()
                .map_err(|_| "the service token must be printable ASCII")?;
        credential.set_sensitive(true);
        let ended = RwLock::new(stored.iter().copied().collect());
        Ok(Self {
            ended,
            caught_up_time: Mutex::new(Instant::now()),
            tried: CancellationToken::new(),
            auth,
            credential,
            store,
            eraser,
        })
    }

    pub(super) fn check(&self, caller: &Caller) -> Result<(), Fault> {
        let ended = self.ended.read().unwrap_or_else(PoisonError::into_inner);
        if ended.contains_key(&caller.session_id) || ended.contains_key(&caller.user_id) {
            return Err(Fault::TokenRevoked);
        }
        Ok(())
    }

    /// Waits until the first reading of the feed has reached its end, or has failed.
    pub(super) async fn first_reading(&self) {
        self.tried.cancelled().await;
    }

    pub(super) fn forget_expired(&self) {
        let now = Utc::now();
        self.ended.write().unwrap_or_else(PoisonError::into_inner).retain(|_, until| *until >= now);
    }

    pub(super) fn report_lag(&self) {
        let lag = self.caught_up_time.lock().unwrap_or_else(PoisonError::into_inner).elapsed();
        metrics::gauge!("bullscows_revocation_lag_seconds").set(lag);
    }

    /// Every replica follows the feed itself, and any of them stores what it reads. Storing comes
    /// behind, so that a slow database delays no refusal.
    pub(super) async fn follow_feed(self: Arc<Self>, mut cursor: i64) {
        let (to_store, unstored) = mpsc::channel(MAX_UNSTORED_STRETCHES);
        let follow = async {
            let mut last_cause = None;
            loop {
                let Err(fault) =
                    self.follow_until_broken(&mut cursor, &to_store, &mut last_cause).await;
                self.tried.cancel();
                // One line for each outage, not one for each attempt.
                if last_cause.replace(fault.cause()) != last_cause {
                    tracing::warn!(cause = fault.cause(), "not following auth's revocations");
                }
                sleep(RETRY_PAUSE).await;
            }
        };
        tokio::join!(follow, self.store_in_order(unstored));
    }

    async fn follow_until_broken(
        &self,
        cursor: &mut i64,
        to_store: &mpsc::Sender<Stretch>,
        last_cause: &mut Option<String>,
    ) -> Result<Infallible, Fault> {
        // A failed call would log its cause at every attempt.
        self.auth.connect().await.map_err(Fault::unavailable)?;
        let mut request = Request::new(pb::WatchRevocationsRequest { cursor: *cursor });
        request.metadata_mut().insert("authorization", self.credential.clone());
        let mut auth = RevocationServiceClient::new(self.auth.clone());
        let mut feed = promptly(auth.watch_revocations(request)).await?.into_inner();
        loop {
            let stretch = promptly(feed.message()).await?;
            let stretch = stretch.ok_or_else(|| Fault::unavailable("the feed ended"))?;
            if stretch.cursor != *cursor || !stretch.revocations.is_empty() {
                let revocations: Vec<_> = stretch.revocations.iter().filter_map(read).collect();
                self.refuse(&revocations);
                to_store.send((revocations, stretch.cursor)).await.map_err(Fault::internal)?;
                *cursor = stretch.cursor;
            }
            if stretch.caught_up {
                self.tried.cancel();
                *self.caught_up_time.lock().unwrap_or_else(PoisonError::into_inner) =
                    Instant::now();
                if last_cause.take().is_some() {
                    tracing::info!("following auth's revocations");
                }
            }
        }
    }

    fn refuse(&self, revocations: &[Revocation]) {
        let mut ended = self.ended.write().unwrap_or_else(PoisonError::into_inner);
        ended.extend(revocations.iter().map(|it| (it.subject, it.expire_time)));
    }

    async fn store_in_order(&self, mut unstored: mpsc::Receiver<Stretch>) {
        while let Some((revocations, cursor)) = unstored.recv().await {
            while let Err(fault) = self.store.add_revocations(&revocations, cursor).await {
                tracing::warn!(cause = fault.cause(), "cannot store revocations yet");
                sleep(RETRY_PAUSE).await;
            }
            if revocations.iter().any(|revocation| revocation.deletes_account) {
                self.eraser.wake();
            }
        }
    }
}

async fn promptly<T>(step: impl Future<Output = Result<T, Status>>) -> Result<T, Fault> {
    let result = timeout(SILENCE_LIMIT, step).await;
    let result = result.map_err(|_| Fault::unavailable("the feed is silent"))?;
    result
        .map_err(|status| Fault::unavailable(format!("{:?}: {}", status.code(), status.message())))
}

/// Gives nothing for a kind of revocation that only a later release knows.
fn read(revocation: &pb::Revocation) -> Option<Revocation> {
    let (id, deletes_account) = match revocation.subject.as_ref()? {
        Subject::SessionId(id) => (id, false),
        Subject::DeletedUserId(id) => (id, true),
    };
    let expire_time = revocation.expire_time.and_then(date_time).unwrap_or_else(Utc::now);
    Some(Revocation { subject: parse_id("subject", id).ok()?, expire_time, deletes_account })
}
