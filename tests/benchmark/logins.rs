//! Logins beside bare Argon2, and a stampede of them.

use std::{
    thread,
    time::{Duration, Instant},
};

use argon2::{Algorithm, Argon2, Block, Params, Version};
use bullscows_db::DbSettings;
use bullscows_proto::auth::v1::{LoginRequest, auth_service_client::AuthServiceClient};
use futures_util::future::join_all;
use tonic::{Code, Status};
use tonic_health::pb::{HealthCheckRequest, health_client::HealthClient};

use crate::{
    harness::{PASSWORD, Player},
    lab::{Lab, ROUNDS, median, millis_since, peak_mib},
};

const RUN: Duration = Duration::from_secs(4);
const CALLERS: usize = 16;
const STAMPEDE: usize = 500;

pub(crate) async fn run(lab: &mut Lab) {
    let stack = lab.stack().await;
    let names: Vec<_> = (0..CALLERS).map(|number| format!("player-{number}")).collect();
    let players =
        join_all(names.iter().map(|name| Player::register(stack.auth.channel(), name))).await;

    let (mut bare, mut served) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        bare.push(bare_hashes_per_second());
        let started = Instant::now();
        let keep_logging_in = async |player| {
            let mut logins = 0.0;
            while started.elapsed() < RUN {
                login(player).await.unwrap();
                logins += 1.0;
            }
            logins
        };
        let logins: f64 = join_all(players.iter().map(keep_logging_in)).await.iter().sum();
        served.push(logins / started.elapsed().as_secs_f64());
    }
    let (bare, served) = (median(bare), median(served));
    println!("{served:.0} logins a second; Argon2 alone, {bare:.0}");
    lab.at_least("logins ÷ Argon2 alone", served / bare, 0.8);

    let mut health = HealthClient::new(stack.auth.channel());
    let mut slowest_check: f64 = 0.0;
    let check_health = async {
        loop {
            let sent = Instant::now();
            health.check(HealthCheckRequest::default()).await.unwrap();
            slowest_check = slowest_check.max(millis_since(sent));
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    };
    let results = tokio::select! {
        results = join_all(players.iter().cycle().take(STAMPEDE).map(login)) => results,
        never = check_health => never,
    };
    let failures: Vec<_> = results.into_iter().filter_map(Result::err).collect();
    let shed = failures.iter().filter(|status| status.code() == Code::ResourceExhausted).count();
    println!(
        "{STAMPEDE} at once: {} succeeded, {shed} got RESOURCE_EXHAUSTED",
        STAMPEDE - failures.len()
    );
    lab.at_most("other failures", (failures.len() - shed) as f64, 0.0);
    lab.at_most("auth, peak MiB", peak_mib(&stack.auth), 150.0);
    lab.at_most("slowest health check, ms", slowest_check, 100.0);
}

async fn login(player: &Player) -> Result<(), Status> {
    let username = player.user.username.clone();
    let request = LoginRequest { username, password: PASSWORD.into(), ..Default::default() };
    AuthServiceClient::new(player.channel.clone()).login(request).await.map(drop)
}

/// With auth's default cost and threads, and like auth reusing its memory.
fn bare_hashes_per_second() -> f64 {
    let defaults = bullscows_auth::Settings::new(DbSettings::new(""), "", "");
    let params =
        Params::new(defaults.argon2_memory_kib, defaults.argon2_iterations, 1, None).unwrap();
    let started = Instant::now();
    let keep_hashing = || {
        let argon2 = Argon2::new(Algorithm::Argon2id, Version::V0x13, params.clone());
        let mut memory = vec![Block::default(); params.block_count()];
        let mut hashes = 0.0;
        while started.elapsed() < RUN {
            argon2
                .hash_password_into_with_memory(
                    PASSWORD.as_bytes(),
                    &[7; 16],
                    &mut [0; 32],
                    &mut memory,
                )
                .unwrap();
            hashes += 1.0;
        }
        hashes
    };
    let hashes: f64 = thread::scope(|scope| {
        let threads: Vec<_> =
            (0..defaults.hash_threads).map(|_| scope.spawn(keep_hashing)).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).sum()
    });
    hashes / started.elapsed().as_secs_f64()
}
