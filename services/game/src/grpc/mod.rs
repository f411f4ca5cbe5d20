//! The gRPC handlers. They translate, and decide nothing.

mod duel_service;
mod game_service;
mod replies;
mod requests;
mod solver_service;
mod status;

use std::sync::Arc;

use bullscows_proto::game::v1::{duel_service_server, game_service_server, solver_service_server};
use bullscows_translate::{rules_message, rules_request};
use tonic::{Response, Status, service::Routes};

use self::{duel_service::DuelApi, game_service::GameApi, solver_service::SolverApi};
use crate::{access::Gate, duels::Duels, solo::Solo, solver::Solver};

pub(crate) const SERVICES: &[&str] = &[
    game_service_server::SERVICE_NAME,
    duel_service_server::SERVICE_NAME,
    solver_service_server::SERVICE_NAME,
];

type Reply<T> = Result<Response<T>, Status>;

pub(crate) fn routes(
    gate: Arc<Gate>,
    solo: Solo,
    duels: Arc<Duels>,
    solver: Arc<Solver>,
) -> Routes {
    let games = GameApi { gate: Arc::clone(&gate), solo };
    let duels = DuelApi { gate: Arc::clone(&gate), duels };
    Routes::new(game_service_server::GameServiceServer::new(games))
        .add_service(duel_service_server::DuelServiceServer::new(duels))
        .add_service(solver_service_server::SolverServiceServer::new(SolverApi { gate, solver }))
}
