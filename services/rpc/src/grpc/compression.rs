//! Compressed requests. Replies are never compressed: they are small, and some hold tokens.

use std::io::Read;

use bytes::Bytes;
use flate2::read::{MultiGzDecoder, ZlibDecoder};
use http::{HeaderName, HeaderValue};

use crate::{Fault, api::MAX_REQUEST_BYTES};

/// Names the compression of a call's messages.
pub const GRPC_ENCODING: HeaderName = HeaderName::from_static("grpc-encoding");

/// Undoes the compression that `encoding` names. The size limit applies to the result.
pub fn decompress(encoding: Option<&HeaderValue>, message: Bytes) -> Result<Bytes, Fault> {
    let name = encoding.map(|name| name.as_bytes().to_ascii_lowercase());
    let decoder: Box<dyn Read> = match name.as_deref() {
        None | Some(b"identity") => return Ok(message),
        Some(b"gzip") => Box::new(MultiGzDecoder::new(&*message)),
        Some(b"deflate") => Box::new(ZlibDecoder::new(&*message)),
        Some(_) => return Err(Fault::Unimplemented("that compression; use gzip or deflate")),
    };
    let mut plain = Vec::new();
    // Connect sends an empty message as no bytes at all, whatever the encoding.
    if !message.is_empty() {
        let read = decoder.take(MAX_REQUEST_BYTES as u64 + 1).read_to_end(&mut plain);
        read.map_err(|_| Fault::MalformedRequest("it cannot be decompressed.".into()))?;
    }
    if plain.len() > MAX_REQUEST_BYTES { Err(Fault::RequestTooLarge) } else { Ok(plain.into()) }
}
