//! Turning a Connect request into a gRPC call.

use bullscows_rpc::{
    Fault, Problem,
    api::{MAX_REQUEST_BYTES, Method},
    grpc::{
        Uploads,
        compression::{Compression, GRPC_ENCODING},
        frame,
    },
};
use http::{HeaderMap, HeaderValue, Version, header, request::Parts};
use http_body_util::Full;
use tonic::{body::Body, metadata::GRPC_CONTENT_TYPE};

use super::json;
use crate::protocol::{Codec, ConnectForm};

const MAX_TIMEOUT_DIGITS: usize = 10;

/// Rewrites `head` as gRPC's, and gives the body that goes with it.
pub(super) async fn to_grpc(
    uploads: &Uploads,
    method: &Method,
    form: ConnectForm,
    head: &mut Parts,
    body: Body,
) -> Result<Body, Box<Problem>> {
    head.version = Version::HTTP_2;
    head.headers.insert(header::CONTENT_TYPE, GRPC_CONTENT_TYPE);
    translate_headers(&mut head.headers).map_err(problem)?;
    let (codec, message) = match form {
        // Its frames are gRPC's, and reflection needs them to flow both ways at once.
        ConnectForm::Stream(Codec::Proto) => return Ok(body),
        ConnectForm::Stream(_) if method.descriptor.is_client_streaming() => {
            return Err(problem(Fault::Unimplemented("that method in JSON")));
        }
        ConnectForm::Stream(codec) => {
            let frame = uploads.read_frame(head, body).await.map_err(problem)?;
            (codec, frame.slice(frame::HEADER_BYTES..))
        }
        ConnectForm::Unary(codec) => {
            let body = uploads.read_body(head, body, MAX_REQUEST_BYTES).await.map_err(problem)?;
            match Compression::named(head.headers.get(header::CONTENT_ENCODING)).map_err(problem)? {
                Some(compression) => (codec, compression.decompress(&body).map_err(problem)?),
                None => (codec, body),
            }
        }
    };
    Ok(Body::new(Full::new(match codec {
        Codec::Json => frame::encode(0, &json::to_proto(method.descriptor.input(), &message)?),
        Codec::Proto => frame::encode(0, &message),
    })))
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
