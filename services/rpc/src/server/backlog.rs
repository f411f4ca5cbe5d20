//! The memory of replies that are made and that their peers have not read yet.

use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use tokio::time::Instant;

use crate::lock;

/// The most that all of a listener's connections may leave unread.
const MAX_BYTES: usize = 64 * 1024 * 1024;
/// A connection may add to its backlog while that is less than this part of the free memory. One
/// can thus hold 16 MiB, and however many hold all they can, some is left for the others.
const SHARE_OF_FREE: usize = 3;
/// A message up to this size is always sent, so that ordinary calls work while memory is short.
const SMALL_BYTES: usize = 4096;
/// What a waiting message keeps alive besides itself: its task, and the buffers that it came from.
const OVERHEAD_BYTES: usize = 16 * 1024;

/// What all of a listener's connections have left unread.
#[derive(Default)]
pub(super) struct TotalBacklog {
    bytes: AtomicUsize,
    messages: AtomicUsize,
}

impl TotalBacklog {
    /// Whether it is time to drop the slowest readers, which comes well before any is refused.
    pub(super) fn is_memory_short(&self) -> bool {
        self.bytes.load(Relaxed) + self.messages.load(Relaxed) * OVERHEAD_BYTES > MAX_BYTES / 2
    }
}

/// What one connection has left unread.
pub(super) struct Backlog {
    total: Arc<TotalBacklog>,
    /// A proxy's connection carries the replies of many clients, so it has no limit of its own.
    is_proxy: bool,
    /// The bytes, and when there were last none.
    unread: Mutex<(usize, Instant)>,
}

/// Counts a message's bytes until it is dropped.
pub(super) struct Charge {
    backlog: Arc<Backlog>,
    bytes: usize,
}

impl Backlog {
    pub(super) fn new(total: &Arc<TotalBacklog>, is_proxy: bool) -> Arc<Self> {
        let unread = Mutex::new((0, Instant::now()));
        Arc::new(Self { total: Arc::clone(total), is_proxy, unread })
    }

    /// Counts a message, unless there is no room for it.
    pub(super) fn charge(self: &Arc<Self>, bytes: usize) -> Option<Charge> {
        let (unread, since) = &mut *lock(&self.unread);
        let free = MAX_BYTES.saturating_sub(self.total.bytes.load(Relaxed));
        let own = if self.is_proxy { 0 } else { *unread };
        if bytes > SMALL_BYTES && own * SHARE_OF_FREE >= free {
            return None;
        }
        if *unread == 0 {
            *since = Instant::now();
        }
        *unread += bytes;
        self.total.bytes.fetch_add(bytes, Relaxed);
        self.total.messages.fetch_add(1, Relaxed);
        Some(Charge { backlog: Arc::clone(self), bytes })
    }

    /// How long the peer has been behind with its reading.
    pub(super) fn age(&self) -> Duration {
        let (unread, since) = *lock(&self.unread);
        if unread == 0 { Duration::ZERO } else { since.elapsed() }
    }
}

impl Drop for Charge {
    fn drop(&mut self) {
        let Backlog { total, unread, .. } = &*self.backlog;
        lock(unread).0 -= self.bytes;
        total.bytes.fetch_sub(self.bytes, Relaxed);
        total.messages.fetch_sub(1, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MIB: usize = 1024 * 1024;

    #[test]
    fn connections_share_the_memory_and_get_it_back() {
        let total = Arc::default();
        let fill = |is_proxy| -> Vec<_> {
            let backlog = Backlog::new(&total, is_proxy);
            std::iter::from_fn(|| backlog.charge(MIB)).collect()
        };
        let first = fill(false);
        assert_eq!((first.len(), total.is_memory_short()), (16, false));
        let others = [false, false, true, false].map(fill);
        assert_eq!(others.each_ref().map(Vec::len), [12, 9, 27, 0]);
        assert!(total.is_memory_short());
        assert!(Backlog::new(&total, false).charge(SMALL_BYTES).is_some());

        drop((first, others));
        assert!(!total.is_memory_short());
        assert_eq!(fill(true).len(), 64);
    }
}
