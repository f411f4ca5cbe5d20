//! Rules, codes and scores as the player reads them.

use anyhow::Result;
use bullscows_engine::solver::Deduction;
use bullscows_engine::{Alphabet, Clue, Code, CodeError, Language, Rules, Score, Symbol, variants};

use super::typing::takes_initials;
use super::{Terminal, Tone, escape};

/// A number with its noun, such as "1 move" or "3 moves".
pub(crate) fn count(number: impl TryInto<u64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or_default();
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// What the secret is, such as "a number of 4 different digits that does not start with 0".
pub(crate) fn secret(rules: Rules) -> String {
    let length = rules.length();
    let symbols = |noun: &str| match rules.allows_repeats() {
        true => format!("{length} {noun} (repeats allowed)"),
        false => format!("{length} different {noun}"),
    };
    match (rules.alphabet(), rules.language()) {
        (_, Some(Language::English)) => format!("an English word of {}", symbols("letters")),
        (_, Some(Language::Russian)) => format!("a Russian word of {}", symbols("letters")),
        (_, Some(Language::Bulgarian)) => format!("a Bulgarian word of {}", symbols("letters")),
        (Alphabet::Colors, None) => format!("a row of {}", symbols("colours")),
        (Alphabet::Pictograms, None) => format!("a row of {}", symbols("pictograms")),
        (Alphabet::Digits | Alphabet::Words, None) => {
            let range = match rules.symbol_count() {
                10 => String::new(),
                digits => format!(" from 0 to {}", digits - 1),
            };
            let start = if rules.forbids_leading_zero() { ", not starting with 0" } else { "" };
            format!("a number of {}{range}{start}", symbols("digits"))
        }
    }
}

/// Says which letter stands for which colour or pictogram, and what a score means.
pub(crate) fn explain(terminal: &Terminal, rules: Rules) -> Result<()> {
    for row in named_symbols(rules).chunks(6) {
        let entry = |symbol: &Symbol| format!("{} {}", draw(terminal, symbol), symbol.name);
        terminal.say(format!("  {}", row.iter().map(entry).collect::<Vec<_>>().join("  ")))?;
    }
    let noun = noun(rules);
    if takes_initials(named_symbols(rules)) {
        terminal.say(format!("Type each {noun} as its letter, its name or its initial."))?;
    }
    let (bull, cow) = (terminal.paint(Tone::Good, "bull"), terminal.paint(Tone::Near, "cow"));
    terminal.say(format!(
        "A {bull} is a right {noun} in the right place, a {cow} is one in a wrong place."
    ))
}

fn noun(rules: Rules) -> &'static str {
    match rules.alphabet() {
        Alphabet::Digits => "digit",
        Alphabet::Colors => "colour",
        Alphabet::Pictograms => "pictogram",
        Alphabet::Words => "letter",
    }
}

/// Why a text is not a code, with this game's own word for a symbol.
pub(crate) fn refusal(rules: Rules, error: CodeError) -> String {
    error.to_string().replace("symbol", noun(rules))
}

/// A sentence such as "5 is in the code."
pub(crate) fn deduction(rules: Rules, deduction: &Deduction) -> String {
    let name = |code: &char| match named_symbols(rules).iter().find(|it| it.code == *code) {
        Some(symbol) => format!("{code} ({})", symbol.name),
        None => escape(&code.to_string()),
    };
    match deduction {
        Deduction::Present(symbol) => format!("{} is in the code.", name(symbol)),
        Deduction::Absent(symbol) => format!("{} is not in the code.", name(symbol)),
        Deduction::At(symbol, place) => format!("{} is in position {place}.", name(symbol)),
        Deduction::NotAt(symbol, place) => format!("{} is not in position {place}.", name(symbol)),
        Deduction::Group(symbols, count) => {
            let names = Vec::from_iter(symbols.iter().map(name)).join(", ");
            format!("The code has exactly {count} of {names}.")
        }
    }
}

pub(crate) fn code(terminal: &Terminal, rules: Rules, code: Code) -> String {
    if rules.alphabet() != Alphabet::Colors || !terminal.has_colors() {
        return terminal.paint(Tone::Strong, code);
    }
    symbols_of(rules, code).map(|symbol| draw(terminal, symbol)).collect()
}

/// The code, followed by the names of its symbols if they have any.
pub(crate) fn code_with_names(terminal: &Terminal, rules: Rules, shown: Code) -> String {
    let names: Vec<&str> = symbols_of(rules, shown).map(|symbol| symbol.name).collect();
    let drawn = code(terminal, rules, shown);
    if names.is_empty() { drawn } else { format!("{drawn} ({})", names.join(" ")) }
}

/// A score in words, such as "1 bull, 2 cows".
pub(crate) fn score(score: Score) -> String {
    format!("{}, {}", count(score.bulls, "bull"), count(score.cows, "cow"))
}

/// One row of the board.
pub(crate) fn row(terminal: &Terminal, rules: Rules, number: usize, clue: Clue) -> String {
    let (bulls, cows) = (usize::from(clue.score.bulls), usize::from(clue.score.cows));
    let mut pegs = String::new();
    if terminal.has_colors() {
        pegs += &terminal.paint(Tone::Good, "● ".repeat(bulls));
        pegs += &terminal.paint(Tone::Near, "○ ".repeat(cows));
        pegs +=
            &terminal.paint(Tone::Faint, "· ".repeat(rules.length().saturating_sub(bulls + cows)));
        pegs += " ";
    }
    format!("{number:>3}. {}  {pegs}{}", code(terminal, rules, clue.guess), score(clue.score))
}

/// The colours or pictograms in play; nothing for other alphabets.
pub(super) fn named_symbols(rules: Rules) -> &'static [Symbol] {
    let has_names = matches!(rules.alphabet(), Alphabet::Colors | Alphabet::Pictograms);
    let variant = variants().iter().find(|it| has_names && it.alphabet == rules.alphabet());
    variant.map_or(&[], |variant| &variant.symbols[..rules.symbol_count()])
}

fn symbols_of(rules: Rules, code: Code) -> impl Iterator<Item = &'static Symbol> {
    let letters: Vec<char> = code.to_string().chars().collect();
    let symbols = named_symbols(rules);
    letters
        .into_iter()
        .filter_map(move |letter| symbols.iter().find(|symbol| symbol.code == letter))
}

fn draw(terminal: &Terminal, symbol: &Symbol) -> String {
    match u32::from_str_radix(symbol.color.trim_start_matches('#'), 16).map(u32::to_be_bytes) {
        Ok([_, color @ ..]) if terminal.has_colors() => {
            terminal.paint(Tone::Swatch(color), format_args!(" {} ", symbol.code))
        }
        _ => terminal.paint(Tone::Strong, symbol.code),
    }
}
