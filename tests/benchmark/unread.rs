//! Callers who ask for replies and never open their HTTP/2 windows, beside a player who reads.

use std::time::{Duration, Instant};

use bytes::Bytes;
use tokio::{net::TcpStream, task::JoinSet, time::sleep};

use crate::{
    bystander::{judge_memory, p99_during, target},
    lab::Lab,
};

const RUN: Duration = Duration::from_secs(10);
/// The callers. Each makes nearly as many calls on a connection as the gateway takes.
const HOARDERS: usize = 8;
const CALLS_EACH: usize = 1000;
/// The pause between a hoarder's connections. Its earlier ones stay open.
const PAUSE: Duration = Duration::from_secs(1);
/// It needs no token.
const LIST_VARIANTS: &str = "/bullscows.game.v1.GameService/ListVariants";

pub(crate) async fn run(lab: &mut Lab) {
    let stack = lab.stack().await;
    let bystander = stack.guest().await;
    let mut play =
        async || drop(bystander.guess(&bystander.start().await.id, "1234").await.unwrap());
    let target = target(&mut play, "start and guess").await;

    // The hoarders have tasks of their own, so that their work does not delay the bystander's.
    let hoarding: JoinSet<_> =
        (0..HOARDERS).map(|_| hoard(stack.gateway.address.clone())).collect();
    let (p99, unread) = p99_during(hoarding.join_all(), &mut play).await;
    // Far fewer would fit in memory even if nothing bounded them.
    lab.at_least("replies left unread", unread.iter().sum::<usize>() as f64, 20_000.0);
    lab.at_most("p99 beside callers who read nothing, ms", p99, target);
    judge_memory(lab, &stack);
}

/// Makes calls for the length of a run, and counts the replies whose headers arrived.
async fn hoard(address: String) -> usize {
    let (started, mut unread) = (Instant::now(), Vec::new());
    while started.elapsed() < RUN {
        let socket = TcpStream::connect(&address).await.unwrap();
        let handshake = h2::client::Builder::new().initial_window_size(0).handshake(socket);
        let (mut sender, connection) = handshake.await.unwrap();
        tokio::spawn(connection);
        for _ in 0..CALLS_EACH {
            let request = http::Request::post(format!("http://{address}{LIST_VARIANTS}"));
            let request = request.header("content-type", "application/json").body(()).unwrap();
            let calling = async {
                let (reply, mut body) = sender.send_request(request, false)?;
                body.send_data(Bytes::from_static(b"{}"), true)?;
                reply.await
            };
            // The gateway may close the connection, and that is its defence.
            let Ok(reply) = calling.await else { break };
            assert_eq!(reply.status(), 200);
            unread.push(reply);
        }
        sleep(PAUSE).await;
    }
    unread.len()
}
