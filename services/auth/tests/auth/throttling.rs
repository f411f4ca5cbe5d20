//! Rate limits. Most here take an hour to regain a try, so that no test depends on its speed.

use std::{fmt::Debug, time::Duration};

use bullscows_auth::{Limit, Limits, Settings};
use futures_util::future::join_all;
use tonic::Status;
use tonic_types::StatusExt;

use crate::harness::*;

const HOUR: Duration = Duration::from_secs(3600);
const STRANGER: &str = "203.0.113.9";
const OWNER: &str = "198.51.100.1";

fn tries(burst: u16) -> Limit {
    Limit { burst, interval: HOUR }
}

fn three_wrong_passwords(settings: &mut Settings) {
    settings.limits.wrong_by_account_and_address = tries(3);
}

#[track_caller]
fn throttled(result: Result<impl Debug, Status>) -> Duration {
    let status = refused(result, ResourceExhausted, "RATE_LIMITED");
    status.get_details_retry_info().unwrap().retry_delay.unwrap()
}

async fn guess_wrong(client: &Client, name: &str) {
    refused(client.login(name, "wrong").await, Unauthenticated, "INVALID_CREDENTIALS");
}

#[tokio::test]
async fn wrong_passwords_add_up_across_replicas_and_lock_out_only_their_sender() {
    let (world, one, two) = World::with_two(three_wrong_passwords).await;
    one.register("heron").await;
    for name in ["heron", "nobody"] {
        guess_wrong(&one.at(STRANGER), name).await;
        guess_wrong(&two.at(STRANGER), &name.to_uppercase()).await;
        guess_wrong(&one.at(STRANGER), &format!(" {name}")).await;
        let wait = throttled(two.at(STRANGER).login(name, PASSWORD).await);
        assert!(HOUR / 2 < wait && wait <= HOUR, "{wait:?}");
    }
    two.at(OWNER).login("heron", PASSWORD).await.unwrap();

    world.execute("UPDATE auth.allowances SET full_time = full_time - interval '1 hour'").await;
    guess_wrong(&one.at(STRANGER), "heron").await;
    throttled(one.at(STRANGER).login("heron", "wrong").await);
}

#[tokio::test]
async fn parallel_guesses_get_no_more_answers_and_parallel_logins_use_none_up() {
    let (_world, one, two) = World::with_two(three_wrong_passwords).await;
    one.register("heron").await;
    let at_once = |password| {
        join_all([&one, &two].repeat(6).into_iter().map(move |auth| auth.login("heron", password)))
    };
    for login in at_once(PASSWORD).await {
        login.unwrap();
    }
    let codes = at_once("wrong").await.into_iter().map(|guess| guess.unwrap_err().code());
    let (answered, rest): (Vec<_>, Vec<_>) = codes.partition(|code| *code == Unauthenticated);
    assert_eq!((answered.len(), rest), (3, vec![ResourceExhausted; 9]));
}

#[tokio::test]
async fn a_right_guess_is_not_revealed_if_the_tries_ran_out_while_it_was_hashed() {
    let (world, auth) = World::with(|it| it.limits.checks_by_address = tries(1000)).await;
    auth.register("heron").await;
    guess_wrong(&auth, "heron").await;

    // The login is admitted on the old counts, then held up until they have been used up.
    let mut hold = world.pool.begin().await.unwrap();
    let use_up = "UPDATE auth.allowances SET full_time = now() + interval '1 day'";
    sqlx::raw_sql(use_up).execute(&mut *hold).await.unwrap();
    let (login, ()) = tokio::join!(auth.login("heron", PASSWORD), async {
        world.blocked(1).await;
        hold.commit().await.unwrap();
    });
    throttled(login);
}

#[tokio::test]
async fn every_rpc_that_checks_a_password_draws_on_one_allowance() {
    let (_world, auth) = World::with(three_wrong_passwords).await;
    let me = auth.of(&auth.register("Heron").await);
    guess_wrong(&auth, "heron").await;
    refused(me.change_password("wrong", NEW_PASSWORD).await, PermissionDenied, "WRONG_PASSWORD");
    refused(me.delete_account("wrong").await, PermissionDenied, "WRONG_PASSWORD");
    throttled(auth.login("heron", PASSWORD).await);
    throttled(me.change_password(PASSWORD, NEW_PASSWORD).await);
    throttled(me.delete_account(PASSWORD).await);
}

#[tokio::test]
async fn an_address_cannot_spread_its_guesses_over_accounts_or_over_its_ipv6_network() {
    let (_world, auth) = World::with(|it| it.limits.wrong_by_address = tries(2)).await;
    guess_wrong(&auth.at("2001:db8:0:1::1"), "heron").await;
    guess_wrong(&auth.at("2001:db8:0:1:ffff::2"), "egret").await;
    throttled(auth.at("2001:db8:0:1::3").login("stork", "wrong").await);
    guess_wrong(&auth.at("2001:db8:0:2::1"), "stork").await;
}

#[tokio::test]
async fn guessing_from_many_places_gets_fewer_tries_and_still_does_not_lock_the_owner_out() {
    let (_world, auth) = World::with(|settings| {
        settings.limits.wrong_by_account_and_address = tries(10);
        settings.limits.wrong_by_account = tries(3);
    })
    .await;
    auth.register("heron").await;
    for host in 1..=3 {
        guess_wrong(&auth.at(&format!("192.0.2.{host}")), "heron").await;
    }
    guess_wrong(&auth.at(STRANGER), "heron").await;
    guess_wrong(&auth.at(STRANGER), "heron").await;
    throttled(auth.at(STRANGER).login("heron", "wrong").await);

    guess_wrong(&auth.at(OWNER), "heron").await;
    auth.at(OWNER).login("heron", PASSWORD).await.unwrap();
}

#[tokio::test]
async fn sign_ups_and_right_passwords_are_limited_by_address() {
    let (_world, one, two) = World::with_two(|settings| {
        settings.limits.guests_by_address = tries(1);
        settings.limits.registrations_by_address = tries(1);
        settings.limits.checks_by_address = tries(1);
    })
    .await;
    let guest = one.guest().await.unwrap();
    throttled(two.guest().await);
    refused(one.register_with("heron", "short").await, InvalidArgument, "INVALID_PASSWORD");
    one.register("heron").await;
    throttled(two.register_with("egret", PASSWORD).await);
    throttled(two.of(&guest).upgrade("egret", PASSWORD).await);
    one.login("heron", PASSWORD).await.unwrap();
    throttled(two.login("heron", PASSWORD).await);
    two.at(OWNER).guest().await.unwrap();
}

#[tokio::test]
async fn by_default_a_classroom_gets_in_at_once_and_a_flood_does_not() {
    let (_world, auth) = World::with(|_| {}).await;
    for guest in join_all((0..50).map(|_| auth.guest())).await {
        guest.unwrap();
    }
    throttled(
        join_all((0..50).map(|_| auth.guest())).await.into_iter().collect::<Result<Vec<_>, _>>(),
    );
}

#[tokio::test]
async fn only_a_trusted_proxy_names_the_address_and_a_backend_can_be_exempt() {
    let world = World::new().await;
    let start = async |adjust: fn(&mut Settings)| {
        let limited = |settings: &mut Settings| {
            settings.limits.guests_by_address = tries(1);
            adjust(settings);
        };
        world.start(limited).await
    };
    let untrusting = start(|settings| settings.server.trusted_proxies.clear()).await;
    untrusting.at(OWNER).guest().await.unwrap();
    throttled(untrusting.at(STRANGER).guest().await);

    let exempting = start(|it| it.rate_limit_exempt = vec!["192.0.2.0/24".parse().unwrap()]).await;
    let unlimited = start(|settings| settings.rate_limits = false).await;
    for _ in 0..3 {
        exempting.at("192.0.2.7").guest().await.unwrap();
        unlimited.guest().await.unwrap();
    }
    throttled(exempting.guest().await);
}

#[tokio::test]
async fn refreshes_are_limited_by_login_and_by_address_and_a_refusal_spends_no_token() {
    let (_world, one, two) = World::with_two(|settings| {
        settings.refresh_grace = Duration::ZERO;
        settings.limits.refreshes_by_login = tries(2);
        settings.limits.refreshes_by_address = tries(3);
    })
    .await;
    let mut looping = one.issue("7", "").await.unwrap().tokens;
    for auth in [&one, &two] {
        looping = auth.at(STRANGER).refresh(&looping).await.unwrap();
    }
    for _ in 0..3 {
        throttled(one.at(STRANGER).refresh(&looping).await);
    }

    let neighbour = one.issue("8", "").await.unwrap().tokens;
    let neighbour = two.at(STRANGER).refresh(&neighbour).await.unwrap();
    throttled(one.at(STRANGER).refresh(&neighbour).await);
    one.at(OWNER).refresh(&neighbour).await.unwrap();
}

#[test]
fn a_school_behind_one_address_never_meets_the_limit_on_refreshes() {
    // Each pupil loads the app three times as a lesson starts, and then once a minute.
    const PUPILS: u16 = 3000;
    let Limit { burst, interval } = Limits::default().refreshes_by_address;
    assert!(burst >= 3 * PUPILS);
    assert!(interval * u32::from(PUPILS) <= Duration::from_secs(60));
}
