//! The public keys, at the address where JWT libraries look for them.

use http::{HeaderValue, Method, Request, Response, Uri, header};
use tonic::body::Body;

use crate::{
    connect::Connect,
    protocol::{Codec, ConnectForm},
};

const GET_JWKS: &str = "/bullscows.auth.v1.AuthService/GetJwks";

/// GetJwks's reply, in JSON, is a JSON Web Key Set as it stands.
pub(crate) async fn serve(connect: &Connect, request: Request<Body>) -> Response<Body> {
    let mut request = request.map(|_| Body::empty());
    *request.method_mut() = Method::POST;
    *request.uri_mut() = Uri::from_static(GET_JWKS);
    let mut response = connect.call(ConnectForm::Unary(Codec::Json), request).await;

    let caching = if response.status().is_success() { "public, max-age=30" } else { "no-store" };
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
    response.headers_mut().insert(header::VARY, header::ORIGIN.into());
    response
}
