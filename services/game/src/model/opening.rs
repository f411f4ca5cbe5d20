//! What a rated game or a practice game starts from.

use bullscows_engine::{Code, Rules};
use chrono::{DateTime, Utc};
use uuid::Uuid;

use super::{Board, Game, GameKey, Kind};
use crate::error::{Error, Result};

/// A player's request for a game.
pub(crate) enum Opening {
    /// With a secret of its own.
    Fresh { rules: Rules, kind: Kind },
    /// A practice game that goes back into a finished one.
    Copy { source: GameKey, moves: i32, rules: Option<Rules> },
}

impl Board {
    pub(crate) fn fresh(
        player: Uuid,
        rules: Rules,
        secret: Code,
        kind: Kind,
        now: DateTime<Utc>,
    ) -> Self {
        Self { game: Game::new(player, rules, secret, kind, now), moves: Vec::new() }
    }

    /// A practice game with this one's secret, and its first `moves` played again.
    pub(crate) fn copy(&self, moves: i32, now: DateTime<Utc>) -> Result<Self> {
        self.game.check_reviewable()?;
        let Game { key, rules, ref secret, progress, .. } = self.game;
        let max = self.moves.len() - usize::from(progress.ended_with_a_move());
        let count = usize::try_from(moves).ok().filter(|&count| count <= max);
        let mut copy = Self::fresh(key.player, rules, secret.code, Kind::Practice, now);
        copy.moves = self.moves[..count.ok_or(Error::NoSuchMove { max })?].to_vec();
        copy.game.progress.moves = moves.unsigned_abs();
        copy.start_at(now);
        Ok(copy)
    }

    /// Dates a game that has yet to be stored, with the moves that it starts with.
    pub(crate) fn start_at(&mut self, time: DateTime<Utc>) {
        self.game.create_time = time;
        for made in &mut self.moves {
            made.create_time = time;
        }
    }

    /// Whether this game can have begun as `copy` does.
    pub(crate) fn began_as(&self, copy: &Self) -> bool {
        let guesses = |board: &Self| {
            Vec::from_iter(board.moves.iter().take(copy.moves.len()).map(|made| made.guess))
        };
        self.game.secret.code == copy.game.secret.code && guesses(self) == guesses(copy)
    }
}
