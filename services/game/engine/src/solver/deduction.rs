//! Facts that the scores prove, for a player who wants a nudge and not the answer.

use std::sync::atomic::AtomicBool;

use super::{SolverError, candidates, check, space};
use crate::code::{MAX_LENGTH, MAX_SYMBOLS};
use crate::{Clue, Code, Rules};

/// Groups are looked for among this many symbols, which is all of them except in a game of words.
const MOST_GROUPED: usize = 10;

/// Something that is true of every candidate. Places are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deduction {
    /// The symbol is in the secret.
    Present(char),
    /// The symbol is in this place.
    At(char, usize),
    /// The symbol is not in the secret.
    Absent(char),
    /// The secret has exactly this many of these symbols, however often it has each.
    Group(Vec<char>, usize),
    /// The symbol is not in this place.
    NotAt(char, usize),
}

/// The most telling fact about `left`, the candidates of `clues`, if the scores prove any.
///
/// What the rules alone say is no deduction. A fact that the latest score brought goes before an
/// older one, so that the hints of a game do not repeat themselves.
pub(super) fn deduce(
    rules: Rules,
    clues: &[Clue],
    left: &[Code],
    cancel: &AtomicBool,
) -> Result<Option<Deduction>, SolverError> {
    let Some((_, earlier)) = clues.split_last() else { return Ok(None) };
    let known = Knowledge::of(left);
    let mut facts = known.facts(rules, clues);
    let from_rules = Knowledge::of(&space::secrets(rules));
    facts.retain(|&fact| !from_rules.proves(fact));
    check(cancel)?;
    let before = match earlier {
        [] => from_rules,
        _ => Knowledge::of(&candidates::fitting(rules, earlier, cancel)?),
    };
    let newest = facts.iter().find(|&&fact| !before.proves(fact));
    Ok(newest.or(facts.first()).map(|fact| fact.spell(rules)))
}

/// A [`Deduction`] in symbol numbers and sets of them, with places counted from 0.
#[derive(Clone, Copy)]
enum Fact {
    /// The secret has this many of the symbols of the set.
    Has(u32, u32),
    At(u8, usize),
    NotAt(u8, usize),
}

impl Fact {
    fn spell(self, rules: Rules) -> Deduction {
        let character = |symbol| rules.script().character(symbol);
        match self {
            Self::Has(set, count) => {
                match (&Vec::from_iter(members(set).map(character))[..], count) {
                    (&[symbol], 0) => Deduction::Absent(symbol),
                    (&[symbol], _) => Deduction::Present(symbol),
                    (symbols, _) => Deduction::Group(symbols.to_vec(), count as usize),
                }
            }
            Self::At(symbol, place) => Deduction::At(character(symbol), place + 1),
            Self::NotAt(symbol, place) => Deduction::NotAt(character(symbol), place + 1),
        }
    }
}

/// As much about some codes as it takes to tell which facts hold for all of them.
struct Knowledge {
    /// For each place, the symbols that some code has there.
    places: [u32; MAX_LENGTH],
    /// The different sets of symbols that the codes are made of.
    sets: Vec<u32>,
}

impl Knowledge {
    fn of(codes: &[Code]) -> Self {
        let mut places = [0; MAX_LENGTH];
        let mut sets = Vec::with_capacity(codes.len());
        for code in codes {
            for (seen, symbol) in places.iter_mut().zip(code.symbols()) {
                *seen |= 1 << symbol;
            }
            sets.push(space::symbols_in([code].into_iter()));
        }
        sets.sort_unstable();
        sets.dedup();
        Self { places, sets }
    }

    fn proves(&self, fact: Fact) -> bool {
        match fact {
            Fact::Has(set, count) => self.sets.iter().all(|it| (it & set).count_ones() == count),
            Fact::At(symbol, place) => self.places[place] == 1 << symbol,
            Fact::NotAt(symbol, place) => self.places[place] >> symbol & 1 == 0,
        }
    }

    /// The facts that hold, the most telling kind first.
    fn facts(&self, rules: Rules, clues: &[Clue]) -> Vec<Fact> {
        // The player is thinking about the symbols that they have tried.
        let played = space::played_symbols(clues);
        let symbols: Vec<u8> =
            members(played).chain(members(rules.symbol_set() & !played)).collect();
        let has = |count| symbols.iter().map(move |symbol| Fact::Has(1 << symbol, count));
        let in_places = |fact: fn(u8, usize) -> Fact| {
            symbols
                .iter()
                .flat_map(move |&symbol| (0..rules.length()).map(move |at| fact(symbol, at)))
        };
        let mut facts: Vec<_> = has(1).chain(in_places(Fact::At)).chain(has(0)).collect();
        facts.extend(self.groups(&symbols, clues));
        facts.extend(in_places(Fact::NotAt));
        facts.retain(|&fact| self.proves(fact));
        facts
    }

    /// What one of the codes says of each group of undecided symbols, the smallest groups first.
    /// The symbols of a guess are no group, since its score has counted them already.
    fn groups(&self, symbols: &[u8], clues: &[Clue]) -> Vec<Fact> {
        let is_open = |set: &u32| (0..=1).all(|count| !self.proves(Fact::Has(*set, count)));
        let mut groups = vec![0_u32];
        for symbol in symbols.iter().map(|symbol| 1 << symbol).filter(is_open).take(MOST_GROUPED) {
            groups.extend(groups.clone().into_iter().map(|group| group | symbol));
        }
        groups.retain(|&group| {
            group.count_ones() > 1 && clues.chunks(1).all(|it| space::played_symbols(it) != group)
        });
        groups.sort_by_key(|group| group.count_ones());
        let example = self.sets.first().copied().unwrap_or_default();
        groups.into_iter().map(|group| Fact::Has(group, (group & example).count_ones())).collect()
    }
}

fn members(set: u32) -> impl Iterator<Item = u8> {
    (0..MAX_SYMBOLS as u8).filter(move |symbol| set >> symbol & 1 == 1)
}
