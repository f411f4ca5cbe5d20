//! Shared commits. A worker takes whatever is queued and writes it in one statement, so batches
//! grow with the load, and a lone write waits for nothing. Each shard has a queue and a worker.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use bullscows_db::Db;
use bullscows_rpc::{Fault, server::Server};
use futures_util::{StreamExt, stream::poll_fn};
use sqlx::PgConnection;
use tokio::{
    sync::{mpsc, oneshot},
    time::{Instant, sleep, timeout},
};
use tracing::{Instrument, Span};
use uuid::Uuid;

use super::{
    locks::KeyGuard,
    shards::{NOT_SHARDED, Shard, Shards},
};

const MAX_BATCH: usize = 256;
const MAX_QUEUED: usize = 16_384;
/// A commit that took longer than this was held up, which is no measure of its cost.
const MAX_REST: Duration = Duration::from_millis(20);

/// A write that many callers can make in one statement.
pub(super) trait Batched: Sized + Send + Sync + 'static {
    type Written: Send + 'static;

    const OPERATION: &'static str;

    /// The player whose shard it goes to, unless its table is not sharded.
    fn player(&self) -> Option<Uuid>;

    /// Makes the writes that nothing stands in the way of, and gives `None` for the others. No two
    /// of them are for the same player or duel.
    fn write(
        conn: &mut PgConnection,
        batch: &[Self],
        lock_wait: LockWait,
    ) -> impl Future<Output = sqlx::Result<Vec<Option<Self::Written>>>> + Send;

    /// Makes one write in a transaction that holds the locks which it needs, so it must succeed.
    async fn write_locked(self, tx: &mut PgConnection) -> sqlx::Result<Self::Written> {
        let mut written = Self::write(tx, &[self], LockWait::Unlimited).await?;
        written.pop().flatten().ok_or(sqlx::Error::RowNotFound)
    }
}

/// How long a statement waits for a row that somebody else has locked.
#[derive(Clone, Copy)]
pub(super) enum LockWait {
    /// Other callers share the statement, and must not be held up.
    Brief,
    /// As long as the operation may take.
    Unlimited,
}

impl LockWait {
    pub(super) fn lock_timeout(self) -> &'static str {
        match self {
            Self::Brief => "50ms",
            Self::Unlimited => "0",
        }
    }
}

type Answer<W> = Result<(Option<<W as Batched>::Written>, KeyGuard), Fault>;

struct Job<W: Batched> {
    write: W,
    /// Held until the commit, even if the caller has gone.
    guard: KeyGuard,
    reply: oneshot::Sender<Answer<W>>,
    span: Span,
}

pub(super) struct Batcher<W: Batched> {
    shards: Arc<Shards>,
    queues: Mutex<HashMap<Shard, mpsc::Sender<Job<W>>>>,
    /// Takes each new queue to the task that runs the workers.
    opened: mpsc::UnboundedSender<(Shard, mpsc::Receiver<Job<W>>)>,
    timeout: Duration,
}

impl<W: Batched> Batcher<W> {
    pub(super) fn start(db: &Db, shards: &Arc<Shards>, server: &Server) -> Arc<Self> {
        let (opened, mut queues) = mpsc::unbounded_channel();
        let (db, timeout) = (db.clone(), db.timeout());
        let workers = poll_fn(move |context| queues.poll_recv(context))
            .for_each_concurrent(None, move |(shard, queued)| work(db.clone(), shard, queued));
        server.spawn(W::OPERATION, workers);
        Arc::new(Self { shards: Arc::clone(shards), queues: Mutex::default(), opened, timeout })
    }

    fn enqueue(&self, shard: Shard, job: Job<W>) -> Result<(), Fault> {
        let mut queues = self.queues.lock().unwrap_or_else(PoisonError::into_inner);
        let queue = queues.entry(shard).or_insert_with(|| {
            let (queue, queued) = mpsc::channel(MAX_QUEUED);
            let _ = self.opened.send((shard, queued));
            queue
        });
        queue.try_send(job).map_err(|_| Fault::Overloaded)
    }

    /// Writes in the next batch, and gives `guard` back. `None` means that nothing was written,
    /// and that the caller should find out why in a transaction of its own.
    pub(super) async fn write(&self, write: W, guard: KeyGuard) -> Answer<W> {
        let shard = match write.player() {
            Some(player) => self.shards.of(player).await?,
            None => NOT_SHARDED,
        };
        let (reply, replied) = oneshot::channel();
        let span = tracing::debug_span!("shared_commit", operation = W::OPERATION);
        let job = Job { write, guard, reply, span: span.clone() };
        self.enqueue(shard, job)?;
        match timeout(self.timeout, replied.instrument(span)).await {
            Ok(Ok(result)) => result,
            _ => Err(Fault::unavailable(format!("{}: no commit in time", W::OPERATION))),
        }
    }
}

async fn work<W: Batched>(db: Db, shard: Shard, mut queued: mpsc::Receiver<Job<W>>) {
    let sizes = metrics::counter!("bullscows_batched_writes_total", "operation" => W::OPERATION);
    let mut jobs = Vec::new();
    while queued.recv_many(&mut jobs, MAX_BATCH).await > 0 {
        jobs.retain(|job| !job.reply.is_closed());
        // A span has one parent, so the query shows in the trace of the batch's first call.
        let Some(span) = jobs.first().map(|job| job.span.clone()) else { continue };
        sizes.increment(jobs.len() as u64);
        let (started, size) = (Instant::now(), jobs.len());
        let (writes, callers): (Vec<_>, Vec<_>) =
            jobs.drain(..).map(|job| (job.write, (job.reply, job.guard))).unzip();
        let mut results = commit(&db, writes).instrument(span).await.map(Vec::into_iter);
        for (reply, guard) in callers {
            let result = results.as_mut().map(|results| (results.next().flatten(), guard));
            let _ = reply.send(result.map_err(|fault| fault.clone()));
        }
        // Citus plans each statement anew, so much of a batch's cost does not depend on its size.
        // Resting as long as the commit took lets the next one gather more writes.
        if shard != NOT_SHARDED && size > 1 && queued.len() < MAX_BATCH {
            sleep(started.elapsed().min(MAX_REST)).await;
        }
    }
}

async fn commit<W: Batched>(db: &Db, writes: Vec<W>) -> Result<Vec<Option<W::Written>>, Fault> {
    let is_sharded = writes.iter().any(|write| write.player().is_some());
    db.run(W::OPERATION, |mut conn| async move {
        match W::write(&mut conn, &writes, LockWait::Brief).await {
            // One bad or blocked row rolled all of them back. Alone, only its caller will fail.
            Err(sqlx::Error::Database(error)) if blames_a_row(&*error, is_sharded) => {
                Ok(Vec::new())
            }
            result => result,
        }
    })
    .await
}

fn blames_a_row(error: &dyn sqlx::error::DatabaseError, is_sharded: bool) -> bool {
    let code = error.code().unwrap_or_default();
    // Bad data, a broken constraint, a deadlock, a lock timeout, or a batch across shards, which
    // is made until this replica learns that they have changed.
    ["22", "23", "40P01", "55P03", "0A000"].iter().any(|class| code.starts_with(class))
        // A Citus worker is down. If the write was for that worker, it may have been committed.
        || code == "08006" && !is_sharded
}
