//! What a client needs to offer and draw each alphabet.

use std::sync::LazyLock;

use crate::code::MAX_SYMBOLS;
use crate::rules::{Alphabet, MAX_MOVES, Rules, RulesRequest, SYMBOL_COUNTS};
use crate::words::Language;

/// One alphabet, or one language of words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variant {
    /// The alphabet.
    pub alphabet: Alphabet,
    /// The language, for words.
    pub language: Option<Language>,
    /// The rules that apply when a request leaves the other fields unset.
    pub default_rules: Rules,
    /// All the symbols, in order. A game uses the first `symbol_count`; words use all.
    pub symbols: Vec<Symbol>,
    /// The smallest `length`.
    pub min_length: i32,
    /// The largest `length`.
    pub max_length: i32,
    /// The smallest `symbol_count`, or 0 for words.
    pub min_symbol_count: i32,
    /// The largest `symbol_count`, or 0 for words.
    pub max_symbol_count: i32,
    /// The largest `max_moves`.
    pub max_moves: i32,
    /// For words, the rows of the keyboard, from the top.
    pub keyboard_rows: &'static [&'static str],
}

impl Variant {
    /// Every set of rules that the variant allows, move limits aside.
    pub fn all_rules(&self) -> Vec<Rules> {
        let mut all = Vec::new();
        for length in self.min_length..=self.max_length {
            for symbol_count in self.min_symbol_count..=self.max_symbol_count {
                for flags in 0..4 {
                    all.extend(Rules::new(&RulesRequest {
                        length,
                        symbol_count,
                        allow_repeats: flags & 1 != 0,
                        allow_leading_zero: flags & 2 != 0,
                        ..self.default_rules.to_request()
                    }));
                }
            }
        }
        all
    }
}

/// One symbol. The fields that its alphabet has no use for are empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Symbol {
    /// The character that stands for it in codes.
    pub code: char,
    /// The lower-case English name of a colour or a pictogram.
    pub name: &'static str,
    /// A colour's `#rrggbb`.
    pub color: &'static str,
    /// A pictogram's SVG path data, to fill even-odd in a 24 by 24 box.
    pub svg_path: &'static str,
}

const COLORS: [(&str, &str); 10] = [
    ("red", "#d92b2b"),
    ("blue", "#2260dd"),
    ("green", "#2f9e36"),
    ("yellow", "#f7d926"),
    ("purple", "#7b2fb0"),
    ("orange", "#f78a1d"),
    ("pink", "#f99bcb"),
    ("teal", "#19bfbf"),
    ("brown", "#74451f"),
    ("gray", "#8d939c"),
];

const PICTOGRAMS: [(&str, &str); 10] = [
    ("star", "M12 1.8l3 6.9 7.5.7-5.7 5 1.7 7.3-6.5-3.9-6.5 3.9 1.7-7.3-5.7-5 7.5-.7z"),
    ("heart", "M12 21.5L3.8 13A5.6 5.6 0 1 1 12 5.6 5.6 5.6 0 1 1 20.2 13z"),
    ("moon", "M11 2.2A10 10 0 1 0 21.8 14 8.1 8.1 0 0 1 11 2.2z"),
    (
        "sun",
        "M12 6.8a5.2 5.2 0 1 0 0 10.4 5.2 5.2 0 0 0 0-10.4zM12 .5l2 4.7h-4zM12 23.5l-2-4.7h4z\
         M.5 12l4.7-2v4zM23.5 12l-4.7 2v-4zM3.9 3.9l4.7 1.9-2.8 2.8zM20.1 3.9l-1.9 4.7-2.8-2.8z\
         M20.1 20.1l-4.7-1.9 2.8-2.8zM3.9 20.1l1.9-4.7 2.8 2.8z",
    ),
    ("tree", "M12 1l5 6.5h-2.4L19 13h-2.6L21 19h-7.3v4h-3.4v-4H3l4.6-6H5l4.4-5.5H7z"),
    (
        "fish",
        "M1 12C4 4.5 12.5 3.5 17.5 10L23 6l-1.5 6L23 18l-5.5-4C12.5 20.5 4 19.5 1 12z\
         M6.7 9.4a1.4 1.4 0 1 0 0 2.8 1.4 1.4 0 0 0 0-2.8z",
    ),
    ("house", "M12 2l4.5 4V3.5h3v5.2L23 12h-3v10h-5.5v-7h-5v7H4V12H1z"),
    (
        "key",
        "M12.2 10H23v7h-3v-3.5h-1.5V16h-3v-2.5h-3.2A5.9 5.9 0 1 1 12.2 10z\
         M6 9.8a2.1 2.1 0 1 0 0 4.2 2.1 2.1 0 0 0 0-4.2z",
    ),
    (
        "bell",
        "M10.4 3.4a1.6 1.6 0 1 1 3.2 0C17 4.2 18.3 7 18.3 10c0 4 1 5.5 3.2 7.2v1.3h-19v-1.3\
         C4.7 15.5 5.7 14 5.7 10c0-3 1.3-5.8 4.7-6.6zM9.2 19.8h5.6a2.8 2.8 0 0 1-5.6 0z",
    ),
    ("drop", "M12 1.5C15 6.5 19.5 10.5 19.5 15a7.5 7.5 0 0 1-15 0C4.5 10.5 9 6.5 12 1.5z"),
];

/// Digits, colours, pictograms, and then words in each language.
pub fn variants() -> &'static [Variant] {
    static VARIANTS: LazyLock<Vec<Variant>> = LazyLock::new(|| {
        let codes = [Alphabet::Digits, Alphabet::Colors, Alphabet::Pictograms]
            .map(|alphabet| Rules::defaults(alphabet, Language::English));
        let words = Language::ALL.map(|language| Rules::defaults(Alphabet::Words, language));
        codes.into_iter().chain(words).map(describe).collect()
    });
    &VARIANTS
}

fn describe(default_rules: Rules) -> Variant {
    let (alphabet, language) = (default_rules.alphabet(), default_rules.language());
    let symbol_counts = if language.is_some() { 0..=0 } else { SYMBOL_COUNTS };
    let symbol_set = language.map_or((1 << SYMBOL_COUNTS.end()) - 1, Language::letter_set);
    let symbols = (0..MAX_SYMBOLS).filter(|index| symbol_set >> index & 1 == 1).map(|index| {
        let plain =
            Symbol { code: default_rules.script().character(index as u8), ..Symbol::default() };
        match alphabet {
            Alphabet::Colors => Symbol { name: COLORS[index].0, color: COLORS[index].1, ..plain },
            Alphabet::Pictograms => {
                Symbol { name: PICTOGRAMS[index].0, svg_path: PICTOGRAMS[index].1, ..plain }
            }
            Alphabet::Digits | Alphabet::Words => plain,
        }
    });
    Variant {
        alphabet,
        language,
        default_rules,
        symbols: symbols.collect(),
        min_length: *alphabet.lengths().start(),
        max_length: *alphabet.lengths().end(),
        min_symbol_count: *symbol_counts.start(),
        max_symbol_count: *symbol_counts.end(),
        max_moves: MAX_MOVES,
        keyboard_rows: language.map_or(&[], keyboard_rows),
    }
}

fn keyboard_rows(language: Language) -> &'static [&'static str] {
    match language {
        Language::English => &["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"],
        Language::Russian => &["ЙЦУКЕНГШЩЗХЪ", "ФЫВАПРОЛДЖЭ", "ЯЧСМИТЬБЮ"],
        // The traditional phonetic layout.
        Language::Bulgarian => &["ЯВЕРТЪУИОПЧ", "АСДФГХЙКЛШЩ", "ЗЬЦЖБНМЮ"],
    }
}
