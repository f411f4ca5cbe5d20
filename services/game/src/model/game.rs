//! A solo game, and the events that change it. An event that fails changes nothing.

use bullscows_engine::{
    Code, Rules,
    solo::{GameOver, Progress},
};
use chrono::{DateTime, NaiveDate, Utc};
use uuid::Uuid;

use super::{Move, Played, Secret};
use crate::error::Result;

/// A game is always named with its player, so no lookup can reach somebody else's.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct GameKey {
    pub(crate) player: Uuid,
    pub(crate) id: Uuid,
}

#[derive(Clone)]
pub(crate) struct Game {
    pub(crate) key: GameKey,
    pub(crate) rules: Rules,
    pub(crate) secret: Secret,
    pub(crate) daily_date: Option<NaiveDate>,
    pub(crate) progress: Progress,
    pub(crate) create_time: DateTime<Utc>,
    pub(crate) end_time: Option<DateTime<Utc>>,
}

/// A game with all its moves.
#[derive(Clone)]
pub(crate) struct Board {
    pub(crate) game: Game,
    pub(crate) moves: Vec<Move>,
}

impl Game {
    pub(crate) fn new(
        player: Uuid,
        rules: Rules,
        secret: Code,
        daily_date: Option<NaiveDate>,
        now: DateTime<Utc>,
    ) -> Self {
        Self {
            // Ids that grow with time keep a player's recent games together in the indexes.
            key: GameKey { player, id: Uuid::now_v7() },
            rules,
            secret: Secret::salted(secret),
            daily_date,
            progress: Progress::default(),
            create_time: now,
            end_time: None,
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.progress.outcome.is_some()
    }
}

impl Board {
    /// Scores a guess, or gives the move that made it before.
    pub(crate) fn guess(&mut self, guess: Code, now: DateTime<Utc>) -> Result<Played> {
        if let Some(&made) = self.moves.iter().find(|made| made.guess == guess) {
            return Ok(Played { made, repeated: true });
        }
        let (rules, score) = (self.game.rules, self.game.secret.code.score(guess));
        let create_time = self.apply(now, |progress| progress.guess(rules, score))?;
        let number = self.game.progress.moves.cast_signed();
        let made = Move { number, guess, score, create_time };
        self.moves.push(made);
        Ok(Played { made, repeated: false })
    }

    /// Every event passes through here, so this is the one place where a game ends. It gives the
    /// event's time, which follows the game's earlier times even if a replica's clock is behind.
    pub(crate) fn apply(
        &mut self,
        now: DateTime<Utc>,
        event: impl FnOnce(&mut Progress) -> Result<(), GameOver>,
    ) -> Result<DateTime<Utc>> {
        let time = now.max(self.moves.last().map_or(self.game.create_time, |it| it.create_time));
        event(&mut self.game.progress)?;
        if self.game.is_over() {
            self.game.end_time.get_or_insert(time);
        }
        Ok(time)
    }
}
