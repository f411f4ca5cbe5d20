//! An in-memory lock for each player or duel. Those who wait for one get it in order of arrival.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError, Weak},
    time::Duration,
};

use tokio::{
    sync::{Mutex as AsyncMutex, OwnedMutexGuard},
    time::timeout,
};
use uuid::Uuid;

pub(super) type KeyGuard = OwnedMutexGuard<()>;

pub(super) struct KeyLocks {
    locks: Mutex<HashMap<Uuid, Weak<AsyncMutex<()>>>>,
    timeout: Duration,
}

impl KeyLocks {
    pub(super) fn new(timeout: Duration) -> Self {
        Self { locks: Mutex::default(), timeout }
    }

    /// Gives nothing if the wait is too long.
    pub(super) async fn lock(&self, id: Uuid) -> Option<KeyGuard> {
        timeout(self.timeout, self.find_or_add(id).lock_owned()).await.ok()
    }

    fn find_or_add(&self, id: Uuid) -> Arc<AsyncMutex<()>> {
        let mut locks = self.locks.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(lock) = locks.get(&id).and_then(Weak::upgrade) {
            return lock;
        }
        // Removing unused locks only when the map would grow keeps its size and the cost small.
        if locks.len() == locks.capacity() {
            locks.retain(|_, lock| lock.strong_count() > 0);
        }
        let lock = Arc::default();
        locks.insert(id, Arc::downgrade(&lock));
        lock
    }
}
