//! grpc-web, which tonic-web translates.

use base64::{Engine, prelude::BASE64_STANDARD};
use bullscows_rpc::{
    Fault,
    api::{self, MAX_REQUEST_BYTES},
    grpc::{Grpc, Refusal, Uploads},
};
use bytes::Bytes;
use futures_util::FutureExt;
use http::{HeaderValue, Request, Response, header};
use http_body_util::Full;
use tonic::body::Body;
use tonic_web::GrpcWebLayer;
use tower::{Layer, ServiceExt};

use crate::protocol::Protocol;

/// Room for base64 and its line breaks. The exact limit applies once it is decoded.
const MAX_TEXT_BYTES: usize = MAX_REQUEST_BYTES * 3 / 2;

pub(crate) async fn call(
    grpc: Grpc,
    protocol: Protocol,
    mut request: Request<Body>,
) -> Response<Body> {
    if protocol == Protocol::GrpcWebText {
        request = to_binary(grpc.uploads(), request).boxed().await;
    }
    // tonic-web knows only exact spellings, and takes the reply's encoding from `accept` alone.
    for (name, spelling) in
        [(header::CONTENT_TYPE, Protocol::GrpcWebBinary), (header::ACCEPT, protocol)]
    {
        request.headers_mut().insert(name, HeaderValue::from_static(spelling.content_type()));
    }
    let Ok(response) = GrpcWebLayer::new().layer(grpc).oneshot(request).await;
    response
}

/// tonic-web's own decoder refuses line breaks, and the padding that the protocol allows between
/// chunks. Its output also keeps the size hint of the base64.
async fn to_binary(uploads: &Uploads, request: Request<Body>) -> Request<Body> {
    let (mut head, body) = request.into_parts();
    let decoded =
        uploads.read_body(&head, body, MAX_TEXT_BYTES).await.and_then(|text| decode(&text));
    let body = decoded.unwrap_or_else(|fault| {
        head.extensions
            .get_or_insert(Refusal(fault.into_status(api::error_domain(head.uri.path()))));
        Bytes::new()
    });
    Request::from_parts(head, Body::new(Full::new(body)))
}

fn decode(text: &[u8]) -> Result<Bytes, Fault> {
    let text: Vec<u8> = text.iter().copied().filter(|byte| !byte.is_ascii_whitespace()).collect();
    let mut bytes = Vec::with_capacity(text.len());
    for chunk in text.chunk_by(|byte, next| *byte != b'=' || *next == b'=') {
        BASE64_STANDARD
            .decode_vec(chunk, &mut bytes)
            .map_err(|_| Fault::MalformedRequest("its body is not padded base64.".into()))?;
    }
    Ok(bytes.into())
}
