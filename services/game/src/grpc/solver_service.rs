//! `SolverService`.

use std::sync::Arc;

use bullscows_proto::game::v1::{self as pb, solver_service_server::SolverService};
use tonic::{Request, Response};

use super::{Reply, requests};
use crate::{
    access::{Cost, Gate},
    error::Error,
    solver::Solver,
};

pub(super) struct SolverApi {
    pub(super) gate: Arc<Gate>,
    /// Absent if the operator has turned `Suggest` off.
    pub(super) solver: Option<Arc<Solver>>,
}

#[tonic::async_trait]
impl SolverService for SolverApi {
    async fn suggest(&self, request: Request<pb::SuggestRequest>) -> Reply<pb::SuggestResponse> {
        let caller = self.gate.admit(&request, Cost::HEAVY).await?;
        let solver = self.solver.as_ref().ok_or(Error::SolverDisabled)?;
        let request = request.into_inner();
        let rules = requests::rules(request.rules)?;
        let suggestion =
            solver.suggest(caller.user_id, rules, requests::clues(rules, &request.clues)?).await?;
        Ok(Response::new(pb::SuggestResponse {
            guess: suggestion.guess.to_string(),
            remaining_count: suggestion.remaining.cast_signed(),
            optimal: suggestion.optimal,
        }))
    }
}
