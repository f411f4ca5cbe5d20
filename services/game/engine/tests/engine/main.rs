//! The engine, through its public API.

// Clippy excuses `unwrap` in tests, but not in the helpers beside them.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod duel;
mod hints;
mod parsing;
mod rating;
mod review;
mod rules;
mod scoring;
mod solo;
mod solver;
mod strategies;
mod words;

use std::sync::atomic::AtomicBool;

use bullscows_engine::{Alphabet, Clue, Code, Rules, RulesRequest, Variant, variants};
use rand::SeedableRng;
use rand::rngs::StdRng;

static KEEP_GOING: AtomicBool = AtomicBool::new(false);

fn rng() -> StdRng {
    StdRng::seed_from_u64(2310)
}

fn all_rules() -> Vec<Rules> {
    variants().iter().flat_map(Variant::all_rules).collect()
}

/// Digits with a leading zero allowed.
fn digits(length: i32, symbol_count: i32, allow_repeats: bool) -> Rules {
    let request = Rules::LEADING_ZERO.to_request();
    Rules::new(&RulesRequest { length, symbol_count, allow_repeats, ..request }).unwrap()
}

fn words(language: &str, length: i32, allow_repeats: bool) -> Rules {
    let (alphabet, language) = (Alphabet::Words, language.to_owned());
    Rules::new(&RulesRequest { alphabet, language, length, allow_repeats, ..Default::default() })
        .unwrap()
}

/// Every text of the right length over the symbols in play; not for words.
fn all_texts(rules: Rules) -> Vec<String> {
    let variant = variants().iter().find(|variant| variant.alphabet == rules.alphabet()).unwrap();
    let symbols = &variant.symbols[..rules.symbol_count()];
    (0..rules.length()).fold(vec![String::new()], |starts, _| {
        let longer = |start| symbols.iter().map(move |symbol| format!("{start}{}", symbol.code));
        starts.iter().flat_map(longer).collect()
    })
}

fn all_secrets(rules: Rules) -> Vec<Code> {
    all_texts(rules).iter().filter_map(|text| rules.parse_secret(text).ok()).collect()
}

fn clue(secret: Code, guess: Code) -> Clue {
    Clue { guess, score: secret.score(guess) }
}
