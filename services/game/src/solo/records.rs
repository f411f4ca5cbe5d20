//! What finished games leave behind: history, stats and leaderboards.

use std::collections::BTreeMap;

use bullscows_engine::Rules;
use bullscows_rpc::paging::{Page, PageRequest, TimeKey};
use bullscows_tokens::Caller;
use uuid::Uuid;

use super::{Game, Solo};
use crate::error::{Error, Result};

#[derive(Clone, Copy, Debug)]
pub(crate) struct HistoryFilter {
    pub(crate) rules: Option<Rules>,
    pub(crate) daily: bool,
}

pub(crate) struct Stats {
    pub(crate) games_won: i32,
    pub(crate) games_finished: i32,
    pub(crate) total_moves: i32,
    pub(crate) rating: f64,
    pub(crate) wins_by_moves: BTreeMap<i32, i32>,
    pub(crate) has_active_game: bool,
}

impl Stats {
    pub(crate) fn fewest_moves(&self) -> i32 {
        self.wins_by_moves.keys().next().copied().unwrap_or(0)
    }

    pub(crate) fn average_moves(&self) -> f64 {
        let moves = self.wins_by_moves.iter().map(|(&moves, &games)| f64::from(moves * games));
        moves.fold(0.0, |sum, moves| sum + moves) / f64::from(self.games_won.max(1))
    }
}

/// A ranked player's totals. Rating, wins and id put all players in a total order.
pub(crate) struct Standing {
    pub(crate) player: Uuid,
    pub(crate) username: String,
    pub(crate) rating: f64,
    pub(crate) games_won: i32,
    pub(crate) total_moves: i32,
}

pub(crate) struct Ranking {
    pub(crate) rank: i32,
    pub(crate) standing: Standing,
}

/// The last rank given, then the order's key. The rating goes as bits, which survive any encoding.
type LeaderboardKey = (i32, u64, i32, Uuid);

impl Solo {
    pub(crate) async fn history(
        &self,
        player: Uuid,
        filter: HistoryFilter,
        page_size: i32,
        page_token: &str,
    ) -> Result<Page<Game>> {
        let rules = filter.rules.map(crate::store::rules_key).unwrap_or_default();
        let list = format!("games/{player}/{}/{rules}", filter.daily);
        let request = PageRequest::parse(list, page_size, page_token)?;
        let before = request.after.unwrap_or(TimeKey::LATEST);
        let games = self.store.history(player, filter, before, request.fetch_limit()).await?;
        Ok(request.page(games, |game| TimeKey {
            time: game.progress.end_time.unwrap_or_default(),
            id: game.setup.key.id,
        }))
    }

    pub(crate) async fn stats(&self, player: Uuid, rules: Rules) -> Result<Stats> {
        Ok(self.store.stats(player, rules).await?)
    }

    /// A page of the leaderboard, and the caller's own place.
    pub(crate) async fn leaderboard(
        &self,
        caller: &Caller,
        rules: Rules,
        page_size: i32,
        page_token: &str,
    ) -> Result<(Page<Ranking>, Option<Ranking>)> {
        if !rules.has_leaderboard() {
            return Err(Error::NoLeaderboard);
        }
        let list = format!("leaderboard/{}", crate::store::rules_key(rules));
        let request = PageRequest::<LeaderboardKey>::parse(list, page_size, page_token)?;
        let (last_rank, rating, games_won, player) =
            request.after.unwrap_or((0, f64::INFINITY.to_bits(), 0, Uuid::nil()));

        // A guest who has just signed up should find themselves ranked.
        self.store.enrol(caller).await?;
        let below = (f64::from_bits(rating), games_won, player);
        let standings = self.store.standings(rules, below, request.fetch_limit()).await?;
        let rankings = standings.into_iter().zip(1..).map(|(standing, place): (_, i32)| Ranking {
            rank: last_rank.saturating_add(place),
            standing,
        });
        let page = request.page(rankings.collect(), |Ranking { rank, standing }| {
            (*rank, standing.rating.to_bits(), standing.games_won, standing.player)
        });
        Ok((page, self.store.ranking(caller.user_id, rules).await?))
    }
}
