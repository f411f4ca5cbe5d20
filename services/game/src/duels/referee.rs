//! What happens in duels with nobody connected. All of it is found in the database, so any
//! replica can do it, and a crash loses nothing.

use std::{sync::Arc, time::Duration};

use bullscows_engine::{duel::Seat, solver::Level};
use futures_util::{StreamExt, stream};
use tokio::time::{sleep, timeout};
use uuid::Uuid;

use super::{Duel, Duels};
use crate::{
    error::{Error, Result},
    moves::clues,
};

const POLL_INTERVAL: Duration = Duration::from_secs(1);
const DUELS_PER_POLL: i64 = 500;
const DUELS_AT_ONCE: usize = 2;

impl Duels {
    pub(super) async fn enforce_deadlines(self: Arc<Self>) {
        loop {
            let overdue = self.store.overdue_duels(DUELS_PER_POLL).await;
            for_each(overdue, "cannot end an overdue duel yet", |id| self.settle(id)).await;
            sleep(POLL_INTERVAL).await;
        }
    }

    pub(super) async fn play_for_the_computer(self: Arc<Self>) {
        loop {
            let due = self.store.duels_awaiting_computer(DUELS_PER_POLL).await;
            for_each(due, "the computer cannot move yet", |id| self.move_computer(id)).await;
            let _ = timeout(POLL_INTERVAL, self.computer_is_due.notified()).await;
        }
    }

    async fn move_computer(&self, id: Uuid) -> Result<()> {
        let Some(seen) = self.store.duel(id).await? else { return Ok(()) };
        let (Some(level), Some(own)) = (seen.computer_to_move(), &seen.guest) else {
            return Ok(());
        };
        // The solver's guess may be one that only informs, and on the last chance that cannot draw.
        let is_last_chance = matches!(seen.turn(), Some((_, true)));
        let level = if is_last_chance && level == Level::Best { Level::Medium } else { level };
        // The duel is not locked during the thinking, so another replica may move first.
        let rules = seen.terms.rules;
        let guess = match self.solver.play(id, rules, level, clues(&own.moves)).await {
            // The secret has left its word list since the duel began.
            Err(Error::InconsistentClues { .. }) => rules.random_secret(&mut rand::rng()),
            guess => guess?,
        };
        let play = |duel: &mut Duel, now| {
            if duel.version == seen.version {
                duel.guess(Seat::Guest, guess, now)?;
            }
            Ok(())
        };
        self.store.update_duel(id, play).await?;
        // The same player may have other duels waiting.
        self.computer_is_due.notify_one();
        Ok(())
    }
}

/// Works through `ids`. What fails is logged, and found again by the next poll.
async fn for_each<T, Work: Future<Output = Result<T>>>(
    ids: Result<Vec<Uuid>, bullscows_rpc::Fault>,
    what_failed: &str,
    work: impl Fn(Uuid) -> Work,
) {
    let ids = match ids {
        Ok(ids) => ids,
        Err(fault) => return tracing::warn!(cause = fault.cause(), "{what_failed}"),
    };
    let mut results = stream::iter(ids).map(work).buffer_unordered(DUELS_AT_ONCE);
    while let Some(result) = results.next().await {
        if let Err(error) = result {
            error.log(what_failed);
        }
    }
}
