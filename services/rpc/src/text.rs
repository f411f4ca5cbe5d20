//! Text that one user writes and another reads, such as a display name or a title.

use unicode_normalization::UnicodeNormalization;

/// No character takes more bytes than this before it is normalised.
const MAX_BYTES_PER_CHARACTER: usize = 16;
/// More than any spelling of the longest username takes.
const MAX_NAME_BYTES: usize = 512;

/// A rule that a text breaks. `Display` ends a sentence that starts with, say, "A title".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TextRule {
    /// Nothing is left after trimming.
    #[error("needs at least one character")]
    Empty,
    /// It has more characters than the limit.
    #[error("can have at most {limit} characters")]
    TooLong {
        /// The most characters allowed.
        limit: usize,
    },
    /// It holds a character that [disturbs the layout](disturbs_layout).
    #[error(
        "cannot hold line breaks, control characters or marks that change the text's direction"
    )]
    BadCharacter,
}

impl TextRule {
    /// The rule's name and its limit, for the `rule` and `limit` metadata of an error.
    pub fn metadata(self) -> (&'static str, Option<usize>) {
        match self {
            Self::Empty => ("too_short", Some(1)),
            Self::TooLong { limit } => ("too_long", Some(limit)),
            Self::BadCharacter => ("bad_character", None),
        }
    }
}

/// Trims and normalises one line of 1 to `limit` characters, in any script.
pub fn parse_line(text: &str, limit: usize) -> Result<String, TextRule> {
    let text = text.trim_matches(is_blank);
    if text.len() > limit * MAX_BYTES_PER_CHARACTER {
        return Err(TextRule::TooLong { limit });
    }
    let line: String = text.nfc().collect();
    if line.is_empty() {
        Err(TextRule::Empty)
    } else if line.chars().count() > limit {
        Err(TextRule::TooLong { limit })
    } else if line.contains(disturbs_layout) {
        Err(TextRule::BadCharacter)
    } else {
        Ok(line)
    }
}

/// Whether a character could break a line, drive a terminal or reverse the text around it.
pub fn disturbs_layout(symbol: char) -> bool {
    let changes_direction = matches!(
        symbol,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    );
    symbol.is_control() || changes_direction || matches!(symbol, '\u{2028}' | '\u{2029}')
}

/// The key under which to look up a typed username, or an empty one if no name is anything like
/// it. It applies none of the rules for names, so that tightening them can lock nobody out.
pub fn lookup_key(text: &str) -> String {
    let text = text.trim_matches(is_blank);
    if text.len() > MAX_NAME_BYTES || text.contains('\0') { String::new() } else { fold(text) }
}

/// Takes away letter case and Unicode form.
pub fn fold(text: &str) -> String {
    // Going through upper case makes ß equal to ss, and ς equal to σ.
    let lower = text.nfkd().flat_map(char::to_lowercase);
    lower.flat_map(char::to_uppercase).flat_map(char::to_lowercase).nfkc().collect()
}

/// Spaces, and the characters without width that pasting brings along, such as a byte-order mark.
pub fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_trimmed_and_normalised() {
        for (typed, kept) in [
            ("\u{feff} D'Arcy \r\n", "D'Arcy"),
            ("Jose\u{301} 李", "José 李"),
            ("علی\u{200c}رضا", "علی\u{200c}رضا"),
            (&"e\u{301}".repeat(8), &"é".repeat(8)),
        ] {
            assert_eq!(parse_line(typed, 8).unwrap(), kept);
        }
    }

    #[test]
    fn a_refusal_names_the_rule() {
        assert_eq!(parse_line(" \u{200b}\t", 8), Err(TextRule::Empty));
        assert_eq!(parse_line("123456789", 8), Err(TextRule::TooLong { limit: 8 }));
        for text in ["a\nb", "a\0", "\u{1b}[2J", "a\u{202e}b", "a\u{2028}b", "\u{2067}a"] {
            assert_eq!(parse_line(text, 8), Err(TextRule::BadCharacter), "{text:?}");
        }
    }
}
