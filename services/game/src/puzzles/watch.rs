//! Live results. A replica reads each watched puzzle at a steady pace, and all its watchers share
//! that read. Nothing is announced, so a guess costs the same however many are watching.

use std::{
    collections::{HashMap, hash_map::Entry},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use bullscows_rpc::Fault;
use futures_util::{Stream, StreamExt, stream};
use tokio::{
    sync::{Mutex as AsyncMutex, mpsc, oneshot, watch},
    time::sleep,
};

use super::{PuzzleView, Puzzles};
use crate::{
    error::{Error, Result},
    model::{PuzzleCode, PuzzleResult, Summary},
};

/// Enough for a class.
const RESULTS_SHOWN: i64 = 50;
/// The pause between reads grows with the audience, which is sent each change.
const SHORTEST_PAUSE: Duration = Duration::from_millis(500);
const LONGEST_PAUSE: Duration = Duration::from_secs(1);
const PAUSE_PER_WATCHER: Duration = Duration::from_millis(1);

/// A puzzle as a stranger sees it.
#[derive(PartialEq)]
pub(crate) struct Snapshot {
    pub(crate) view: PuzzleView,
    pub(crate) results: Vec<PuzzleResult>,
    pub(crate) summary: Summary,
}

pub(crate) struct Update {
    pub(crate) snapshot: Arc<Snapshot>,
    pub(crate) heartbeat: bool,
}

type Latest = watch::Sender<Arc<Snapshot>>;

pub(super) struct Watchers {
    watched: Mutex<HashMap<PuzzleCode, Latest>>,
    /// Hands each newly watched puzzle to [`Puzzles::follow_watched`].
    newly_watched: mpsc::UnboundedSender<(PuzzleCode, Latest)>,
    to_follow: AsyncMutex<mpsc::UnboundedReceiver<(PuzzleCode, Latest)>>,
}

impl Default for Watchers {
    fn default() -> Self {
        let (newly_watched, to_follow) = mpsc::unbounded_channel();
        Self { watched: Mutex::default(), newly_watched, to_follow: to_follow.into() }
    }
}

impl Watchers {
    fn lock(&self) -> MutexGuard<'_, HashMap<PuzzleCode, Latest>> {
        self.watched.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn join(&self, code: PuzzleCode) -> Option<watch::Receiver<Arc<Snapshot>>> {
        self.lock().get(&code).map(Latest::subscribe)
    }

    fn begin(&self, code: PuzzleCode, snapshot: Snapshot) -> watch::Receiver<Arc<Snapshot>> {
        match self.lock().entry(code) {
            Entry::Occupied(latest) => latest.get().subscribe(),
            Entry::Vacant(place) => {
                let (latest, receiver) = watch::channel(Arc::new(snapshot));
                let _ = self.newly_watched.send((code, place.insert(latest).clone()));
                receiver
            }
        }
    }

    /// Forgets a puzzle that nobody watches any more, and returns whether it did.
    fn forget_if_unwatched(&self, code: PuzzleCode) -> bool {
        let mut watched = self.lock();
        watched.get(&code).is_some_and(Latest::is_closed) && watched.remove(&code).is_some()
    }
}

struct Watcher {
    latest: watch::Receiver<Arc<Snapshot>>,
    token_lapsed: oneshot::Receiver<Fault>,
    heartbeat: Duration,
    has_seen_close: bool,
}

impl Watcher {
    fn update(&mut self, heartbeat: bool) -> Update {
        let latest = self.latest.borrow_and_update();
        self.has_seen_close = latest.view.puzzle.closed;
        Update { snapshot: Arc::clone(&latest), heartbeat: heartbeat && !latest.has_changed() }
    }

    async fn next_update(&mut self) -> Result<Option<Update>> {
        if self.has_seen_close {
            return Ok(None);
        }
        let heartbeat = tokio::select! {
            biased;
            fault = &mut self.token_lapsed => {
                return Err(fault.unwrap_or_else(Fault::unavailable).into());
            }
            changed = self.latest.changed() => changed.map(|()| false).or(Err(Error::PuzzleNotFound))?,
            () = sleep(self.heartbeat) => true,
        };
        Ok(Some(self.update(heartbeat)))
    }
}

impl Puzzles {
    /// The puzzle now, then after each change, until it closes or `token_lapsed` fires.
    pub(crate) async fn watch(
        &self,
        code: PuzzleCode,
        token_lapsed: oneshot::Receiver<Fault>,
    ) -> Result<impl Stream<Item = Result<Update>> + use<>> {
        let latest = match self.watchers.join(code) {
            Some(latest) => latest,
            None => self.watchers.begin(code, self.snapshot(code).await?),
        };
        let mut watcher =
            Watcher { latest, token_lapsed, heartbeat: self.heartbeat, has_seen_close: false };
        let first = watcher.update(false);
        let rest = stream::try_unfold(watcher, |mut watcher| async move {
            Ok(watcher.next_update().await?.map(|update| (update, watcher)))
        });
        Ok(stream::iter([Ok(first)]).chain(rest))
    }

    pub(crate) async fn follow_watched(self: Arc<Self>) {
        let mut to_follow = self.watchers.to_follow.lock().await;
        let watched = stream::poll_fn(|context| to_follow.poll_recv(context));
        watched.for_each_concurrent(None, |(code, latest)| self.follow(code, latest)).await;
    }

    async fn follow(&self, code: PuzzleCode, latest: Latest) {
        loop {
            let audience = u32::try_from(latest.receiver_count()).unwrap_or(u32::MAX);
            sleep((PAUSE_PER_WATCHER * audience).clamp(SHORTEST_PAUSE, LONGEST_PAUSE)).await;
            if self.watchers.forget_if_unwatched(code) {
                return;
            }
            match self.snapshot(code).await {
                Ok(snapshot) if snapshot == **latest.borrow() => {}
                Ok(snapshot) => drop(latest.send_replace(Arc::new(snapshot))),
                Err(Error::PuzzleNotFound) => return drop(self.watchers.lock().remove(&code)),
                Err(error) => error.log("cannot read a watched puzzle"),
            }
        }
    }

    /// The puzzle is read first, so that the results of a closed one are final.
    async fn snapshot(&self, code: PuzzleCode) -> Result<Snapshot> {
        Ok(Snapshot {
            view: self.view(self.find(code).await?, None).await?,
            results: self.store.results(code, Default::default(), RESULTS_SHOWN).await?,
            summary: self.store.summary(code).await?,
        })
    }
}
