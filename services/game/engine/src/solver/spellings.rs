//! Finding the strings of letters that fit some clues, for a language that takes any as a guess.
//!
//! There are 24 million strings of five Bulgarian letters, too many to list and then filter. So
//! each is built a letter at a time, from the letters that the clues still allow.

use std::sync::atomic::AtomicBool;

use super::{SolverError, check, space};
use crate::{Clue, Code, Rules};

/// The search stops at this many strings, which bounds its time and memory.
const MAX_SPELLINGS: usize = 50_000;

/// The first [`MAX_SPELLINGS`] strings that fit `clues`, in order. There is at least one.
pub(super) fn fitting(
    rules: Rules,
    clues: &[Clue],
    cancel: &AtomicBool,
) -> Result<Vec<Code>, SolverError> {
    let search = |clues, limit| {
        let unplayed = !space::played_symbols(clues);
        let mut search = Search { rules, clues, unplayed, limit, cancel, found: Vec::new() };
        search.extend(&mut Vec::new()).map(|()| search.found)
    };
    let found = search(clues, MAX_SPELLINGS)?;
    if !found.is_empty() {
        return Ok(found);
    }
    // Bisection finds the first clue after which nothing fits.
    let (mut consistent, mut inconsistent) = (0, clues.len());
    while consistent + 1 < inconsistent {
        let middle = consistent.midpoint(inconsistent);
        if search(&clues[..middle], 1)?.is_empty() {
            inconsistent = middle;
        } else {
            consistent = middle;
        }
    }
    Err(SolverError::Inconsistent { clue: inconsistent })
}

struct Search<'a> {
    rules: Rules,
    clues: &'a [Clue],
    /// The letters that are in no clue, one bit each.
    unplayed: u32,
    limit: usize,
    cancel: &'a AtomicBool,
    found: Vec<Code>,
}

impl Search<'_> {
    /// Adds the strings that begin with `start` and fit the clues.
    fn extend(&mut self, start: &mut Vec<u8>) -> Result<(), SolverError> {
        if start.len() == self.rules.length() {
            self.found.push(Code::new(self.rules.script(), start));
            return Ok(());
        }
        check(self.cancel)?;
        let mut open = self.rules.symbol_set();
        if !self.rules.allows_repeats() {
            open = start.iter().fold(open, |open, letter| open & !(1 << letter));
        }
        for clue in self.clues {
            open &= next_letters(clue, start);
            if open == 0 {
                break;
            }
        }
        while open != 0 && self.found.len() < self.limit {
            let letter = open.trailing_zeros();
            open &= open - 1;
            let found_before = self.found.len();
            start.push(letter as u8);
            self.extend(start)?;
            start.pop();
            // The clues cannot tell unplayed letters apart: if one leads nowhere, so do the rest.
            if self.unplayed >> letter & 1 == 1 && self.found.len() == found_before {
                open &= !self.unplayed;
            }
        }
        Ok(())
    }
}

/// The letters that may follow `start` if the whole string is to give the clue's score.
fn next_letters(clue: &Clue, start: &[u8]) -> u32 {
    let guess = clue.guess.symbols();
    let bulls = start.iter().zip(guess).filter(|(letter, guessed)| letter == guessed).count();
    // The places of the guess that `start` makes a bull or a cow, one bit each.
    let mut matched = 0_u32;
    let unmatched = |matched: u32| (0..guess.len()).filter(move |place| matched >> place & 1 == 0);
    for &letter in start {
        if let Some(place) = unmatched(matched).find(|&place| guess[place] == letter) {
            matched |= 1 << place;
        }
    }
    let places_left = guess.len() - start.len();
    let allowed = |count: usize, wanted: usize, scoring: u32| match wanted.checked_sub(count) {
        Some(0) => !scoring,
        Some(missing) if missing < places_left => u32::MAX,
        Some(missing) if missing == places_left => scoring,
        _ => 0,
    };
    let wanted_bulls = usize::from(clue.score.bulls);
    let wanted_matches = wanted_bulls + usize::from(clue.score.cows);
    let matching = unmatched(matched).fold(0, |letters, place| letters | 1 << guess[place]);
    allowed(bulls, wanted_bulls, 1 << guess[start.len()])
        & allowed(matched.count_ones() as usize, wanted_matches, matching)
}
