//! The daily puzzle. A daily game belongs to its date, and no clock ends it.

use bullscows_engine::Rules;
use bullscows_tokens::Caller;
use chrono::{DateTime, NaiveDate, TimeDelta, Utc};
use uuid::Uuid;

use super::Solo;
use crate::{
    error::{Error, Result},
    model::{Board, DailyStats, Game, now},
};

/// The offsets from UTC of the last and the first places to begin a day.
const WESTMOST: TimeDelta = TimeDelta::hours(-12);
const EASTMOST: TimeDelta = TimeDelta::hours(14);

impl Solo {
    pub(crate) async fn start_daily(&self, caller: &Caller, date: &str) -> Result<Board> {
        let now = now();
        let date = parse_date(date, now)?;
        if let Some(game) = self.store.daily_game(caller.user_id, date).await? {
            return self.get(game.key).await;
        }
        if !is_today_somewhere(date, now) {
            return Err(Error::DateNotToday);
        }
        let drawn = Rules::CLASSIC.random_secret(&mut rand::rng());
        let secret = self.store.daily_secret(date, drawn).await?;
        let game = Game::new(caller.user_id, Rules::CLASSIC, secret, Some(date), now);
        self.get(self.store.start_game(caller, game, None).await?.key).await
    }

    pub(crate) async fn daily_stats(
        &self,
        player: Uuid,
        date: &str,
    ) -> Result<(DailyStats, Option<Game>)> {
        let date = parse_date(date, Utc::now())?;
        let game = self.store.daily_game(player, date).await?;
        // A puzzle that can still be solved has not broken the streak.
        let is_finished = game.as_ref().is_some_and(Game::is_over);
        let streak_end = if is_finished { date } else { date.pred_opt().unwrap_or(date) };
        Ok((self.store.daily_stats(player, streak_end).await?, game))
    }
}

fn parse_date(text: &str, now: DateTime<Utc>) -> Result<NaiveDate> {
    if text.is_empty() {
        return Ok(now.date_naive());
    }
    // chrono alone would also take `2026-1-5` and years with a sign.
    let is_exact = |date: &NaiveDate| text.len() == 10 && date.to_string() == text;
    text.parse().ok().filter(is_exact).ok_or(Error::MalformedDate)
}

/// The first date whose puzzle can still be started.
pub(crate) fn earliest_open_date(now: DateTime<Utc>) -> NaiveDate {
    (now + WESTMOST).date_naive()
}

fn is_today_somewhere(date: NaiveDate, now: DateTime<Utc>) -> bool {
    (earliest_open_date(now)..=(now + EASTMOST).date_naive()).contains(&date)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn open_days(now: &str) -> Vec<u32> {
        let is_open = |day: &u32| {
            is_today_somewhere(
                NaiveDate::from_ymd_opt(2027, 3, *day).unwrap(),
                now.parse().unwrap(),
            )
        };
        (1..=31).filter(is_open).collect()
    }

    #[test]
    fn a_date_is_open_while_it_is_today_somewhere() {
        assert_eq!(open_days("2027-03-28T09:59:59Z"), [27, 28]);
        assert_eq!(open_days("2027-03-28T10:00:00Z"), [27, 28, 29]);
        assert_eq!(open_days("2027-03-28T11:59:59Z"), [27, 28, 29]);
        assert_eq!(open_days("2027-03-28T12:00:00Z"), [28, 29]);
    }

    #[test]
    fn only_the_exact_form_is_a_date() {
        let now = "2027-03-28T23:59:59Z".parse().unwrap();
        assert_eq!(parse_date("", now).unwrap().to_string(), "2027-03-28");
        assert_eq!(parse_date("2028-02-29", now).unwrap().to_string(), "2028-02-29");
        for text in ["2027-3-28", "2027-02-29", "28.03.2027", "-9999-01-01", "2027-03-2\0"] {
            assert!(parse_date(text, now).is_err(), "{text:?}");
        }
    }
}
