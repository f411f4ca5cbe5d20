//! The Connect protocol: JSON or protobuf over plain HTTP, turned into gRPC and back.

mod error;
mod get;
mod json;
mod request;
mod stream;

use bullscows_rpc::{
    Fault,
    grpc::{Grpc, frame},
};
use bytes::Bytes;
use http::{HeaderMap, HeaderValue, Request, Response, StatusCode, header};
use http_body_util::{BodyExt, Full};
use tonic::{Code, Status, body::Body};

use self::request::Call;
pub(crate) use self::{
    error::{error_response, misdirected},
    get::get,
    stream::stream,
};
use crate::protocol::{Codec, Protocol};

/// Answers a call whose body is one bare message.
pub(crate) async fn unary(grpc: Grpc, codec: Codec, request: Request<Body>) -> Response<Body> {
    let call = Call::new(&request, Protocol::ConnectUnary(codec));
    if call.is_streaming() == Some(true) {
        return misdirected(
            StatusCode::UNSUPPORTED_MEDIA_TYPE,
            request.uri().path(),
            "this method streams. Use application/connect+json, grpc-web or gRPC.",
        );
    }
    let (head, body) = call.send(grpc, request).await.into_parts();
    let mut response = match read_reply(&call, &head.headers, body).await {
        Ok(message) => {
            let mut response = Response::new(Body::new(Full::new(message)));
            let content_type = HeaderValue::from_static(call.protocol.content_type());
            response.headers_mut().insert(header::CONTENT_TYPE, content_type);
            response
        }
        Err(status) => error_response(&status),
    };
    response.headers_mut().extend(metadata(head.headers));
    response
}

async fn read_reply(call: &Call, headers: &HeaderMap, body: Body) -> Result<Bytes, Status> {
    let body = body.collect().await?;
    if let Some(status) = failure(body.trailers().unwrap_or(headers)) {
        return Err(status);
    }
    let frames = body.to_bytes();
    let message = frame::messages(&frames).next().ok_or_else(|| Fault::internal("an empty reply"));
    let translated = message.and_then(|message| call.translate_reply(frames.slice_ref(message)));
    translated.map_err(|fault| fault.into_status(call.domain))
}

/// The status in gRPC's trailers or headers, unless it is OK.
fn failure(headers: &HeaderMap) -> Option<Status> {
    Status::from_header_map(headers).filter(|status| status.code() != Code::Ok)
}

/// The headers of a gRPC reply that are not part of gRPC itself.
fn metadata(mut headers: HeaderMap) -> HeaderMap {
    for name in [
        header::CONTENT_TYPE,
        header::CONTENT_LENGTH,
        Status::GRPC_STATUS,
        Status::GRPC_MESSAGE,
        Status::GRPC_STATUS_DETAILS,
    ] {
        headers.remove(name);
    }
    headers
}
