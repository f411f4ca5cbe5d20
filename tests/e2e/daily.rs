//! The daily puzzle.

use bullscows_proto::game::v1 as pb;
use futures_util::future::join_all;
use tonic::{Code, Status};

use crate::harness::{Player, Stack, refused};

async fn start(player: &Player, date: &str) -> Result<pb::StartDailyGameResponse, Status> {
    let request = pb::StartDailyGameRequest { date: date.into() };
    Ok(player.games().start_daily_game(request).await?.into_inner())
}

#[tokio::test]
async fn everybody_gets_one_attempt_at_the_same_secret() {
    let stack = Stack::start().await;
    let (first, second) = (stack.guest().await, stack.guest().await);
    let ordinary = first.start().await;
    let today = chrono::Utc::now().date_naive().to_string();
    let racing = [&first, &second, &first, &second]
        .map(async |it| start(it, &today).await.unwrap().game.unwrap());
    let games = join_all(racing).await;
    assert_eq!((&games[0], &games[1]), (&games[2], &games[3]));
    assert_eq!(games[0].daily_date, today);
    assert_ne!(games[0].commitment, games[1].commitment);
    refused(first.hint(&games[0].id).await, Code::FailedPrecondition, "HINTS_NOT_ALLOWED");

    // Neither kind of game ends the other, and daily games stay out of the records.
    assert_eq!(first.resume().await.unwrap().game, Some(ordinary));
    second.start().await;
    let (won, given_up) =
        (first.win(&games[0].id).await, second.give_up(&games[1].id).await.unwrap());
    assert_eq!(won.secret, given_up.secret);
    assert_eq!(start(&second, &today).await.unwrap().game, Some(given_up));
    assert_eq!(first.history(None).await, []);
    assert_eq!(first.stats(pb::Rules::default()).await.games_finished, 0);
    let daily_only = pb::ListGamesRequest { daily: true, ..Default::default() };
    assert_eq!(first.games().list_games(daily_only).await.unwrap().into_inner().games, [won]);

    for date in ["2001-01-01", "9999-12-31", "0000-01-01", "tomorrow", "\0"] {
        refused(start(&first, date).await, Code::InvalidArgument, "INVALID_DATE");
    }
}

#[tokio::test]
async fn streaks_join_up_in_whatever_order_old_puzzles_are_finished() {
    let stack = Stack::start().await;
    let player = stack.guest().await;
    let mut tables = stack.tables().await;
    let date = |day: u32| format!("2020-01-{day:02}");
    for day in 1..=7 {
        // Attempts left over from dates that have passed.
        let game = start(&player, "").await.unwrap().game.unwrap();
        tables.backdate_daily_game(&game.id, &date(day)).await;
    }
    let attempt = async |day| start(&player, &date(day)).await.unwrap().game.unwrap().id;
    let streaks = async |day| {
        let reply =
            player.games().get_daily_stats(pb::GetDailyStatsRequest { date: date(day) }).await;
        let stats = reply.unwrap().into_inner().stats.unwrap();
        (stats.current_streak, stats.longest_streak, stats.games_won, stats.games_finished)
    };
    assert_eq!(streaks(1).await, (0, 0, 0, 0));
    for day in [1, 4, 3, 7] {
        player.win(&attempt(day).await).await;
    }
    assert_eq!(streaks(4).await, (2, 2, 4, 4));
    player.win(&attempt(2).await).await;
    assert_eq!(streaks(5).await, (4, 4, 5, 5));
    player.give_up(&attempt(5).await).await.unwrap();
    assert_eq!(streaks(5).await, (0, 4, 5, 6));
    assert_eq!((streaks(8).await.0, streaks(9).await.0), (1, 0));
}
