//! Passing a call on to the backend that owns its service.

use std::future::ready;

use bullscows_proto::{
    auth::v1::auth_service_server,
    game::v1::{duel_service_server, game_service_server, solver_service_server},
};
use bullscows_rpc::{
    Fault, api,
    client::Channel,
    grpc::{REQUEST_ID, header_bytes},
    server::{ClientInfo, FORWARDED_FOR, FORWARDED_PROTO},
};
use futures_util::FutureExt;
use http::{HeaderMap, HeaderName, HeaderValue, Request, Uri, header};
use tonic::{body::Body, metadata::GRPC_CONTENT_TYPE, service::Routes};
use tower::{ServiceExt, service_fn};

use crate::origin::SEC_FETCH_SITE;

// A service that is not named here can be neither called nor listed through the gateway.
const AUTH_SERVICES: [&str; 1] = [auth_service_server::SERVICE_NAME];
const GAME_SERVICES: [&str; 3] = [
    game_service_server::SERVICE_NAME,
    duel_service_server::SERVICE_NAME,
    solver_service_server::SERVICE_NAME,
];

/// Backends trust the gateway, so nothing else that a stranger wrote may reach them.
static FORWARDED_HEADERS: [HeaderName; 7] = [
    header::AUTHORIZATION,
    header::COOKIE,
    header::USER_AGENT,
    REQUEST_ID,
    SEC_FETCH_SITE,
    HeaderName::from_static("traceparent"),
    HeaderName::from_static("tracestate"),
];

/// Half of what a backend takes. It answers far larger headers by closing the link, which
/// everybody's calls share.
const MAX_FORWARDED_BYTES: usize = 16 * 1024;

pub(crate) fn public_services() -> impl Iterator<Item = &'static str> {
    AUTH_SERVICES.into_iter().chain(GAME_SERVICES)
}

pub(crate) fn routes(auth: Channel, game: Channel) -> Routes {
    let mut router = axum::Router::new();
    for (services, backend) in [(&AUTH_SERVICES[..], auth), (&GAME_SERVICES[..], game)] {
        let forward = service_fn(move |request| {
            let request = for_backend(request);
            if header_bytes(request.headers()) <= MAX_FORWARDED_BYTES {
                return backend.clone().oneshot(request).left_future();
            }
            let fault = Fault::MalformedRequest("its headers are larger than 16 KiB.".into());
            let status = fault.into_status(api::error_domain(request.uri().path()));
            ready(Ok(status.into_http())).right_future()
        });
        for service in services {
            router = router.route_service(&format!("/{service}/{{method}}"), forward.clone());
        }
    }
    Routes::from(router)
}

fn for_backend(request: axum::extract::Request) -> Request<Body> {
    let (mut head, body) = request.into_parts();
    let mut headers = HeaderMap::with_capacity(12);
    headers.insert(header::CONTENT_TYPE, GRPC_CONTENT_TYPE);
    headers.insert(header::TE, HeaderValue::from_static("trailers"));
    for (name, value) in head.headers.iter().filter(|(name, _)| FORWARDED_HEADERS.contains(name)) {
        headers.append(name, value.clone());
    }
    if let Some(client) = head.extensions.get::<ClientInfo>()
        && let Ok(address) = HeaderValue::try_from(client.address.to_string())
    {
        headers.insert(FORWARDED_FOR, address);
        let scheme = if client.https { "https" } else { "http" };
        headers.insert(FORWARDED_PROTO, HeaderValue::from_static(scheme));
    }
    head.headers = headers;
    if let Some(method) = head.uri.query().and_then(|_| api::method(head.uri.path())) {
        head.uri = Uri::from_static(&method.path);
    }
    Request::from_parts(head, Body::new(body))
}
