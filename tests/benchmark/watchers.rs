//! The memory of idle watchers, and how soon a move reaches an opponent among them.

use std::time::Instant;

use bullscows_proto::game::v1 as pb;
use bullscows_rpc::client::Channel;
use futures_util::{StreamExt, stream};
use tonic::Streaming;

use crate::{
    harness::{Player, Stack},
    lab::{Lab, median, millis_since, percentile, resident_mib},
};

const IDLE_PLAYERS: usize = 1000;
const DUELS_EACH: usize = 10;
const PLAYERS_PER_CONNECTION: usize = 50;
const TIMED_DUELS: usize = 10;
const MOVES_EACH: usize = 50;

type Watch = Streaming<pb::WatchDuelResponse>;

pub(crate) async fn run(lab: &mut Lab) {
    let stack = lab.stack().await;
    let replica = stack.game.replica().await;
    let before = [&stack.game, &stack.gateway].map(resident_mib);
    let connections: Vec<_> =
        (0..IDLE_PLAYERS / PLAYERS_PER_CONNECTION).map(|_| stack.gateway.channel()).collect();
    let idle =
        stream::iter(connections.into_iter().cycle().take(IDLE_PLAYERS)).map(watch_own_duels);
    let idle: Vec<_> = idle.buffer_unordered(16).concat().await;
    let added = [resident_mib(&stack.game) - before[0], resident_mib(&stack.gateway) - before[1]];
    println!(
        "{} idle watchers, each of its own duel, add {:.0} MiB to the gateway",
        idle.len(),
        added[1]
    );
    lab.at_most("MiB that they add to game", added[0], 200.0);

    let mut delays = Vec::new();
    for _ in 0..TIMED_DUELS {
        delays.extend(time_moves(&stack, replica.channel()).await);
    }
    println!(
        "{} moves, from sending to the opponent's stream: p50 {:.2} ms",
        delays.len(),
        median(delays.clone())
    );
    lab.at_most("p99, ms", percentile(delays, 99), 50.0);
}

async fn watch_own_duels(channel: Channel) -> Vec<Watch> {
    let player = Player::guest(channel).await;
    let mut watches = Vec::new();
    for _ in 0..DUELS_EACH {
        watches.push(watch(&player, &invite(&player).await).await);
    }
    watches
}

async fn invite(player: &Player) -> pb::Duel {
    let rules = Some(pb::Rules { allow_repeats: true, ..Default::default() });
    let request = pb::CreateDuelRequest { rules, ..Default::default() };
    player.duels().create_duel(request).await.unwrap().into_inner().duel.unwrap()
}

async fn watch(player: &Player, duel: &pb::Duel) -> Watch {
    let request = pb::WatchDuelRequest { duel_id: duel.id.clone() };
    let mut watch = player.duels().watch_duel(request).await.unwrap().into_inner();
    watch.message().await.unwrap().unwrap();
    watch
}

/// One duel between a player behind the gateway and one on another replica.
async fn time_moves(stack: &Stack, replica: Channel) -> Vec<f64> {
    let mut players = [stack.guest().await, stack.guest().await.via(replica)];
    let duel = invite(&players[0]).await;
    let request =
        pb::JoinDuelRequest { invite_code: duel.invite_code.clone(), ..Default::default() };
    if players[1].duels().join_duel(request).await.unwrap().into_inner().duel.unwrap().you_started {
        players.reverse();
    }
    let mut watches = [watch(&players[0], &duel).await, watch(&players[1], &duel).await];

    let mut delays = Vec::new();
    for turn in 0..2 * MOVES_EACH {
        let (mover, opponents_watch) = (&players[turn % 2], &mut watches[1 - turn % 2]);
        // No secret starts with 0, so nobody wins.
        let request =
            pb::SubmitDuelGuessRequest { duel_id: duel.id.clone(), guess: format!("{turn:04}") };
        let sent = Instant::now();
        let arrival = async {
            loop {
                let seen = opponents_watch.message().await.unwrap().unwrap().duel.unwrap();
                if seen.opponent.unwrap().moves.len() > turn / 2 {
                    return millis_since(sent);
                }
            }
        };
        let (_, delay) = tokio::join!(
            async { mover.duels().submit_duel_guess(request).await.unwrap() },
            arrival
        );
        delays.push(delay);
    }
    delays
}
