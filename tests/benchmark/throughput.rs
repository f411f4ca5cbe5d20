//! Durable guesses a second, beside what pgbench reaches with single writes.

use serde_json::Value;

use crate::{
    baseline::{SECONDS, output, pgbench},
    harness::{Service, Stack, bullscows},
    lab::{Lab, ROUNDS, median, peak_mib, previous_release},
};

/// They share a port, as pods do.
const REPLICAS: [&str; 4] = ["127.1.0.1", "127.1.0.2", "127.1.0.3", "127.1.0.4"];

#[derive(Clone, Copy, PartialEq)]
enum Route {
    Pgbench,
    Direct,
    Gateway,
    GrpcWeb,
    /// As browsers call: grpc-web, with a connection for each player.
    Browsers,
    /// Through the gateway, to four game replicas.
    Replicas,
}

const RUNS: [(&str, Route, usize); 10] = [
    ("pgbench", Route::Pgbench, 64),
    ("gRPC, straight to game", Route::Direct, 64),
    ("gRPC, through the gateway", Route::Gateway, 64),
    ("the same, to four replicas", Route::Replicas, 64),
    ("grpc-web", Route::GrpcWeb, 64),
    ("grpc-web, a connection each", Route::Browsers, 64),
    ("pgbench", Route::Pgbench, 1),
    ("gRPC, straight to game", Route::Direct, 1),
    ("gRPC, straight to game", Route::Direct, 256),
    ("gRPC, straight to game", Route::Direct, 2000),
];

#[derive(Clone, Copy, Default)]
struct Figures {
    rate: f64,
    /// For pgbench, the mean.
    p50_ms: f64,
    p99_ms: f64,
    errors: f64,
    game_mib: f64,
    gateway_mib: f64,
}

pub(crate) async fn run(lab: &mut Lab) {
    let mut samples = RUNS.map(|_| Vec::new());
    let mut previous = [Route::Direct, Route::Gateway].map(|route| (route, Vec::new()));
    for round in 1..=ROUNDS {
        if let Some(program) = previous_release() {
            for (route, rates) in &mut previous {
                rates.push(measure_previous(lab, &program, *route).await);
            }
        }
        for (samples, (name, route, players)) in samples.iter_mut().zip(RUNS) {
            let figures = measure(lab, route, players).await;
            eprintln!("round {round}: {name}, {players}: {:.0} a second", figures.rate);
            samples.push(figures);
        }
    }
    let results = samples.map(|rounds| {
        let middle = |field: fn(&Figures) -> f64| median(rounds.iter().map(field));
        Figures {
            rate: middle(|it| it.rate),
            p50_ms: middle(|it| it.p50_ms),
            p99_ms: middle(|it| it.p99_ms),
            errors: rounds.iter().map(|it| it.errors).sum(),
            game_mib: middle(|it| it.game_mib),
            gateway_mib: middle(|it| it.gateway_mib),
        }
    });
    print_table(&results);
    judge(lab, results);
    for (route, rates) in previous.into_iter().filter(|(_, rates)| !rates.is_empty()) {
        let run = RUNS.iter().position(|run| run.1 == route).unwrap();
        let (name, rate) = (RUNS[run].0, median(rates));
        let what = format!("{name}, rate ÷ the previous release's {rate:.0}");
        lab.at_least(&what, results[run].rate / rate, 1.0);
    }
}

fn print_table(results: &[Figures]) {
    println!(
        "| route | players | guesses a second | × pgbench | p50 ms | p99 ms | game MiB | gateway MiB |"
    );
    println!("{}|", "| --- ".repeat(8));
    for ((name, route, players), it) in RUNS.into_iter().zip(results) {
        let baseline =
            RUNS.iter().position(|run| run.1 == Route::Pgbench && (run.2 == 1) == (players == 1));
        let ratio = it.rate / results[baseline.unwrap()].rate;
        print!("| {name} | {players} | {:.0} | {ratio:.2} | {:.2} ", it.rate, it.p50_ms);
        match route {
            Route::Pgbench => println!("(mean) | | | |"),
            Route::Direct => println!("| {:.2} | {:.0} | |", it.p99_ms, it.game_mib),
            _ => println!("| {:.2} | {:.0} | {:.0} |", it.p99_ms, it.game_mib, it.gateway_mib),
        }
    }
    println!();
}

fn judge(lab: &mut Lab, results: [Figures; RUNS.len()]) {
    let [baseline, direct, gateway, replicas, web, _, lone_baseline, lone, many, crowd] = results;
    for (name, it, share) in
        [("direct", direct, 1.7), ("gateway", gateway, 1.1), ("grpc-web", web, 0.6)]
    {
        lab.at_least(&format!("{name}, rate ÷ pgbench"), it.rate / baseline.rate, share);
        lab.at_most(&format!("{name}, p99 ÷ p50"), it.p99_ms / it.p50_ms, 4.0);
        lab.at_most(
            &format!("{name}, MiB of the larger server"),
            it.game_mib.max(it.gateway_mib),
            50.0,
        );
    }
    lab.at_least("four replicas ÷ one", replicas.rate / gateway.rate, 0.8);
    lab.at_most("one player, p50 ÷ pgbench's latency", lone.p50_ms / lone_baseline.p50_ms, 4.0);
    lab.at_least(
        "2,000 players, rate ÷ the best",
        crowd.rate / crowd.rate.max(direct.rate).max(many.rate),
        0.8,
    );
    lab.at_most("errors", results.iter().map(|it| it.errors).sum(), 0.0);
}

/// Each run has new processes and an empty database, and begins just after a checkpoint.
async fn measure(lab: &mut Lab, route: Route, players: usize) -> Figures {
    if route == Route::Pgbench {
        let (rate, p50_ms) = pgbench(lab, players).await;
        return Figures { rate, p50_ms, ..Figures::default() };
    }
    let mut stack = lab.stack().await;
    let mut replicas = Vec::new();
    if route == Route::Replicas {
        replicas = spread_over_replicas(lab, &mut stack).await;
    }
    let mut tables = stack.tables().await;
    tables.run("CHECKPOINT").await;
    let (figures, acknowledged) = bench(&stack, route, players);
    assert_eq!(tables.move_count().await as f64, acknowledged);
    for replica in &mut replicas {
        assert!(replica.ops("/metrics").await.contains("\nbullscows_moves_total"));
    }
    drop((stack, replicas));
    lab.drop_database().await;
    figures
}

async fn measure_previous(lab: &mut Lab, program: &str, route: Route) -> f64 {
    let stack = lab.stack_with(&[("PROGRAM", program)]).await;
    stack.tables().await.run("CHECKPOINT").await;
    let rate = bench(&stack, route, 64).0.rate;
    drop(stack);
    lab.drop_database().await;
    rate
}

/// Replaces game with four replicas behind one name, and gives the three that `stack` lacks.
async fn spread_over_replicas(lab: &Lab, stack: &mut Stack) -> Vec<Service> {
    let (mut replicas, mut port) = (Vec::new(), "0".to_owned());
    for host in REPLICAS {
        let replica = stack.game.replica_with(&[("LISTEN", &format!("{host}:{port}"))]).await;
        port = replica.address.rsplit(':').next().unwrap().into();
        replicas.push(replica);
    }
    let (program, url) = (lab.program_with_name_for(&REPLICAS), format!("replicas.test:{port}"));
    stack.gateway = stack.gateway.replica_with(&[("PROGRAM", &program), ("GAME_URL", &url)]).await;
    stack.game = replicas.remove(0);
    replicas
}

fn bench(stack: &Stack, route: Route, players: usize) -> (Figures, f64) {
    let (server, players) = (stack.gateway.url(), players.to_string());
    let mut command = bullscows(&["bench", "--json", "--server", &server, "--players", &players]);
    command.args(["--seconds", SECONDS]);
    match route {
        Route::Direct => command.args(["--game-server", &stack.game.url()]),
        Route::GrpcWeb => command.args(["--protocol", "grpc-web"]),
        Route::Browsers => command.args(["--protocol", "grpc-web", "--connections", &players]),
        Route::Gateway | Route::Replicas | Route::Pgbench => &mut command,
    };
    let report: Value = serde_json::from_str(&output(&mut command)).unwrap();
    let number = |key: &str| report[key].as_f64().unwrap();
    let figures = Figures {
        rate: number("guesses_per_second"),
        p50_ms: number("p50_ms"),
        p99_ms: number("p99_ms"),
        errors: number("errors"),
        game_mib: peak_mib(&stack.game),
        gateway_mib: peak_mib(&stack.gateway),
    };
    (figures, number("guesses"))
}
