//! The game service: solo play, duels and the solver, over Postgres.
//!
//! A call passes through three layers. A handler in `grpc` translates it; `solo`, `duels` or
//! `solver` decides; `store` holds all the SQL. `access` checks tokens without asking auth.
//!
//! This crate is internal to bullscows, and its API may change in any release.

mod access;
mod duels;
mod erasure;
mod error;
mod grpc;
mod lines;
mod moves;
mod settings;
mod solo;
mod solver;
mod store;

use std::sync::Arc;

use bullscows_db::{Db, DbSettings};
use bullscows_rpc::{
    BoxError,
    server::{Listeners, Server},
};
use tokio_util::sync::CancellationToken;

pub use self::settings::Settings;
use self::{access::Gate, duels::Duels, erasure::Eraser, solo::Solo, solver::Solver, store::Store};

const NAME: &str = "game";

/// Serves on `listeners` until `shutdown`, then drains.
pub async fn serve(
    settings: Settings,
    listeners: Listeners,
    shutdown: CancellationToken,
) -> Result<(), BoxError> {
    let server = Server::new(NAME, grpc::SERVICES, settings.server.clone())?;
    let db = Db::new(NAME, &settings.db)?;
    let start = async {
        db.prepare(sqlx::migrate!()).await?;
        let store = Store::start(db.clone(), &server);
        let solver =
            Arc::new(Solver::new(settings.solver_threads, settings.server.call_timeout / 2));
        let duels = Duels::start(store.clone(), Arc::clone(&solver), &settings, &server);
        let eraser = Eraser::start(store.clone(), Arc::clone(&duels), &server);
        let gate = Gate::start(store.clone(), eraser, &settings, &server).await?;
        let solo = Solo::new(store, Arc::clone(&solver));
        Ok(grpc::routes(gate, solo, duels, solver))
    };
    let result = server.run(listeners, server.grpc(), start, shutdown).await;
    db.close().await;
    result
}

/// Waits for the database and applies the migrations that it lacks.
pub async fn migrate(settings: &DbSettings) -> Result<(), BoxError> {
    let settings = DbSettings { migrate: true, ..settings.clone() };
    Db::new(NAME, &settings)?.prepare(sqlx::migrate!()).await
}
