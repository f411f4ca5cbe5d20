//! A whole upgrade from the previous release, and the way back, under load.

use std::{
    cell::{Cell, RefCell},
    time::{Duration, Instant},
};

use bullscows_proto::game::v1 as pb;
use bullscows_rpc::client::Channel;
use futures_util::future::join_all;
use tokio::time::sleep;
use uuid::Uuid;

use crate::{
    baseline::output,
    harness::{Player, Process, bullscows, consistent_guess, eventually, failure},
    lab::{Lab, millis_since, previous_release},
};

const SOLO_PLAYERS: usize = 16;
const DUELS: usize = 4;
const PHASE: Duration = Duration::from_secs(5);

/// Sends each call to the next of the servers that are in service. Any failure is a panic.
#[derive(Default)]
struct Traffic {
    servers: RefCell<Vec<Channel>>,
    calls: Cell<usize>,
    slowest_ms: Cell<f64>,
    is_over: Cell<bool>,
}

impl Traffic {
    async fn call<T>(&self, player: &Player, call: impl AsyncFnOnce(Player) -> T) -> T {
        let number = self.calls.replace(self.calls.get() + 1);
        let server = self.servers.borrow().iter().cycle().nth(number % 6).unwrap().clone();
        let sent = Instant::now();
        let reply = call(player.via(server)).await;
        self.slowest_ms.set(self.slowest_ms.get().max(millis_since(sent)));
        reply
    }

    /// Reports the calls made while `work` runs and for a while after, with `servers` in service.
    async fn phase<T>(&self, name: &str, servers: &[Channel], work: impl Future<Output = T>) -> T {
        *self.servers.borrow_mut() = servers.to_vec();
        let (calls, started) = (self.calls.get(), Instant::now());
        self.slowest_ms.set(0.0);
        let result = work.await;
        let took = started.elapsed().as_secs_f64();
        sleep(PHASE).await;
        let (calls, slowest) = (self.calls.get() - calls, self.slowest_ms.get());
        println!("| {name} | {took:.1} | {calls} | {slowest:.0} |");
        result
    }

    /// Wins, gives up and abandons games in turn, and gives each one's acknowledged moves.
    async fn play_solo(&self, player: &Player) -> Vec<(String, Vec<pb::Move>)> {
        let mut games = Vec::new();
        while !self.is_over.get() {
            let request_id = Uuid::new_v4().to_string();
            let start = async |it: Player| it.try_start(Default::default(), &request_id).await;
            let id = self.call(player, start).await.unwrap().id;
            let mut moves: Vec<pb::Move> = Vec::new();
            let is_won = |moves: &[pb::Move]| moves.last().is_some_and(|last| last.bulls == 4);
            while !is_won(&moves) && (games.len() % 4 < 2 || moves.len() < 2) {
                let guess = consistent_guess(&moves);
                let reply = self.call(player, async |it| it.guess(&id, &guess).await).await;
                moves.extend(reply.unwrap().r#move);
            }
            if games.len() % 4 == 2 && !is_won(&moves) {
                self.call(player, async |it| it.give_up(&id).await).await.unwrap();
            }
            games.push((id, moves));
        }
        games
    }

    async fn play_duels(&self, pair: &[Player]) -> usize {
        let mut duels = 0;
        while !self.is_over.get() {
            let request = pb::CreateDuelRequest::default();
            let reply = self.call(&pair[0], async |it| it.duels().create_duel(request).await).await;
            let invite_code = reply.unwrap().into_inner().duel.unwrap().invite_code;
            let request = pb::JoinDuelRequest { invite_code, ..Default::default() };
            let reply = self.call(&pair[1], async |it| it.duels().join_duel(request).await).await;
            let mut duel = reply.unwrap().into_inner().duel.unwrap();
            let (mut mover, mut moves) = (usize::from(duel.your_turn), [vec![], vec![]]);
            while duel.end_time.is_none() {
                let guess = consistent_guess(&moves[mover]);
                let request = pb::SubmitDuelGuessRequest { duel_id: duel.id, guess };
                let send = async |it: Player| it.duels().submit_duel_guess(request).await;
                let reply = self.call(&pair[mover], send).await.unwrap().into_inner();
                moves[mover].extend(reply.r#move);
                duel = reply.duel.unwrap();
                assert_eq!(duel.you.as_ref().unwrap().moves, moves[mover]);
                mover = 1 - mover;
            }
            duels += 1;
        }
        duels
    }
}

pub(crate) async fn run(lab: &mut Lab) {
    let program = previous_release().expect("PREVIOUS_RELEASE must name that release's program");
    let mut stack = lab.stack_with(&[("PROGRAM", &program)]).await;
    let mut fill = bullscows(&["bench", "--players=256", "--seconds=30"]);
    output(fill.args(["--server", &stack.gateway.url(), "--game-server", &stack.game.url()]));
    let mut players = Vec::new();
    for number in 0..SOLO_PLAYERS + 2 * DUELS {
        players.push(stack.register(&format!("player-{number}")).await);
    }
    let (solo, duellists) = players.split_at(SOLO_PLAYERS);
    let (traffic, old) = (Traffic::default(), stack.game.channel());
    *traffic.servers.borrow_mut() = vec![old.clone()];
    let url = stack.database_url.clone();
    let finish = || bullscows(&["migrate", "game", "--finish", "--database-url", &url]);

    println!("| step | s | calls | slowest call, ms |\n| --- | --- | --- | --- |");
    let upgrade = async {
        let this_release = [("PROGRAM", "")];
        let start = async {
            tokio::join!(
                stack.auth.replica_with(&this_release),
                stack.game.replica_with(&this_release)
            )
        };
        let only_old = [old.clone()];
        let (_auth, mut game) = traffic.phase("migrate and start", &only_old, start).await;
        let (both, only_new) = ([old.clone(), game.channel()], [game.channel()]);
        let refusal = async { assert!(failure(&mut finish()).await.contains("previous release")) };
        traffic.phase("side by side; the finish refuses", &both, refusal).await;
        traffic.phase("the new release alone", &only_new, async {}).await;
        stack.game.restart().await;
        traffic.phase("back to the previous release", &[stack.game.channel()], async {}).await;
        game.restart().await;
        let only_new = [game.channel()];
        traffic.phase("forward again", &only_new, async {}).await;
        stack.game.stop().await;
        let killed = async {
            let (mut finishing, mut tables) = (Process::spawn(&mut finish()), stack.tables().await);
            let is_midway = async || (tables.archived_games().await > 5000).then_some(());
            eventually("the conversion to be under way", is_midway).await;
            finishing.kill();
        };
        traffic.phase("a finish that is killed", &only_new, killed).await;
        let finished = async { assert!(Process::spawn(&mut finish()).exit().await.success()) };
        traffic.phase("the finish", &only_new, finished).await;
        traffic.is_over.set(true);
        game
    };
    let games = join_all(solo.iter().map(|player| traffic.play_solo(player)));
    let duels = join_all(duellists.chunks(2).map(|pair| traffic.play_duels(pair)));
    let (server, games, duels) = tokio::join!(upgrade, games, duels);

    let mut wrong = 0;
    for (player, games) in solo.iter().map(|it| it.via(server.channel())).zip(&games) {
        player.assert_stats_match_history().await;
        for (id, moves) in games {
            wrong += usize::from(player.get(id).await.unwrap().moves != *moves);
        }
    }
    println!(
        "\n{} calls and none failed, in {} games and {} duels; {} games are stored",
        traffic.calls.get(),
        games.iter().map(Vec::len).sum::<usize>(),
        duels.iter().sum::<usize>(),
        stack.tables().await.game_ids().await.len(),
    );
    lab.at_most("games whose moves differ from those acknowledged", wrong as f64, 0.0);
}
