//! Ranks, summaries and the stream.

use bullscows_proto::game::v1::{self as pb, GameState};
use futures_util::future::join_all;

use super::{SECRET, solve};
use crate::harness::Stack;

#[tokio::test]
async fn a_watcher_on_another_replica_follows_a_class_to_the_close() {
    let stack = Stack::start().await;
    let replica = stack.game.replica().await;
    let setter = stack.guest().await;
    let code = setter.set(SECRET, |_| {}).await;
    let request = pb::WatchPuzzleRequest { code: code.clone() };
    let mut watch =
        setter.via(replica.channel()).puzzles().watch_puzzle(request).await.unwrap().into_inner();
    let first = watch.message().await.unwrap().unwrap();
    assert_eq!((first.results, &*first.puzzle.unwrap().secret), (vec![], ""));

    let pupils = join_all((0..5).map(|_| stack.guest())).await;
    let slow = pupils[0].attempt(&code, "slow").await.unwrap();
    solve(&pupils[1], &code, "five", 5).await;
    solve(&pupils[2], &code, "quick", 1).await;
    pupils[0].guess(&slow.id, SECRET).await.unwrap();
    pupils[3].give_up(&pupils[3].attempt(&code, "quit").await.unwrap().id).await.unwrap();
    pupils[4].guess(&pupils[4].attempt(&code, "busy").await.unwrap().id, "0123").await.unwrap();

    let listed = pupils[0].results_when(&code, [5, 1, 3]).await;
    let rows = listed.results.iter().map(|it| (it.rank, &*it.name, it.state(), it.move_count));
    let expected = [
        (1, "quick", GameState::Won, 1),
        (2, "slow", GameState::Won, 1),
        (3, "five", GameState::Won, 5),
        (0, "busy", GameState::Active, 1),
        (0, "quit", GameState::GivenUp, 0),
    ];
    assert_eq!(Vec::from_iter(rows), expected);
    assert_eq!(listed.own_result.as_ref(), Some(&listed.results[1]));
    let summary = listed.summary.unwrap();
    assert_eq!((&summary.wins_by_moves, summary.median_moves), (&[(1, 2), (5, 1)].into(), 1.0));
    while watch.message().await.unwrap().unwrap().results != listed.results {}

    setter.close(&code).await.unwrap();
    let mut last = None;
    while let Some(message) = watch.message().await.unwrap() {
        last = Some(message);
    }
    let last = last.unwrap();
    assert_eq!((last.summary.unwrap().playing_count, &*last.puzzle.unwrap().secret), (0, SECRET));
}

#[tokio::test]
async fn each_players_own_rank_is_their_place_in_the_pages() {
    let stack = Stack::start().await;
    let (setter, slowest) = (stack.guest().await, stack.guest().await);
    let code = setter.set(SECRET, |_| {}).await;
    stack.tables().await.seed_puzzle_wins(&code, 1000, &slowest.user.id).await;
    let mut players = join_all((0..12).map(|_| stack.guest())).await;
    join_all(players.iter().zip(0..).map(|(it, index)| solve(it, &code, "", 4 + index % 2))).await;
    setter.results_when(&code, [1012, 0, 1012]).await;

    let mut request =
        pb::ListPuzzleResultsRequest { code: code.clone(), page_size: 100, ..Default::default() };
    let mut all = Vec::new();
    while all.is_empty() || !request.page_token.is_empty() {
        let page =
            setter.puzzles().list_puzzle_results(request.clone()).await.unwrap().into_inner();
        all.extend(page.results);
        request.page_token = page.next_page_token;
    }
    assert!(all.iter().map(|it| it.rank).eq(1..=1012));
    assert!(
        all.is_sorted_by_key(|it| (it.move_count, it.duration.map(|it| (it.seconds, it.nanos))))
    );
    players.push(slowest);
    for player in players {
        let own = player.results(&code).await.own_result.unwrap();
        assert_eq!(own, all[own.rank as usize - 1]);
    }
}
