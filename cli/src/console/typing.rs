//! Codes and commands as the player types them.

use bullscows_engine::{Rules, Symbol};

use super::wording::named_symbols;

/// Turns names such as "red, blue green" and initials such as "rbg" into their letters, and leaves
/// other text as it is.
pub(crate) fn names_to_letters(rules: Rules, text: &str) -> String {
    let symbols = named_symbols(rules);
    let by_initial = |typed| symbols.iter().find(|symbol| initial(symbol) == Some(typed));
    let letters = |word: &str| {
        let word = word.to_lowercase().replace("grey", "gray");
        match symbols.iter().find(|symbol| symbol.name == word) {
            Some(symbol) => Some(symbol.code.to_string()),
            None if takes_initials(symbols) => {
                word.chars().map(|typed| Some(by_initial(typed)?.code)).collect()
            }
            None => None,
        }
    };
    let is_gap = |character: char| !character.is_alphanumeric();
    let spell = |piece: &str| {
        let (word, gap) = piece.split_at(piece.trim_end_matches(is_gap).len());
        letters(word).unwrap_or_else(|| word.into()) + gap
    };
    text.split_inclusive(is_gap).map(spell).collect()
}

/// Whether each symbol has an initial that is neither the initial nor the letter of another.
pub(super) fn takes_initials(symbols: &[Symbol]) -> bool {
    let clash = |one: &Symbol, other: &Symbol| {
        one != other
            && [initial(other), Some(other.code.to_ascii_lowercase())].contains(&initial(one))
    };
    !symbols.is_empty() && !symbols.iter().any(|one| symbols.iter().any(|other| clash(one, other)))
}

fn initial(symbol: &Symbol) -> Option<char> {
    symbol.name.chars().next()
}

/// What `word` would be as a command: in lower case, and with no slash. The slash is needed only
/// where the word has the form of a code, as HELP has in a game of English words.
pub(crate) fn command(rules: Rules, word: &str) -> Option<String> {
    let bare = || rules.parse_stored(word).is_err().then_some(word);
    word.strip_prefix('/').or_else(bare).map(str::to_lowercase)
}

#[cfg(test)]
mod tests {
    use bullscows_engine::RulesRequest;

    use super::*;

    #[test]
    fn names_stand_for_their_letters() {
        assert_eq!(names_to_letters(Rules::MASTERMIND, "Red, blue-C  YELLOW"), "A, B-C  D");
        assert_eq!(names_to_letters(Rules::MASTERMIND, "reddish pink"), "reddish pink");
        assert_eq!(names_to_letters(Rules::CLASSIC, "red 1"), "red 1");
    }

    #[test]
    fn initials_do_too_unless_two_could_be_confused() {
        for (typed, read) in [("rGbY", "ACBD"), ("p o, red F", "E F, A F"), ("FEBA", "FEBA")] {
            assert_eq!(names_to_letters(Rules::MASTERMIND, typed), read);
        }
        // Pink joins purple, and its letter is the initial of green.
        let seven = RulesRequest { symbol_count: 7, ..Rules::MASTERMIND.to_request() };
        assert_eq!(names_to_letters(Rules::new(&seven).unwrap(), "GBGB r"), "GBGB r");
    }
}
