//! Giving a reason to the errors that come without one, as tonic's own do.

use http::Response;
use prost_reflect::DynamicMessage;
use tonic::{Code, Status, body::Body};
use tower::ServiceExt;

use super::{Call, Next};
use crate::Fault;

pub(super) async fn explain((): (), call: Call, next: impl Next) -> Result<Response<Body>, Fault> {
    let (method, message) = (call.method, call.message.clone());
    let response = next.oneshot(call).await?;
    let headers = response.headers();
    if headers.contains_key(Status::GRPC_STATUS_DETAILS) {
        return Ok(response);
    }
    let Some(status) = Status::from_header_map(headers) else { return Ok(response) };
    match status.code() {
        // tonic uses this code for a request that it cannot decode, and a handler for its own
        // failure. Decoding the request again tells which of the two it was.
        Code::Internal => Err(match DynamicMessage::decode(method.descriptor.input(), message) {
            Ok(_) => Fault::internal(status.message()),
            Err(_) => Fault::MalformedRequest(status.message().to_owned()),
        }),
        Code::Unimplemented => Err(Fault::UNKNOWN_METHOD),
        _ => Ok(response),
    }
}
