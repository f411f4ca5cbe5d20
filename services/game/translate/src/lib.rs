//! Translates rules and hints between the engine's form and the API's, for game and its clients.
//!
//! It is a crate of its own because the engine knows no protobuf, and the public proto crate must
//! not expose the engine. It is internal to bullscows: its API may change in any release.

mod hints;

use bullscows_engine::{Alphabet, Rules, RulesRequest};
use bullscows_proto::game::v1 as pb;

pub use self::hints::{deduction, deduction_message, hint_level, hint_level_message};

/// The message that spells out `rules`.
pub fn rules_message(rules: Rules) -> pb::Rules {
    let rules = rules.to_request();
    let alphabet = match rules.alphabet {
        Alphabet::Digits => pb::Alphabet::Digits,
        Alphabet::Colors => pb::Alphabet::Colors,
        Alphabet::Pictograms => pb::Alphabet::Pictograms,
        Alphabet::Words => pb::Alphabet::Words,
    };
    pb::Rules {
        alphabet: alphabet.into(),
        length: rules.length,
        symbol_count: rules.symbol_count,
        allow_repeats: rules.allow_repeats,
        allow_leading_zero: rules.allow_leading_zero,
        language: rules.language,
        max_moves: rules.max_moves,
    }
}

/// The rules that a message asks for, still unchecked. Gives `None` for an unknown alphabet.
pub fn rules_request(message: pb::Rules) -> Option<RulesRequest> {
    let alphabet = match message.alphabet.try_into().ok()? {
        pb::Alphabet::Unspecified | pb::Alphabet::Digits => Alphabet::Digits,
        pb::Alphabet::Colors => Alphabet::Colors,
        pb::Alphabet::Pictograms => Alphabet::Pictograms,
        pb::Alphabet::Words => Alphabet::Words,
    };
    Some(RulesRequest {
        alphabet,
        length: message.length,
        symbol_count: message.symbol_count,
        allow_repeats: message.allow_repeats,
        allow_leading_zero: message.allow_leading_zero,
        language: message.language,
        max_moves: message.max_moves,
    })
}
