//! The computer's moves. Its turns are found in the database, so any replica can take them, and a
//! crash loses none.

use std::{sync::Arc, time::Duration};

use bullscows_engine::{duel::Seat, solver::Level};
use chrono::TimeDelta;
use futures_util::future::join_all;
use tokio::time::timeout;
use uuid::Uuid;

use super::Duels;
use crate::{
    error::{Error, Result},
    model::{Duel, clues},
};

const POLL_INTERVAL: Duration = Duration::from_secs(1);
/// Few, so that other replicas find some left.
const TURNS_AT_ONCE: i64 = 4;
/// After this long, another replica may take over a turn that was claimed and not played.
const CLAIM_LEASE: TimeDelta = TimeDelta::seconds(2);

impl Duels {
    pub(super) fn prompt_computer(&self, duel: &Duel) {
        if duel.computer_to_move().is_some() {
            self.computer_is_due.notify_one();
        }
    }

    pub(crate) async fn play_for_the_computer(self: Arc<Self>) {
        loop {
            if let Err(error) = self.play_due_turns().await {
                error.log("the computer cannot move yet");
            }
            let _ = timeout(POLL_INTERVAL, self.computer_is_due.notified()).await;
        }
    }

    async fn play_due_turns(&self) -> Result<()> {
        let claimed = self.store.claim_computer_turns(CLAIM_LEASE, TURNS_AT_ONCE).await?;
        if !claimed.is_empty() {
            // There may be more.
            self.computer_is_due.notify_one();
        }
        join_all(claimed.into_iter().map(|id| self.move_computer(id))).await.into_iter().collect()
    }

    async fn move_computer(&self, id: Uuid) -> Result<()> {
        let Some(seen) = self.store.duel(id).await? else { return Ok(()) };
        let Some(level) = seen.computer_to_move() else { return Ok(()) };
        // The best level may play a guess that cannot be the secret, which wastes a last chance.
        let is_last_chance = matches!(seen.turn(), Some((_, true)));
        let level = if is_last_chance && level == Level::Best { Level::Medium } else { level };
        let (rules, clues) = (seen.terms.rules, clues(seen.moves_of(Seat::Joiner)));
        let guess = match self.solver.play(id, rules, level, clues).await {
            // The secret has left the word lists since the duel began.
            Err(Error::InconsistentClues { .. }) => rules.random_secret(&mut rand::rng()),
            guess => guess?,
        };
        // The duel was not locked during the thinking, so it may have moved on.
        let play = |duel: &mut Duel, clock| {
            let is_unchanged = duel.version == seen.version;
            is_unchanged.then(|| duel.guess(Seat::Joiner, guess, clock)).transpose()
        };
        self.apply(id, play).await.map(drop)
    }
}
