//! The settings that more than one server has.

use std::{fs::File, path::PathBuf, time::Duration};

use bullscows_rpc::{
    server::ServerSettings,
    tls::{ClientTls, Identity, ServerTls},
};
use bullscows_tokens::TokenSettings;
use ipnet::IpNet;

use super::{
    Problems,
    value::{count, duration, network, nonzero_duration, spell},
};

fn defaults() -> ServerSettings {
    ServerSettings::default()
}

#[derive(clap::Args)]
#[command(next_help_heading = "Listening")]
pub(super) struct ServerFlags {
    /// Peers whose x-forwarded-* headers count
    #[arg(long, value_parser = network)]
    trusted_proxies: Vec<IpNet>,
    /// The most open connections
    #[arg(long, value_parser = count::<usize>, default_value_t = defaults().max_connections)]
    max_connections: usize,
    /// The most calls in progress, streams aside
    #[arg(long, value_parser = count::<usize>, default_value_t = defaults().max_calls)]
    max_calls: usize,
    /// The longest that a call may take
    #[arg(long, value_parser = nonzero_duration, default_value = spell(defaults().call_timeout))]
    call_timeout: Duration,
    /// When to ask a client to reconnect
    #[arg(long, value_parser = nonzero_duration)]
    #[arg(default_value = spell(defaults().max_connection_age))]
    max_connection_age: Duration,
    /// How long to keep serving after SIGTERM
    #[arg(long, value_parser = duration, default_value = spell(defaults().drain_delay))]
    drain_delay: Duration,
    /// How long calls then have to finish
    #[arg(long, value_parser = duration, default_value = spell(defaults().drain_timeout))]
    drain_timeout: Duration,

    /// A certificate chain (PEM) to serve TLS with
    #[arg(long, help_heading = "TLS")]
    tls_cert: Option<PathBuf>,
    /// The private key (PEM) of --tls-cert
    #[arg(long, help_heading = "TLS")]
    tls_key: Option<PathBuf>,
    /// Require client certificates from these CAs (PEM)
    #[arg(long, help_heading = "TLS")]
    tls_client_ca: Option<PathBuf>,
    /// A certificate chain (PEM) for --ops-listen
    #[arg(long, help_heading = "TLS")]
    ops_tls_cert: Option<PathBuf>,
    /// The private key (PEM) of --ops-tls-cert
    #[arg(long, help_heading = "TLS")]
    ops_tls_key: Option<PathBuf>,
}

impl ServerFlags {
    pub(super) fn settings(self, problems: &mut Problems) -> ServerSettings {
        let own = identity("tls", self.tls_cert, self.tls_key, problems);
        let ops = identity("ops-tls", self.ops_tls_cert, self.ops_tls_key, problems);
        let client_ca = file("tls-client-ca", self.tls_client_ca, problems);
        if own.is_none() && client_ca.is_some() {
            problems.add("tls-client-ca", "it needs --tls-cert and --tls-key");
        }
        ServerSettings {
            tls: own.map(|identity| ServerTls { identity, client_ca }),
            ops_tls: ops.map(|identity| ServerTls { identity, client_ca: None }),
            trusted_proxies: self.trusted_proxies,
            max_connections: self.max_connections,
            max_calls: self.max_calls,
            call_timeout: self.call_timeout,
            max_connection_age: self.max_connection_age,
            drain_delay: self.drain_delay,
            drain_timeout: self.drain_timeout,
            ..defaults()
        }
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "TLS")]
pub(super) struct BackendTlsFlags {
    /// CAs (PEM) for https backends, in place of the system's
    #[arg(long)]
    backend_tls_ca: Option<PathBuf>,
    /// A certificate chain (PEM) to present to https backends
    #[arg(long)]
    backend_tls_cert: Option<PathBuf>,
    /// The private key (PEM) of --backend-tls-cert
    #[arg(long)]
    backend_tls_key: Option<PathBuf>,
}

impl BackendTlsFlags {
    pub(super) fn settings(self, problems: &mut Problems) -> ClientTls {
        ClientTls {
            ca: file("backend-tls-ca", self.backend_tls_ca, problems),
            identity: identity(
                "backend-tls",
                self.backend_tls_cert,
                self.backend_tls_key,
                problems,
            ),
        }
    }
}

/// What auth and game both have, and `up` gives to both.
#[derive(clap::Args)]
pub(super) struct ServiceFlags {
    /// Wait for `bullscows migrate`, and apply nothing
    #[arg(long, help_heading = "Database")]
    pub(super) no_migrate: bool,
    /// The `iss` of access tokens
    #[arg(long, help_heading = "Tokens", default_value_t = TokenSettings::default().issuer)]
    token_issuer: String,
    /// The `aud` of access tokens
    #[arg(long, help_heading = "Tokens", default_value_t = TokenSettings::default().audience)]
    token_audience: String,
    /// Turn off rate limits, for tests and benchmarks
    #[arg(long, help_heading = "Limits")]
    pub(super) no_rate_limits: bool,
}

impl ServiceFlags {
    pub(super) fn token(&self) -> TokenSettings {
        TokenSettings { issuer: self.token_issuer.clone(), audience: self.token_audience.clone() }
    }
}

pub(super) fn identity(
    prefix: &str,
    cert: Option<PathBuf>,
    key: Option<PathBuf>,
    problems: &mut Problems,
) -> Option<Identity> {
    let (cert_flag, key_flag) = (format!("{prefix}-cert"), format!("{prefix}-key"));
    let (cert, key) = (file(&cert_flag, cert, problems), file(&key_flag, key, problems));
    if cert.is_some() != key.is_some() {
        problems.add(&cert_flag, format!("give both this and --{key_flag}, or neither"));
    }
    Some(Identity { cert: cert?, key: key? })
}

pub(super) fn file(flag: &str, path: Option<PathBuf>, problems: &mut Problems) -> Option<PathBuf> {
    if let Err(error) = File::open(path.as_ref()?) {
        problems.add(flag, format!("cannot open that file: {error}"));
    }
    path
}
