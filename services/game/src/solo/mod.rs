//! Solo play: starting, guessing, resuming and giving up.

mod coaching;
mod daily;
mod game;
mod records;

use std::sync::Arc;

use bullscows_engine::{Code, Rules};
use bullscows_tokens::Caller;
use chrono::NaiveDate;
use quick_cache::sync::Cache;
use uuid::Uuid;

pub(crate) use self::{
    daily::DailyStats,
    game::{Game, GameKey, GameState, Progress, Setup},
    records::{HistoryFilter, Ranking, Standing, Stats},
};
use crate::{
    error::{Error, Result},
    moves::{Move, Played, Secret},
    solver::Solver,
    store::{MoveOutcome, NewMove, Store},
};

const CACHED_SETUPS: usize = 50_000;

pub(crate) struct Solo {
    store: Store,
    solver: Arc<Solver>,
    /// Lets a guess be scored without a read. A setup never changes, so this is never stale.
    setups: Cache<GameKey, Setup>,
}

impl Solo {
    pub(crate) fn new(store: Store, solver: Arc<Solver>) -> Self {
        Self { store, solver, setups: Cache::new(CACHED_SETUPS) }
    }

    pub(crate) async fn start(
        &self,
        caller: &Caller,
        rules: Rules,
        request_id: Option<Uuid>,
    ) -> Result<Game> {
        let setup = new_setup(caller, rules, rules.random_secret(&mut rand::rng()), None);
        let game = self.store.start_game(caller, setup, request_id).await?;
        // Only a replayed request can come back with other rules.
        if game.setup.rules != rules {
            return Err(Error::RequestIdReused);
        }
        self.remember(&game);
        Ok(game)
    }

    pub(crate) async fn guess(&self, key: GameKey, typed: &str) -> Result<(Game, Played)> {
        let setup = match self.setups.get(&key) {
            Some(setup) => setup,
            None => {
                let game = self.game(key).await?;
                self.remember(&game);
                game.setup
            }
        };
        let guess = setup.rules.parse_guess(typed).map_err(Error::in_code("guess"))?;
        let new_move = NewMove { key, guess, score: setup.secret.code.score(guess) };
        match self.store.make_move(new_move).await? {
            MoveOutcome::Played(progress, played) => {
                let game = Game { setup, progress };
                if game.is_over() {
                    self.setups.remove(&key);
                }
                Ok((game, played))
            }
            MoveOutcome::GameOver => Err(Error::GameOver),
            MoveOutcome::NoSuchGame => Err(Error::GameNotFound),
        }
    }

    pub(crate) async fn resume(&self, player: Uuid) -> Result<(Game, Vec<Move>)> {
        self.with_moves(self.store.active_game(player).await?.ok_or(Error::NoActiveGame)?).await
    }

    pub(crate) async fn get(&self, key: GameKey) -> Result<(Game, Vec<Move>)> {
        self.with_moves(self.game(key).await?).await
    }

    pub(crate) async fn give_up(&self, key: GameKey) -> Result<Game> {
        self.store.give_up(key).await?;
        self.setups.remove(&key);
        let game = self.game(key).await?;
        if game.progress.state == GameState::GivenUp { Ok(game) } else { Err(Error::GameOver) }
    }

    async fn game(&self, key: GameKey) -> Result<Game> {
        self.store.game(key).await?.ok_or(Error::GameNotFound)
    }

    async fn with_moves(&self, game: Game) -> Result<(Game, Vec<Move>)> {
        let moves = self.store.moves(&game).await?;
        Ok((game, moves))
    }

    fn remember(&self, game: &Game) {
        if !game.is_over() {
            self.setups.insert(game.setup.key, game.setup.clone());
        }
    }
}

fn new_setup(caller: &Caller, rules: Rules, secret: Code, daily_date: Option<NaiveDate>) -> Setup {
    // Ids that grow with time keep a player's recent games together in the indexes.
    let key = GameKey { player: caller.user_id, id: Uuid::now_v7() };
    Setup { key, rules, secret: Secret::salted(secret), daily_date }
}
