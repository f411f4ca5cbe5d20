//! A client for every protocol, which shares no framing code with the gateway.

use base64::prelude::*;
use bullscows_rpc::api;
use bytes::Bytes;
use http::{HeaderMap, HeaderName, Request, Response, Version};
use http_body_util::{BodyExt, Full};
use hyper::body::Incoming;
use hyper_util::{client::legacy::Client, rt::TokioExecutor};
use prost::Message;
use prost_reflect::{DynamicMessage, MethodDescriptor};
use serde_json::Value;
use tonic::{Code, Status};
use tonic_types::StatusExt;

use crate::stack::{Stack, soon};

pub(crate) const GET_GAME: &str = "/bullscows.game.v1.GameService/GetGame";
pub(crate) const GUESS: &str = "/bullscows.game.v1.GameService/SubmitGuess";
pub(crate) const START: &str = "/bullscows.game.v1.GameService/StartGame";
pub(crate) const WATCH: &str = "/bullscows.game.v1.DuelService/WatchDuel";

pub(crate) type Headers<'a> = &'a [(&'a str, &'a str)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Format {
    Grpc,
    WebBinary,
    WebText,
    ConnectJson,
    ConnectProto,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Wire(pub(crate) Format, pub(crate) Version);

pub(crate) const JSON: Wire = Wire(Format::ConnectJson, Version::HTTP_11);

/// Every way to make a call.
pub(crate) fn wires() -> Vec<Wire> {
    let mut wires = vec![Wire(Format::Grpc, Version::HTTP_2)];
    for format in [Format::WebBinary, Format::WebText, Format::ConnectJson, Format::ConnectProto] {
        wires.extend([Wire(format, Version::HTTP_11), Wire(format, Version::HTTP_2)]);
    }
    wires
}

impl Wire {
    fn is_connect(self) -> bool {
        matches!(self.0, Format::ConnectJson | Format::ConnectProto)
    }

    fn is_framed(self, method: &MethodDescriptor) -> bool {
        !self.is_connect() || method.is_server_streaming()
    }

    fn content_type(self, method: &MethodDescriptor) -> &'static str {
        match (self.0, method.is_server_streaming()) {
            (Format::Grpc, _) => "application/grpc",
            (Format::WebBinary, _) => "application/grpc-web+proto",
            (Format::WebText, _) => "application/grpc-web-text",
            (Format::ConnectJson, false) => "application/json",
            (Format::ConnectProto, false) => "application/proto",
            (Format::ConnectJson, true) => "application/connect+json",
            (Format::ConnectProto, true) => "application/connect+proto",
        }
    }

    pub(crate) fn timeout(self, millis: u32) -> (&'static str, String) {
        match self.is_connect() {
            true => ("connect-timeout-ms", millis.to_string()),
            false => ("grpc-timeout", format!("{millis}m")),
        }
    }

    pub(crate) fn encode(self, path: &str, request: &Value) -> Vec<u8> {
        let method = &api::method(path).unwrap().descriptor;
        let mut body = match self.0 {
            Format::ConnectJson => request.to_string().into_bytes(),
            _ => DynamicMessage::deserialize(method.input(), request).unwrap().encode_to_vec(),
        };
        if self.is_framed(method) {
            body = framed(&body);
        }
        if self.0 == Format::WebText { BASE64_STANDARD.encode(body).into() } else { body }
    }
}

pub(crate) fn framed(message: &[u8]) -> Vec<u8> {
    [&[0][..], &(message.len() as u32).to_be_bytes(), message].concat()
}

impl Stack {
    /// Sends a request on a connection of its own. `line` is as in `GET /`.
    pub(crate) async fn send(
        &self,
        version: Version,
        line: &str,
        headers: Headers<'_>,
        body: impl Into<Bytes>,
    ) -> Response<Incoming> {
        let (method, path) = line.split_once(' ').unwrap();
        let request =
            Request::builder().method(method).uri(format!("http://{}{path}", self.address));
        let mut request = request.body(Full::new(body.into())).unwrap();
        for (name, value) in headers {
            request
                .headers_mut()
                .insert(name.parse::<HeaderName>().unwrap(), value.parse().unwrap());
        }
        let mut builder = Client::builder(TokioExecutor::new());
        let client = builder.http2_only(version == Version::HTTP_2).build_http();
        soon(client.request(request)).await.unwrap()
    }

    /// A whole exchange over HTTP/1.1.
    pub(crate) async fn http(
        &self,
        line: &str,
        headers: Headers<'_>,
        body: &str,
    ) -> Response<Bytes> {
        let response = self.send(Version::HTTP_11, line, headers, body.to_owned()).await;
        let (head, body) = response.into_parts();
        Response::from_parts(head, soon(body.collect()).await.unwrap().to_bytes())
    }

    pub(crate) async fn call(&self, wire: Wire, path: &str, request: Value) -> Reply {
        self.call_with(wire, path, &[], wire.encode(path, &request)).await
    }

    pub(crate) async fn call_with(
        &self,
        wire: Wire,
        path: &str,
        headers: Headers<'_>,
        body: Vec<u8>,
    ) -> Reply {
        let method = api::method(path).unwrap().descriptor.clone();
        let headers = [&[("content-type", wire.content_type(&method))], headers].concat();
        let response = self.send(wire.1, &format!("POST {path}"), &headers, body).await;
        Reply { wire, method, response, text: Vec::new(), bytes: Vec::new(), status: None }
    }
}

pub(crate) struct Reply {
    wire: Wire,
    method: MethodDescriptor,
    pub(crate) response: Response<Incoming>,
    text: Vec<u8>,
    bytes: Vec<u8>,
    status: Option<Status>,
}

impl Reply {
    /// The only message, or the error.
    pub(crate) async fn unary(mut self) -> Result<Value, Status> {
        if !self.wire.is_framed(&self.method) {
            while self.read_more().await {}
            return match self.response.status().is_success() {
                true => Ok(self.decode(&self.bytes)),
                false => Err(connect_error(&serde_json::from_slice(&self.bytes).unwrap())),
            };
        }
        let message = self.next().await?.unwrap();
        assert_eq!(self.next().await?, None);
        Ok(message)
    }

    /// The next message, as soon as it arrives.
    pub(crate) async fn next(&mut self) -> Result<Option<Value>, Status> {
        if let Some(status) = Status::from_header_map(self.response.headers()) {
            assert!(!self.wire.is_connect());
            self.status = Some(status);
        }
        while self.status.is_none() {
            match self.take_frame() {
                Some((0, message)) => return Ok(Some(self.decode(&message))),
                Some((0x80, trailers)) if !self.wire.is_connect() => {
                    self.status = Status::from_header_map(&parse_trailers(&trailers));
                }
                Some((2, outcome)) if self.wire.is_connect() => {
                    let outcome: Value = serde_json::from_slice(&outcome).unwrap();
                    self.status = Some(outcome.get("error").map_or(Status::ok(""), connect_error));
                }
                Some((flags, _)) => panic!("a frame with the flags {flags}"),
                None => assert!(self.read_more().await, "the reply ended with no status"),
            }
        }
        while self.read_more().await {}
        assert!(self.bytes.is_empty() && self.text.is_empty(), "bytes beside the status");
        let status = self.status.take().unwrap();
        if status.code() == Code::Ok { Ok(None) } else { Err(status) }
    }

    async fn read_more(&mut self) -> bool {
        let Some(frame) = soon(self.response.frame()).await else { return false };
        match frame.unwrap().into_data() {
            Ok(data) if self.wire.0 == Format::WebText => {
                self.text.extend(data);
                // Padding may come anywhere, so each group of four is decoded by itself.
                let whole: Vec<u8> = self.text.drain(..self.text.len() / 4 * 4).collect();
                self.bytes
                    .extend(whole.chunks(4).flat_map(|it| BASE64_STANDARD.decode(it).unwrap()));
            }
            Ok(data) => self.bytes.extend(data),
            Err(frame) => {
                assert_eq!(self.wire.0, Format::Grpc, "browsers cannot read trailers");
                self.status = Status::from_header_map(frame.trailers_ref().unwrap());
            }
        }
        true
    }

    fn take_frame(&mut self) -> Option<(u8, Vec<u8>)> {
        let end = 5 + u32::from_be_bytes(self.bytes.get(1..5)?.try_into().unwrap()) as usize;
        let frame = (self.bytes[0], self.bytes.get(5..end)?.to_vec());
        self.bytes.drain(..end);
        Some(frame)
    }

    fn decode(&self, message: &[u8]) -> Value {
        if self.wire.0 == Format::ConnectJson {
            return serde_json::from_slice(message).unwrap();
        }
        serde_json::to_value(DynamicMessage::decode(self.method.output(), message).unwrap())
            .unwrap()
    }
}

fn parse_trailers(block: &[u8]) -> HeaderMap {
    let lines = str::from_utf8(block).unwrap().lines().map(|line| line.split_once(':').unwrap());
    lines.map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap())).collect()
}

fn connect_error(error: &Value) -> Status {
    let name = error["code"].as_str().unwrap().replace('_', "").replace("canceled", "cancelled");
    let code =
        (1..=16).map(Code::from).find(|it| format!("{it:?}").to_lowercase() == name).unwrap();
    let details = error["details"].as_array().unwrap().iter().map(|detail| prost_types::Any {
        type_url: format!("type.googleapis.com/{}", detail["type"].as_str().unwrap()),
        value: BASE64_STANDARD_NO_PAD.decode(detail["value"].as_str().unwrap()).unwrap(),
    });
    let details = tonic_types::Status { details: details.collect(), ..Default::default() };
    Status::with_details(code, error["message"].as_str().unwrap(), details.encode_to_vec().into())
}

/// An error's code and reason, as in `NotFound GAME_NOT_FOUND`.
pub(crate) fn reason<T: std::fmt::Debug>(result: Result<T, Status>) -> String {
    let status = result.unwrap_err();
    let info = status.get_details_error_info().unwrap_or_else(|| panic!("no reason in {status}"));
    format!("{:?} {}", status.code(), info.reason)
}
