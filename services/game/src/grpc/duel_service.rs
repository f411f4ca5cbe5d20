//! `DuelService`.

use std::sync::Arc;

use bullscows_proto::game::v1::{self as pb, duel_service_server::DuelService};
use bullscows_rpc::Fault;
use futures_util::StreamExt;
use tonic::{Request, Response, codegen::BoxStream};

use super::{Reply, replies, requests, rules_message};
use crate::{
    access::{Cost, Gate},
    duels::{Duels, Update},
    error::Error,
};

pub(super) struct DuelApi {
    pub(super) gate: Arc<Gate>,
    pub(super) duels: Arc<Duels>,
}

#[tonic::async_trait]
impl DuelService for DuelApi {
    async fn create_duel(
        &self,
        request: Request<pb::CreateDuelRequest>,
    ) -> Reply<pb::CreateDuelResponse> {
        let caller = self.gate.admit(&request, Cost::PLAIN).await?;
        let request = request.into_inner();
        let terms = requests::terms(&request)?;
        let request_id = requests::request_id(&request.request_id)?;
        let view = self.duels.create(&caller, terms, &request.secret, request_id).await?;
        Ok(Response::new(pb::CreateDuelResponse { duel: Some(replies::duel(&view)) }))
    }

    async fn join_duel(
        &self,
        request: Request<pb::JoinDuelRequest>,
    ) -> Reply<pb::JoinDuelResponse> {
        let caller = self.gate.admit(&request, Cost::HEAVY).await?;
        let request = request.into_inner();
        let view = self.duels.join(&caller, &request.invite_code, &request.secret).await?;
        Ok(Response::new(pb::JoinDuelResponse { duel: Some(replies::duel(&view)) }))
    }

    async fn get_invite(
        &self,
        request: Request<pb::GetInviteRequest>,
    ) -> Reply<pb::GetInviteResponse> {
        let caller = self.gate.admit_anybody(&request, Cost::HEAVY).await?;
        let player = caller.as_ref().ok().map(|caller| caller.user_id);
        let duel = self.duels.invitation(player, &request.get_ref().invite_code).await;
        let duel = duel.map_err(|error| match (error, caller) {
            // It may be the caller who has accepted it.
            (Error::DuelFull, Err(expired @ Error::Fault(Fault::TokenExpired))) => expired,
            (error, _) => error,
        })?;
        Ok(Response::new(pb::GetInviteResponse {
            inviter_username: duel.host.profile.username,
            inviter_display_name: duel.host.profile.display_name,
            inviter_user_id: duel.host.player.map(String::from).unwrap_or_default(),
            rules: Some(rules_message(duel.terms.rules)),
            turn_timeout: duel.terms.turn_timeout.map(replies::duration),
            // An invitation that has been accepted is shown only to the player who did so.
            duel_id: duel.joiner.map(|_| duel.id.to_string()).unwrap_or_default(),
        }))
    }

    async fn submit_duel_guess(
        &self,
        request: Request<pb::SubmitDuelGuessRequest>,
    ) -> Reply<pb::SubmitDuelGuessResponse> {
        let caller = self.gate.admit(&request, Cost::PLAIN).await?;
        let request = request.into_inner();
        let id = requests::duel_id(&request.duel_id)?;
        let (view, played) = self.duels.guess(&caller, id, &request.guess).await?;
        Ok(Response::new(pb::SubmitDuelGuessResponse {
            r#move: Some(replies::one_move(&played.made)),
            duel: Some(replies::duel(&view)),
            repeated: played.repeated,
        }))
    }

    async fn resign_duel(
        &self,
        request: Request<pb::ResignDuelRequest>,
    ) -> Reply<pb::ResignDuelResponse> {
        let caller = self.gate.admit(&request, Cost::PLAIN).await?;
        let request = request.into_inner();
        let id = requests::duel_id(&request.duel_id)?;
        let view = self.duels.resign(&caller, id, request.only_if_waiting).await?;
        Ok(Response::new(pb::ResignDuelResponse { duel: Some(replies::duel(&view)) }))
    }

    async fn get_duel(&self, request: Request<pb::GetDuelRequest>) -> Reply<pb::GetDuelResponse> {
        let caller = self.gate.admit(&request, Cost::PLAIN).await?;
        let request = request.into_inner();
        let view = self.duels.get(&caller, requests::duel_id(&request.duel_id)?).await?;
        Ok(Response::new(pb::GetDuelResponse { duel: Some(replies::duel(&view)) }))
    }

    async fn list_duels(
        &self,
        request: Request<pb::ListDuelsRequest>,
    ) -> Reply<pb::ListDuelsResponse> {
        let caller = self.gate.admit(&request, Cost::PLAIN).await?;
        let request = request.into_inner();
        let page = self
            .duels
            .list(&caller, request.unfinished_only, request.page_size, &request.page_token)
            .await?;
        let moves = page.items.iter().map(|view| 2 * view.duel.host.moves.len());
        self.gate.charge_for_moves(&caller, moves.sum())?;
        Ok(Response::new(pb::ListDuelsResponse {
            duels: page.items.iter().map(replies::duel).collect(),
            next_page_token: page.next_page_token,
        }))
    }

    async fn watch_duel(
        &self,
        request: Request<pb::WatchDuelRequest>,
    ) -> Reply<BoxStream<pb::WatchDuelResponse>> {
        let caller = self.gate.admit(&request, Cost::PLAIN).await?;
        let request = request.into_inner();
        let id = requests::duel_id(&request.duel_id)?;
        let token_lapsed = self.gate.open_stream(Arc::clone(&caller))?;
        let updates = Arc::clone(&self.duels).watch(caller, id, token_lapsed).await?;
        Ok(Response::new(Box::pin(updates.map(|update| {
            let Update { view, heartbeat } = update?;
            Ok(pb::WatchDuelResponse { duel: Some(replies::duel(&view)), heartbeat })
        }))))
    }
}
