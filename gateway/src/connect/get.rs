//! Connect's GET, which carries the message in the query. Only a method that reads takes it.

use base64::{
    Engine, alphabet,
    engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig},
};
use bullscows_rpc::{
    Fault, api,
    grpc::{Grpc, Refusal},
};
use bytes::Bytes;
use http::{HeaderMap, HeaderValue, Method, Request, Response, Uri, header};
use http_body_util::Full;
use percent_encoding::percent_decode_str;
use tonic::body::Body;

use super::unary;
use crate::protocol::Codec;

const BASE64_URL: GeneralPurpose = GeneralPurpose::new(
    &alphabet::URL_SAFE,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

/// Answers a GET as the POST that it stands for.
pub(crate) async fn get(
    grpc: Grpc,
    method: &'static api::Method,
    request: Request<Body>,
) -> Response<Body> {
    let (mut head, _) = request.into_parts();
    let read = read_query(head.uri.query().unwrap_or_default(), &mut head.headers);
    let (codec, message) = read.unwrap_or_else(|fault| {
        head.extensions.get_or_insert(Refusal(fault.into_status(&method.package)));
        (Codec::Json, Bytes::new())
    });
    (head.method, head.uri) = (Method::POST, Uri::from_static(&method.path));
    unary(grpc, codec, Request::from_parts(head, Body::new(Full::new(message)))).await
}

/// Gives the message, and puts the other parameters in the headers where a POST has them.
fn read_query(query: &str, headers: &mut HeaderMap) -> Result<(Codec, Bytes), Fault> {
    let malformed = |reason: &str| Fault::MalformedRequest(reason.to_owned());
    if parameter(query, "connect").is_some_and(|version| version != b"v1") {
        return Err(malformed("`connect` must be v1."));
    }
    let codec = match parameter(query, "encoding").as_deref() {
        // The default spares those with curl a parameter.
        None | Some(b"json") => Codec::Json,
        Some(b"proto") => Codec::Proto,
        Some(_) => return Err(malformed("`encoding` must be json or proto.")),
    };
    if let Some(name) = parameter(query, "compression") {
        let name = HeaderValue::try_from(name).map_err(|_| malformed("`compression` is no name."));
        headers.insert(header::CONTENT_ENCODING, name?);
    }
    let mut message = parameter(query, "message").unwrap_or_default();
    if parameter(query, "base64").is_some_and(|flag| flag == b"1") {
        let decoded = BASE64_URL.decode(message);
        message = decoded.map_err(|_| malformed("`message` is not URL-safe base64."))?;
    }
    Ok((codec, message.into()))
}

/// As bytes, because a parser of forms would mend a message that is not UTF-8.
fn parameter(query: &str, name: &str) -> Option<Vec<u8>> {
    let value = query.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))?;
    Some(percent_decode_str(&value.replace('+', " ")).collect())
}
