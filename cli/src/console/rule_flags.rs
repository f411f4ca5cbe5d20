//! The flags that choose a form of the game.

use anyhow::{Result, anyhow};
use bullscows_engine::{Alphabet, Rules, RulesRequest};

#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
#[command(next_help_heading = "Rules")]
#[group(id = "rules")]
pub(crate) struct RuleFlags {
    /// What the secret is made of [default: digits, or words with --language]
    #[arg(long, value_enum, ignore_case = true)]
    alphabet: Option<AlphabetFlag>,

    /// Symbols in the secret: 3 to 6, or 4 to 5 for words [default: 4]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(i32).range(1..))]
    length: Option<i32>,

    /// Symbols to choose from: 4 to 10 [default: 10 digits, 6 colours or pictograms]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(i32).range(1..))]
    symbol_count: Option<i32>,

    /// Let a symbol occur more than once (with colours, this is Mastermind)
    #[arg(long)]
    allow_repeats: bool,

    /// Let a secret of digits start with 0
    #[arg(long)]
    allow_leading_zero: bool,

    /// The language of words: en, ru or bg [default: en]
    #[arg(long, value_name = "TAG")]
    language: Option<String>,

    /// End the game after this many moves [default: no limit]
    #[arg(long, value_name = "N")]
    max_moves: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
enum AlphabetFlag {
    Digits,
    #[value(alias = "colours")]
    Colors,
    Pictograms,
    Words,
}

impl RuleFlags {
    /// The rules that the flags ask for, or `None` if there are no flags.
    pub(crate) fn rules(&self) -> Result<Option<Rules>> {
        if *self == Self::default() {
            return Ok(None);
        }
        let request = RulesRequest {
            alphabet: match self.alphabet {
                None if self.language.is_some() => Alphabet::Words,
                None | Some(AlphabetFlag::Digits) => Alphabet::Digits,
                Some(AlphabetFlag::Colors) => Alphabet::Colors,
                Some(AlphabetFlag::Pictograms) => Alphabet::Pictograms,
                Some(AlphabetFlag::Words) => Alphabet::Words,
            },
            length: self.length.unwrap_or(0),
            symbol_count: self.symbol_count.unwrap_or(0),
            allow_repeats: self.allow_repeats,
            allow_leading_zero: self.allow_leading_zero,
            language: self.language.as_deref().unwrap_or("").to_lowercase(),
            max_moves: self.max_moves.unwrap_or(0),
        };
        Rules::new(&request).map(Some).map_err(|error| {
            // The engine's message names a field, and the player typed the flag of the same name.
            let flag = format!("--{}", error.field().replace('_', "-"));
            anyhow!(error.to_string().replacen(error.field(), &flag, 1))
        })
    }
}
