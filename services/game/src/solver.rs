//! Runs the engine's solver away from the async threads, within bounds.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use bullscows_engine::{
    Clue, Code, Rules,
    solver::{self, Level, MoveAnalysis, SolverError, Suggestion},
};
use bullscows_rpc::Fault;
use tokio::{sync::Semaphore, task::spawn_blocking};
use uuid::Uuid;

use crate::{error::Result, lines::Lines};

const WAITING_JOBS_PER_THREAD: usize = 128;

pub(crate) struct Solver {
    threads: Arc<Semaphore>,
    places: Semaphore,
    /// One job at a time for each asker, so that nobody's backlog delays the others.
    lines: Lines,
}

impl Solver {
    pub(crate) fn new(threads: usize, patience: Duration) -> Self {
        Self {
            threads: Arc::new(Semaphore::new(threads)),
            lines: Lines::new(patience),
            places: Semaphore::new(threads * WAITING_JOBS_PER_THREAD),
        }
    }

    pub(crate) async fn suggest(
        &self,
        asker: Uuid,
        rules: Rules,
        clues: Vec<Clue>,
    ) -> Result<Suggestion> {
        self.run(asker, move |cancel| solver::suggest(rules, &clues, cancel)).await
    }

    pub(crate) async fn review(
        &self,
        asker: Uuid,
        rules: Rules,
        clues: Vec<Clue>,
    ) -> Result<Vec<MoveAnalysis>> {
        self.run(asker, move |cancel| solver::review(rules, &clues, cancel)).await
    }

    pub(crate) async fn play(
        &self,
        asker: Uuid,
        rules: Rules,
        level: Level,
        clues: Vec<Clue>,
    ) -> Result<Code> {
        self.run(asker, move |cancel| {
            solver::computer_guess(rules, level, &clues, &mut rand::rng(), cancel)
        })
        .await
    }

    /// Dropping the future tells the job to stop.
    async fn run<T: Send + 'static>(
        &self,
        asker: Uuid,
        job: impl FnOnce(&AtomicBool) -> Result<T, SolverError> + Send + 'static,
    ) -> Result<T> {
        let _turn = self.lines.wait_for(asker).await.ok_or(Fault::Overloaded)?;
        let _place = self.places.try_acquire().map_err(|_| Fault::Overloaded)?;
        let thread = Arc::clone(&self.threads).acquire_owned().await.map_err(Fault::internal)?;
        let cancel = CancelOnDrop(Arc::default());
        let cancelled = Arc::clone(&cancel.0);
        let working = spawn_blocking(move || {
            let _thread = thread;
            job(&cancelled)
        });
        Ok(working.await.map_err(Fault::internal)??)
    }
}

struct CancelOnDrop(Arc<AtomicBool>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use futures_util::{FutureExt, future::join_all};
    use tokio::sync::oneshot;

    use super::*;
    use crate::error::Error;

    #[tokio::test]
    async fn a_full_queue_refuses_work_and_an_abandoned_job_frees_its_thread() {
        let solver = Solver::new(1, Duration::from_secs(60));
        let greedy = Uuid::new_v4();
        let (started, has_started) = oneshot::channel();
        let mut endless = Box::pin(solver.run(greedy, |cancel| {
            started.send(()).unwrap();
            while !cancel.load(Ordering::Relaxed) {
                std::thread::yield_now();
            }
            Err::<(), _>(SolverError::Cancelled)
        }));
        assert!((&mut endless).now_or_never().is_none());
        has_started.await.unwrap();

        // The same asker's next job takes no place in the queue.
        let mut next = Box::pin(solver.run(greedy, |_| Ok(7)));
        assert!((&mut next).now_or_never().is_none());
        let mut waiting: Vec<_> = (1..WAITING_JOBS_PER_THREAD)
            .map(|_| Box::pin(solver.run(Uuid::new_v4(), |_| Ok(7))))
            .collect();
        assert!(
            waiting.iter_mut().all(|job| tokio::task::unconstrained(job).now_or_never().is_none())
        );
        assert!(matches!(
            solver.run(Uuid::new_v4(), |_| Ok(7)).await,
            Err(Error::Fault(Fault::Overloaded))
        ));

        drop(endless);
        assert!(join_all(waiting).await.into_iter().all(|result| matches!(result, Ok(7))));
    }
}
