//! One stream for all of a player's duels. It follows each as `watch` follows one, and is told of
//! new ones by the player's id.

use std::{
    collections::{BTreeMap, HashMap},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use bullscows_rpc::Fault;
use bullscows_tokens::Caller;
use futures_util::{
    FutureExt, Stream, StreamExt,
    stream::{self, FuturesUnordered},
};
use tokio::{
    sync::{mpsc, oneshot, watch},
    time::{Instant, sleep_until},
};
use uuid::Uuid;

use super::{Duels, View};
use crate::error::{Error, Result};

/// News beyond this is dropped for a stream that nobody reads. The slow poll brings it again.
const MAX_UNREAD_NEWS: usize = 32;

type Newsletters = HashMap<Uuid, Vec<mpsc::Sender<Vec<Uuid>>>>;

/// Where to send the ids of duels that a watching player may not know of.
#[derive(Default)]
pub(super) struct Players(Mutex<Newsletters>);

impl Players {
    fn lock(&self) -> MutexGuard<'_, Newsletters> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn subscribe(&self, player: Uuid) -> mpsc::Receiver<Vec<Uuid>> {
        let (sender, news) = mpsc::channel(MAX_UNREAD_NEWS);
        self.lock().entry(player).or_default().push(sender);
        news
    }

    pub(super) fn announce(&self, player: Uuid, duels: &[Uuid]) {
        for stream in self.lock().get(&player).into_iter().flatten() {
            let _ = stream.try_send(duels.to_vec());
        }
    }

    /// Forgets the streams that have ended, and lists the players who still have one.
    pub(super) fn still_watching(&self) -> Vec<Uuid> {
        let mut players = self.lock();
        players.retain(|_, streams| {
            streams.retain(|stream| !stream.is_closed());
            !streams.is_empty()
        });
        players.keys().copied().collect()
    }
}

struct Followed {
    sent_version: i32,
    latest_version: watch::Receiver<i32>,
}

struct Watcher {
    duels: Arc<Duels>,
    caller: Arc<Caller>,
    followed: BTreeMap<Uuid, Followed>,
    news: mpsc::Receiver<Vec<Uuid>>,
    token_lapsed: oneshot::Receiver<Fault>,
    /// Zero until the first heartbeat, which says that every unfinished duel has been sent.
    longest_quiet: Duration,
}

impl Watcher {
    /// The next duel that has changed, or nothing once a heartbeat is due.
    async fn next_change(&mut self) -> Result<Option<View>> {
        let heartbeat_time = Instant::now() + self.longest_quiet;
        loop {
            if let Some(fault) = (&mut self.token_lapsed).now_or_never() {
                return Err(fault.unwrap_or_else(Fault::unavailable).into());
            }
            if let Some((id, version)) = self.first_unsent() {
                // Boxed, so that an idle watcher does not carry the room for a query.
                match Box::pin(self.read(id, version)).await? {
                    Some(view) => return Ok(Some(view)),
                    None => continue,
                }
            }
            let changes = self.followed.values_mut().map(|it| it.latest_version.changed());
            let mut changes = FuturesUnordered::from_iter(changes);
            let news = tokio::select! {
                biased;
                fault = &mut self.token_lapsed => {
                    return Err(fault.unwrap_or_else(Fault::unavailable).into());
                }
                Some(Ok(())) = changes.next() => continue,
                Some(ids) = self.news.recv() => ids,
                () = sleep_until(heartbeat_time) => {
                    self.longest_quiet = self.duels.heartbeat;
                    return Ok(None);
                }
            };
            drop(changes);
            Box::pin(self.follow(news)).await?;
        }
    }

    fn first_unsent(&self) -> Option<(Uuid, i32)> {
        self.followed.iter().find_map(|(&id, duel)| {
            let latest = *duel.latest_version.borrow();
            (latest > duel.sent_version).then_some((id, latest))
        })
    }

    /// Gives nothing if there turns out to be nothing new to send.
    async fn read(&mut self, id: Uuid, version: i32) -> Result<Option<View>> {
        let duel = self.duels.store.duel_since(id, version).await?;
        let view = duel.and_then(|duel| View::of(duel, &self.caller).ok());
        let Some((view, mut followed)) = view.zip(self.followed.remove(&id)) else {
            return Ok(None);
        };
        let is_new = view.duel.version > followed.sent_version;
        if is_new {
            followed.sent_version = view.duel.version;
        } else {
            // A failover lost the version that was announced. Waiting for it again would spin.
            self.duels.watchers.rewind(id, view.duel.version);
        }
        if view.duel.ending.is_none() {
            self.followed.insert(id, followed);
        }
        Ok(is_new.then_some(view))
    }

    async fn follow(&mut self, mut ids: Vec<Uuid>) -> Result<()> {
        ids.retain(|id| !self.followed.contains_key(id));
        // Subscribing before reading leaves no gap for a change to fall into.
        for &id in &ids {
            let latest_version = self.duels.watchers.subscribe(id);
            self.followed.insert(id, Followed { sent_version: 0, latest_version });
        }
        self.duels.announce_stored_versions(&ids).await
    }
}

impl Duels {
    /// Each unfinished duel of the caller, a heartbeat, which is `None`, and then each change.
    pub(crate) async fn watch_all(
        self: Arc<Self>,
        caller: Arc<Caller>,
        token_lapsed: oneshot::Receiver<Fault>,
    ) -> Result<impl Stream<Item = Result<Option<View>>> + use<>> {
        let news = self.players.subscribe(caller.user_id);
        let unfinished = self.store.unfinished_duels(&[caller.user_id]).await?;
        let (followed, longest_quiet) = (BTreeMap::new(), Duration::ZERO);
        let mut watcher =
            Box::new(Watcher { duels: self, caller, followed, news, token_lapsed, longest_quiet });
        watcher.follow(unfinished.into_iter().flat_map(|(_, ids)| ids).collect()).await?;
        Ok(stream::try_unfold(watcher, |mut watcher| async move {
            Ok::<_, Error>(Some((watcher.next_change().await?, watcher)))
        }))
    }
}
