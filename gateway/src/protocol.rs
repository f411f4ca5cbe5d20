//! Telling the protocols apart, by content type.

use bullscows_rpc::grpc::media_type;
use http::{HeaderMap, HeaderValue};

/// How a Connect message is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Codec {
    Json,
    Proto,
}

/// Whether a Connect body is one bare message, or framed ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ConnectForm {
    Unary(Codec),
    Stream(Codec),
}

/// Whether a grpc-web body is sent as it is, or in base64.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WebEncoding {
    Binary,
    Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Protocol {
    Grpc,
    GrpcWeb(WebEncoding),
    Connect(ConnectForm),
}

const CONTENT_TYPES: [(&str, Protocol); 10] = [
    ("application/grpc", Protocol::Grpc),
    ("application/grpc+proto", Protocol::Grpc),
    ("application/grpc-web+proto", Protocol::GrpcWeb(WebEncoding::Binary)),
    ("application/grpc-web", Protocol::GrpcWeb(WebEncoding::Binary)),
    ("application/grpc-web-text+proto", Protocol::GrpcWeb(WebEncoding::Text)),
    ("application/grpc-web-text", Protocol::GrpcWeb(WebEncoding::Text)),
    ("application/json", Protocol::Connect(ConnectForm::Unary(Codec::Json))),
    ("application/proto", Protocol::Connect(ConnectForm::Unary(Codec::Proto))),
    ("application/connect+json", Protocol::Connect(ConnectForm::Stream(Codec::Json))),
    ("application/connect+proto", Protocol::Connect(ConnectForm::Stream(Codec::Proto))),
];

impl Protocol {
    /// Letter case and parameters, such as a charset, make no difference.
    pub(crate) fn of(headers: &HeaderMap) -> Option<Self> {
        let media_type = media_type(headers)?;
        let known = CONTENT_TYPES.iter().find(|(name, _)| name.eq_ignore_ascii_case(media_type));
        known.map(|(_, protocol)| *protocol)
    }

    /// The usual spelling of this protocol's content type.
    pub(crate) fn content_type(self) -> HeaderValue {
        let known = CONTENT_TYPES.iter().find(|(_, protocol)| *protocol == self);
        HeaderValue::from_static(known.map_or("", |(name, _)| name))
    }
}
