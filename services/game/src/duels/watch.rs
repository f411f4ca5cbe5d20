//! Live duels. One `LISTEN` connection serves every watcher of a replica; a watcher is only told
//! that there is a newer version, and reads it when its client is ready for it.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use bullscows_rpc::Fault;
use bullscows_tokens::Caller;
use futures_util::{Stream, StreamExt, stream};
use tokio::{
    sync::{Notify, oneshot, watch},
    time::{sleep, timeout},
};
use uuid::Uuid;

use super::{Duels, View};
use crate::{
    error::{Error, Result},
    store::Notice,
};

/// The stored versions are read this often, in case a notification was missed.
const POLL_INTERVAL: Duration = Duration::from_secs(5);
/// They are read in small parts, so that no single query holds up a move for long.
const IDS_PER_QUERY: usize = 500;

pub(crate) struct Update {
    pub(crate) view: View,
    pub(crate) heartbeat: bool,
}

/// The latest known version of each watched duel.
#[derive(Default)]
pub(super) struct Watchers(Mutex<HashMap<Uuid, watch::Sender<i32>>>);

impl Watchers {
    fn lock(&self) -> MutexGuard<'_, HashMap<Uuid, watch::Sender<i32>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn subscribe(&self, id: Uuid) -> watch::Receiver<i32> {
        self.lock().entry(id).or_default().subscribe()
    }

    fn announce(&self, id: Uuid, version: i32) {
        if let Some(latest) = self.lock().get(&id) {
            latest.send_if_modified(|known| {
                let is_newer = version > *known;
                *known = version.max(*known);
                is_newer
            });
        }
    }

    pub(super) fn rewind(&self, id: Uuid, version: i32) {
        if let Some(latest) = self.lock().get(&id) {
            latest.send_replace(version);
        }
    }

    /// Forgets the duels that nobody watches any more, and lists the rest.
    fn still_watched(&self) -> Vec<Uuid> {
        let mut watched = self.lock();
        watched.retain(|_, latest| !latest.is_closed());
        watched.keys().copied().collect()
    }
}

struct Watcher {
    duels: Arc<Duels>,
    caller: Arc<Caller>,
    view: View,
    latest_version: watch::Receiver<i32>,
    token_lapsed: oneshot::Receiver<Fault>,
}

impl Watcher {
    async fn next_update(&mut self) -> Result<Option<Update>> {
        if self.view.duel.ending.is_some() {
            return Ok(None);
        }
        let seen = self.view.duel.version;
        let announced = tokio::select! {
            biased;
            fault = &mut self.token_lapsed => {
                return Err(fault.unwrap_or_else(Fault::unavailable).into());
            }
            latest = self.latest_version.wait_for(|latest| *latest > seen) => latest.ok().map(|it| *it),
            () = sleep(self.duels.heartbeat) => None,
        };
        if let Some(version) = announced {
            // Boxed, so that an idle watcher does not carry the room for a query.
            let duel = Box::pin(self.duels.store.duel_since(self.view.duel.id, version)).await?;
            self.view = View::of(duel.ok_or(Error::DuelNotFound)?, &self.caller)?;
            // A failover lost the version that was announced. Waiting for it again would spin.
            if self.view.duel.version <= seen {
                self.duels.watchers.rewind(self.view.duel.id, self.view.duel.version);
            }
        }
        Ok(Some(Update { view: self.view.clone(), heartbeat: self.view.duel.version == seen }))
    }
}

impl Duels {
    /// The duel now, then after each change, until it ends or `token_lapsed` fires.
    pub(crate) async fn watch(
        self: Arc<Self>,
        caller: Arc<Caller>,
        id: Uuid,
        token_lapsed: oneshot::Receiver<Fault>,
    ) -> Result<impl Stream<Item = Result<Update>> + use<>> {
        // Subscribing before reading leaves no gap for a change to fall into.
        let latest_version = self.watchers.subscribe(id);
        let view = self.get(&caller, id).await?;
        let first = Update { view: view.clone(), heartbeat: false };
        let watcher = Box::new(Watcher { duels: self, caller, view, latest_version, token_lapsed });
        let rest = stream::try_unfold(watcher, |mut watcher| async move {
            Ok(watcher.next_update().await?.map(|update| (update, watcher)))
        });
        Ok(stream::iter([Ok(first)]).chain(rest))
    }

    pub(crate) async fn relay_changes(self: Arc<Self>) {
        let reconnected = Notify::new();
        let listen = self.store.listen(|notice| match notice {
            Notice::DuelChanged { id, version } => self.watchers.announce(id, version),
            Notice::NewDuel { id, player } => self.players.announce(player, &[id]),
            Notice::SeeksChanged => self.seekers.wake(),
            Notice::Reconnected => reconnected.notify_one(),
        });
        let poll = async {
            loop {
                let _ = timeout(POLL_INTERVAL, reconnected.notified()).await;
                if let Err(error) = self.announce_what_was_missed().await {
                    error.log("cannot check watched duels for changes");
                }
            }
        };
        tokio::join!(listen, poll);
    }

    async fn announce_what_was_missed(&self) -> Result<()> {
        self.announce_stored_versions(&self.watchers.still_watched()).await?;
        for players in self.players.still_watching().chunks(IDS_PER_QUERY) {
            let unfinished = self.store.unfinished_duels(players).await?;
            for (player, duels) in unfinished.iter().filter(|(_, duels)| !duels.is_empty()) {
                self.players.announce(*player, duels);
            }
        }
        Ok(())
    }

    pub(super) async fn announce_stored_versions(&self, duels: &[Uuid]) -> Result<()> {
        for ids in duels.chunks(IDS_PER_QUERY) {
            for (id, version) in self.store.duel_versions(ids).await? {
                self.watchers.announce(id, version);
            }
        }
        Ok(())
    }
}
