//! How the players guess: worked out once, so that playing leaves the processor to the servers.

use std::sync::LazyLock;

use bullscows_engine::{Code, Rules, Score};
use rand::seq::SliceRandom;

/// Always plays a code that could be the secret, and wins in about 5.4 moves.
pub(super) static OPENING: LazyLock<Step> = LazyLock::new(|| {
    let read = |number: u16| Rules::CLASSIC.parse_secret(&number.to_string()).ok();
    let mut secrets: Vec<_> = (1000..10_000).filter_map(read).collect();
    secrets.shuffle(&mut rand::rng());
    Step::new(&mut secrets)
});

/// A guess, and what to play after each score that it can get.
pub(super) struct Step {
    pub(super) guess: Code,
    next: Vec<(Score, Step)>,
}

impl Step {
    fn new(candidates: &mut [Code]) -> Self {
        let (guess, rest) = (candidates[0], &mut candidates[1..]);
        rest.sort_by_key(|code| (code.score(guess).bulls, code.score(guess).cows));
        let parts = rest.chunk_by_mut(|one, other| one.score(guess) == other.score(guess));
        Self { guess, next: parts.map(|part| (part[0].score(guess), Self::new(part))).collect() }
    }

    /// The step that follows `score`, or `None` if no secret gives that score.
    pub(super) fn after(&self, score: Score) -> Option<&Self> {
        self.next.iter().find(|(fitting, _)| *fitting == score).map(|(_, step)| step)
    }
}
