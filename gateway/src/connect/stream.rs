//! Connect's streams: framed messages, then a last frame with the outcome in JSON.

use bullscows_rpc::grpc::{Grpc, frame};
use bytes::{Bytes, BytesMut};
use futures_util::StreamExt;
use http::{HeaderMap, HeaderValue, Request, Response, StatusCode, header};
use http_body::Frame;
use http_body_util::{BodyStream, Full, StreamBody};
use serde_json::json;
use tonic::{Status, body::Body};

use super::{Call, error, failure, metadata, misdirected};
use crate::protocol::{Codec, Protocol};

const END_OF_STREAM: u8 = 0b10;

/// Answers a call whose body is framed. The HTTP status is 200, whatever the outcome.
pub(crate) async fn stream(grpc: Grpc, codec: Codec, request: Request<Body>) -> Response<Body> {
    let call = Call::new(&request, Protocol::ConnectStream(codec));
    if call.is_streaming() == Some(false) {
        return misdirected(
            StatusCode::UNSUPPORTED_MEDIA_TYPE,
            request.uri().path(),
            "this method does not stream. Use application/json or application/proto.",
        );
    }
    let content_type = HeaderValue::from_static(call.protocol.content_type());
    let (head, body) = call.send(grpc, request).await.into_parts();
    let mut response = Response::new(if head.headers.contains_key(Status::GRPC_STATUS) {
        Body::new(Full::new(last_frame(&head.headers)))
    } else {
        Body::new(StreamBody::new(BodyStream::new(body).map(move |part| translate(&call, part?))))
    });
    *response.headers_mut() = metadata(head.headers);
    response.headers_mut().insert(header::CONTENT_TYPE, content_type);
    response
}

/// `Grpc` hands over whole messages only, so each part can be translated by itself.
fn translate(call: &Call, part: Frame<Bytes>) -> Result<Frame<Bytes>, Status> {
    let frames = match part.into_data() {
        Ok(frames) => frames,
        Err(part) => return Ok(Frame::data(last_frame(&part.into_trailers().unwrap_or_default()))),
    };
    let mut translated = BytesMut::new();
    for message in frame::messages(&frames) {
        let message = call.translate_reply(frames.slice_ref(message));
        let message = message.map_err(|fault| fault.into_status(call.domain))?;
        translated.extend_from_slice(&frame::encode(0, &message));
    }
    Ok(Frame::data(translated.freeze()))
}

fn last_frame(trailers: &HeaderMap) -> Bytes {
    let outcome = match failure(trailers) {
        Some(status) => json!({"error": error::to_json(&status)}),
        None => json!({}),
    };
    frame::encode(END_OF_STREAM, outcome.to_string().as_bytes())
}
