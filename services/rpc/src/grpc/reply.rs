//! Sees a reply through to its status: a stream always ends with one, and on time.

use std::{
    future::pending,
    pin::Pin,
    task::{Context, Poll, ready},
};

use bytes::Bytes;
use futures_util::{FutureExt, future::BoxFuture};
use http::{HeaderMap, Response};
use http_body::Frame;
use tokio::time::sleep_until;
use tokio_util::sync::CancellationToken;
use tonic::{Code, Status, body::Body};

use super::{Deadline, REQUEST_ID, frame::WholeFrames, record::CallRecord};
use crate::Fault;

/// What cuts a reply short.
pub(super) struct Limits {
    pub(super) deadline: Deadline,
    /// Absent for a unary reply, which a drain lets finish.
    pub(super) draining: Option<CancellationToken>,
}

impl Limits {
    async fn reached(self) -> Fault {
        let deadline = async {
            match self.deadline.0 {
                Some(deadline) => sleep_until(deadline).await,
                None => pending().await,
            }
        };
        let draining = self.draining.unwrap_or_default();
        match draining.run_until_cancelled(deadline).await {
            Some(()) => Fault::DeadlineExceeded,
            None => Fault::ShuttingDown,
        }
    }
}

pub(super) fn supervise(
    mut response: Response<Body>,
    mut record: CallRecord,
    domain: &'static str,
    limits: Limits,
) -> Response<Body> {
    record.replied();
    response.headers_mut().insert(REQUEST_ID, record.request_id.clone());
    if let Some(code) = code_in(response.headers()) {
        record.code = code;
        // With the status in the headers, even an empty frame after them confuses clients.
        return response.map(|_| Body::empty());
    }
    let limit = limits.reached().boxed();
    let frames = WholeFrames::default();
    response.map(|body| Body::new(Supervised { body, frames, record, domain, limit, ended: false }))
}

fn code_in(headers: &HeaderMap) -> Option<Code> {
    headers.get(Status::GRPC_STATUS).map(|code| Code::from_bytes(code.as_bytes()))
}

struct Supervised {
    body: Body,
    /// grpc-web and Connect put the status in the body, where it cannot follow half a message.
    frames: WholeFrames,
    record: CallRecord,
    domain: &'static str,
    limit: BoxFuture<'static, Fault>,
    ended: bool,
}

impl Supervised {
    fn end_with(&mut self, trailers: HeaderMap) -> Frame<Bytes> {
        self.record.code = code_in(&trailers).unwrap_or(Code::Unknown);
        self.ended = true;
        Frame::trailers(trailers)
    }

    fn fail(&mut self, fault: Fault) -> Result<Frame<Bytes>, Status> {
        let mut trailers = HeaderMap::new();
        self.record.span().in_scope(|| fault.into_status(self.domain)).add_header(&mut trailers)?;
        Ok(self.end_with(trailers))
    }
}

impl http_body::Body for Supervised {
    type Data = Bytes;
    type Error = Status;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, Status>>> {
        if self.ended {
            return Poll::Ready(None);
        }
        let fault = loop {
            let frame = match Pin::new(&mut self.body).poll_frame(context) {
                Poll::Ready(Some(Ok(frame))) => frame,
                Poll::Ready(Some(Err(error))) => break Fault::unavailable(error.message()),
                Poll::Ready(None) => break Fault::unavailable("the reply ended without a status"),
                Poll::Pending => break ready!(self.limit.poll_unpin(context)),
            };
            let frame = match frame.into_data().map(|chunk| self.frames.push(chunk)) {
                Ok(whole) if whole.is_empty() => continue,
                Ok(whole) => Frame::data(whole),
                Err(frame) => self.end_with(frame.into_trailers().unwrap_or_default()),
            };
            return Poll::Ready(Some(Ok(frame)));
        };
        Poll::Ready(Some(self.fail(fault)))
    }

    fn is_end_stream(&self) -> bool {
        self.ended
    }
}
