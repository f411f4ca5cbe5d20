//! Spreading calls over replicas that come and go.

use std::{net::SocketAddr, time::Duration};

use bullscows_proto::game::v1::{StartGameRequest, game_service_client::GameServiceClient};
use bullscows_rpc::{client::Channel, server::ServerSettings};
use futures_util::future::{join_all, try_join_all};
use http::header::AUTHORIZATION;
use tokio::{io::copy_bidirectional, net::TcpStream, time::timeout};

use super::{Client, listen, reason, replica::Replica, until};

async fn replicas<const N: usize>() -> [Replica; N] {
    let started = join_all([(); N].map(|()| Replica::start(ServerSettings::default()))).await;
    started.try_into().ok().unwrap()
}

#[tokio::test]
async fn calls_go_to_each_replica_in_turn() {
    let replicas = replicas::<3>().await;
    let client = Client::new(&replicas.each_ref().map(|replica| replica.address));
    for _ in 0..30 {
        client.start("").await.unwrap();
    }
    assert_eq!(replicas.each_ref().map(Replica::calls), [10, 10, 10]);
}

/// The replica that answers a call with this token.
async fn home(channel: &Channel, token: u32) -> Result<SocketAddr, tonic::Status> {
    let mut request = tonic::Request::new(StartGameRequest::default());
    request.metadata_mut().insert("authorization", token.into());
    let reply = GameServiceClient::new(channel.clone()).start_game(request).await?;
    Ok(reply.into_inner().game.unwrap().id.parse().unwrap())
}

async fn homes(channel: &Channel) -> Vec<SocketAddr> {
    try_join_all((0..60).map(|token| home(channel, token))).await.unwrap()
}

#[tokio::test]
async fn with_affinity_a_caller_who_retries_gets_past_a_replica_that_is_still_starting() {
    let ([ready], starting) =
        (replicas().await, Replica::starting(ServerSettings::default()).await);
    let channel = Client::new(&[ready.address, starting.address]).channel;
    let channel = channel.with_affinity(AUTHORIZATION);
    let mut token = 0;
    while home(&channel, token).await.is_ok() {
        token += 1;
    }
    let retries = [home(&channel, token).await, home(&channel, token).await];
    assert_eq!(retries.into_iter().flatten().collect::<Vec<_>>(), [ready.address]);
}

#[tokio::test]
async fn with_affinity_a_token_keeps_to_one_replica_until_that_is_gone() {
    let mut replicas = replicas::<3>().await;
    let [a, b, c] = replicas.each_ref().map(|replica| replica.address);
    let [one, other] = [[a, b, c], [c, a, b]].map(|addresses| {
        let client = Client::new(&addresses);
        Client { channel: client.channel.with_affinity(AUTHORIZATION), ..client }
    });
    for _ in 0..6 {
        one.start("").await.unwrap();
    }
    assert_eq!(replicas.each_ref().map(Replica::calls), [2, 2, 2], "with no token, in turn");

    let before = homes(&one.channel).await;
    assert!([a, b, c].iter().all(|address| before.contains(address)));
    assert_eq!(homes(&one.channel).await, before);
    assert_eq!(homes(&other.channel).await, before);

    replicas[0].stop().await.unwrap();
    // These calls find out that it is gone, and all succeed.
    tokio::join!(homes(&one.channel), homes(&other.channel));
    let after = homes(&one.channel).await;
    assert_eq!(homes(&other.channel).await, after);
    for (before, after) in before.into_iter().zip(after) {
        assert_eq!(before == after, before != a);
    }
}

#[tokio::test]
async fn a_new_replica_is_found_and_an_unlisted_one_keeps_its_streams() {
    let [old, new] = replicas().await;
    let client = old.client();
    let mut stream = client.watch().await;

    client.resolve_to(&[new.address]);
    until(async || client.start("").await.unwrap() == new.address).await;
    for _ in 0..4 {
        assert_eq!(client.start("").await.unwrap(), new.address);
    }
    old.release.cancel();
    assert!(stream.message().await.unwrap().is_some());
}

#[tokio::test]
async fn a_name_that_does_not_resolve_yet_is_unavailable_until_it_does() {
    let [replica] = replicas().await;
    let client = Client::new(&[]);
    assert_eq!(reason(client.start("").await), "Unavailable UNAVAILABLE");
    client.resolve_to(&[replica.address]);
    client.start("").await.unwrap();
}

#[tokio::test]
async fn replicas_that_are_gone_or_frozen_fail_no_call() {
    let [mut gone, alive] = replicas().await;
    gone.stop().await.unwrap();
    // The kernel completes connections to this port, but nothing ever reads them.
    let (_frozen, frozen) = listen().await;
    let client = Client::new(&[gone.address, frozen, alive.address]);
    for _ in 0..6 {
        assert_eq!(client.start("").await.unwrap(), alive.address);
    }
}

#[tokio::test]
async fn a_frozen_replica_is_passed_over_though_no_caller_waits_for_the_verdict() {
    let [alive] = replicas().await;
    let (_frozen, frozen) = listen().await;
    let client = Client::new(&[frozen, alive.address]);
    let answered = async || timeout(Duration::from_millis(300), client.start("")).await.is_ok();
    // While the frozen one still gets its turn, every other call goes unanswered.
    until(async || answered().await && answered().await && answered().await).await;
}

#[tokio::test]
async fn connecting_before_each_call_takes_no_turn() {
    let replicas = replicas::<2>().await;
    let client = Client::new(&replicas.each_ref().map(|replica| replica.address));
    for _ in 0..4 {
        client.channel.connect().await.unwrap();
        client.start("").await.unwrap();
    }
    assert_eq!(replicas.each_ref().map(Replica::calls), [2, 2]);
}

#[tokio::test]
async fn a_failed_replica_gets_its_turn_again_once_it_answers() {
    let [alive, late] = replicas().await;
    let (door, address) = listen().await;
    let client = Client::new(&[address, alive.address]);
    let hang_up = async { drop(door.accept().await) };
    assert_eq!(tokio::join!(client.start(""), hang_up).0.unwrap(), alive.address);

    tokio::spawn(async move {
        let mut near = door.accept().await.unwrap().0;
        let mut far = TcpStream::connect(late.address).await.unwrap();
        copy_bidirectional(&mut near, &mut far).await
    });
    until(async || client.start("").await.unwrap() == late.address).await;
}
