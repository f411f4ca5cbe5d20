//! Passwords and their rules.

use std::{collections::HashSet, sync::LazyLock};

use secrecy::{ExposeSecret, SecretString};
use unicode_normalization::UnicodeNormalization;

use super::username::fold;

pub(crate) const MAX_LENGTH: usize = 256;
/// More than any spelling of the longest password takes. Longer text is not worth normalising.
const MAX_BYTES: usize = MAX_LENGTH * 16;

static COMMON: LazyLock<HashSet<&str>> =
    LazyLock::new(|| include_str!("../../data/common-passwords.txt").lines().collect());

/// A rule that a new password breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum PasswordRule {
    #[error("A password needs at least {limit} characters.")]
    TooShort { limit: usize },
    #[error("A password can have at most {MAX_LENGTH} characters.")]
    TooLong,
    #[error("A password cannot hold control characters.")]
    BadCharacter,
    #[error("That password is too common. Choose one that is harder to guess.")]
    TooCommon,
    #[error("The password must differ from the username.")]
    SameAsUsername,
}

/// A password in NFKC form, of bounded size. It cannot be printed.
#[derive(Clone)]
pub(crate) struct Password(SecretString);

impl Password {
    /// A password that somebody wants to set.
    pub(crate) fn choose(
        text: &str,
        username: &str,
        min_length: usize,
    ) -> Result<Self, PasswordRule> {
        if text.len() > MAX_BYTES || text.nfc().count() > MAX_LENGTH {
            return Err(PasswordRule::TooLong);
        }
        if text.nfc().count() < min_length {
            return Err(PasswordRule::TooShort { limit: min_length });
        }
        if text.contains(char::is_control) {
            return Err(PasswordRule::BadCharacter);
        }
        let folded = fold(text);
        if folded == fold(username) {
            return Err(PasswordRule::SameAsUsername);
        }
        if COMMON.contains(&*folded) || is_short_pattern(&folded, min_length) {
            return Err(PasswordRule::TooCommon);
        }
        Ok(Self::attempt(text))
    }

    /// A try at an existing password, which may predate today's rules. Text that is too long
    /// becomes the empty password, which nobody has.
    pub(crate) fn attempt(text: &str) -> Self {
        let text = if text.len() > MAX_BYTES { "" } else { text };
        Self(text.nfkc().collect::<String>().into())
    }

    pub(crate) fn as_bytes(&self) -> &[u8] {
        self.0.expose_secret().as_bytes()
    }
}

/// Finds what the list of common passwords leaves out: runs such as `87654321`, and repeats such
/// as `123123123`. Only repeats near the least length allowed count, as those are guessed first.
fn is_short_pattern(text: &str, min_length: usize) -> bool {
    const RUNS: [&str; 2] = ["01234567890", "abcdefghijklmnopqrstuvwxyz"];
    let backwards: String = text.chars().rev().collect();
    let is_run = RUNS.iter().any(|run| run.contains(text) || run.contains(&backwards));
    let bytes = text.as_bytes();
    let repeats = |period| bytes.iter().zip(bytes.iter().skip(period)).all(|(a, b)| a == b);
    is_run || (text.is_ascii() && text.len() <= min_length + 4 && (1..=4).any(repeats))
}
