//! A server whose calls the tests count and hold up.

use std::net::SocketAddr;

use bullscows_proto::game::v1::*;
use bullscows_rpc::{
    BoxError,
    server::{Listeners, Server, ServerSettings},
};
use futures_util::{StreamExt, stream};
use tokio::{sync::watch, task::JoinHandle};
use tokio_util::sync::CancellationToken;
use tonic::{Request, Response, Status, codegen::BoxStream, service::Routes};

use super::{Client, listen, soon};

const SERVICES: [&str; 2] = [game_service_server::SERVICE_NAME, duel_service_server::SERVICE_NAME];
/// The size of the reply to the wish `large`.
pub(super) const LARGE_BYTES: usize = 1024 * 1024;
/// The message of the bare error that the wish `fail` gets.
pub(super) const CAUSE: &str = "row 1234 is broken";

pub(super) struct Replica {
    pub(super) address: SocketAddr,
    pub(super) ops: SocketAddr,
    /// Lets the server finish starting.
    pub(super) ready: CancellationToken,
    /// Lets held calls finish.
    pub(super) release: CancellationToken,
    pub(super) shutdown: CancellationToken,
    calls: watch::Sender<usize>,
    running: JoinHandle<Result<(), BoxError>>,
}

impl Replica {
    pub(super) async fn start(settings: ServerSettings) -> Self {
        let replica = Self::starting(settings).await;
        replica.ready.cancel();
        // Tests have one thread, so this lets the server become ready.
        tokio::task::yield_now().await;
        replica
    }

    pub(super) async fn starting(settings: ServerSettings) -> Self {
        let ((api, address), (ops_listener, ops)) = (listen().await, listen().await);
        let [ready, release, shutdown] = std::array::from_fn(|_| CancellationToken::new());
        let calls = watch::Sender::new(0);
        let handler = Handler { address, release: release.clone(), calls: calls.clone() };
        let routes = Routes::new(game_service_server::GameServiceServer::new(handler.clone()))
            .add_service(duel_service_server::DuelServiceServer::new(handler));

        let server = Server::new("replica", &SERVICES, settings).unwrap();
        let listeners = Listeners { api, ops: Some(ops_listener) };
        let (may_start, stop) = (ready.clone(), shutdown.clone());
        let running = tokio::spawn(async move {
            let start = async {
                may_start.cancelled().await;
                Ok(routes)
            };
            server.run(listeners, server.grpc(), start, stop).await
        });
        Self { address, ops, ready, release, shutdown, calls, running }
    }

    pub(super) fn client(&self) -> Client {
        Client::new(&[self.address])
    }

    /// The StartGames that reached the handler.
    pub(super) fn calls(&self) -> usize {
        *self.calls.borrow()
    }

    pub(super) async fn has_had(&self, calls: usize) {
        soon(self.calls.subscribe().wait_for(|count| *count >= calls)).await.unwrap();
    }

    pub(super) async fn stop(&mut self) -> Result<(), BoxError> {
        self.shutdown.cancel();
        soon(&mut self.running).await.unwrap()
    }
}

#[derive(Clone)]
struct Handler {
    address: SocketAddr,
    release: CancellationToken,
    calls: watch::Sender<usize>,
}

#[tonic::async_trait]
impl game_service_server::GameService for Handler {
    async fn start_game(
        &self,
        request: Request<StartGameRequest>,
    ) -> Result<Response<StartGameResponse>, Status> {
        self.calls.send_modify(|count| *count += 1);
        let mut game = Game { id: self.address.to_string(), ..Default::default() };
        match &*request.get_ref().request_id {
            "hold" => self.release.cancelled().await,
            "fail" => return Err(Status::internal(CAUSE)),
            "large" => game.id = "x".repeat(LARGE_BYTES),
            _ => {}
        }
        Ok(Response::new(StartGameResponse { game: Some(game), moves: Vec::new() }))
    }

    async fn get_game(
        &self,
        _: Request<GetGameRequest>,
    ) -> Result<Response<GetGameResponse>, Status> {
        Ok(Response::new(GetGameResponse::default()))
    }
}

#[tonic::async_trait]
impl duel_service_server::DuelService for Handler {
    /// Sends one message on release, and never ends.
    async fn watch_duel(
        &self,
        _: Request<WatchDuelRequest>,
    ) -> Result<Response<BoxStream<WatchDuelResponse>>, Status> {
        let released = stream::once(self.release.clone().cancelled_owned());
        let messages = released.map(|()| Ok(WatchDuelResponse::default()));
        Ok(Response::new(messages.chain(stream::pending()).boxed()))
    }
}
