//! The public port of bullscows: gRPC, grpc-web and Connect calls, and the web app.
//!
//! `app` lists the layers, and [`ROUTES`] the paths. `grpc_web` and `connect` turn a call into
//! gRPC, and `proxy` passes it on to auth or game.
//!
//! Calls are forwarded by path, and JSON is translated from the descriptors, so a new RPC needs
//! no code here.
//!
//! This crate is internal to bullscows, and its API may change in any release.

mod app;
mod assets;
mod connect;
mod grpc_web;
mod jwks;
mod origin;
mod protocol;
mod proxy;
mod routes;
mod security;

use bullscows_rpc::{
    BoxError,
    client::{Channel, Target},
    server::{Listeners, Server, ServerSettings},
    tls::ClientTls,
};
use http::header::AUTHORIZATION;
use tokio_util::sync::CancellationToken;

pub use self::{
    origin::Origin,
    routes::{ROUTES, Route},
};

/// A backend takes far more, because its one connection carries the calls of every client.
const MAX_STREAMS_PER_CONNECTION: u32 = 1024;

/// How the gateway runs.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The public port. Its limit on streams is lowered to suit strangers.
    pub server: ServerSettings,
    /// Where auth listens.
    pub auth: Target,
    /// Where game listens.
    pub game: Target,
    /// For backends with an `https://` address.
    pub backend_tls: ClientTls,
    /// The other sites whose pages may call the API. The gateway's own always may.
    pub allowed_origins: Vec<Origin>,
}

impl Settings {
    /// The defaults, in front of these backends.
    pub fn new(auth: Target, game: Target) -> Self {
        Self {
            server: ServerSettings::default(),
            auth,
            game,
            backend_tls: ClientTls::default(),
            allowed_origins: Vec::new(),
        }
    }
}

/// Serves until `shutdown`, then drains. The backends need not be up yet.
pub async fn serve(
    settings: Settings,
    listeners: Listeners,
    shutdown: CancellationToken,
) -> Result<(), BoxError> {
    let Settings { mut server, auth, game, backend_tls, allowed_origins } = settings;
    server.max_streams_per_connection =
        server.max_streams_per_connection.min(MAX_STREAMS_PER_CONNECTION);
    let auth = Channel::new(auth, &backend_tls)?;
    // game caches the games in play, which helps only if a player's calls reach the same replica.
    let game = Channel::new(game, &backend_tls)?.with_affinity(AUTHORIZATION);

    let backends = proxy::public_services(&auth, &game);
    let services: Vec<_> = backends.iter().map(|(service, _)| *service).collect();
    let server = Server::new("gateway", &services, server)?;
    let app = app::new(server.grpc(), allowed_origins);
    server.run(listeners, app, async { Ok(proxy::forward_to(backends)) }, shutdown).await
}
