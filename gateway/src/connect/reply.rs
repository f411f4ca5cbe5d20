//! Turning a gRPC reply into a Connect one.

use bullscows_rpc::{
    Fault,
    grpc::{compression::GRPC_ACCEPT_ENCODING, frame},
};
use bytes::{Bytes, BytesMut};
use futures_util::{TryStreamExt, stream};
use http::{HeaderMap, HeaderName, Response, header};
use http_body::Frame;
use http_body_util::{BodyExt, BodyStream, Full, StreamBody};
use serde_json::json;
use tonic::{Code, Status, body::Body};

use super::{error, json_writer::CallWriter};
use crate::protocol::{ConnectForm, Protocol};

const END_OF_STREAM: u8 = 0b10;
const CONNECT_ACCEPT_ENCODING: HeaderName = HeaderName::from_static("connect-accept-encoding");

/// How one call's reply is translated.
pub(super) struct Translation {
    pub(super) form: ConnectForm,
    /// Absent if the messages stay in protobuf.
    pub(super) json: Option<CallWriter>,
    pub(super) domain: &'static str,
}

impl Translation {
    pub(super) async fn apply(self, response: Response<Body>) -> Response<Body> {
        let (head, body) = response.into_parts();
        let content_type = Protocol::Connect(self.form).content_type();
        let (mut response, accept_encoding) = match self.form {
            ConnectForm::Unary(_) => {
                let reply = self.only_message(&head.headers, body).await;
                let reply = reply.map(|message| Response::new(Body::new(Full::new(message))));
                let reply = reply.unwrap_or_else(|status| error::error_response(&status));
                (reply, header::ACCEPT_ENCODING)
            }
            // A stream's HTTP status is 200, and its outcome is in its last frame.
            ConnectForm::Stream(_) => {
                (Response::new(self.stream(&head.headers, body)), CONNECT_ACCEPT_ENCODING)
            }
        };
        response.headers_mut().entry(header::CONTENT_TYPE).or_insert(content_type);
        response.headers_mut().extend(metadata(head.headers, accept_encoding));
        response
    }

    async fn only_message(&self, headers: &HeaderMap, body: Body) -> Result<Bytes, Status> {
        let body = body.collect().await?;
        if let Some(status) = failure(body.trailers().unwrap_or(headers)) {
            return Err(status);
        }
        let frames = body.to_bytes();
        let Some(message) = frame::messages(&frames).next() else {
            return Err(Fault::internal("an empty reply").into_status(self.domain));
        };
        self.message(frames.slice_ref(message)).await
    }

    fn stream(self, headers: &HeaderMap, body: Body) -> Body {
        if headers.contains_key(Status::GRPC_STATUS) {
            return Body::new(Full::new(last_frame(failure(headers))));
        }
        let parts = stream::try_unfold(Some((self, BodyStream::new(body))), |open| async {
            let Some((translation, mut parts)) = open else { return Ok::<_, Status>(None) };
            let Some(part) = parts.try_next().await? else { return Ok(None) };
            let translated = match part.into_data() {
                Ok(frames) => translation.frames(frames).await.map_err(Some),
                Err(end) => Err(end.trailers_ref().and_then(failure)),
            };
            Ok(Some(match translated {
                Ok(frames) => (Frame::data(frames), Some((translation, parts))),
                Err(outcome) => (Frame::data(last_frame(outcome)), None),
            }))
        });
        Body::new(StreamBody::new(parts))
    }

    /// `Grpc` hands over whole messages only, so each part of a stream can be translated alone.
    async fn frames(&self, frames: Bytes) -> Result<Bytes, Status> {
        let mut translated = BytesMut::new();
        for message in frame::messages(&frames) {
            let message = self.message(frames.slice_ref(message)).await?;
            translated.extend_from_slice(&frame::encode(0, &message));
        }
        Ok(translated.freeze())
    }

    async fn message(&self, message: Bytes) -> Result<Bytes, Status> {
        let Some(json) = &self.json else { return Ok(message) };
        json.write(message).await.map_err(|fault| fault.into_status(self.domain))
    }
}

/// The status in gRPC's trailers or headers, unless it is OK.
fn failure(headers: &HeaderMap) -> Option<Status> {
    Status::from_header_map(headers).filter(|status| status.code() != Code::Ok)
}

fn last_frame(failure: Option<Status>) -> Bytes {
    let outcome = match failure {
        Some(status) => json!({"error": error::to_json(&status)}),
        None => json!({}),
    };
    frame::encode(END_OF_STREAM, outcome.to_string().as_bytes())
}

/// The headers of a gRPC reply, less those of gRPC itself. The list of accepted compressions moves
/// to `accept_encoding`.
fn metadata(mut headers: HeaderMap, accept_encoding: HeaderName) -> HeaderMap {
    for name in [
        header::CONTENT_TYPE,
        header::CONTENT_LENGTH,
        Status::GRPC_STATUS,
        Status::GRPC_MESSAGE,
        Status::GRPC_STATUS_DETAILS,
    ] {
        headers.remove(name);
    }
    if let Some(accepted) = headers.remove(GRPC_ACCEPT_ENCODING) {
        headers.insert(accept_encoding, accepted);
    }
    headers
}
