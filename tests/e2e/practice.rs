//! Practice games, and copies of finished games.

use bullscows_proto::game::v1::{self as pb, GameState, HintLevel};
use tonic::Code;
use uuid::Uuid;

use crate::harness::{Feed, Stack, finished, misses, refused};

fn scores(moves: &[pb::Move]) -> Vec<(i32, &str, i32, i32)> {
    moves.iter().map(|it| (it.number, &*it.guess, it.bulls, it.cows)).collect()
}

#[tokio::test]
async fn practice_stands_beside_the_rated_game_and_counts_nowhere() {
    let stack = Stack::start().await;
    let player = stack.guest().await;
    let resume = async || {
        let reply = player.games().resume_game(pb::ResumeGameRequest { practice: true }).await;
        reply.map(|it| it.into_inner().game.unwrap())
    };
    let rated = player.start().await;
    refused(resume().await, Code::NotFound, "NO_ACTIVE_GAME");
    let first = player.practise("", 0).await.unwrap().game.unwrap();
    player.guess(&first.id, "0123").await.unwrap();
    let second = player.practise("", 0).await.unwrap().game.unwrap();
    assert!(second.practice && !rated.practice);
    assert_eq!(player.resume().await.unwrap().game.as_ref(), Some(&rated));
    let before = player.stats(pb::Rules::default()).await;
    assert_eq!((before.games_finished, before.total_moves), (0, 0));

    let count = player.hint_at(&second.id, HintLevel::Count).await.unwrap();
    assert_eq!((count.remaining_count, count.game.unwrap().hint_count), (4536, 0));
    player.hint(&second.id).await.unwrap();
    let won = player.win(&second.id).await;
    assert_eq!(won.hint_count, 1);
    assert_eq!(player.stats(pb::Rules::default()).await, before);

    let events = Feed::of(&stack.game).take(2).await;
    assert_eq!(finished(&events[1]).unwrap().game.as_ref(), Some(&won));
    assert!(player.history(None).await.is_empty());
    assert!(player.history(Some(pb::Rules::default())).await.is_empty());
    let list = pb::ListGamesRequest { practice: true, ..Default::default() };
    let games = player.games().list_games(list).await.unwrap().into_inner().games;
    let listed = Vec::from_iter(games.iter().map(|it| (&it.id, it.state())));
    assert_eq!(listed, [(&second.id, GameState::Won), (&first.id, GameState::Abandoned)]);

    let third = player.practise("", 0).await.unwrap().game.unwrap();
    player.start().await;
    assert_eq!(resume().await.unwrap(), third);
}

#[tokio::test]
async fn a_copy_has_the_secret_and_the_first_moves_of_ones_own_finished_game() {
    let stack = Stack::start().await;
    let (player, other) = (stack.guest().await, stack.guest().await);
    let source = player.start().await;
    // More than a game's row keeps, so that the copy begins with a chunk's worth.
    for guess in misses().take(70) {
        player.guess(&source.id, &guess).await.unwrap();
    }
    refused(player.practise(&source.id, 1).await, Code::FailedPrecondition, "GAME_NOT_OVER");
    let won = player.win(&source.id).await;
    let moves = player.get(&source.id).await.unwrap().moves;
    refused(other.practise(&source.id, 1).await, Code::NotFound, "GAME_NOT_FOUND");

    let request = pb::StartGameRequest {
        practice: true,
        from_game_id: source.id.clone(),
        from_move: 66,
        request_id: Uuid::new_v4().into(),
        rules: Some(pb::Rules::default()),
    };
    let start = async |change: &dyn Fn(&mut pb::StartGameRequest)| {
        let mut request = request.clone();
        change(&mut request);
        player.games().start_game(request).await.map(|it| it.into_inner())
    };
    for bad in [
        start(&|it| it.from_move = -1).await,
        start(&|it| it.from_move = won.move_count).await,
        start(&|it| it.practice = false).await,
        start(&|it| it.from_game_id.clear()).await,
        start(&|it| it.rules = Some(pb::Rules { length: 5, ..Default::default() })).await,
    ] {
        refused(bad, Code::InvalidArgument, "INVALID_GAME_COPY");
    }

    let started = start(&|_| {}).await.unwrap();
    let copy = started.game.as_ref().unwrap();
    assert_eq!((copy.state(), copy.move_count, &*copy.secret), (GameState::Active, 66, ""));
    assert_ne!(copy.commitment, source.commitment);
    assert_eq!(scores(&started.moves), scores(&moves[..66]));
    assert_eq!(start(&|_| {}).await.unwrap(), started);
    let as_rated = |it: &mut pb::StartGameRequest| {
        *it = pb::StartGameRequest { request_id: it.request_id.clone(), ..Default::default() };
    };
    for reused in [start(&|it| it.from_move = 67).await, start(&as_rated).await] {
        refused(reused, Code::InvalidArgument, "REQUEST_ID_REUSED");
    }

    // Another replica knows the copy only as it is stored.
    let replica = stack.game.replica().await;
    let far = player.via(replica.channel());
    assert!(far.guess(&copy.id, &moves[0].guess).await.unwrap().repeated);
    for guess in misses().skip(66).take(64) {
        far.guess(&copy.id, &guess).await.unwrap();
    }
    let again = far.guess(&copy.id, &won.secret).await.unwrap().game.unwrap();
    assert_eq!((again.state(), again.move_count), (GameState::Won, 131));
    let stored = player.get(&copy.id).await.unwrap().moves;
    assert_eq!((stored.len(), &stored[..66]), (131, &started.moves[..]));
    assert_eq!(player.history(None).await, [won]);
    player.assert_stats_match_history().await;
}
