//! Database URLs. No message here quotes a value, because any of them may be a password.

use std::fs::File;

use secrecy::{ExposeSecret, SecretString};
use sqlx::{ConnectOptions, postgres::PgConnectOptions};
use url::Url;

/// The options that name a PEM file, or hold its text.
const FILE_OPTIONS: &[&str] =
    &["sslrootcert", "ssl-root-cert", "ssl-ca", "sslcert", "ssl-cert", "sslkey", "ssl-key"];
/// The rest of what sqlx reads.
const OTHER_OPTIONS: &[&str] = &[
    "application_name",
    "dbname",
    "host",
    "hostaddr",
    "options",
    "password",
    "port",
    "ssl-mode",
    "sslmode",
    "statement-cache-capacity",
    "user",
];

/// Checks a database URL.
pub fn parse_url(url: &SecretString) -> Result<PgConnectOptions, String> {
    let text = url.expose_secret();
    if !text.starts_with("postgres://") && !text.starts_with("postgresql://") {
        return Err("it must start with postgres:// or postgresql://".into());
    }
    let parsed: PgConnectOptions = text.parse().map_err(|_| {
        "it is not a valid Postgres URL; check its port and options, and percent-encode the password"
    })?;
    // Left to sqlx, a missing file would look like a server that has yet to start.
    for (name, value) in options(url) {
        if FILE_OPTIONS.contains(&&*name) && !value.trim_start().starts_with("-----BEGIN") {
            File::open(value).map_err(|error| format!("cannot open its {name}: {error}"))?;
        }
    }
    // PgBouncer refuses `extra_float_digits`, and results come in binary anyway.
    Ok(parsed.extra_float_digits(None).disable_statement_logging())
}

/// Hosted databases hand out URLs with options that only libpq knows, so these are not errors.
pub(super) fn warn_of_unknown_options(url: &SecretString) {
    for (name, _) in options(url) {
        let option = name.split('[').next().unwrap_or_default();
        if !FILE_OPTIONS.contains(&option) && !OTHER_OPTIONS.contains(&option) {
            tracing::warn!(option, "ignoring an unknown option of the database URL");
        }
    }
}

fn options(url: &SecretString) -> Vec<(String, String)> {
    let url = Url::parse(url.expose_secret());
    url.map(|url| url.query_pairs().into_owned().collect()).unwrap_or_default()
}
