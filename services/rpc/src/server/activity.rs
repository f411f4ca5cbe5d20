//! What a connection is waiting for: the server, the peer, or nothing.

use std::{
    future::poll_fn,
    sync::{Arc, Mutex},
    task::Poll,
    time::Duration,
};

use tokio::time::{Instant, interval, sleep};

use crate::lock;

/// How often [`overdue`] looks at a limit that may have changed.
const RECHECK_INTERVAL: Duration = Duration::from_millis(500);

/// The requests of one connection.
#[derive(Clone)]
pub(super) struct Activity(Arc<Mutex<State>>);

struct State {
    /// The requests that have begun, and whose replies have not ended.
    open: usize,
    /// Those of them that wait for the server, and not for the peer to read.
    busy: usize,
    last_busy: Instant,
}

impl Activity {
    pub(super) fn new() -> Self {
        Self(Arc::new(Mutex::new(State { open: 0, busy: 0, last_busy: Instant::now() })))
    }

    pub(super) fn begin_request(&self) -> OpenRequest {
        let mut state = lock(&self.0);
        state.open += 1;
        state.busy += 1;
        OpenRequest { activity: self.clone(), is_busy: true }
    }

    pub(super) fn has_open_requests(&self) -> bool {
        lock(&self.0).open > 0
    }

    /// How long the server has had nothing to do. Replies that the peer does not read count as
    /// idling.
    pub(super) fn idle_time(&self) -> Duration {
        let state = lock(&self.0);
        if state.busy > 0 { Duration::ZERO } else { state.last_busy.elapsed() }
    }

    pub(super) async fn idle_for(&self, duration: Duration) {
        let mut checks = interval(duration / 4);
        while self.idle_time() < duration {
            checks.tick().await;
        }
    }
}

/// Counts a request until it is dropped.
pub(super) struct OpenRequest {
    activity: Activity,
    is_busy: bool,
}

impl OpenRequest {
    /// Says whether the request is waiting for the server.
    pub(super) fn set_busy(&mut self, is_busy: bool) {
        let mut state = lock(&self.activity.0);
        state.busy = state.busy + usize::from(is_busy) - usize::from(self.is_busy);
        state.last_busy = Instant::now();
        self.is_busy = is_busy;
    }
}

impl Drop for OpenRequest {
    fn drop(&mut self) {
        self.set_busy(false);
        lock(&self.activity.0).open -= 1;
    }
}

/// Ends once a wait has lasted longer than `limit`. It sets no timer while there is no wait, and
/// nothing wakes it when one begins: poll it after the future that begins the waits, in one task.
pub(super) async fn overdue(
    waiting_since: impl Fn() -> Option<Instant>,
    limit: impl Fn() -> Duration,
) {
    loop {
        let since = poll_fn(|_| waiting_since().map_or(Poll::Pending, Poll::Ready)).await;
        let Some(left) = limit().checked_sub(since.elapsed()) else { return };
        sleep(left.min(RECHECK_INTERVAL)).await;
    }
}
