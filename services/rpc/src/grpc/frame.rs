//! The framing of messages, which gRPC, grpc-web and Connect's streams share.

use bytes::{Buf, BufMut, Bytes, BytesMut};

/// A flag byte and a four-byte length come before each message.
pub const HEADER_BYTES: usize = 5;
/// The flag of a compressed message.
pub(super) const COMPRESSED: u8 = 1;

/// Puts `flags` and the length in front of `message`.
pub fn encode(flags: u8, message: &[u8]) -> Bytes {
    let mut frame = BytesMut::with_capacity(HEADER_BYTES + message.len());
    frame.put_u8(flags);
    frame.put_u32(u32::try_from(message.len()).unwrap_or(u32::MAX));
    frame.put_slice(message);
    frame.freeze()
}

/// The length that the first frame claims for its message.
pub(super) fn declared_length(bytes: &[u8]) -> Option<usize> {
    Some(bytes.get(1..)?.try_get_u32().ok()? as usize)
}

/// The messages of the whole frames that `bytes` starts with.
pub fn messages(mut bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let (message, rest) =
            bytes.get(HEADER_BYTES..)?.split_at_checked(declared_length(bytes)?)?;
        bytes = rest;
        Some(message)
    })
}

/// Regroups a stream's chunks so that each ends where a frame does.
#[derive(Default)]
pub(super) struct WholeFrames {
    unfinished: BytesMut,
}

impl WholeFrames {
    /// Returns the frames that `chunk` completes, if any.
    pub(super) fn push(&mut self, chunk: Bytes) -> Bytes {
        let whole = |bytes: &[u8]| messages(bytes).map(|it| HEADER_BYTES + it.len()).sum::<usize>();
        if self.unfinished.is_empty() && whole(&chunk) == chunk.len() {
            return chunk;
        }
        self.unfinished.extend_from_slice(&chunk);
        self.unfinished.split_to(whole(&self.unfinished)).freeze()
    }
}
