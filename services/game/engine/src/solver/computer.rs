//! The computer as an opponent.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use rand::{Rng, RngExt};

use super::{SolverError, candidates, suggest};
use crate::{Clue, Code, Rules};

/// The scores that [`Level::Easy`] keeps in mind.
const EASY_MEMORY: usize = 3;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Level {
    /// Plays any new code that fits its last three scores.
    Easy,
    /// Plays any code that could be the secret.
    Medium,
    /// Plays the solver's guess.
    Best,
}

/// The computer's next guess: never one that it has made, unless that one won.
///
/// [`Level::Best`] may play a code that cannot win, to learn more. On a duel's last chance, ask
/// for [`Level::Medium`] instead.
pub fn computer_guess(
    rules: Rules,
    level: Level,
    clues: &[Clue],
    rng: &mut impl Rng,
    cancel: &AtomicBool,
) -> Result<Code, SolverError> {
    let fitting = |clues| candidates::fitting(rules, clues, cancel);
    let choices = match level {
        Level::Best => return Ok(suggest(rules, clues, cancel)?.guess),
        Level::Medium => fitting(clues)?,
        Level::Easy => {
            let candidates = fitting(clues)?;
            let played: HashSet<Code> = clues.iter().map(|clue| clue.guess).collect();
            let mut plausible = fitting(&clues[clues.len().saturating_sub(EASY_MEMORY)..])?;
            plausible.retain(|code| !played.contains(code));
            // Forgetful play among the listed secrets would never reach a word that is not listed.
            if plausible.binary_search(&candidates[0]).is_ok() { plausible } else { candidates }
        }
    };
    Ok(choices[rng.random_range(..choices.len())])
}
