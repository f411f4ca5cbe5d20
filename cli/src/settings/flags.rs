//! Declaring and reading settings.

use std::{
    ffi::OsString,
    fmt::Display,
    fs,
    path::{Path, PathBuf},
};

use clap::{Arg, ArgMatches, builder::OsStringValueParser, parser::ValueSource};
use secrecy::SecretString;

use super::value::Value;

pub(crate) struct Flags {
    /// Absent while the flags are being declared.
    given: Option<ArgMatches>,
    heading: &'static str,
    arguments: Vec<Arg>,
    problems: Vec<String>,
}

impl Flags {
    pub(super) fn declaring() -> Self {
        Self { given: None, heading: "Options", arguments: Vec::new(), problems: Vec::new() }
    }

    pub(super) fn reading(given: ArgMatches) -> Self {
        Self { given: Some(given), ..Self::declaring() }
    }

    pub(super) fn into_arguments(self) -> Vec<Arg> {
        self.arguments
    }

    pub(super) fn into_problems(self) -> Vec<String> {
        self.problems
    }

    /// Groups the flags that follow, in the help.
    pub(super) fn heading(&mut self, heading: &'static str) {
        self.heading = heading;
    }

    /// A setting whose default is what `target` holds.
    pub(super) fn set<T: Value>(&mut self, name: &str, target: &mut T, help: &str) {
        let help = match target.show() {
            default if default.is_empty() => help.to_owned(),
            default => format!("{help} [default: {default}]"),
        };
        if let Some(value) = self.optional(name, &help) {
            *target = value;
        }
    }

    /// A setting with no default.
    pub(super) fn optional<T: Value>(&mut self, name: &str, help: &str) -> Option<T> {
        self.declare(self.argument(name, help).value_name(T::NAME));
        self.parse(name)
    }

    /// A `--no-…` switch, which turns `target` off.
    pub(super) fn turn_off(&mut self, name: &str, target: &mut bool, help: &str) {
        let switch = self.argument(name, help).value_name(bool::NAME).num_args(0..=1);
        self.declare(switch.require_equals(true).default_missing_value("true"));
        *target &= !self.parse(name).unwrap_or(false);
    }

    /// A setting that is never shown, and that can come from a file.
    pub(super) fn secret(&mut self, name: &str, help: &str) -> Option<SecretString> {
        let file_flag = format!("{name}-file");
        self.declare(self.argument(name, help).value_name("SECRET").allow_hyphen_values(true));
        let file: Option<PathBuf> =
            self.optional(&file_flag, &format!("A file that holds --{name}"));
        let text = match (self.text(name), file) {
            (text, None) => text?,
            (Some(text), Some(_)) if self.source(name) > self.source(&file_flag) => text,
            (Some(text), Some(_)) if self.source(name) == self.source(&file_flag) => {
                self.complain(name, format!("give either this or --{file_flag}, not both"));
                text
            }
            (_, Some(file)) => {
                read_secret(&file).map_err(|why| self.complain(&file_flag, why)).ok()?
            }
        };
        Some(text.into())
    }

    /// A secret that has no default. If it is missing, that is reported, and `stand_in` lets the
    /// remaining checks run without blaming it again.
    pub(super) fn required_secret(
        &mut self,
        name: &str,
        help: &str,
        stand_in: impl FnOnce() -> SecretString,
    ) -> SecretString {
        let secret = self.secret(name, &format!("{help} [required]"));
        if secret.is_none() && self.text(&format!("{name}-file")).is_none() {
            self.complain(name, format!("required; give it here or with --{name}-file"));
        }
        secret.unwrap_or_else(stand_in)
    }

    /// Reports what is wrong with one setting.
    pub(super) fn complain(&mut self, name: &str, why: impl Display) {
        self.report(format!("--{name} ({}): {why}", variable(name)));
    }

    /// Reports a problem that names its own setting.
    pub(super) fn report(&mut self, problem: impl Into<String>) {
        let problem = problem.into();
        if !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
    }

    fn argument(&self, name: &str, help: &str) -> Arg {
        Arg::new(name.to_owned())
            .long(name.to_owned())
            .env(variable(name))
            .hide_env_values(true)
            .value_parser(OsStringValueParser::new())
            .help(help.to_owned())
            .help_heading(self.heading)
    }

    /// In `up`, two servers may ask for the same flag.
    fn declare(&mut self, argument: Arg) {
        if self.arguments.iter().all(|declared| declared.get_id() != argument.get_id()) {
            self.arguments.push(argument);
        }
    }

    fn parse<T: Value>(&mut self, name: &str) -> Option<T> {
        T::parse(&self.text(name)?).map_err(|why| self.complain(name, why)).ok()
    }

    fn source(&self, name: &str) -> Option<ValueSource> {
        self.given.as_ref()?.value_source(name)
    }

    /// An empty value means the same as none, because that is how templates leave one out.
    fn text(&mut self, name: &str) -> Option<String> {
        let text = self.given.as_ref()?.get_one::<OsString>(name)?.to_str().map(tidy);
        if text.is_none() {
            self.complain(name, "it is not UTF-8 text");
        }
        text.filter(|text| !text.is_empty())
    }
}

fn variable(name: &str) -> String {
    format!("BULLSCOWS_{}", name.to_uppercase().replace('-', "_"))
}

/// An error does not show the path, because the secret itself is easily put in its place.
pub(crate) fn read_secret(file: &Path) -> Result<String, String> {
    let bytes = fs::read(file).map_err(|error| format!("cannot read that file: {error}"))?;
    // A byte-order mark chooses the encoding, as in the UTF-16 that Windows PowerShell writes.
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    let text = Some(text).filter(|text| !is_malformed && !text.contains('\0'));
    let text = tidy(&text.ok_or("that file is not UTF-8 text")?);
    if text.is_empty() { Err("that file is empty".into()) } else { Ok(text) }
}

/// Drops what editors and shells add: a byte order mark, spaces and line ends.
fn tidy(text: &str) -> String {
    text.trim_start_matches('\u{feff}').trim().to_owned()
}
