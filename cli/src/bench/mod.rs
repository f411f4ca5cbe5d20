//! `bullscows bench`: players who win real games as fast as a server lets them.

mod player;
mod report;
mod strategy;
mod transport;

use std::{
    io::{self, Write},
    num::NonZero,
    path::PathBuf,
    time::Duration,
};

use anyhow::bail;
use bullscows_rpc::{client::Target, tls::ClientTls};
use futures_util::{StreamExt, TryStreamExt, stream};
use indicatif::{ProgressBar, ProgressStyle};
use tokio::{
    task::JoinSet,
    time::{Instant, sleep},
};

use self::{
    player::Player,
    report::{Report, Tally},
    transport::{Protocol, Transport},
};

const PLAYERS_PER_CONNECTION: usize = 256;
/// Signing up and verifying are not measured, so they make few calls at a time.
const UNTIMED_CALLS_AT_ONCE: usize = 32;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The gateway, or auth if --game-server is given
    #[arg(long, value_name = "URL", default_value = "http://127.0.0.1:8080")]
    server: Target,
    /// Send the games straight to this game server
    #[arg(long, value_name = "URL")]
    game_server: Option<Target>,
    /// Players, each a new guest with one call in flight
    #[arg(long, value_name = "N", default_value = "16")]
    players: NonZero<usize>,
    /// How long they play
    #[arg(long, value_name = "N", default_value = "10")]
    seconds: NonZero<u32>,
    /// The protocol that the players use, over HTTP/2
    #[arg(long, default_value = "grpc")]
    protocol: Protocol,
    /// Connections that the players share [default: one for every 256 players]
    #[arg(long, value_name = "N")]
    connections: Option<NonZero<usize>>,
    /// The most calls a second for each player [default: no limit]
    #[arg(long, value_name = "N")]
    rate: Option<NonZero<u32>>,
    /// CAs (PEM) to trust for https, in place of the system's
    #[arg(long, value_name = "PATH")]
    tls_ca: Option<PathBuf>,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

pub(crate) async fn run(args: Args) -> anyhow::Result<()> {
    let players = sign_up(&args).await?;
    let (players, elapsed) = play(&args, players).await;

    let progress = progress_bar("checking the stored moves", players.len() as u64);
    let checks = stream::iter(players).map(|player| tokio::spawn(player.verify()));
    let mut checks = checks.buffer_unordered(UNTIMED_CALLS_AT_ONCE);
    let mut total = Tally::default();
    while let Some(tally) = checks.next().await {
        total.add(tally?);
        progress.inc(1);
    }
    progress.finish_and_clear();

    let report = Report::new(args.players.get(), elapsed, total);
    let text = if args.json { serde_json::to_string(&report)? } else { report.to_string() };
    writeln!(io::stdout(), "{text}")?;
    if report.errors > 0 {
        bail!("{} calls or checks failed", report.errors);
    }
    Ok(())
}

async fn sign_up(args: &Args) -> anyhow::Result<Vec<Player>> {
    let tls = ClientTls { ca: args.tls_ca.clone(), identity: None };
    let count = args.players.get();
    let auth = Transport::open(&args.server, &tls, args.protocol).await?;
    let game_server = args.game_server.as_ref().unwrap_or(&args.server);
    let mut transports = Vec::new();
    for _ in 0..args.connections.map_or(count.div_ceil(PLAYERS_PER_CONNECTION), NonZero::get) {
        transports.push(Transport::open(game_server, &tls, args.protocol).await?);
    }

    let progress = progress_bar("signing up", count as u64);
    let pause = args.rate.map(|rate| Duration::from_secs(1) / rate.get());
    let players = stream::iter(transports.into_iter().cycle().take(count))
        .map(|games| Player::sign_up(auth.clone(), games, pause))
        .buffer_unordered(UNTIMED_CALLS_AT_ONCE)
        .inspect(|_| progress.inc(1))
        .try_collect()
        .await;
    progress.finish_and_clear();
    players
}

async fn play(args: &Args, players: Vec<Player>) -> (Vec<Player>, Duration) {
    let seconds = u64::from(args.seconds.get());
    let started = Instant::now();
    let end = started + Duration::from_secs(seconds);
    let playing: JoinSet<_> = players.into_iter().map(|player| player.play_until(end)).collect();

    let progress = progress_bar("playing, in seconds", seconds);
    let show_progress = async {
        while Instant::now() < end {
            progress.set_position(started.elapsed().as_secs());
            sleep(Duration::from_millis(250)).await;
        }
    };
    let finish = async { (playing.join_all().await, started.elapsed()) };
    let (result, ()) = tokio::join!(finish, show_progress);
    progress.finish_and_clear();
    result
}

/// Draws on standard error, and only if that is a terminal.
fn progress_bar(doing: &'static str, length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(length).with_style(style).with_message(doing)
}
