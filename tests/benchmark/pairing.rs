//! How long it takes from the second seeker's call until both have their duel, across replicas.

use std::time::Instant;

use bullscows_proto::game::v1 as pb;
use futures_util::{StreamExt, stream};

use crate::{
    harness::Player,
    lab::{Lab, median, millis_since, percentile},
};

const PAIRS: i64 = 500;
const PAIRS_AT_ONCE: usize = 8;

pub(crate) async fn run(lab: &mut Lab) {
    let stack = lab.stack().await;
    let replica = stack.game.replica().await;
    let channel = replica.channel();
    let time_a_pair = async |number| {
        let mut pair = [stack.guest().await, stack.guest().await.via(channel.clone())];
        pair.rotate_left(number as usize % 2);
        // A clock of their own keeps the two from being paired with others.
        millis_to_pair(&pair, 60 + number).await
    };
    let millis: Vec<_> =
        stream::iter(0..PAIRS).map(time_a_pair).buffer_unordered(PAIRS_AT_ONCE).collect().await;
    println!("{PAIRS} pairs, {PAIRS_AT_ONCE} at once: median {:.1} ms", median(millis.clone()));
    lab.at_most("ms to pair two seekers, p99", percentile(millis, 99), 500.0);
    drop((stack, replica));
    lab.drop_database().await;
}

async fn millis_to_pair([first, second]: &[Player; 2], seconds: i64) -> f64 {
    let turn_timeout = Some(prost_types::Duration { seconds, nanos: 0 });
    let request = pb::SeekDuelRequest { turn_timeout, ..Default::default() };
    let mut waiting = first.duels().seek_duel(request.clone()).await.unwrap().into_inner();
    assert!(waiting.message().await.unwrap().unwrap().heartbeat);
    let started = Instant::now();
    let (firsts, seconds) = tokio::try_join!(waiting.message(), second.find_duel(request)).unwrap();
    assert_eq!(firsts.unwrap().duel.unwrap().id, seconds.id);
    millis_since(started)
}
