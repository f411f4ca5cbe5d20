//! Carrying the refresh token in a cookie, out of the reach of a page's scripts.

use std::{mem, time::Duration};

use bullscows_proto::auth::v1 as pb;
use bullscows_rpc::Fault;
use cookie::{Cookie, SameSite};
use tonic::{Request, Response, metadata::MetadataMap};

use super::{
    replies::{self, Reply},
    requests::client_info,
};
use crate::{error::Error, sessions::Tokens};

const NAME: &str = "bullscows_refresh";
/// Browsers let only this very host set a cookie with this prefix, and only over HTTPS.
const SECURE_NAME: &str = "__Host-bullscows_refresh";

/// Where a refresh token travels: in the message, or in a cookie.
#[derive(Clone, Copy)]
pub(super) enum Carrier {
    Body,
    Cookie { https: bool },
}

impl Carrier {
    /// Refuses the cookie to other origins. `SameSite` alone would let a sibling subdomain use it.
    pub(super) fn of<T>(request: &Request<T>, use_cookie: bool) -> Result<Self, Error> {
        if !use_cookie {
            return Ok(Self::Body);
        }
        let site = request.metadata().get("sec-fetch-site");
        if site.is_some_and(|site| site != "same-origin") {
            return Err(Fault::OriginNotAllowed.into());
        }
        Ok(Self::Cookie { https: client_info(request)?.https })
    }

    /// The refresh token in a request's cookie.
    pub(super) fn read(self, metadata: &MetadataMap) -> Option<String> {
        let Self::Cookie { https } = self else { return None };
        metadata.get_all("cookie").iter().find_map(|header| {
            // Another application's cookie on the same host may hold any bytes.
            let header = String::from_utf8_lossy(header.as_encoded_bytes());
            let ours = Cookie::split_parse(header).flatten().find(|it| it.name() == name(https));
            ours.map(|cookie| cookie.value().to_owned())
        })
    }

    /// A reply that holds `tokens`, with the refresh token in one place only.
    pub(super) fn deliver<T>(
        self,
        tokens: Tokens,
        ttl: Duration,
        reply: impl FnOnce(Option<pb::Tokens>) -> T,
    ) -> Reply<T> {
        let overtaken = tokens.overtaken;
        let mut tokens = replies::tokens(tokens);
        let Self::Cookie { https } = self else { return Ok(Response::new(reply(Some(tokens)))) };
        let refresh_token = mem::take(&mut tokens.refresh_token);
        let response = Response::new(reply(Some(tokens)));
        // The browser has a later token, and putting a spent one back would end its login.
        if overtaken {
            return Ok(response);
        }
        Ok(set(response, https, refresh_token, ttl).map_err(Error::from)?)
    }

    /// A reply that removes the cookie, if this caller can have one.
    pub(super) fn clear<T, U>(request: &Request<T>, reply: U) -> Reply<U> {
        let response = Response::new(reply);
        let Ok(Self::Cookie { https }) = Self::of(request, true) else { return Ok(response) };
        Ok(set(response, https, String::new(), Duration::ZERO).map_err(Error::from)?)
    }
}

fn name(https: bool) -> &'static str {
    if https { SECURE_NAME } else { NAME }
}

fn set<T>(
    mut response: Response<T>,
    https: bool,
    value: String,
    ttl: Duration,
) -> Result<Response<T>, Fault> {
    let cookie = Cookie::build((name(https), value))
        .path("/")
        .http_only(true)
        .same_site(SameSite::Strict)
        .secure(https)
        .max_age(ttl.try_into().map_err(Fault::internal)?);
    let header = cookie.to_string().parse().map_err(Fault::internal)?;
    response.metadata_mut().insert("set-cookie", header);
    Ok(response)
}
