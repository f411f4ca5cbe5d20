//! SeekDuel.

use std::collections::HashMap;

use bullscows_proto::game::v1 as pb;
use futures_util::{StreamExt, future::join_all, stream};
use tokio::time::timeout;
use tonic::Code;

use super::invite;
use crate::harness::{PATIENCE, Player, Stack, eventually, refused};

fn with_turns_of(seconds: i64) -> pb::SeekDuelRequest {
    let turn_timeout = Some(prost_types::Duration { seconds, nanos: 0 });
    pb::SeekDuelRequest { turn_timeout, ..Default::default() }
}

async fn found(player: &Player, request: pb::SeekDuelRequest) -> pb::Duel {
    timeout(PATIENCE, player.find_duel(request)).await.unwrap().unwrap()
}

#[tokio::test]
async fn two_hundred_seekers_on_two_replicas_each_get_exactly_one_duel() {
    let stack = Stack::start_with(&[("DATABASE_TIMEOUT", "1m"), ("CALL_TIMEOUT", "1m")]).await;
    let replica = stack.game.replica().await;
    let channels = [stack.game.channel(), replica.channel()];
    let sign_in = async |number: usize| stack.guest().await.via(channels[number % 2].clone());
    let players: Vec<_> = stream::iter(0..200).map(sign_in).buffered(10).collect().await;

    let duels = join_all(players.iter().map(|player| found(player, with_turns_of(3600)))).await;
    let duel_of: HashMap<_, _> = players.iter().map(|it| &it.user.id).zip(&duels).collect();
    for (player, duel) in players.iter().zip(&duels) {
        let others = duel_of[&duel.opponent.as_ref().unwrap().user_id];
        assert_eq!((&others.id, others.your_turn), (&duel.id, !duel.your_turn));
        assert_eq!(others.opponent.as_ref().unwrap().user_id, player.user.id);
    }
    let mut tables = stack.tables().await;
    eventually("the seeks to go", async || (tables.seek_count().await == 0).then_some(())).await;
    assert_eq!(tables.duel_count().await, 100);
}

#[tokio::test]
async fn nobody_is_paired_with_a_seeker_who_left_is_blocked_or_wants_another_clock() {
    let stack = Stack::start_with(&[("MAX_OPEN_DUELS", "1")]).await;
    let mut doomed = stack.game.replica().await;
    let (ann, bob) = (stack.external("ann").await, stack.external("bob").await);
    let (leaver, killed) = (stack.guest().await, stack.guest().await.via(doomed.channel()));
    let seek = async |player: &Player, seconds| {
        let mut stream = player.duels().seek_duel(with_turns_of(seconds)).await?.into_inner();
        assert!(stream.message().await?.unwrap().heartbeat);
        Ok::<_, tonic::Status>(stream)
    };
    refused(seek(&ann, 9).await, Code::InvalidArgument, "INVALID_TURN_TIMEOUT");
    drop(seek(&leaver, 30).await.unwrap());
    let mut tables = stack.tables().await;
    eventually("the withdrawal", async || (tables.seek_count().await == 0).then_some(())).await;
    let _orphan = seek(&killed, 30).await.unwrap();
    doomed.kill();
    let _slower = seek(&leaver, 60).await.unwrap();
    let (pest, mut blocks) = (stack.external("pest").await, pb::SetBlockRequest::default());
    (blocks.user_id, blocks.blocked) = (pest.user.id.clone(), true);
    for player in [&ann, &bob] {
        player.duels().set_block(blocks.clone()).await.unwrap();
    }
    let mut blocked = seek(&pest, 30).await.unwrap();

    let mut other_tab = seek(&ann, 45).await.unwrap();
    let chosen = pb::SeekDuelRequest { secret: "1234".into(), ..with_turns_of(30) };
    let (anns, bobs) = tokio::join!(found(&ann, chosen), found(&bob, with_turns_of(30)));
    assert_eq!((&anns.id, anns.rated, &*anns.you.unwrap().secret), (&bobs.id, true, "1234"));
    assert_eq!(bobs.first_move_timeout.unwrap().seconds, 60);
    assert_eq!(other_tab.message().await.unwrap().unwrap().duel.unwrap().id, bobs.id);
    assert_eq!(other_tab.message().await.unwrap(), None);
    assert_eq!(tables.duel_count().await, 1);

    // A seeker who has since used up their room is told so, and gets no duel.
    refused(seek(&ann, 30).await, Code::ResourceExhausted, "TOO_MANY_DUELS");
    invite(&pest).await;
    let _newcomer = seek(&stack.guest().await, 30).await.unwrap();
    refused(blocked.message().await, Code::ResourceExhausted, "TOO_MANY_DUELS");
}
