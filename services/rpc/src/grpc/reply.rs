//! Makes sure that a reply ends with a status, and on time.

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
use tonic::{Status, body::Body};
use tower::ServiceExt;

use super::{Call, Deadline, Next, frame::WholeFrames};
use crate::{Fault, api::Method};

/// Ends a reply's body at the caller's deadline, and a stream's when the server drains.
pub(super) async fn supervise(
    draining: CancellationToken,
    call: Call,
    next: impl Next,
) -> Result<Response<Supervised>, Fault> {
    let method = call.method;
    let deadline = call.request.extensions().get().copied();
    // A drain lets a unary reply finish.
    let draining = method.descriptor.is_server_streaming().then_some(draining);
    let response = next.oneshot(call).await?;
    let can_be_cut_off = deadline.is_some() || draining.is_some();
    let cutoff = can_be_cut_off.then(|| cutoff(deadline, draining).boxed());
    let frames = WholeFrames::default();
    Ok(response.map(|body| Supervised { body, frames, method, cutoff, ended: false }))
}

async fn cutoff(deadline: Option<Deadline>, draining: Option<CancellationToken>) -> Fault {
    let deadline = async {
        match deadline {
            Some(Deadline(deadline)) => sleep_until(deadline).await,
            None => pending().await,
        }
    };
    match draining.unwrap_or_default().run_until_cancelled(deadline).await {
        Some(()) => Fault::DeadlineExceeded,
        None => Fault::ShuttingDown,
    }
}

/// A body of whole messages, followed by trailers.
pub(super) struct Supervised {
    body: Body,
    /// grpc-web and Connect put the status in the body, where it cannot follow half a message.
    frames: WholeFrames,
    method: &'static Method,
    cutoff: Option<BoxFuture<'static, Fault>>,
    ended: bool,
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
                Poll::Pending => match &mut self.cutoff {
                    Some(cutoff) => break ready!(cutoff.poll_unpin(context)),
                    None => return Poll::Pending,
                },
            };
            let frame = frame.map_data(|chunk| self.frames.push(chunk));
            if !frame.data_ref().is_some_and(Bytes::is_empty) {
                self.ended = frame.is_trailers();
                return Poll::Ready(Some(Ok(frame)));
            }
        };
        self.ended = true;
        let mut trailers = HeaderMap::new();
        fault.into_status(self.method.error_domain()).add_header(&mut trailers)?;
        Poll::Ready(Some(Ok(Frame::trailers(trailers))))
    }

    fn is_end_stream(&self) -> bool {
        self.ended
    }
}
