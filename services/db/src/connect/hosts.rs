//! The servers that a URL names, and which of them will do.

use std::net::IpAddr;

use sqlx::{ConnectOptions, postgres::PgConnectOptions};
use url::Url;

use super::url::{MALFORMED, Options, label};

/// One server, and how to log in to it.
pub(super) struct Host {
    /// A name or an address, or the folder of a Unix socket.
    pub(super) name: String,
    /// Where to connect, if the name is only for checking the certificate.
    pub(super) address: Option<IpAddr>,
    /// For a connection with no TLS.
    pub(super) login: PgConnectOptions,
}

impl Host {
    pub(super) fn all(options: &Options) -> Result<Vec<Self>, String> {
        let [names, addresses, ports] = ["host", "hostaddr", "port"].map(|it| options.list(it));
        let count = names.len().max(addresses.len()).max(1);
        let ports = if ports.len() == 1 { ports.repeat(count) } else { ports };
        if [&names, &addresses, &ports].iter().any(|list| ![0, count].contains(&list.len())) {
            return Err("it must have as many ports and addresses as hosts".into());
        }
        let hosts = (0..count).map(|index| {
            let [name, address, port] = [&names, &addresses, &ports]
                .map(|list| list.get(index).copied().filter(|item| !item.is_empty()));
            Self::new(options, name, address, port.unwrap_or("5432"))
        });
        hosts.collect()
    }

    fn new(
        options: &Options,
        name: Option<&str>,
        address: Option<&str>,
        port: &str,
    ) -> Result<Self, String> {
        if !port.parse().is_ok_and(|port: u16| port > 0) {
            return Err(format!("{} must be a number from 1 to 65535", label("port")));
        }
        // sqlx looks in the password file only when it reads a URL, so each host gets a URL.
        let mut url = Url::parse("postgres://").map_err(|_| MALFORMED)?;
        url.query_pairs_mut()
            .extend_pairs(options.for_sqlx())
            .extend_pairs(name.or(address).map(|name| ("host", name)))
            .extend_pairs([("port", port), ("sslmode", "disable")]);
        let login = PgConnectOptions::from_url(&url).map_err(|_| MALFORMED)?;
        let address = address.map(str::parse).transpose();
        Ok(Self {
            name: name.unwrap_or(login.get_host()).to_owned(),
            address: address.map_err(|_| format!("{} must be an IP address", label("hostaddr")))?,
            // PgBouncer refuses `extra_float_digits`, and results come in binary anyway.
            login: login.extra_float_digits(None).disable_statement_logging(),
        })
    }
}

/// The kind of server that `target_session_attrs` asks for.
#[derive(Clone, Copy)]
pub(super) struct Wanted {
    /// Gives one row on a server of that kind, and none on another.
    pub(super) query: &'static str,
    pub(super) otherwise: &'static str,
}

impl Wanted {
    /// It is `None` if any server will do.
    pub(super) fn read(options: &Options) -> Result<Option<Self>, String> {
        let writable = Self {
            query: "SELECT WHERE current_setting('transaction_read_only') = 'off'",
            otherwise: "the server is read-only",
        };
        let primary = Self {
            query: "SELECT WHERE NOT pg_is_in_recovery()",
            otherwise: "the server is a standby",
        };
        // libpq's other choices ask for a server on which no service could write.
        let choices = [("any", None), ("read-write", Some(writable)), ("primary", Some(primary))];
        Ok(options.choice("target_session_attrs", &choices)?.flatten())
    }
}
