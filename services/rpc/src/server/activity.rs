//! Telling a connection that the server works for from one that only takes up room.

use std::{
    pin::Pin,
    sync::{Arc, Mutex, PoisonError, Weak},
    task::{Context, Poll},
    time::Duration,
};

use bytes::Bytes;
use http_body::{Frame, SizeHint};
use tokio::time::{Instant, interval};
use tonic::{Status, body::Body};

/// Tells how long a connection has awaited nothing from the server. Half-sent headers count as
/// idling, and so do replies that the peer does not take.
pub(super) struct Activity(Arc<Mutex<Instant>>);

/// Keeps a connection from idling.
pub(super) struct Busy(Arc<Mutex<Instant>>);

impl Activity {
    pub(super) fn new() -> Self {
        Self(Arc::new(Mutex::new(Instant::now())))
    }

    pub(super) fn begin_request(&self) -> Busy {
        Busy(Arc::clone(&self.0))
    }

    pub(super) fn idle_time(&self) -> Duration {
        if Arc::strong_count(&self.0) > 1 {
            return Duration::ZERO;
        }
        self.0.lock().unwrap_or_else(PoisonError::into_inner).elapsed()
    }

    pub(super) async fn idle_for(&self, duration: Duration) {
        let mut checks = interval(duration / 4);
        while self.idle_time() < duration {
            checks.tick().await;
        }
    }
}

impl Busy {
    /// From now on, the request counts only while its reply is waiting for the server.
    pub(super) fn reply(self, body: Body) -> Reply {
        Reply { body, activity: Arc::downgrade(&self.0), busy: None }
    }
}

impl Drop for Busy {
    fn drop(&mut self) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Instant::now();
    }
}

pub(super) struct Reply {
    body: Body,
    activity: Weak<Mutex<Instant>>,
    busy: Option<Busy>,
}

impl http_body::Body for Reply {
    type Data = Bytes;
    type Error = Status;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, Status>>> {
        let busy = self.busy.take().or_else(|| self.activity.upgrade().map(Busy));
        let frame = Pin::new(&mut self.body).poll_frame(context);
        self.busy = busy.filter(|_| frame.is_pending());
        frame
    }

    fn is_end_stream(&self) -> bool {
        self.body.is_end_stream()
    }

    fn size_hint(&self) -> SizeHint {
        self.body.size_hint()
    }
}
