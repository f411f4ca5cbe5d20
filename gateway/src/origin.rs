//! Which pages may call the API.

use std::{convert::Infallible, fmt, str::FromStr, sync::LazyLock, time::Duration};

use bullscows_rpc::{grpc::REQUEST_ID, layer::App, server::ClientInfo};
use http::{HeaderName, Method, Request, Response, Uri, header};
use tonic::{Status, body::Body};
use tower::{Layer, ServiceExt};
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};

pub(crate) const SEC_FETCH_SITE: HeaderName = HeaderName::from_static("sec-fetch-site");
const FORWARDED_HOST: HeaderName = HeaderName::from_static("x-forwarded-host");
const ANY: &str = "*";

/// The headers for a [`Site::Allowed`]. They never allow credentials.
static CORS: LazyLock<CorsLayer> = LazyLock::new(|| {
    CorsLayer::new()
        .allow_origin(AllowOrigin::mirror_request())
        .allow_methods([Method::GET, Method::POST])
        .allow_headers(AllowHeaders::mirror_request())
        // An immediate error travels in the headers, which CORS would hide.
        .expose_headers([
            Status::GRPC_STATUS,
            Status::GRPC_MESSAGE,
            Status::GRPC_STATUS_DETAILS,
            REQUEST_ID,
            header::RETRY_AFTER,
        ])
        .max_age(Duration::from_secs(2 * 60 * 60))
});

/// Serves a page of an allowed site. The refresh cookie belongs to the gateway's own pages, so it
/// passes in neither direction.
pub(crate) async fn with_cors(
    mut request: Request<Body>,
    next: impl App,
) -> Result<Response<Body>, Infallible> {
    request.headers_mut().remove(header::COOKIE);
    let mut response = CORS.layer(next).oneshot(request).await?;
    response.headers_mut().remove(header::SET_COOKIE);
    Ok(response)
}

/// A site, such as `https://example.com:8443`, or `*` for any.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin(String);

impl FromStr for Origin {
    type Err = &'static str;

    /// Gives the spelling that browsers send: lower case, with no slash and no default port.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const EXPECTED: &str =
            "expected `*` or an origin such as https://example.com, with no path";
        let text = text.trim().to_ascii_lowercase();
        if text == ANY {
            return Ok(Self(text));
        }
        let text = text.strip_suffix('/').unwrap_or(&text);
        let uri: Uri = text.parse().map_err(|_| EXPECTED)?;
        let (scheme, host) = uri.scheme_str().zip(uri.host()).ok_or(EXPECTED)?;
        let port = uri.port_u16().map(|port| format!(":{port}")).unwrap_or_default();
        if host.is_empty() || host.contains(ANY) || text != format!("{scheme}://{host}{port}") {
            return Err(EXPECTED);
        }
        Ok(Self(without_default_port(scheme, text).to_owned()))
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

fn without_default_port<'a>(scheme: &str, address: &'a str) -> &'a str {
    let stripped = match scheme {
        "http" => address.strip_suffix(":80"),
        "https" => address.strip_suffix(":443"),
        _ => None,
    };
    stripped.unwrap_or(address)
}

/// Whose page sent a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Site {
    /// The gateway's own page, or a program that is no browser.
    Own,
    /// A page of another site that is on the list.
    Allowed,
    /// A page of any other site.
    Other,
}

impl Site {
    pub(crate) fn of<B>(request: &Request<B>, allowed: &[Origin]) -> Self {
        let Some(origin) = request.headers().get(header::ORIGIN) else { return Self::Own };
        let origin = origin.to_str().unwrap_or_default();
        if is_own(origin, request) {
            Self::Own
        } else if allowed.iter().any(|it| it.0 == ANY || it.0.eq_ignore_ascii_case(origin)) {
            Self::Allowed
        } else {
            Self::Other
        }
    }
}

fn is_own<B>(origin: &str, request: &Request<B>) -> bool {
    let headers = request.headers();
    // No page can forge this header, and no proxy rewrites it. Plain HTTP goes without it.
    if let Some(site) = headers.get(SEC_FETCH_SITE) {
        return site == "same-origin";
    }
    let Some((scheme, address)) = origin.split_once("://") else { return false };
    // An https page may seem to call over http, when TLS ends at a proxy. An http page that calls
    // over https is another origin.
    if scheme != "https" && request.extensions().get::<ClientInfo>().is_some_and(|it| it.https) {
        return false;
    }
    // Another site cannot forge `x-forwarded-host`: its preflight would lack it, and be refused.
    let named = [header::HOST, FORWARDED_HOST].map(|name| headers.get(name)?.to_str().ok());
    let authority = request.uri().authority().map(|authority| authority.as_str());
    let mut hosts = named.into_iter().chain([authority]).flatten();
    hosts.any(|host| without_default_port(scheme, host).eq_ignore_ascii_case(address))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn origins_are_read_as_people_write_them() {
        for (text, origin) in [
            (" HTTPS://Play.Example/ ", "https://play.example"),
            ("https://play.example:443", "https://play.example"),
            ("http://play.example:443", "http://play.example:443"),
            ("http://[::1]:5173", "http://[::1]:5173"),
            ("capacitor://localhost", "capacitor://localhost"),
            ("*", "*"),
        ] {
            assert_eq!(text.parse::<Origin>().unwrap().to_string(), origin);
        }
    }

    #[test]
    fn what_no_browser_would_send_is_refused() {
        for text in [
            "",
            "null",
            "play.example",
            "https://play.example/game",
            "https://play.example?x",
            "https://*.example",
            "https://me@play.example",
            "https://play.example:99999",
        ] {
            assert!(text.parse::<Origin>().is_err(), "{text}");
        }
    }
}
