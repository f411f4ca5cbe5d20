//! Background work on finished games. Any replica can do it, and all of it waits until the
//! upgrade from format 1 is finished, because a server of that format would miss what it moved.

use std::{sync::Arc, time::Duration};

use bullscows_rpc::Fault;
use chrono::{TimeDelta, Utc};
use tokio::{
    sync::SetOnce,
    time::{Instant, sleep},
};

use crate::{solo::earliest_open_date, store::Store};

const UPGRADE_CHECK_INTERVAL: Duration = Duration::from_secs(1);
const ARCHIVE_INTERVAL: Duration = Duration::from_millis(250);
const REMOVAL_INTERVAL: Duration = Duration::from_secs(2);
const RECOUNT_INTERVAL: Duration = Duration::from_secs(2);
/// After counting leaderboards, a replica rests for this many times as long as that took.
const REST_PER_RECOUNT: u32 = 30;

pub(crate) struct Housekeeping {
    store: Store,
    upgraded: SetOnce<()>,
}

impl Housekeeping {
    pub(crate) fn new(store: Store) -> Arc<Self> {
        Arc::new(Self { store, upgraded: SetOnce::new() })
    }

    pub(crate) async fn watch_the_upgrade(self: Arc<Self>) {
        let pending = metrics::gauge!("bullscows_upgrade_pending");
        let mut has_warned = false;
        loop {
            match self.store.is_upgrade_finished().await {
                Ok(true) => break,
                Ok(false) if !std::mem::replace(&mut has_warned, true) => {
                    pending.set(1);
                    tracing::warn!(
                        "the upgrade is not finished; once no game server of the previous release \
                         is left, run `bullscows migrate game --finish`"
                    );
                }
                Ok(false) | Err(_) => {}
            }
            sleep(UPGRADE_CHECK_INTERVAL).await;
        }
        pending.set(0);
        let _ = self.upgraded.set(());
        std::future::pending().await
    }

    pub(crate) async fn archive_games(self: Arc<Self>) {
        let step = || self.store.archive_games();
        self.repeat(ARCHIVE_INTERVAL, "cannot archive finished games yet", step).await;
    }

    pub(crate) async fn remove_old_history(self: Arc<Self>, retention: Duration) {
        let retention = TimeDelta::from_std(retention).unwrap_or(TimeDelta::MAX);
        let step = || {
            let now = Utc::now();
            let cutoff = now.checked_sub_signed(retention).unwrap_or_default();
            // Removing an attempt at a puzzle that is still open would allow a second one.
            self.store.remove_old_history(cutoff.max(Default::default()), earliest_open_date(now))
        };
        self.repeat(REMOVAL_INTERVAL, "cannot remove old history yet", step).await;
    }

    pub(crate) async fn recount_ranks(self: Arc<Self>) {
        let step = || async {
            let started = Instant::now();
            let result = self.store.recount_ranks().await;
            sleep(started.elapsed() * REST_PER_RECOUNT).await;
            result.map(|()| false)
        };
        self.repeat(RECOUNT_INTERVAL, "cannot count the leaderboards yet", step).await;
    }

    /// Takes a step after each `interval`, or at once if the last said that there is more to do.
    async fn repeat<Step: Future<Output = Result<bool, Fault>>>(
        &self,
        interval: Duration,
        what_failed: &str,
        step: impl Fn() -> Step,
    ) {
        self.upgraded.wait().await;
        loop {
            match step().await {
                Ok(true) => continue,
                Ok(false) => {}
                Err(fault) => {
                    tracing::warn!(cause = fault.cause(), "{what_failed}");
                    sleep(Duration::from_secs(1)).await;
                }
            }
            sleep(interval).await;
        }
    }
}
