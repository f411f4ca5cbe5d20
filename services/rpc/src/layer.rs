//! Writing a tower layer as an async function, with no box around its future.

use std::{
    convert::Infallible,
    sync::Arc,
    task::{Context, Poll},
};

use http::{Request, Response};
use tonic::body::Body;
use tower::{Layer, Service};

/// A service that answers every HTTP request, and that connections can share.
pub trait App:
    Service<Request<Body>, Response = Response<Body>, Error = Infallible, Future: Send + 'static>
    + Clone
    + Send
    + Sync
    + 'static
{
}

impl<S> App for S where
    S: Service<
            Request<Body>,
            Response = Response<Body>,
            Error = Infallible,
            Future: Send + 'static,
        > + Clone
        + Send
        + Sync
        + 'static
{
}

/// A layer that hands each request to `handle(state, request, next)`, where `next` is the service
/// below. `state` is cloned for each request, so it should be small or in an `Arc`.
pub fn around<F, T>(handle: F, state: T) -> AroundLayer<F, T> {
    AroundLayer { handle, state }
}

/// The layer that [`around`] makes.
pub struct AroundLayer<F, T> {
    handle: F,
    state: T,
}

impl<F: Clone, T: Clone, S> Layer<S> for AroundLayer<F, T> {
    type Service = Around<F, T, S>;

    fn layer(&self, next: S) -> Self::Service {
        Around(Arc::new((self.handle.clone(), self.state.clone(), next)))
    }
}

/// The service that [`around`] makes. Cloning it costs the same however many layers lie below.
pub struct Around<F, T, S>(Arc<(F, T, S)>);

impl<F, T, S> Clone for Around<F, T, S> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<F, T, S, Input, Answering, Output, Error> Service<Input> for Around<F, T, S>
where
    F: Fn(T, Input, S) -> Answering,
    Answering: Future<Output = Result<Output, Error>>,
    T: Clone,
    S: Clone,
{
    type Response = Output;
    type Error = Error;
    type Future = Answering;

    /// Each request gets its own clone of `next`, and the function waits for that to be ready.
    fn poll_ready(&mut self, _: &mut Context<'_>) -> Poll<Result<(), Error>> {
        Poll::Ready(Ok(()))
    }

    fn call(&mut self, request: Input) -> Answering {
        let (handle, state, next) = &*self.0;
        handle(state.clone(), request, next.clone())
    }
}
