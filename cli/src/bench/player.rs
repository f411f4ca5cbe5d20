//! One player of the benchmark. It wins from the scores alone, as a person would.

use std::time::Duration;

use anyhow::{Context, anyhow};
use bullscows_engine::{Clue, Rules, Score};
use bullscows_proto::{
    auth::v1::{
        CreateGuestRequest, RefreshRequest, Tokens, auth_service_client::AuthServiceClient,
    },
    game::v1::{self as pb, game_service_client::GameServiceClient},
};
use tokio::time::{Instant, sleep, sleep_until};
use tonic::{Request, Response, Status, metadata::AsciiMetadataValue};
use tonic_types::StatusExt;
use uuid::Uuid;

use super::{report::Tally, strategy::OPENING, transport::Transport};

const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(100);
/// A failed call is retried for this long after the run ends, to learn whether it was stored.
const RETRY_AFTER_END: Duration = Duration::from_secs(10);

/// A game as the server acknowledged it.
struct Record {
    id: String,
    clues: Vec<Clue>,
}

pub(super) struct Player {
    auth: AuthServiceClient<Transport>,
    games: GameServiceClient<Transport>,
    login: Login,
    pause: Option<Duration>,
    next_call: Instant,
    records: Vec<Record>,
    tally: Tally,
}

struct Login {
    authorization: AsciiMetadataValue,
    refresh_token: String,
    renew_time: Instant,
}

impl Login {
    fn new(tokens: Option<Tokens>) -> Option<Self> {
        let tokens = tokens?;
        Some(Self {
            authorization: format!("Bearer {}", tokens.access_token).parse().ok()?,
            refresh_token: tokens.refresh_token,
            renew_time: Instant::now()
                + Duration::from_secs(tokens.expires_in.try_into().ok()?) / 2,
        })
    }
}

impl Player {
    pub(super) async fn sign_up(
        auth: Transport,
        games: Transport,
        pause: Option<Duration>,
    ) -> anyhow::Result<Self> {
        let mut auth = AuthServiceClient::new(auth);
        let guest = auth.create_guest(CreateGuestRequest::default()).await.map_err(|status| {
            let advice = throttled_for(&status)
                .map_or("", |_| " Use fewer players, or start the server with --no-rate-limits.");
            anyhow!("cannot create a guest: {}{advice}", status.message().escape_debug())
        })?;
        Ok(Self {
            auth,
            games: GameServiceClient::new(games),
            login: Login::new(guest.into_inner().tokens).context("the server sent no token")?,
            pause,
            next_call: Instant::now(),
            records: Vec::new(),
            tally: Tally::default(),
        })
    }

    pub(super) async fn play_until(mut self, end: Instant) -> Self {
        while Instant::now() < end {
            if self.play_one_game(end).await.is_none() {
                self.tally.fail("a player stopped: no reply, or one that fits no game".to_owned());
                break;
            }
        }
        // `--rate` applies to play, and not to the verification that follows.
        self.pause = None;
        self
    }

    /// Gives `None` if the server can no longer be played against.
    async fn play_one_game(&mut self, end: Instant) -> Option<()> {
        let start =
            pb::StartGameRequest { request_id: Uuid::now_v7().to_string(), ..Default::default() };
        let (started, _) = self
            .call(end, start, |mut games, it| async move { games.start_game(it).await })
            .await?;
        let game_id = started.game?.id;
        self.records.push(Record { id: game_id.clone(), clues: Vec::new() });

        let mut step = &*OPENING;
        while Instant::now() < end {
            let guess = step.guess;
            let request =
                pb::SubmitGuessRequest { game_id: game_id.clone(), guess: guess.to_string() };
            let (reply, latency) = self
                .call(end, request, |mut games, it| async move { games.submit_guess(it).await })
                .await?;
            let score = score(&reply.r#move?)?;
            self.records.last_mut()?.clues.push(Clue { guess, score });
            self.tally.latencies.push(latency);
            if Rules::CLASSIC.is_win(score) {
                self.tally.games_won += 1;
                break;
            }
            step = step.after(score)?;
        }
        Some(())
    }

    /// Checks that the server holds the games and moves that it acknowledged, and no others.
    pub(super) async fn verify(mut self) -> Tally {
        let records = std::mem::take(&mut self.records);
        for record in &records {
            let request = pb::GetGameRequest { game_id: record.id.clone() };
            let get = self.call(Instant::now(), request, |mut games, it| async move {
                games.get_game(it).await
            });
            let Some((stored, _)) = get.await else { return self.tally };
            let stored =
                stored.moves.iter().map(|made| (made.number, made.guess.clone(), score(made)));
            let sent = (1..).zip(&record.clues);
            if stored.eq(sent.map(|(number, it)| (number, it.guess.to_string(), Some(it.score)))) {
                self.tally.moves_verified += record.clues.len();
            } else {
                self.tally
                    .fail("a game's stored moves differ from the acknowledged ones".to_owned());
            }
        }
        let request = pb::GetStatsRequest::default();
        let get =
            self.call(
                Instant::now(),
                request,
                |mut games, it| async move { games.get_stats(it).await },
            );
        if let Some(stats) = get.await.and_then(|(reply, _)| reply.stats)
            && usize::try_from(stats.games_finished + i32::from(stats.has_active_game))
                != Ok(records.len())
        {
            self.tally.fail("a player's stats differ from the acknowledged games".to_owned());
        }
        self.tally
    }

    /// Makes a call that is safe to repeat until it succeeds, and counts each failure.
    async fn call<Message: Clone, Reply, Call: Future<Output = Result<Response<Reply>, Status>>>(
        &mut self,
        end: Instant,
        message: Message,
        send: impl Fn(GameServiceClient<Transport>, Request<Message>) -> Call,
    ) -> Option<(Reply, Duration)> {
        while Instant::now() < end + RETRY_AFTER_END {
            if let Some(pause) = self.pause {
                sleep_until(self.next_call).await;
                self.next_call = Instant::now() + pause;
            }
            if self.login.renew_time <= Instant::now() {
                self.renew_login().await;
            }
            let mut request = Request::new(message.clone());
            request.metadata_mut().insert("authorization", self.login.authorization.clone());
            let sent = Instant::now();
            match send(self.games.clone(), request).await {
                Ok(reply) => return Some((reply.into_inner(), sent.elapsed())),
                Err(status) => self.note_failure(&status).await,
            }
        }
        None
    }

    async fn renew_login(&mut self) {
        let refresh_token = self.login.refresh_token.clone();
        match self.auth.refresh(RefreshRequest { refresh_token, use_cookie: false }).await {
            Ok(reply) => {
                if let Some(login) = Login::new(reply.into_inner().tokens) {
                    self.login = login;
                }
            }
            Err(status) => self.note_failure(&status).await,
        }
    }

    async fn note_failure(&mut self, status: &Status) {
        let pause = throttled_for(status);
        match pause {
            Some(_) => self.tally.throttled += 1,
            None => {
                self.tally.fail(format!("{:?}: {}", status.code(), status.message().escape_debug()))
            }
        }
        sleep(pause.unwrap_or(PAUSE_AFTER_ERROR)).await;
    }
}

fn score(made: &pb::Move) -> Option<Score> {
    Some(Score { bulls: made.bulls.try_into().ok()?, cows: made.cows.try_into().ok()? })
}

/// The wait that a rate limit asks for. Such a refusal is intended, so it is not counted as an error.
fn throttled_for(status: &Status) -> Option<Duration> {
    status.get_details_error_info().filter(|info| info.reason == "RATE_LIMITED")?;
    status.get_details_retry_info()?.retry_delay
}
