//! Players who keep playing through an outage, and remember what the server told them.

use std::{
    collections::BTreeMap,
    error::Error,
    sync::{Arc, Mutex},
    time::Duration,
};

use bullscows_proto::{
    auth::v1::{RefreshRequest, auth_service_client::AuthServiceClient},
    game::v1::{
        self as pb, duel_service_client::DuelServiceClient, game_service_client::GameServiceClient,
    },
};
use tokio::{task::JoinHandle, time::sleep};
use tokio_util::sync::CancellationToken;
use tonic::{
    Code, Request, Response, Status,
    transport::{Channel, Endpoint},
};
use uuid::Uuid;

use super::{Player, Stack, consistent_guess, eventually, reason};

/// Between retries, and between the steps of those who are only waiting.
const PAUSE: Duration = Duration::from_millis(20);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pastime {
    Solo,
    Duels,
    Refreshing,
}

#[derive(Clone, Default)]
struct Tally {
    answers: usize,
    failures: Vec<Status>,
}

/// The acknowledged moves of each game or duel, by its id.
type Ledger = BTreeMap<String, Vec<pb::Move>>;

#[derive(Clone)]
struct Bot {
    pastime: Pastime,
    player: Player,
    /// Plain tonic, which hides no failure behind a retry of its own.
    channel: Channel,
    tally: Arc<Mutex<Tally>>,
}

pub struct Crowd {
    bots: Vec<(Bot, JoinHandle<Ledger>)>,
    going_home: CancellationToken,
}

impl Crowd {
    /// Returns once everybody is playing.
    pub async fn gather(stack: &Stack) -> Self {
        use Pastime::{Duels, Refreshing, Solo};
        Self::of(stack, &[Solo, Solo, Solo, Solo, Duels, Refreshing]).await
    }

    /// The same, with a player for each of `pastimes`.
    pub async fn of(stack: &Stack, pastimes: &[Pastime]) -> Self {
        let mut crowd = Self { bots: Vec::new(), going_home: CancellationToken::new() };
        let mut bots = Vec::new();
        for &pastime in pastimes {
            let channel = Endpoint::from_shared(stack.gateway.url()).unwrap().connect_lazy();
            bots.push(Bot { pastime, player: stack.guest().await, channel, tally: Arc::default() });
        }
        for bot in bots {
            crowd.bots.push((bot.clone(), tokio::spawn(bot.run(crowd.going_home.clone()))));
        }
        crowd.plays(pastimes).await;
        crowd
    }

    pub fn players(&self) -> Vec<Player> {
        self.bots.iter().map(|(bot, _)| bot.player.clone()).collect()
    }

    /// How many answers and how many failures each player has had.
    pub fn counts(&self) -> Vec<[usize; 2]> {
        let tallies = self.bots.iter().map(|(bot, _)| bot.tally.lock().unwrap());
        tallies.map(|tally| [tally.answers, tally.failures.len()]).collect()
    }

    /// Waits until everybody with one of these pastimes has had several more answers.
    pub async fn plays(&self, who: &[Pastime]) {
        self.wait_for("play to go on", who, 5, |tally| tally.answers).await;
    }

    /// Waits until everybody with one of these pastimes has had another failure.
    pub async fn notices(&self, who: &[Pastime]) {
        self.wait_for("calls to fail", who, 1, |tally| tally.failures.len()).await;
    }

    async fn wait_for(&self, what: &str, who: &[Pastime], more: usize, count: fn(&Tally) -> usize) {
        let count = |bot: &Bot| count(&bot.tally.lock().unwrap());
        let chosen = self.bots.iter().filter(|(bot, _)| who.contains(&bot.pastime));
        let goals: Vec<_> = chosen.map(|(bot, task)| (bot, task, count(bot) + more)).collect();
        for (bot, task, goal) in goals {
            eventually(&format!("{what} ({:?})", bot.pastime), async || {
                assert!(!task.is_finished(), "a player met something unexpected");
                (count(bot) >= goal).then_some(())
            })
            .await;
        }
    }

    /// The failures of those with these pastimes, so far.
    pub fn failures(&self, who: &[Pastime]) -> Vec<Status> {
        let chosen = self.bots.iter().filter(|(bot, _)| who.contains(&bot.pastime));
        chosen.flat_map(|(bot, _)| bot.tally.lock().unwrap().failures.clone()).collect()
    }

    /// Lets everybody finish, and asserts that the server holds exactly what it acknowledged.
    /// Gives the number of moves.
    pub async fn audit(self, stack: &Stack) -> usize {
        self.going_home.cancel();
        let mut moves = 0;
        for (bot, task) in self.bots {
            eventually("a player to finish", async || task.is_finished().then_some(())).await;
            let acknowledged = task.await.unwrap();
            assert_eq!(acknowledged.is_empty(), bot.pastime == Pastime::Refreshing);
            let player = bot.player.via(stack.gateway.channel());
            assert_eq!(stored(&player).await, acknowledged);
            player.assert_stats_match_history().await;
            moves += acknowledged.values().map(Vec::len).sum::<usize>();
        }
        moves
    }
}

async fn stored(player: &Player) -> Ledger {
    let mut ledger = Ledger::new();
    for game in player.history(None).await {
        let moves = player.get(&game.id).await.unwrap().moves;
        assert_eq!(moves.len(), game.move_count as usize);
        ledger.insert(game.id, moves);
    }
    let mut request = pb::ListDuelsRequest::default();
    loop {
        let page = player.duels().list_duels(request.clone()).await.unwrap().into_inner();
        for pb::Duel { id, .. } in page.duels {
            let reply = player.duels().get_duel(pb::GetDuelRequest { duel_id: id.clone() }).await;
            ledger.insert(id, reply.unwrap().into_inner().duel.unwrap().you.unwrap().moves);
        }
        request.page_token = page.next_page_token;
        if request.page_token.is_empty() {
            return ledger;
        }
    }
}

/// Sends one RPC through [`Bot::insist`].
macro_rules! insist {
    ($bot:expr, $client:ident.$method:ident($message:expr)) => {{
        let channel = $bot.channel.clone();
        $bot.insist($message, move |request| {
            let mut client = $client::new(channel.clone());
            async move { client.$method(request).await }
        })
        .await
    }};
}

impl Bot {
    async fn run(mut self, going_home: CancellationToken) -> Ledger {
        let mut ledger = Ledger::new();
        while !going_home.is_cancelled() {
            match self.pastime {
                Pastime::Solo => ledger.extend([self.play_game(ledger.len() % 3 == 2).await]),
                Pastime::Duels => ledger.extend([self.play_duel().await]),
                Pastime::Refreshing => self.refresh().await,
            }
        }
        ledger
    }

    async fn play_game(&self, give_up: bool) -> (String, Vec<pb::Move>) {
        let request =
            pb::StartGameRequest { request_id: Uuid::new_v4().into(), ..Default::default() };
        let mut game = insist!(self, GameServiceClient.start_game(request)).game.unwrap();
        let mut moves = Vec::new();
        while game.state() == pb::GameState::Active {
            let game_id = game.id.clone();
            game = if give_up && moves.len() == 2 {
                insist!(self, GameServiceClient.give_up(pb::GiveUpRequest { game_id })).game
            } else {
                let request = pb::SubmitGuessRequest { game_id, guess: consistent_guess(&moves) };
                let reply = insist!(self, GameServiceClient.submit_guess(request));
                moves.extend(reply.r#move);
                reply.game
            }
            .unwrap();
            assert_eq!(game.move_count as usize, moves.len(), "a move was lost or doubled");
        }
        (game.id, moves)
    }

    async fn play_duel(&self) -> (String, Vec<pb::Move>) {
        let request = pb::CreateDuelRequest {
            computer_level: pb::ComputerLevel::Easy.into(),
            request_id: Uuid::new_v4().into(),
            ..Default::default()
        };
        let mut duel = insist!(self, DuelServiceClient.create_duel(request)).duel.unwrap();
        let mut moves = Vec::new();
        while duel.state() == pb::DuelState::Active {
            let duel_id = duel.id.clone();
            duel = if duel.your_turn {
                let request =
                    pb::SubmitDuelGuessRequest { duel_id, guess: consistent_guess(&moves) };
                let reply = insist!(self, DuelServiceClient.submit_duel_guess(request));
                moves.extend(reply.r#move);
                reply.duel
            } else {
                sleep(PAUSE).await;
                insist!(self, DuelServiceClient.get_duel(pb::GetDuelRequest { duel_id })).duel
            }
            .unwrap();
        }
        (duel.id, moves)
    }

    /// A refresh whose reply was lost must not end the login when it is sent again.
    async fn refresh(&mut self) {
        let refresh_token = self.player.tokens.refresh_token.clone();
        let request = RefreshRequest { refresh_token, use_cookie: false };
        self.player.tokens = insist!(self, AuthServiceClient.refresh(request)).tokens.unwrap();
        sleep(PAUSE).await;
    }

    /// Resends a call until it is answered. It panics at any failure but UNAVAILABLE or the loss
    /// of its own connection.
    async fn insist<M: Clone, T, Reply>(&self, message: M, send: impl Fn(Request<M>) -> Reply) -> T
    where
        Reply: Future<Output = Result<Response<T>, Status>>,
    {
        let authorization = format!("Bearer {}", self.player.tokens.access_token);
        loop {
            let mut request = Request::new(message.clone());
            request.metadata_mut().insert("authorization", authorization.parse().unwrap());
            match send(request).await {
                Ok(reply) => {
                    self.tally.lock().unwrap().answers += 1;
                    return reply.into_inner();
                }
                Err(status) => {
                    let is_ours = status.code() == Code::Unavailable && !reason(&status).is_empty();
                    assert!(is_ours || lost_its_connection(&status), "{status:?}");
                    self.tally.lock().unwrap().failures.push(status);
                }
            }
            sleep(PAUSE).await;
        }
    }
}

/// Whether tonic made the status up, with no word from a server.
pub fn lost_its_connection(status: &Status) -> bool {
    status.source().is_some()
}
