//! How a solo game goes on and ends, and what it then adds to its player's totals.

use crate::{code::Score, rules::Rules};

/// The wins that a player needs under a set of rules to appear on its leaderboard.
pub const WINS_TO_BE_RANKED: u32 = 10;

/// How far a game has come. An event that fails changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The different guesses made.
    pub moves: u32,
    /// The positions in which the player asked for a hint.
    pub hints: u32,
    /// The value of `moves` at the latest hint.
    pub hinted_at: Option<u32>,
    /// How the game ended, if it has.
    pub outcome: Option<Outcome>,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The player found the secret.
    Won,
    /// The player ran out of moves.
    Lost,
    /// The player gave up.
    GivenUp,
    /// The player started another game, or the game's puzzle ended it.
    Abandoned,
}

/// What a finished game adds to its player's totals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    /// Whether it adds a win.
    pub won: bool,
    /// The moves that it adds, with one more for each hint.
    pub cost: u32,
}

/// The game has already ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("This game is over.")]
pub struct GameOver;

impl Progress {
    /// Counts a new guess that got `score`. A hit on the last move wins.
    pub fn guess(&mut self, rules: Rules, score: Score) -> Result<(), GameOver> {
        self.check_in_play()?;
        self.moves += 1;
        if rules.is_win(score) {
            self.outcome = Some(Outcome::Won);
        } else if self.moves >= rules.move_limit() {
            self.outcome = Some(Outcome::Lost);
        }
        Ok(())
    }

    /// Counts a hint. Asking again before the next move is free.
    pub fn hint(&mut self) -> Result<(), GameOver> {
        self.check_in_play()?;
        if self.hinted_at.replace(self.moves) != Some(self.moves) {
            self.hints += 1;
        }
        Ok(())
    }

    /// Gives the game up. Doing so twice is no error, so that the request can be repeated.
    pub fn give_up(&mut self) -> Result<(), GameOver> {
        let outcome = *self.outcome.get_or_insert(Outcome::GivenUp);
        if outcome == Outcome::GivenUp { Ok(()) } else { Err(GameOver) }
    }

    /// Ends the game to make way for another, or because its puzzle says so.
    pub fn abandon(&mut self) -> Result<(), GameOver> {
        self.check_in_play()?;
        self.outcome = Some(Outcome::Abandoned);
        Ok(())
    }

    /// What the game adds to the totals, once it has ended. Quitting costs the moves made.
    pub fn tally(self) -> Option<Tally> {
        Some(Tally { won: self.outcome? == Outcome::Won, cost: self.moves + self.hints })
    }

    /// Whether the last move ended the game, by winning it or by reaching the limit.
    pub fn ended_with_a_move(self) -> bool {
        matches!(self.outcome, Some(Outcome::Won | Outcome::Lost))
    }

    /// Fails if the game has ended.
    pub fn check_in_play(self) -> Result<(), GameOver> {
        if self.outcome.is_none() { Ok(()) } else { Err(GameOver) }
    }
}
