//! The settings that more than one command has.

use std::{
    fs::File,
    io::{IsTerminal, stderr},
    net::SocketAddr,
    path::PathBuf,
    time::Duration,
};

use bullscows_db::{DbSettings, check_url};
use bullscows_rpc::{
    client::Target,
    server::ServerSettings,
    telemetry::TelemetrySettings,
    tls::{ClientTls, Identity, ServerTls},
};
use bullscows_tokens::TokenSettings;
use secrecy::SecretString;

use super::{Configure, Flags};
use crate::runtime::default_threads;

pub(super) const AUTH_PORT: u16 = 50051;
pub(super) const GAME_PORT: u16 = 50052;
pub(super) const GATEWAY_PORT: u16 = 8080;
const MAX_THREADS: usize = 1024;

/// What a serving process needs, whichever servers it runs.
pub(crate) struct Process {
    pub(crate) listen: SocketAddr,
    pub(crate) ops_listen: Option<SocketAddr>,
    pub(crate) threads: usize,
    pub(crate) telemetry: TelemetrySettings,
}

/// A process that runs one server.
pub(crate) struct Role<S> {
    pub(crate) process: Process,
    pub(crate) settings: S,
}

pub(crate) struct Migration {
    pub(crate) db: DbSettings,
    pub(crate) telemetry: TelemetrySettings,
}

impl Configure for Migration {
    fn configure(flags: &mut Flags) -> Self {
        Self { db: required_database(flags), telemetry: telemetry(flags, "migrate") }
    }
}

pub(super) fn process(flags: &mut Flags, name: &str, mut listen: SocketAddr) -> Process {
    flags.heading("Listening");
    flags.set("listen", &mut listen, "The address to serve on; port 0 picks one");
    let ops_listen = flags.optional("ops-listen", "An address for /livez, /readyz and /metrics");
    let help = "The threads that serve calls [default: one fewer than the cores, at least 1]";
    let threads = flags.optional("threads", help).unwrap_or_else(default_threads);
    if threads > MAX_THREADS {
        flags.complain("threads", format!("it must be at most {MAX_THREADS}"));
    }
    Process { listen, ops_listen, threads, telemetry: telemetry(flags, name) }
}

fn telemetry(flags: &mut Flags, name: &str) -> TelemetrySettings {
    flags.heading("Telemetry");
    let mut settings = TelemetrySettings {
        service_name: format!("bullscows-{name}"),
        log_level: tracing::Level::INFO,
        json_logs: !stderr().is_terminal(),
        otlp_endpoint: None,
        trace_sample_ratio: 1.0,
    };
    flags.set("log-level", &mut settings.log_level, "The least important level to log");
    let format: Option<String> =
        flags.optional("log-format", "json or text [default: text on a terminal, else json]");
    match format.map(|format| format.to_lowercase()).as_deref() {
        None => {}
        Some(format @ ("json" | "text")) => settings.json_logs = format == "json",
        Some(_) => flags.complain("log-format", "expected json or text"),
    }
    let collector: Option<Target> =
        flags.optional("otlp-endpoint", "An OTLP/gRPC collector to send traces to");
    settings.otlp_endpoint = collector.map(|collector| collector.to_string());
    if settings.otlp_endpoint.as_ref().is_some_and(|url| url.starts_with("https:")) {
        flags.complain("otlp-endpoint", "expected an http:// URL; a nearby collector can add TLS");
    }
    flags.set(
        "trace-sample-ratio",
        &mut settings.trace_sample_ratio,
        "The share of traces to keep",
    );
    if !(0.0..=1.0).contains(&settings.trace_sample_ratio) {
        flags.complain("trace-sample-ratio", "expected a number from 0 to 1");
    }
    settings
}

pub(super) fn server(flags: &mut Flags) -> ServerSettings {
    let mut it = ServerSettings::default();
    flags.heading("Listening");
    flags.set(
        "trusted-proxies",
        &mut it.trusted_proxies,
        "Peers whose x-forwarded-* headers count",
    );
    flags.set("max-connections", &mut it.max_connections, "The most open connections");
    flags.set("max-calls", &mut it.max_calls, "The most calls in progress, streams aside");
    wait(flags, "call-timeout", &mut it.call_timeout, "The longest that a call may take");
    wait(
        flags,
        "max-connection-age",
        &mut it.max_connection_age,
        "When to ask a client to reconnect",
    );
    flags.set("drain-delay", &mut it.drain_delay, "How long to keep serving after SIGTERM");
    flags.set("drain-timeout", &mut it.drain_timeout, "How long calls then have to finish");

    flags.heading("TLS");
    let own = identity(flags, "tls", "to serve TLS with");
    let client_ca =
        file(flags, "tls-client-ca", "Require client certificates from these CAs (PEM)");
    if own.is_none() && client_ca.is_some() {
        flags.complain("tls-client-ca", "it needs --tls-cert and --tls-key");
    }
    it.tls = own.map(|identity| ServerTls { identity, client_ca });
    let ops = identity(flags, "ops-tls", "for --ops-listen");
    it.ops_tls = ops.map(|identity| ServerTls { identity, client_ca: None });
    it
}

pub(super) fn backend_tls(flags: &mut Flags) -> ClientTls {
    flags.heading("TLS");
    ClientTls {
        ca: file(flags, "backend-tls-ca", "CAs (PEM) for https backends, in place of the system's"),
        identity: identity(flags, "backend-tls", "to present to https backends"),
    }
}

fn identity(flags: &mut Flags, prefix: &str, purpose: &str) -> Option<Identity> {
    let (cert_flag, key_flag) = (format!("{prefix}-cert"), format!("{prefix}-key"));
    let cert = file(flags, &cert_flag, &format!("A certificate chain (PEM) {purpose}"));
    let key = file(flags, &key_flag, &format!("The private key (PEM) of --{cert_flag}"));
    if cert.is_some() != key.is_some() {
        flags.complain(&cert_flag, format!("give both this and --{key_flag}, or neither"));
    }
    Some(Identity { cert: cert?, key: key? })
}

fn file(flags: &mut Flags, name: &str, help: &str) -> Option<PathBuf> {
    let path: PathBuf = flags.optional(name, help)?;
    if let Err(error) = File::open(&path) {
        // The path is not shown: a pasted key is a likely mistake here.
        flags.complain(name, format!("cannot open that file: {error}"));
    }
    Some(path)
}

/// A duration that must not be zero.
pub(super) fn wait(flags: &mut Flags, name: &str, target: &mut Duration, help: &str) {
    flags.set(name, target, help);
    if *target < Duration::from_millis(1) {
        flags.complain(name, "it must be at least 1ms");
    }
}

pub(super) fn required_database(flags: &mut Flags) -> DbSettings {
    flags.heading("Database");
    let url = flags.required_secret("database-url", "A postgres:// URL", || "postgres://".into());
    database(flags, Some(url))
}

/// With no `url`, the settings get an empty one.
pub(super) fn database(flags: &mut Flags, url: Option<SecretString>) -> DbSettings {
    let direct_url =
        flags.secret("database-direct-url", "A URL past any PgBouncer, for LISTEN and migrations");
    for (name, url) in [("database-url", &url), ("database-direct-url", &direct_url)] {
        if let Some(Err(why)) = url.as_ref().map(check_url) {
            flags.complain(name, why);
        }
    }
    let mut it = DbSettings { direct_url, ..DbSettings::new(url.unwrap_or_default()) };
    flags.set("database-pool-size", &mut it.pool_size, "The most pooled connections");
    wait(flags, "database-timeout", &mut it.timeout, "The longest wait for the database");
    it
}

pub(super) fn migrations(flags: &mut Flags, db: &mut DbSettings) {
    flags.heading("Database");
    flags.turn_off(
        "no-migrate",
        &mut db.migrate,
        "Wait for `bullscows migrate`, and apply nothing",
    );
}

pub(super) fn tokens(flags: &mut Flags, settings: &mut TokenSettings) {
    flags.heading("Tokens");
    flags.set("token-issuer", &mut settings.issuer, "The `iss` of access tokens");
    flags.set("token-audience", &mut settings.audience, "The `aud` of access tokens");
}

pub(super) fn rate_limits(flags: &mut Flags, enabled: &mut bool) {
    flags.heading("Limits");
    flags.turn_off("no-rate-limits", enabled, "Turn off rate limits, for tests and benchmarks");
}

pub(super) fn service_token(flags: &mut Flags) -> SecretString {
    flags.heading("Secrets");
    flags.required_secret(
        "service-token",
        "What game shows auth, to read revocations",
        fresh_secret,
    )
}

pub(super) fn backend(flags: &mut Flags, service: &str, port: u16) -> Target {
    flags.heading("Backends");
    let mut target = Target::loopback(port);
    let help = format!("Where {service} is; calls are spread over all of the name's addresses");
    flags.set(&format!("{service}-url"), &mut target, &help);
    target
}

/// 256 random bits.
pub(super) fn fresh_secret() -> SecretString {
    hex::encode(rand::random::<[u8; 32]>()).into()
}
