//! The servers' flags and variables.
//!
//! A setting is one call on [`Flags`], which gives it a flag, a `BULLSCOWS_*` variable, help and a
//! default taken from the library. clap alone stops at the first bad value and quotes it, so clap
//! only collects the text, and the values are checked here: all at once, and with no secret shown.

pub(crate) mod auth;
pub(crate) mod common;
mod flags;
pub(crate) mod game;
pub(crate) mod gateway;
pub(crate) mod up;
mod value;

use clap::{ArgMatches, Command};

use self::flags::Flags;
pub(crate) use self::flags::read_secret;

/// The settings of one command.
pub(crate) trait Configure {
    /// Runs twice: once to declare the flags, and once to read them. It must name the same flags
    /// whatever their values.
    fn configure(flags: &mut Flags) -> Self;
}

/// Settings as they were given, which may be bad.
pub(crate) struct Parsed<T> {
    settings: T,
    problems: Vec<String>,
}

impl<T> Parsed<T> {
    pub(crate) fn checked(self) -> anyhow::Result<T> {
        match &self.problems[..] {
            [] => Ok(self.settings),
            [problem] => anyhow::bail!("{problem}"),
            problems => {
                anyhow::bail!("{} settings are wrong:\n  {}", problems.len(), problems.join("\n  "))
            }
        }
    }
}

impl<T: Configure> clap::Args for Parsed<T> {
    fn augment_args(command: Command) -> Command {
        let mut flags = Flags::declaring();
        T::configure(&mut flags);
        command.args(flags.into_arguments()).args_override_self(true)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<T: Configure> clap::FromArgMatches for Parsed<T> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut flags = Flags::reading(matches.clone());
        let settings = T::configure(&mut flags);
        Ok(Self { settings, problems: flags.into_problems() })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|parsed| *self = parsed)
    }
}
