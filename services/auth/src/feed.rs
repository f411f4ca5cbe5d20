//! Following the revocation feed.

use std::time::Duration;

use bullscows_rpc::Fault;
use futures_util::{Stream, stream};
use tokio::{sync::watch, time::timeout};

use crate::store::{Store, Stretch};

/// The feed is read this often even with no notification, and each reading is a heartbeat.
const POLL_INTERVAL: Duration = Duration::from_millis(500);

pub(crate) struct Feed {
    store: Store,
    grown: watch::Sender<()>,
}

impl Feed {
    pub(crate) fn new(store: Store) -> Self {
        Self { store, grown: watch::Sender::new(()) }
    }

    /// Tells the followers to read again.
    pub(crate) fn wake(&self) {
        self.grown.send_replace(());
    }

    /// The feed after `cursor`. It ends only with an error.
    pub(crate) fn follow(&self, cursor: i64) -> impl Stream<Item = Result<Stretch, Fault>> + use<> {
        let start = (self.store.clone(), self.grown.subscribe(), cursor, false);
        stream::try_unfold(start, |(store, mut grown, cursor, caught_up)| async move {
            if caught_up {
                let _ = timeout(POLL_INTERVAL, grown.changed()).await;
            }
            let stretch = store.revocations_after(cursor).await?;
            let next = (store, grown, stretch.cursor, stretch.caught_up);
            Ok(Some((stretch, next)))
        })
    }
}
