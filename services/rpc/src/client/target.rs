//! The address of a server.

use std::{fmt, str::FromStr};

use http::{
    Uri,
    uri::{Authority, Scheme},
};

use super::Resolver;

/// A server's URL: `http://host:port` or `https://host:port`. A bare `host:port` means `http`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target {
    scheme: Scheme,
    authority: Authority,
}

impl Target {
    /// A port of this machine.
    pub fn loopback(port: u16) -> Self {
        format!("127.0.0.1:{port}").parse().expect("an address and a port are a valid URL")
    }

    /// Whether the server speaks TLS.
    pub fn is_https(&self) -> bool {
        self.scheme == Scheme::HTTPS
    }

    /// The name or address, with no brackets.
    pub(crate) fn host(&self) -> &str {
        self.authority.host().trim_matches(['[', ']'])
    }

    pub(crate) fn port(&self) -> u16 {
        self.authority.port_u16().unwrap_or(if self.is_https() { 443 } else { 80 })
    }

    pub(super) fn dns_resolver(&self) -> Resolver {
        let (host, port) = (self.host().to_owned(), self.port());
        Box::new(move || {
            let lookup = tokio::net::lookup_host((host.clone(), port));
            Box::pin(async { Ok(lookup.await?.collect()) })
        })
    }

    /// The URL of `path` on this server.
    pub(super) fn join(&self, path: &Uri) -> Result<Uri, http::uri::InvalidUriParts> {
        let mut parts = path.clone().into_parts();
        parts.scheme = Some(self.scheme.clone());
        parts.authority = Some(self.authority.clone());
        Uri::from_parts(parts)
    }
}

impl FromStr for Target {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const EXPECTED: &str = "expected a URL such as http://127.0.0.1:8080, with no path or user";
        let uri: Uri = text.trim().parse().map_err(|_| EXPECTED)?;
        let scheme = uri.scheme().cloned().unwrap_or(Scheme::HTTP);
        let authority = uri.authority().cloned().ok_or(EXPECTED)?;
        let plain = match authority.port() {
            Some(port) => format!("{}:{port}", authority.host()),
            None => authority.host().to_owned(),
        };
        let is_web = scheme == Scheme::HTTP || scheme == Scheme::HTTPS;
        let is_bare = authority.as_str() == plain && matches!(uri.path(), "" | "/");
        if !is_web || !is_bare || authority.host().is_empty() || uri.query().is_some() {
            return Err(EXPECTED);
        }
        Ok(Self { scheme, authority })
    }
}

impl fmt::Display for Target {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}://{}", self.scheme, self.authority)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn urls_are_read_as_people_write_them() {
        for (text, url) in [
            ("game:50052", "http://game:50052"),
            (" https://play.example/ ", "https://play.example"),
            ("http://[::1]:8080", "http://[::1]:8080"),
        ] {
            assert_eq!(text.parse::<Target>().unwrap().to_string(), url);
        }
        for text in ["", "ftp://game", "http://game/v1", "http://me:pw@game", "http://game:99999"] {
            assert!(text.parse::<Target>().is_err(), "{text}");
        }
    }
}
