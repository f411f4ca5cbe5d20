//! Compressed requests. Replies are never compressed: they are small, and some hold tokens.

use std::io::{self, Read};

use bytes::Bytes;
use flate2::bufread::{GzDecoder, ZlibDecoder};
use http::{HeaderName, HeaderValue};

use crate::{Fault, api::MAX_REQUEST_BYTES};

/// Names the compression of a call's messages.
pub const GRPC_ENCODING: HeaderName = HeaderName::from_static("grpc-encoding");
/// Tells a caller which compressions its messages may have.
pub const GRPC_ACCEPT_ENCODING: HeaderName = HeaderName::from_static("grpc-accept-encoding");
pub(super) const ACCEPTED: HeaderValue = HeaderValue::from_static("identity,gzip,deflate");
/// A gzip body may be several members in a row, and even an empty one costs a new decoder.
/// Encoders write one.
const MAX_GZIP_MEMBERS: usize = 8;

/// A way to compress a request.
#[derive(Clone, Copy)]
pub enum Compression {
    /// `gzip`.
    Gzip,
    /// `deflate`, which means the zlib format.
    Deflate,
}

impl Compression {
    /// Reads the header that names a compression. No header, or `identity`, gives `None`.
    pub fn named(header: Option<&HeaderValue>) -> Result<Option<Self>, Fault> {
        match header.map(|name| name.as_bytes().to_ascii_lowercase()).as_deref() {
            None | Some(b"identity") => Ok(None),
            Some(b"gzip") => Ok(Some(Self::Gzip)),
            Some(b"deflate") => Ok(Some(Self::Deflate)),
            Some(_) => Err(Fault::Unimplemented("that compression; use gzip or deflate")),
        }
    }

    /// The size limit applies to the result. No bytes at all give an empty message, which is how
    /// Connect sends one whatever the compression.
    pub fn decompress(self, mut packed: &[u8]) -> Result<Bytes, Fault> {
        let malformed = |reason: &str| Err(Fault::MalformedRequest(reason.to_owned()));
        let mut plain = Vec::new();
        for _ in 0..MAX_GZIP_MEMBERS {
            if !packed.is_empty() && self.read_member(&mut packed, &mut plain).is_err() {
                return malformed("it cannot be decompressed.");
            }
            if plain.len() > MAX_REQUEST_BYTES {
                return Err(Fault::RequestTooLarge);
            }
            if packed.is_empty() {
                return Ok(plain.into());
            }
        }
        malformed("it is compressed in too many parts.")
    }

    /// Moves one member from `packed` to `plain`, and stops as soon as that is over the limit.
    fn read_member(self, packed: &mut &[u8], plain: &mut Vec<u8>) -> io::Result<usize> {
        let room = (MAX_REQUEST_BYTES + 1 - plain.len()) as u64;
        match self {
            Self::Gzip => GzDecoder::new(packed).take(room).read_to_end(plain),
            Self::Deflate => ZlibDecoder::new(packed).take(room).read_to_end(plain),
        }
    }
}
