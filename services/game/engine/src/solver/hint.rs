//! Hints, by degrees.

use std::sync::atomic::AtomicBool;

use super::{Deduction, SolverError, candidates, choose, deduction, greedy};
use crate::{Clue, Code, Rules};

/// How much a hint gives away, besides the number of candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintLevel {
    /// Nothing more.
    Count,
    /// One fact about the secret.
    Deduction,
    /// The guess to play.
    Guess,
}

/// What a player is told in a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The number of candidates.
    pub remaining: u32,
    /// Set at [`HintLevel::Deduction`], unless the scores prove nothing yet.
    pub deduction: Option<Deduction>,
    /// Set at [`HintLevel::Guess`], to what [`suggest`](super::suggest) chooses.
    pub guess: Option<Code>,
}

/// Gives a hint. The same position and level always get the same one.
pub fn hint(
    rules: Rules,
    clues: &[Clue],
    level: HintLevel,
    cancel: &AtomicBool,
) -> Result<Hint, SolverError> {
    let left = candidates::fitting(rules, clues, cancel)?;
    let mut hint = Hint { remaining: left.len() as u32, deduction: None, guess: None };
    match level {
        HintLevel::Count => {}
        HintLevel::Deduction => hint.deduction = deduction::deduce(rules, clues, &left, cancel)?,
        HintLevel::Guess => {
            let budget = &mut { greedy::FULL_SEARCH };
            hint.guess = Some(choose(rules, clues, &left, budget, cancel)?.guess);
        }
    }
    Ok(hint)
}
