//! The rules, scoring, solo games, duel turns, ratings and solver of Bulls and Cows.
//!
//! ```
//! use bullscows_engine::{CodeError, Rules, Score};
//!
//! let rules = Rules::CLASSIC;
//! let secret = rules.parse_secret("3219")?;
//! let guess = rules.parse_guess("2 3 1 0")?;
//! assert_eq!(secret.score(guess), Score { bulls: 1, cows: 2 });
//! assert_eq!(rules.parse_guess("1212"), Err(CodeError::RepeatedSymbol('1')));
//! # Ok::<(), CodeError>(())
//! ```
//!
//! Raw input becomes [`Rules`] or a [`Code`] once, and is trusted from then on. The crate has no
//! I/O and no clock, and callers bring their own randomness.
//!
//! This crate is internal to bullscows: its API may change in any release.

mod code;
mod commitment;
pub mod duel;
mod parse;
pub mod rating;
mod rules;
mod secret;
pub mod solo;
pub mod solver;
mod variant;
mod words;

pub use code::{Clue, Code, Score};
pub use commitment::{commitment, new_salt};
pub use parse::CodeError;
pub use rules::{Alphabet, Rules, RulesError, RulesRequest};
pub use variant::{Symbol, Variant, variants};
pub use words::Language;
