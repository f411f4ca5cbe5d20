//! The kinds of value that settings have, read as operators write them.

use std::{
    net::{IpAddr, SocketAddr, ToSocketAddrs},
    num::NonZero,
    path::PathBuf,
    time::Duration,
};

use bullscows_gateway::Origin;
use bullscows_rpc::client::Target;
use ipnet::IpNet;

/// Keeps a duration clear of overflow wherever it is added to a time.
const LONGEST_DURATION: Duration = Duration::from_secs(3650 * 24 * 60 * 60);

pub(super) trait Value: Sized {
    /// What the help calls it.
    const NAME: &'static str;

    /// An error never quotes the text, because a secret may have been put in the wrong place.
    fn parse(text: &str) -> Result<Self, String>;

    /// How a default appears in the help. Empty means that there is none to show.
    fn show(&self) -> String {
        String::new()
    }
}

macro_rules! value_from_str {
    ($($type:ty),+: $name:literal, $expected:literal) => {$(
        impl Value for $type {
            const NAME: &'static str = $name;

            fn parse(text: &str) -> Result<Self, String> {
                text.parse().map_err(|_| concat!("expected ", $expected).to_owned())
            }

            fn show(&self) -> String {
                self.to_string()
            }
        }
    )+};
}

value_from_str!(String: "TEXT", "text");
value_from_str!(f64: "RATIO", "a number such as 0.1");
value_from_str!(NonZero<u32>: "N", "a whole number above 0");
value_from_str!(Target: "URL", "a URL such as http://auth:50051, with no path");
value_from_str!(tracing::Level: "LEVEL", "error, warn, info, debug or trace");

macro_rules! count {
    ($($type:ty),+) => {$(
        impl Value for $type {
            const NAME: &'static str = "N";

            fn parse(text: &str) -> Result<Self, String> {
                let count = text.parse().ok().filter(|count| (1..=10_000_000).contains(count));
                count.ok_or_else(|| "expected a whole number from 1 to 10000000".to_owned())
            }

            fn show(&self) -> String {
                self.to_string()
            }
        }
    )+};
}

count!(u32, usize);

impl Value for bool {
    const NAME: &'static str = "BOOL";

    fn parse(text: &str) -> Result<Self, String> {
        match &*text.to_ascii_lowercase() {
            "true" | "yes" | "on" | "1" => Ok(true),
            "false" | "no" | "off" | "0" => Ok(false),
            _ => Err("expected true or false".to_owned()),
        }
    }
}

impl Value for Duration {
    const NAME: &'static str = "DURATION";

    fn parse(text: &str) -> Result<Self, String> {
        // `M` means months to the parser, and minutes to most who write it.
        let duration = humantime::parse_duration(&text.to_ascii_lowercase()).ok();
        let duration = duration.filter(|duration| *duration <= LONGEST_DURATION);
        duration
            .ok_or_else(|| "expected a duration such as 500ms, 15m or 30d, up to 10 years".into())
    }

    fn show(&self) -> String {
        humantime::format_duration(*self).to_string()
    }
}

impl Value for PathBuf {
    const NAME: &'static str = "PATH";

    fn parse(text: &str) -> Result<Self, String> {
        Ok(text.into())
    }
}

impl Value for SocketAddr {
    const NAME: &'static str = "HOST:PORT";

    fn parse(text: &str) -> Result<Self, String> {
        let text = text.strip_prefix(':').map_or(text.to_owned(), |port| format!("0.0.0.0:{port}"));
        // `localhost` may have both kinds of address, and most clients try IPv4.
        let address = text.to_socket_addrs().ok().and_then(|found| found.min_by_key(Self::is_ipv6));
        address.ok_or_else(|| "expected a host and a port, such as 127.0.0.1:8080".to_owned())
    }

    fn show(&self) -> String {
        self.to_string()
    }
}

impl Value for Vec<IpNet> {
    const NAME: &'static str = "CIDRS";

    fn parse(text: &str) -> Result<Self, String> {
        list(text, |item| {
            let network = item.parse().or_else(|_| item.parse::<IpAddr>().map(IpNet::from));
            network.map_err(|_| "expected an address or a network such as 192.0.2.0/24".to_owned())
        })
    }
}

impl Value for Vec<Origin> {
    const NAME: &'static str = "ORIGINS";

    fn parse(text: &str) -> Result<Self, String> {
        list(text, |item| item.parse::<Origin>().map_err(|error| error.to_string()))
    }
}

fn list<T>(text: &str, parse: impl Fn(&str) -> Result<T, String>) -> Result<Vec<T>, String> {
    let items = text.split(|it: char| it == ',' || it.is_whitespace()).filter(|it| !it.is_empty());
    let numbered = items.zip(1..);
    numbered
        .map(|(item, place)| parse(item).map_err(|why| format!("item {place}: {why}")))
        .collect()
}
