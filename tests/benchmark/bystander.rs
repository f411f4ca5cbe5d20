//! What costly calls, all within the limits, do to a player who makes cheap ones.

use std::time::{Duration, Instant};

use bullscows_proto::game::v1 as pb;
use futures_util::{StreamExt, future::join_all, stream};
use tokio::{task::JoinSet, time::sleep};
use tonic::Status;

use crate::{
    harness::{Player, Service, Stack, reason},
    lab::{Lab, millis_since, peak_mib, percentile},
};

const RUN: Duration = Duration::from_secs(5);
const PAUSE_BETWEEN_PROBES: Duration = Duration::from_millis(10);
const LONG_DUELS_EACH: usize = 100;
const BURST: usize = 400;

pub(crate) async fn run(lab: &mut Lab) {
    let mut stack = lab.stack().await;
    reviews(lab, &stack).await;
    large_replies(lab, &mut stack).await;
    judge_memory(lab, &stack);
}

/// Each server must have stayed within half of its manifest's limit.
pub(crate) fn judge_memory(lab: &mut Lab, stack: &Stack) {
    for (name, service, manifest) in [
        ("auth", &stack.auth, include_str!("../../deploy/base/auth.yaml")),
        ("game", &stack.game, include_str!("../../deploy/base/game.yaml")),
        ("gateway", &stack.gateway, include_str!("../../deploy/base/gateway.yaml")),
    ] {
        lab.at_most(&format!("{name}, peak MiB"), peak_mib(service), limit_mib(manifest) / 2.0);
    }
}

async fn reviews(lab: &mut Lab, stack: &Stack) {
    let reviewers = join_all((0..12).map(|_| Reviewer::new(stack))).await;
    let bystander = stack.guest().await;
    let game = bystander.start().await;
    // This leaves the shipped strategy, so each hint is a real search.
    bystander.guess(&game.id, "0123").await.unwrap();
    let mut hint = async || drop(bystander.hint(&game.id).await.unwrap());
    let target = target(&mut hint, "hint").await;

    let started = Instant::now();
    let keep_reviewing = async |reviewer: &Reviewer| {
        while started.elapsed() < RUN {
            reviewer.review().await.unwrap();
        }
    };
    let (p99, _) = p99_during(join_all(reviewers[..4].iter().map(keep_reviewing)), &mut hint).await;
    lab.at_most("beside four reviews at a time, ms", p99, target);

    let sent = Instant::now();
    let review_once = async |reviewer: &Reviewer| (reviewer.review().await, millis_since(sent));
    let (p99, results) = p99_during(join_all(reviewers.iter().map(review_once)), &mut hint).await;
    lab.at_most("beside twelve reviews at once, ms", p99, target);
    let (refused, failed): (Vec<_>, Vec<_>) = (results.iter())
        .filter_map(|(result, millis)| Some((reason(result.as_ref().err()?), *millis)))
        .partition(|(reason, _)| reason == "OVERLOADED");
    println!("{} of the twelve were told OVERLOADED", refused.len());
    lab.at_most("other failures", failed.len() as f64, 0.0);
    let slowest = refused.iter().map(|(_, millis)| *millis).fold(0.0, f64::max);
    lab.at_most("slowest refusal, ms", slowest, 200.0);
}

async fn large_replies(lab: &mut Lab, stack: &mut Stack) {
    let pairs = join_all([(); 2].map(|()| players_of_long_duels(stack))).await;
    let readers: Vec<_> =
        pairs.iter().flatten().map(|it| Reader::new(&stack.gateway, it)).collect();
    let page = readers[0].clone().list_duels().await.unwrap();
    println!("a page of ListDuels is {} KB of JSON", page / 1000);

    let bystander = stack.guest().await;
    let game = bystander.try_start(largest_rules(), "").await.unwrap();
    let mut guesses = (0..).map(losing_guess);
    let mut guess =
        async || drop(bystander.guess(&game.id, &guesses.next().unwrap()).await.unwrap());
    let target = target(&mut guess, "guess").await;

    let started = Instant::now();
    let keep_reading = |reader: Reader| async move {
        while started.elapsed() < RUN {
            reader.clone().list_duels().await.unwrap();
        }
    };
    // The readers have tasks of their own, so that their work does not delay the bystander's.
    let reading: JoinSet<_> = readers.iter().cloned().map(keep_reading).collect();
    let (p99, _) = p99_during(reading.join_all(), &mut guess).await;
    lab.at_most("beside four callers of ListDuels, ms", p99, target);

    let readyz = format!("http://{}/readyz", stack.gateway.process.address_of("ops").await);
    let client = reqwest::Client::new();
    let mut probe =
        async || drop(client.get(&readyz).send().await.unwrap().error_for_status().unwrap());
    let burst: JoinSet<_> =
        readers.iter().cycle().take(BURST).cloned().map(Reader::list_duels).collect();
    let (readyz_p99, (p99, results)) =
        p99_during(p99_during(burst.join_all(), &mut guess), &mut probe).await;
    lab.at_most(&format!("beside a burst of {BURST} such reads, ms"), p99, target);
    lab.at_most("p99 of the gateway's /readyz meanwhile, ms", readyz_p99, 200.0);
    let failures: Vec<_> = results.into_iter().filter_map(Result::err).collect();
    let is_refusal = |error: &&reqwest::Error| error.status().is_some_and(|status| status == 429);
    let refused = failures.iter().filter(is_refusal).count();
    println!("{refused} of the reads got RESOURCE_EXHAUSTED");
    lab.at_most("other failures", (failures.len() - refused) as f64, 0.0);
}

/// The p99 that a bystander's call may have under load: three times its quiet value, or 200 ms.
pub(crate) async fn target(call: &mut impl AsyncFnMut(), name: &str) -> f64 {
    let (quiet, ()) = p99_during(sleep(RUN / 2), call).await;
    println!("p99 of a bystander's {name}: {quiet:.2} ms when all is quiet");
    (3.0 * quiet).max(200.0)
}

/// Repeats `call` while `load` lasts. A call that is under way at the end is finished and counted.
pub(crate) async fn p99_during<T>(
    load: impl Future<Output = T>,
    call: &mut impl AsyncFnMut(),
) -> (f64, T) {
    let is_over = std::cell::Cell::new(false);
    let load = async {
        let output = load.await;
        is_over.set(true);
        output
    };
    let probe = async {
        let mut times = Vec::new();
        while times.is_empty() || !is_over.get() {
            let sent = Instant::now();
            call().await;
            times.push(millis_since(sent));
            sleep(PAUSE_BETWEEN_PROBES).await;
        }
        percentile(times, 99)
    };
    tokio::join!(probe, load)
}

fn largest_rules() -> pb::Rules {
    pb::Rules { length: 6, allow_repeats: true, ..Default::default() }
}

/// A guess under the largest rules that cannot win, because no secret starts with 0.
fn losing_guess(number: usize) -> String {
    format!("{number:06}")
}

/// A player with a finished game of 50 poor guesses under the largest rules.
struct Reviewer {
    player: Player,
    game_id: String,
}

impl Reviewer {
    async fn new(stack: &Stack) -> Self {
        let player = stack.guest().await;
        let game_id = player.try_start(largest_rules(), "").await.unwrap().id;
        for guess in (0..50).map(losing_guess) {
            player.guess(&game_id, &guess).await.unwrap();
        }
        player.give_up(&game_id).await.unwrap();
        Self { player, game_id }
    }

    async fn review(&self) -> Result<(), Status> {
        let request = pb::ReviewGameRequest { game_id: self.game_id.clone() };
        self.player.games().review_game(request).await.map(drop)
    }
}

/// Asks for a player's duels as JSON, which costs the gateway the most.
#[derive(Clone)]
struct Reader {
    client: reqwest::Client,
    url: String,
    token: String,
}

impl Reader {
    fn new(gateway: &Service, player: &Player) -> Self {
        Self {
            client: reqwest::Client::new(),
            url: format!("{}/bullscows.game.v1.DuelService/ListDuels", gateway.url()),
            token: player.tokens.access_token.clone(),
        }
    }

    /// Reads the largest page that the server gives, and returns its size in bytes.
    async fn list_duels(self) -> reqwest::Result<usize> {
        let body = serde_json::json!({ "pageSize": LONG_DUELS_EACH });
        let reply = self.client.post(&self.url).bearer_auth(&self.token).json(&body).send().await?;
        Ok(reply.error_for_status()?.bytes().await?.len())
    }
}

async fn players_of_long_duels(stack: &Stack) -> [Player; 2] {
    let players = [stack.guest().await, stack.guest().await];
    let direct = players.each_ref().map(|player| player.via(stack.game.channel()));
    stream::iter(0..LONG_DUELS_EACH).for_each_concurrent(4, |_| draw_a_long_duel(&direct)).await;
    players
}

/// Plays until both sides are out of moves.
async fn draw_a_long_duel([host, joiner]: &[Player; 2]) {
    let request = pb::CreateDuelRequest { rules: Some(largest_rules()), ..Default::default() };
    let duel = host.duels().create_duel(request).await.unwrap().into_inner().duel.unwrap();
    let request = pb::JoinDuelRequest { invite_code: duel.invite_code, ..Default::default() };
    let joined = joiner.duels().join_duel(request).await.unwrap().into_inner().duel.unwrap();
    let order = if joined.you_started { [joiner, host] } else { [host, joiner] };
    for (turn, player) in order.iter().cycle().enumerate() {
        let request =
            pb::SubmitDuelGuessRequest { duel_id: duel.id.clone(), guess: losing_guess(turn) };
        let reply = player.duels().submit_duel_guess(request).await.unwrap().into_inner();
        if reply.duel.unwrap().end_time.is_some() {
            break;
        }
    }
}

/// The memory limit in a Deployment's manifest.
fn limit_mib(manifest: &str) -> f64 {
    let limits = manifest.lines().find(|line| line.contains("limits:")).unwrap();
    limits.split_once("memory: ").unwrap().1.trim_end_matches("Mi}").parse().unwrap()
}
