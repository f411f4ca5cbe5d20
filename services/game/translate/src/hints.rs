//! The levels of hints, and deductions.

use bullscows_engine::solver::{Deduction, HintLevel};
use bullscows_proto::game::v1::{self as pb, DeductionKind as Kind};

/// The value that asks for `level`.
pub fn hint_level_message(level: HintLevel) -> pb::HintLevel {
    match level {
        HintLevel::Count => pb::HintLevel::Count,
        HintLevel::Deduction => pb::HintLevel::Deduction,
        HintLevel::Guess => pb::HintLevel::Guess,
    }
}

/// The level that a request asks for. Gives `None` for an unknown one.
pub fn hint_level(value: i32) -> Option<HintLevel> {
    Some(match value.try_into().ok()? {
        pb::HintLevel::Count => HintLevel::Count,
        pb::HintLevel::Deduction => HintLevel::Deduction,
        pb::HintLevel::Unspecified | pb::HintLevel::Guess => HintLevel::Guess,
    })
}

/// The message that spells out `deduction`.
pub fn deduction_message(deduction: Deduction) -> pb::Deduction {
    let (kind, symbols, position, count) = match deduction {
        Deduction::Present(symbol) => (Kind::Present, symbol.into(), 0, 0),
        Deduction::Absent(symbol) => (Kind::Absent, symbol.into(), 0, 0),
        Deduction::At(symbol, place) => (Kind::At, symbol.into(), place, 0),
        Deduction::NotAt(symbol, place) => (Kind::NotAt, symbol.into(), place, 0),
        Deduction::Group(symbols, count) => (Kind::Group, String::from_iter(symbols), 0, count),
    };
    pb::Deduction { kind: kind.into(), symbols, position: position as i32, count: count as i32 }
}

/// The deduction in a message. Gives `None` for an unknown kind.
pub fn deduction(message: &pb::Deduction) -> Option<Deduction> {
    let (symbol, place) = (message.symbols.chars().next()?, message.position.try_into().ok()?);
    Some(match message.kind() {
        Kind::Unspecified => return None,
        Kind::Present => Deduction::Present(symbol),
        Kind::Absent => Deduction::Absent(symbol),
        Kind::At => Deduction::At(symbol, place),
        Kind::NotAt => Deduction::NotAt(symbol, place),
        Kind::Group => {
            Deduction::Group(message.symbols.chars().collect(), message.count.try_into().ok()?)
        }
    })
}
