//! Decides which call gets a solver thread next.
//!
//! A call's rank is the time that its asker has used lately, plus the estimates of this call and
//! of the asker's other calls in the queue. The lowest rank goes first. So a cheap call overtakes
//! a costly one, and an asker who sends many calls delays only their own.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use bullscows_rpc::Fault;
use tokio::{
    sync::oneshot,
    time::{Instant, timeout_at},
};
use uuid::Uuid;

/// The time that an asker has used counts half as much after this long.
const HALF_LIFE: Duration = Duration::from_secs(10);

/// A call's rank, and its number in order of arrival, which breaks ties.
type Position = (Duration, u64);

pub(super) struct Queue {
    threads: usize,
    max_wait: Duration,
    state: Mutex<State>,
}

struct State {
    /// Every call that holds a ticket, with its asker and its estimate.
    calls: BTreeMap<Position, (Uuid, Duration)>,
    waiting: BTreeMap<Position, oneshot::Sender<()>>,
    running: HashSet<Position>,
    arrivals: u64,
    time_used: HashMap<Uuid, Duration>,
    last_halved: Instant,
}

impl Queue {
    pub(super) fn new(threads: usize, max_wait: Duration) -> Arc<Self> {
        let state = State {
            calls: BTreeMap::new(),
            waiting: BTreeMap::new(),
            running: HashSet::new(),
            arrivals: 0,
            time_used: HashMap::new(),
            last_halved: Instant::now(),
        };
        Arc::new(Self { threads, max_wait, state: Mutex::new(state) })
    }

    /// Takes in a call that should take about `estimate`, with `handicap` added to its rank.
    ///
    /// A call is refused at once if the calls ahead of it would fill half of the longest wait.
    /// That goes for this one, and for waiting calls that it overtakes. The other half of the wait
    /// is for estimates that were too low.
    pub(super) fn join(
        self: &Arc<Self>,
        asker: Uuid,
        estimate: Duration,
        handicap: Duration,
    ) -> Result<Arc<Ticket>, Fault> {
        let mut state = self.lock();
        state.forget_old_use();
        let used = state.time_used.get(&asker).copied().unwrap_or_default();
        let own_calls = state.calls.values().filter(|(other, _)| *other == asker);
        let queued: Duration = own_calls.map(|(_, estimate)| estimate).sum();
        state.arrivals += 1;
        let position = (used + queued + estimate + handicap, state.arrivals);

        state.calls.insert(position, (asker, estimate));
        if let Some(first_refused) = state.first_beyond(self.max_wait / 2 * self.threads as u32) {
            // Dropping a waiting call's sender tells it that it is refused.
            state.waiting.split_off(&first_refused);
            if position >= first_refused {
                state.calls.remove(&position);
                return Err(Fault::Overloaded);
            }
        }
        let deadline = Instant::now() + self.max_wait;
        Ok(Arc::new(Ticket { queue: Arc::clone(self), asker, position, deadline }))
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn hand_out_threads(&self, state: &mut State) {
        while state.running.len() < self.threads
            && let Some((position, go)) = state.waiting.pop_first()
        {
            state.running.insert(position);
            // If the caller has just left, dropping its ticket frees the thread again.
            let _ = go.send(());
        }
    }
}

impl State {
    /// The first call that has more than `limit` of estimated work ahead of it.
    fn first_beyond(&self, limit: Duration) -> Option<Position> {
        let mut ahead = Duration::ZERO;
        self.calls.iter().find_map(|(&position, &(_, estimate))| {
            let is_beyond = ahead > limit;
            ahead += estimate;
            is_beyond.then_some(position)
        })
    }

    fn forget_old_use(&mut self) {
        let half_lives = self.last_halved.elapsed().div_duration_f64(HALF_LIFE);
        if half_lives >= 1.0 {
            self.last_halved = Instant::now();
            self.time_used.retain(|_, used| {
                *used = used.mul_f64(0.5_f64.powf(half_lives));
                *used >= Duration::from_millis(1)
            });
        }
    }
}

/// A call's place in the queue. Dropping it leaves the queue, and frees the call's thread.
pub(super) struct Ticket {
    queue: Arc<Queue>,
    asker: Uuid,
    position: Position,
    deadline: Instant,
}

impl Ticket {
    /// Waits until the call may use a thread. A call that has one lets lower ranks go first.
    pub(super) async fn wait_for_thread(&self) -> Result<(), Fault> {
        let (go, may_go) = oneshot::channel();
        {
            let mut state = self.queue.lock();
            state.running.remove(&self.position);
            state.waiting.insert(self.position, go);
            self.queue.hand_out_threads(&mut state);
        }
        timeout_at(self.deadline, may_go).await.ok().and_then(Result::ok).ok_or(Fault::Overloaded)
    }

    /// Counts `time` on a thread against the asker's later calls.
    pub(super) fn charge(&self, time: Duration) {
        *self.queue.lock().time_used.entry(self.asker).or_default() += time;
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut state = self.queue.lock();
        state.calls.remove(&self.position);
        state.waiting.remove(&self.position);
        state.running.remove(&self.position);
        self.queue.hand_out_threads(&mut state);
    }
}

#[cfg(test)]
mod tests {
    use futures_util::{FutureExt, StreamExt, stream::FuturesUnordered};

    use super::*;

    const MAX_WAIT: Duration = Duration::from_secs(600);

    fn join(queue: &Arc<Queue>, asker: u128, seconds: u64) -> Result<Arc<Ticket>, Fault> {
        queue.join(Uuid::from_u128(asker), Duration::from_secs(seconds), Duration::ZERO)
    }

    /// The order in which one thread serves these calls, each an asker and an estimate.
    async fn order(queue: &Arc<Queue>, calls: &[(u128, u64)]) -> Vec<usize> {
        let busy = join(queue, 0, 0).unwrap();
        busy.wait_for_thread().await.unwrap();
        let tickets = calls.iter().map(|&(asker, seconds)| join(queue, asker, seconds).unwrap());
        let served: FuturesUnordered<_> = (tickets.enumerate())
            .map(async |(index, ticket)| ticket.wait_for_thread().await.map(|()| index).unwrap())
            .collect();
        let free_the_thread = async {
            while queue.lock().waiting.len() < calls.len() {
                tokio::task::yield_now().await;
            }
            drop(busy);
        };
        tokio::join!(served.collect(), free_the_thread).0
    }

    #[tokio::test]
    async fn cheap_calls_go_first_and_a_backlog_delays_only_its_asker() {
        let queue = Queue::new(1, MAX_WAIT);
        let calls = [(1, 2), (1, 2), (1, 2), (2, 5), (3, 2), (4, 1)];
        assert_eq!(order(&queue, &calls).await, [5, 0, 4, 1, 3, 2]);
    }

    #[tokio::test]
    async fn time_used_counts_against_an_asker_until_it_fades() {
        let queue = Queue::new(1, MAX_WAIT);
        join(&queue, 1, 0).unwrap().charge(Duration::from_secs(6));
        assert_eq!(order(&queue, &[(1, 1), (2, 3)]).await, [1, 0]);
        queue.lock().last_halved -= 2 * HALF_LIFE;
        assert_eq!(order(&queue, &[(1, 1), (2, 3)]).await, [0, 1]);
    }

    #[tokio::test]
    async fn a_call_with_too_much_ahead_of_it_is_refused_at_once_and_a_cheap_one_is_not() {
        let queue = Queue::new(2, MAX_WAIT);
        let tickets: Vec<_> = (1..=12).map(|asker| join(&queue, asker, 100)).collect();
        assert!(tickets[..7].iter().all(Result::is_ok));
        assert!(tickets[7..].iter().all(|ticket| matches!(ticket, Err(Fault::Overloaded))));
        assert!(join(&queue, 13, 1).is_ok());
        drop(tickets);
        assert!(join(&queue, 12, 100).is_ok());
    }

    #[tokio::test]
    async fn a_waiting_call_is_refused_as_soon_as_too_many_overtake_it() {
        let queue = Queue::new(1, MAX_WAIT);
        let [busy, costly] =
            [(1, 100), (2, 200)].map(|(asker, time)| join(&queue, asker, time).unwrap());
        busy.wait_for_thread().await.unwrap();
        let mut waiting = Box::pin(costly.wait_for_thread());
        let mut cheaper = Vec::new();
        for asker in 3..=5 {
            assert!((&mut waiting).now_or_never().is_none());
            cheaper.push(join(&queue, asker, 100).unwrap());
        }
        assert!(matches!(waiting.now_or_never(), Some(Err(Fault::Overloaded))));
    }

    #[tokio::test]
    async fn a_call_that_gets_no_thread_in_time_is_refused() {
        let queue = Queue::new(1, Duration::from_millis(1));
        let [busy, late] = [1, 2].map(|asker| join(&queue, asker, 0).unwrap());
        busy.wait_for_thread().await.unwrap();
        assert!(matches!(late.wait_for_thread().await, Err(Fault::Overloaded)));
    }
}
