//! Where each request goes.

use std::sync::Arc;

use bullscows_rpc::{
    Fault, api,
    grpc::{Grpc, Refusal},
    server::{App, ClientInfo},
};
use futures_util::FutureExt;
use http::{HeaderValue, Method, Request, Response, StatusCode, Version, header};
use tonic::body::Body;
use tower::{Layer, ServiceExt, service_fn};

use crate::{
    Origin, assets, connect, grpc_web, jwks,
    origin::{CORS, Caller},
    protocol::Protocol,
    security,
};

pub(crate) fn new(grpc: Grpc, allowed_origins: Vec<Origin>) -> impl App {
    let allowed_origins: Arc<[Origin]> = allowed_origins.into();
    service_fn(move |request: Request<Body>| {
        let grpc = grpc.clone();
        match Caller::of(&request, &allowed_origins) {
            Caller::Allowed => route_with_cors(grpc, request).map(Ok).boxed(),
            // Whatever can be fetched is public, and CORS keeps it from the page anyway.
            Caller::Refused if is_fetch(&request) => route(grpc, request).map(Ok).boxed(),
            Caller::Refused => refuse_origin(grpc, request).map(Ok).boxed(),
            Caller::Own => route(grpc, request).map(Ok).boxed(),
        }
    })
}

/// Whether it asks for a file, and is no call.
fn is_fetch(request: &Request<Body>) -> bool {
    matches!(*request.method(), Method::GET | Method::HEAD)
        && api::method(request.uri().path()).is_none()
}

/// The refresh cookie belongs to the gateway's own pages, so it passes in neither direction.
async fn route_with_cors(grpc: Grpc, mut request: Request<Body>) -> Response<Body> {
    request.headers_mut().remove(header::COOKIE);
    let routed = service_fn(|request| route(grpc.clone(), request).map(Ok).boxed());
    let Ok::<_, std::convert::Infallible>(mut response) = CORS.layer(routed).oneshot(request).await;
    response.headers_mut().remove(header::SET_COOKIE);
    response
}

async fn refuse_origin(grpc: Grpc, mut request: Request<Body>) -> Response<Body> {
    let status = Fault::OriginNotAllowed.into_status(api::error_domain(request.uri().path()));
    let mut response = match Protocol::of(request.headers()) {
        Some(protocol) if request.method() == Method::POST => {
            request.extensions_mut().insert(Refusal(status));
            call(grpc, protocol, request).await
        }
        _ => connect::error_response(&status),
    };
    *response.status_mut() = StatusCode::FORBIDDEN;
    response
}

async fn route(grpc: Grpc, request: Request<Body>) -> Response<Body> {
    let path = request.uri().path();
    if request.method() == Method::POST {
        return match Protocol::of(request.headers()) {
            Some(protocol) => call(grpc, protocol, request).await,
            None => connect::misdirected(
                StatusCode::UNSUPPORTED_MEDIA_TYPE,
                path,
                "its content-type must be application/json, or that of gRPC, grpc-web or Connect.",
            ),
        };
    }

    let https = request.extensions().get::<ClientInfo>().is_some_and(|client| client.https);
    let mut response = if let Some(method) = api::method(path) {
        match method.only_reads && !method.descriptor.is_server_streaming() {
            true if request.method() == Method::GET => {
                let mut response = connect::get(grpc, method, request).boxed().await;
                security::protect_reply(response.headers_mut());
                response
            }
            true => wrong_method(path, "GET, POST"),
            false => wrong_method(path, "POST"),
        }
    } else if !is_fetch(&request) {
        wrong_method(path, "GET, HEAD")
    } else if path == jwks::PATH {
        jwks::serve(grpc, request).boxed().await
    } else {
        assets::serve(&request)
    };
    security::protect_page(response.headers_mut(), https);
    response
}

async fn call(grpc: Grpc, protocol: Protocol, request: Request<Body>) -> Response<Body> {
    let mut response = match protocol {
        Protocol::Grpc if request.version() == Version::HTTP_2 => {
            let Ok(response) = grpc.oneshot(request).await;
            return response;
        }
        Protocol::Grpc => connect::misdirected(
            StatusCode::HTTP_VERSION_NOT_SUPPORTED,
            request.uri().path(),
            "gRPC needs HTTP/2 all the way. Over HTTP/1, use grpc-web or JSON.",
        ),
        Protocol::GrpcWebBinary | Protocol::GrpcWebText => {
            grpc_web::call(grpc, protocol, request).await
        }
        // Boxed, so that these do not enlarge the future of every gRPC call.
        Protocol::ConnectUnary(codec) => connect::unary(grpc, codec, request).boxed().await,
        Protocol::ConnectStream(codec) => connect::stream(grpc, codec, request).boxed().await,
    };
    security::protect_reply(response.headers_mut());
    response
}

fn wrong_method(path: &str, allowed: &'static str) -> Response<Body> {
    let reason = format!("this path takes only {allowed}.");
    let mut response = connect::misdirected(StatusCode::METHOD_NOT_ALLOWED, path, &reason);
    response.headers_mut().insert(header::ALLOW, HeaderValue::from_static(allowed));
    response
}
