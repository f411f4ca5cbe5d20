//! Turning a Connect request into a gRPC call.

use bullscows_rpc::{
    Fault, Problem,
    api::{self, MAX_REQUEST_BYTES},
    grpc::{
        Grpc, Refusal, Uploads,
        compression::{GRPC_ENCODING, decompress},
        frame,
    },
};
use bytes::Bytes;
use http::{HeaderMap, HeaderValue, Request, Response, Version, header, request::Parts};
use http_body_util::Full;
use prost_reflect::MethodDescriptor;
use tonic::{body::Body, metadata::GRPC_CONTENT_TYPE};
use tower::ServiceExt;

use super::json;
use crate::protocol::{Codec, Protocol};

const MAX_TIMEOUT_DIGITS: usize = 10;

/// One Connect call.
pub(super) struct Call {
    pub(super) protocol: Protocol,
    pub(super) domain: &'static str,
    /// Absent for reflection, which works in protobuf only, and for unknown methods.
    method: Option<MethodDescriptor>,
}

impl Call {
    pub(super) fn new(request: &Request<Body>, protocol: Protocol) -> Self {
        let path = request.uri().path();
        Self { protocol, domain: api::error_domain(path), method: json::method(path) }
    }

    pub(super) fn is_streaming(&self) -> Option<bool> {
        self.method.as_ref().map(MethodDescriptor::is_server_streaming)
    }

    /// Returns the gRPC reply, also to a request that cannot be translated.
    pub(super) async fn send(&self, grpc: Grpc, request: Request<Body>) -> Response<Body> {
        let (mut head, body) = request.into_parts();
        let translated = self.translate(grpc.uploads(), &mut head, body).await;
        let body = translated.unwrap_or_else(|problem| {
            head.extensions.get_or_insert(Refusal(problem.into_status(self.domain)));
            Body::empty()
        });
        head.version = Version::HTTP_2;
        head.headers.insert(header::CONTENT_TYPE, GRPC_CONTENT_TYPE);
        let Ok(response) = grpc.oneshot(Request::from_parts(head, body)).await;
        response
    }

    async fn translate(
        &self,
        uploads: &Uploads,
        head: &mut Parts,
        body: Body,
    ) -> Result<Body, Box<Problem>> {
        translate_headers(&mut head.headers).map_err(problem)?;
        let message = match self.protocol {
            // Its frames are gRPC's, and reflection needs them to flow both ways at once.
            Protocol::ConnectStream(Codec::Proto) => return Ok(body),
            Protocol::ConnectStream(Codec::Json) => {
                let frame = uploads.read_frame(head, body).await.map_err(problem)?;
                frame.slice(frame::HEADER_BYTES..)
            }
            _ => {
                let body =
                    uploads.read_body(head, body, MAX_REQUEST_BYTES).await.map_err(problem)?;
                decompress(head.headers.get(header::CONTENT_ENCODING), body).map_err(problem)?
            }
        };
        let frame = match self.json_method().map_err(problem)? {
            Some(method) => frame::encode(0, &json::to_proto(method.input(), &message)?),
            None => frame::encode(0, &message),
        };
        Ok(Body::new(Full::new(frame)))
    }

    /// Puts one message of the reply in the caller's codec.
    pub(super) fn translate_reply(&self, message: Bytes) -> Result<Bytes, Fault> {
        let Some(method) = self.json_method()? else { return Ok(message) };
        let json = json::from_proto(method.output(), &message, serde_json::to_vec);
        json.map(Bytes::from).map_err(Fault::internal)
    }

    /// The method, if its messages need translating.
    fn json_method(&self) -> Result<Option<&MethodDescriptor>, Fault> {
        match self.protocol {
            Protocol::ConnectUnary(Codec::Json) | Protocol::ConnectStream(Codec::Json) => {
                self.method.as_ref().map(Some).ok_or(Fault::Unimplemented("that method"))
            }
            _ => Ok(None),
        }
    }
}

fn problem(fault: Fault) -> Box<Problem> {
    Box::new(fault.into())
}

fn translate_headers(headers: &mut HeaderMap) -> Result<(), Fault> {
    let malformed = |reason: &str| Fault::MalformedRequest(reason.to_owned());
    if headers.get("connect-protocol-version").is_some_and(|version| version != "1") {
        return Err(malformed("`connect-protocol-version` must be 1."));
    }
    if let Some(encoding) = headers.remove("connect-content-encoding") {
        headers.insert(GRPC_ENCODING, encoding);
    }
    if let Some(millis) = headers.get("connect-timeout-ms").map(HeaderValue::as_bytes) {
        let is_number = (1..=MAX_TIMEOUT_DIGITS).contains(&millis.len())
            && millis.iter().all(u8::is_ascii_digit);
        let timeout = HeaderValue::try_from([millis, b"m"].concat()).ok().filter(|_| is_number);
        let timeout =
            timeout.ok_or_else(|| malformed("`connect-timeout-ms` must be at most 10 digits."))?;
        headers.insert("grpc-timeout", timeout);
    }
    Ok(())
}
