//! Keeping a server's keys current: regularly, and sooner when a token names an unknown one.

use std::{sync::Arc, time::Duration};

use bullscows_rpc::Fault;
use tokio::{
    sync::{Notify, Semaphore, watch},
    time::{Instant, sleep, timeout},
};

use crate::{Caller, TokenError, Verifier};

const INTERVAL: Duration = Duration::from_secs(5);
/// The least time between refreshes, however many unknown keys are presented.
const PAUSE: Duration = Duration::from_millis(250);
/// Anybody can make up a key id, and each call that waits for a refresh counts against the
/// server's limit on calls in progress.
const MAX_WAITING_CALLS: usize = 256;

/// Schedules the refreshes of one [`Verifier`]. Calls that wait at the same time share one.
pub struct KeyRefresh {
    wanted: Notify,
    waiting_calls: Semaphore,
    /// When the last finished refresh began, and how it went.
    last: watch::Sender<Option<(Instant, Result<(), Fault>)>>,
}

impl Default for KeyRefresh {
    fn default() -> Self {
        let waiting_calls = Semaphore::new(MAX_WAITING_CALLS);
        Self { wanted: Notify::new(), waiting_calls, last: watch::Sender::new(None) }
    }
}

impl KeyRefresh {
    /// Calls `refresh` now, and then whenever it is due, for ever.
    pub async fn run<F: Future<Output = Result<(), Fault>>>(&self, refresh: impl Fn() -> F) {
        loop {
            let began = Instant::now();
            let result = refresh().await;
            let failure = result.as_ref().err().map(Fault::cause);
            let before = self.last.send_replace(Some((began, result)));
            // Only the first failure in a row is logged.
            if let (Some(cause), None | Some((_, Ok(())))) = (failure, before) {
                tracing::warn!(cause, "cannot refresh the keys; keeping the known ones");
            }
            sleep(PAUSE).await;
            let _ = timeout(INTERVAL - PAUSE, self.wanted.notified()).await;
        }
    }

    /// Asks for a refresh.
    pub fn wake(&self) {
        self.wanted.notify_one();
    }

    /// The result of a refresh that begins after this call.
    pub async fn refreshed(&self) -> Result<(), Fault> {
        let asked = Instant::now();
        self.wake();
        let mut last = self.last.subscribe();
        let fresh = last.wait_for(|last| last.as_ref().is_some_and(|(began, _)| *began >= asked));
        let fresh = fresh.await.ok().and_then(|last| last.clone());
        fresh.map_or(Err(Fault::ShuttingDown), |(_, result)| result)
    }

    /// Checks a token, with fresher keys if it names one that `verifier` lacks.
    pub async fn verify(&self, verifier: &Verifier, token: &str) -> Result<Arc<Caller>, Fault> {
        match verifier.verify(token) {
            Err(TokenError::UnknownKey) => {}
            checked => return Ok(checked?),
        }
        let Ok(_place) = self.waiting_calls.try_acquire() else {
            return Err(Fault::unavailable("too many calls await unknown keys"));
        };
        // Boxed, so that this rare wait does not enlarge the future of every call.
        Box::pin(self.refreshed()).await?;
        Ok(verifier.verify(token)?)
    }
}
