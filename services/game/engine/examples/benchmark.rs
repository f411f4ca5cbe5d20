//! Times the exact search, hints and reviews, on seeded games. Fails if a target is missed.

use std::collections::HashSet;
use std::error::Error;
use std::process::ExitCode;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use bullscows_engine::solver::{self, Level, SolverError, exact, strategy};
use bullscows_engine::{Alphabet, Clue, Code, CodeError, Rules, RulesRequest, Variant, variants};
use rand::SeedableRng;
use rand::rngs::StdRng;

const SEARCH_TARGET: Duration = Duration::from_millis(17_500);
const CLASSIC_P99_TARGET: Duration = Duration::from_millis(5);
const WORST_HINT_TARGET: Duration = Duration::from_millis(250);
const WORST_REVIEW_TARGET: Duration = Duration::from_secs(1);
const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Best];

static KEEP_GOING: AtomicBool = AtomicBool::new(false);

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let rng = &mut StdRng::seed_from_u64(1);
    let mut on_target = true;

    for (rules, name) in strategy::SHIPPED {
        let (time, optimum) = timed(|| exact::optimum(rules, |_| ()));
        println!("exact search, {name}: {} guesses in {time:.2?}", optimum?.total);
        on_target &= rules != Rules::LEADING_ZERO || time < SEARCH_TARGET;
    }

    let mut times = Vec::new();
    for level in LEVELS {
        let mut moves = 0;
        for _ in 0..1_000 {
            let clues = play(Rules::CLASSIC, level, rng)?;
            moves += clues.len();
            times.extend(hint_times(Rules::CLASSIC, &clues)?);
        }
        println!("classic game, level {level:?}: {:.2} moves on average", moves as f64 / 1e3);
    }
    times.sort_unstable();
    let [p50, p99] = [50, 99].map(|percent| times[times.len() * percent / 100]);
    println!("classic hint, {} positions: p50 {p50:.2?}, p99 {p99:.2?}", times.len());
    on_target &= p99 < CLASSIC_P99_TARGET;

    let all_rules: Vec<Rules> = variants().iter().flat_map(Variant::all_rules).collect();
    let (mut hints, mut reviews) = (Vec::new(), Vec::new());
    for &rules in &all_rules {
        for level in [Level::Medium, Level::Best] {
            let clues = play(rules, level, rng)?;
            hints.extend(hint_times(rules, &clues)?.into_iter().map(|time| (time, rules)));
            let (time, review) = timed(|| solver::review(rules, &clues, &KEEP_GOING));
            reviews.push(review.map(|_| (time, rules))?);
        }
    }
    println!("{} sets of rules, {} positions", all_rules.len(), hints.len());
    on_target &= report_worst("hint", &hints) < WORST_HINT_TARGET;
    on_target &= report_worst("review", &reviews) < WORST_REVIEW_TARGET;

    let (rules, clues) = stalling_game(rng)?;
    let (time, hint) = timed(|| solver::suggest(rules, &clues, &KEEP_GOING));
    println!("hint after {} clues that leave {}: {time:.2?}", clues.len(), hint?.remaining);
    on_target &= time < WORST_HINT_TARGET;
    let (time, review) = timed(|| solver::review(rules, &clues, &KEEP_GOING));
    println!("review of the first {} of them: {time:.2?}", review?.len());
    on_target &= time < WORST_REVIEW_TARGET;

    let mut reviews = Vec::new();
    for _ in 0..20 {
        let secret = rules.random_secret(rng);
        let poor = (0..50).map(|number| rules.parse_guess(&format!("{number:06}")));
        let clues: Vec<_> =
            poor.map(|guess| Ok(clue(secret, guess?))).collect::<Result<_, CodeError>>()?;
        let (time, review) = timed(|| solver::review(rules, &clues, &KEEP_GOING));
        reviews.push(review.map(|_| (time, rules))?);
    }
    on_target &= report_worst("review of 000000 to 000049", &reviews) < WORST_REVIEW_TARGET;
    on_target &= report_worst("hint for an unlisted word", &unlisted_words()?) < WORST_HINT_TARGET;

    println!("{}", if on_target { "all targets met" } else { "a target was missed" });
    Ok(if on_target { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let start = Instant::now();
    let result = work();
    (start.elapsed(), result)
}

fn clue(secret: Code, guess: Code) -> Clue {
    Clue { guess, score: secret.score(guess) }
}

fn play(rules: Rules, level: Level, rng: &mut StdRng) -> Result<Vec<Clue>, SolverError> {
    let secret = rules.random_secret(rng);
    let mut clues: Vec<Clue> = Vec::new();
    while clues.last().is_none_or(|last| last.guess != secret) {
        clues.push(clue(secret, solver::computer_guess(rules, level, &clues, rng, &KEEP_GOING)?));
    }
    Ok(clues)
}

/// The time of a hint before each move.
fn hint_times(rules: Rules, clues: &[Clue]) -> Result<Vec<Duration>, SolverError> {
    (0..clues.len())
        .map(|moves| timed(|| solver::suggest(rules, &clues[..moves], &KEEP_GOING)))
        .map(|(time, hint)| hint.map(|_| time))
        .collect()
}

fn report_worst(what: &str, times: &[(Duration, Rules)]) -> Duration {
    let Some((time, rules)) = times.iter().max_by_key(|(time, _)| time) else {
        return Duration::MAX;
    };
    println!("slowest {what}: {time:.2?}, under {rules:?}");
    *time
}

/// The largest game, played to keep the solver busy: thousands of guesses from four digits that
/// the secret lacks, which leave all the codes of the other six.
fn stalling_game(rng: &mut StdRng) -> Result<(Rules, Vec<Clue>), Box<dyn Error>> {
    let largest = RulesRequest {
        length: 6,
        allow_repeats: true,
        allow_leading_zero: true,
        ..RulesRequest::default()
    };
    let rules = Rules::new(&largest)?;
    let four_digits = Rules::new(&RulesRequest { symbol_count: 4, ..largest })?;
    let secret = rules.parse_secret("456789")?;
    let mut seen = HashSet::new();
    let guesses = std::iter::repeat_with(|| four_digits.random_secret(rng));
    let guesses = guesses.filter(|&guess| seen.insert(guess)).take(4_usize.pow(6));
    Ok((rules, guesses.map(|guess| clue(secret, guess)).collect()))
}

/// The time of each hint on the way to a word that is not a listed secret. The Bulgarian one is in
/// no dictionary either, and the first times include loading the lists.
fn unlisted_words() -> Result<Vec<(Duration, Rules)>, Box<dyn Error>> {
    let mut times = Vec::new();
    for (language, word) in [("en", "vapes"), ("ru", "чипсы"), ("bg", "ъъьъщ")] {
        let rules = Rules::new(&RulesRequest {
            alphabet: Alphabet::Words,
            language: language.into(),
            length: 5,
            allow_repeats: true,
            ..RulesRequest::default()
        })?;
        let (time, secret) = timed(|| rules.parse_guess(word));
        println!("first guess in {language}, which loads what it needs: {time:.2?}");
        let (secret, mut clues) = (secret?, Vec::<Clue>::new());
        while clues.last().is_none_or(|last| last.guess != secret) {
            let (time, hint) = timed(|| solver::suggest(rules, &clues, &KEEP_GOING));
            clues.push(clue(secret, hint?.guess));
            times.push((time, rules));
        }
    }
    Ok(times)
}
