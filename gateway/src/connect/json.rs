//! Canonical protobuf JSON, driven by the descriptors.

use std::sync::LazyLock;

use bullscows_rpc::{BoxError, Fault, Problem, api};
use prost::Message;
use prost_reflect::{DescriptorPool, DynamicMessage, MessageDescriptor, MethodDescriptor};
use serde_path_to_error::Track;

use crate::proxy;

/// The most that an error quotes of a request.
const MAX_QUOTED_CHARS: usize = 200;

/// Health and the error details, which are not among our own descriptors.
static STANDARD: LazyLock<DescriptorPool> = LazyLock::new(|| {
    let mut pool = DescriptorPool::global();
    for files in [tonic_health::pb::FILE_DESCRIPTOR_SET, tonic_types::pb::FILE_DESCRIPTOR_SET] {
        pool.decode_file_descriptor_set(files).expect("tonic's descriptors are valid");
    }
    pool
});

/// The public method at a path.
pub(super) fn method(path: &str) -> Option<MethodDescriptor> {
    if let Some(method) = api::method(path) {
        let is_public = proxy::public_services().any(|service| service == method.service);
        return is_public.then(|| method.descriptor.clone());
    }
    let (service, name) = path.strip_prefix('/')?.split_once('/')?;
    STANDARD.get_service_by_name(service)?.methods().find(|method| method.name() == name)
}

/// The type of an error's detail.
pub(super) fn detail_type(name: &str) -> Option<MessageDescriptor> {
    STANDARD.get_message_by_name(name)
}

/// Reads a request. A refusal names the field, the line and the column.
pub(super) fn to_proto(
    descriptor: MessageDescriptor,
    json: &[u8],
) -> Result<Vec<u8>, Box<Problem>> {
    // Spares those with curl the `-d '{}'`.
    if json.is_empty() {
        return Ok(Vec::new());
    }
    let mut reader = serde_json::Deserializer::from_slice(json);
    let mut track = Track::new();
    let tracked = serde_path_to_error::Deserializer::new(&mut reader, &mut track);
    let parsed = DynamicMessage::deserialize(descriptor, tracked);
    let error = match parsed.and_then(|message| reader.end().map(|()| message)) {
        Ok(message) => return Ok(message.encode_to_vec()),
        Err(error) => error,
    };

    let malformed = |reason| Problem::from(Fault::MalformedRequest(reason));
    let reason = shorten(&error.to_string());
    let path = track.path();
    Err(Box::new(if error.is_data() && path.iter().len() > 0 {
        let field = shorten(&path.to_string());
        malformed(format!("in `{field}`, {reason}.")).field(field)
    } else {
        malformed(format!("{reason}."))
    }))
}

/// Decodes a message and hands it to one of serde_json's writers.
pub(super) fn from_proto<T>(
    descriptor: MessageDescriptor,
    message: &[u8],
    write: impl FnOnce(&DynamicMessage) -> serde_json::Result<T>,
) -> Result<T, BoxError> {
    Ok(write(&DynamicMessage::decode(descriptor, message)?)?)
}

/// Leaves out the middle: the end has the line and the column.
fn shorten(text: &str) -> String {
    let count = text.chars().count();
    if count <= MAX_QUOTED_CHARS {
        return text.to_owned();
    }
    let half = MAX_QUOTED_CHARS / 2;
    text.chars().take(half).chain(['…']).chain(text.chars().skip(count - half)).collect()
}
