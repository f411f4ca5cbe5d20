//! Shared commits. A worker takes whatever is queued and writes it in one statement, so batches
//! grow with the load, and a lone write waits for nothing.

use std::{sync::Arc, time::Duration};

use bullscows_db::Db;
use bullscows_rpc::{Fault, server::Server};
use sqlx::PgConnection;
use tokio::{
    sync::{Mutex, mpsc, oneshot},
    time::timeout,
};
use tracing::{Instrument, Span};

const MAX_BATCH: usize = 256;
const MAX_QUEUED: usize = 16_384;

/// A write that many callers can make in one statement.
pub(super) trait Batched: Sized + Send + Sync + 'static {
    type Written: Send + 'static;

    const OPERATION: &'static str;
    /// With two, one batch is on its way while the other waits for its commit.
    const WORKERS: usize;

    /// Makes the writes that nothing stands in the way of, and gives `None` for the others. It
    /// must skip locked rows, so that batches can neither stall nor deadlock.
    fn write(
        conn: &mut PgConnection,
        batch: &[Self],
        patience: Patience,
    ) -> impl Future<Output = sqlx::Result<Vec<Option<Self::Written>>>> + Send;
}

/// How long a statement waits for the locks that it cannot skip, such as those of a trigger.
#[derive(Clone, Copy)]
pub(super) enum Patience {
    /// Briefly, because others share the statement.
    Shared,
    /// For as long as the operation may take.
    Alone,
}

impl Patience {
    pub(super) fn lock_timeout(self) -> &'static str {
        match self {
            Self::Shared => "50ms",
            Self::Alone => "0",
        }
    }
}

struct Job<W: Batched> {
    write: W,
    reply: oneshot::Sender<Result<Option<W::Written>, Fault>>,
    span: Span,
}

pub(super) struct Batcher<W: Batched> {
    queue: mpsc::Sender<Job<W>>,
    timeout: Duration,
}

impl<W: Batched> Clone for Batcher<W> {
    fn clone(&self) -> Self {
        Self { queue: self.queue.clone(), timeout: self.timeout }
    }
}

impl<W: Batched> Batcher<W> {
    pub(super) fn start(db: &Db, server: &Server) -> Self {
        let (queue, queued) = mpsc::channel(MAX_QUEUED);
        let queued = Arc::new(Mutex::new(queued));
        for _ in 0..W::WORKERS {
            server.spawn("batch writer", work(db.clone(), Arc::clone(&queued)));
        }
        Self { queue, timeout: db.timeout() }
    }

    /// Writes in the next batch. `None` means that nothing was written, and that the caller
    /// should find out why in a transaction of its own.
    pub(super) async fn write(&self, write: W) -> Result<Option<W::Written>, Fault> {
        let (reply, replied) = oneshot::channel();
        let span = tracing::debug_span!("shared_commit", operation = W::OPERATION);
        let job = Job { write, reply, span: span.clone() };
        self.queue.try_send(job).map_err(|_| Fault::Overloaded)?;
        match timeout(self.timeout, replied.instrument(span)).await {
            Ok(Ok(result)) => result,
            _ => Err(Fault::unavailable(format!("{}: no commit in time", W::OPERATION))),
        }
    }
}

async fn work<W: Batched>(db: Db, queued: Arc<Mutex<mpsc::Receiver<Job<W>>>>) {
    let sizes = metrics::counter!("bullscows_batched_writes_total", "operation" => W::OPERATION);
    let mut jobs = Vec::new();
    while queued.lock().await.recv_many(&mut jobs, MAX_BATCH).await > 0 {
        jobs.retain(|job| !job.reply.is_closed());
        // A span has one parent, so the query shows in the trace of the batch's first call.
        let Some(span) = jobs.first().map(|job| job.span.clone()) else { continue };
        sizes.increment(jobs.len() as u64);
        let (writes, replies): (Vec<_>, Vec<_>) =
            jobs.drain(..).map(|job| (job.write, job.reply)).unzip();
        let mut results = commit(&db, writes).instrument(span).await.map(Vec::into_iter);
        for reply in replies {
            let result = results.as_mut().map(|results| results.next().flatten());
            let _ = reply.send(result.map_err(|fault| fault.clone()));
        }
    }
}

async fn commit<W: Batched>(db: &Db, writes: Vec<W>) -> Result<Vec<Option<W::Written>>, Fault> {
    db.run(W::OPERATION, |mut conn| async move {
        match W::write(&mut conn, &writes, Patience::Shared).await {
            // One bad or blocked row rolled all of them back. Alone, only its caller will fail.
            Err(sqlx::Error::Database(error)) if blames_a_row(&*error) => Ok(Vec::new()),
            result => result,
        }
    })
    .await
}

fn blames_a_row(error: &dyn sqlx::error::DatabaseError) -> bool {
    let code = error.code().unwrap_or_default();
    // Bad data, a broken constraint, a deadlock, a lock timeout, or a trigger's refusal.
    ["22", "23", "40P01", "55P03", "P0"].iter().any(|class| code.starts_with(class))
}
