//! Calls that race, on two replicas, and moves that share a commit.

use std::{collections::BTreeSet, time::Duration};

use bullscows_localdb::TestDb;
use bullscows_proto::game::v1::{self as pb, GameState};
use futures_util::future::join_all;
use tokio::time::timeout;
use tonic::Code;
use uuid::Uuid;

use crate::harness::{Player, Service, Stack, eventually, misses, reason, refused};

struct Replicas {
    stack: Stack,
    second: Service,
}

impl Replicas {
    async fn start() -> Self {
        Self::start_with(&[]).await
    }

    async fn start_with(settings: &[(&str, &str)]) -> Self {
        // The long waits let a test hold a lock for as long as it needs.
        let waits = [("DATABASE_TIMEOUT", "2m"), ("CALL_TIMEOUT", "2m")];
        let stack = Stack::start_with(&[&waits, settings].concat()).await;
        Self { second: stack.game.replica().await, stack }
    }

    /// One login as `count` callers, who alternate between the replicas.
    fn callers(&self, player: &Player, count: usize) -> Vec<Player> {
        let channels = [self.stack.game.channel(), self.second.channel()];
        channels.into_iter().cycle().take(count).map(|channel| player.via(channel)).collect()
    }
}

#[tokio::test]
async fn different_guesses_get_consecutive_numbers() {
    let replicas = Replicas::start().await;
    let player = replicas.stack.guest().await;
    let game = player.start().await;
    let callers = replicas.callers(&player, 60).into_iter().zip(misses());
    let replies =
        join_all(callers.map(async |(it, guess)| it.guess(&game.id, &guess).await.unwrap())).await;

    let mut moves: Vec<_> = replies.into_iter().filter_map(|reply| reply.r#move).collect();
    moves.sort_by_key(|made| made.number);
    assert!(moves.iter().map(|made| made.number).eq(1..=60));
    assert_eq!(player.get(&game.id).await.unwrap().moves, moves);
}

#[tokio::test]
async fn equal_guesses_make_one_move() {
    let replicas = Replicas::start().await;
    let player = replicas.stack.guest().await;
    let game = player.start().await;
    let callers = replicas.callers(&player, 20);
    for (guess, number) in misses().zip(1..=5) {
        let replies =
            join_all(callers.iter().map(async |it| it.guess(&game.id, &guess).await.unwrap()))
                .await;
        assert_eq!(replies.iter().filter(|reply| !reply.repeated).count(), 1);
        assert!(replies.iter().all(|reply| reply.r#move == replies[0].r#move));
        assert_eq!(player.get(&game.id).await.unwrap().game.unwrap().move_count, number);
    }
}

#[tokio::test]
async fn a_move_limit_holds_against_racing_guesses() {
    let replicas = Replicas::start().await;
    let player = replicas.stack.guest().await;
    let game =
        player.try_start(pb::Rules { max_moves: 5, ..Default::default() }, "").await.unwrap();
    let callers = replicas.callers(&player, 20).into_iter().zip(misses());
    let replies = join_all(callers.map(async |(it, guess)| it.guess(&game.id, &guess).await)).await;

    let late: Vec<_> =
        replies.iter().filter_map(|reply| reply.as_ref().err()).map(reason).collect();
    assert_eq!(late, ["GAME_OVER"; 15]);
    let game = player.get(&game.id).await.unwrap().game.unwrap();
    assert_eq!((game.state(), game.move_count, game.secret.len()), (GameState::Lost, 5, 4));
}

#[tokio::test]
async fn starts_all_succeed_and_leave_one_active_game() {
    let replicas = Replicas::start().await;
    let player = replicas.stack.guest().await;
    let callers = replicas.callers(&player, 30);
    let started = join_all(callers.iter().map(Player::start)).await;

    let mut stored = player.history(None).await;
    assert_eq!(stored.iter().map(pb::Game::state).collect::<Vec<_>>(), [GameState::Abandoned; 29]);
    stored.extend(player.resume().await.unwrap().game);
    let ids = |games: Vec<pb::Game>| games.into_iter().map(|game| game.id).collect::<BTreeSet<_>>();
    assert_eq!(ids(stored), ids(started));

    let request_id = Uuid::new_v4().to_string();
    let retry = async |it: &Player| it.try_start(pb::Rules::default(), &request_id).await.unwrap();
    assert_eq!(ids(join_all(callers.iter().map(retry)).await).len(), 1);
    assert_eq!(player.history(None).await.len(), 30);
}

#[tokio::test]
async fn stats_equal_a_recount_however_games_end() {
    let replicas = Replicas::start().await;
    let scramble = async |_| {
        let player = replicas.stack.guest().await;
        let [first, second] = &replicas.callers(&player, 2)[..] else { unreachable!() };
        let mut game = player.start().await;
        for round in 0..12 {
            let secret = replicas.stack.secret_of(&game.id).await;
            let (miss, win, hint, give_up, next) = tokio::join!(
                async { first.guess(&game.id, "0123").await.map(drop) },
                async { second.guess(&game.id, &secret).await.map(drop) },
                async { second.hint(&game.id).await.map(drop) },
                async {
                    if round % 3 == 0 { first.give_up(&game.id).await.map(drop) } else { Ok(()) }
                },
                first.start(),
            );
            for status in [miss, win, hint, give_up].into_iter().filter_map(Result::err) {
                assert_eq!(reason(&status), "GAME_OVER", "{status:?}");
            }
            game = next;
        }
        player.assert_stats_match_history().await;
        for game in player.history(None).await {
            assert_eq!(player.get(&game.id).await.unwrap().moves.len() as i32, game.move_count);
        }
    };
    join_all((0..6).map(scramble)).await;
}

#[tokio::test]
async fn a_locked_game_or_total_stalls_only_its_own_player() {
    let replicas = Replicas::start().await;
    let stack = &replicas.stack;
    let (locked, finishing, free) = (stack.guest().await, stack.guest().await, stack.guest().await);
    let locked_game = locked.start().await;
    let one_move = pb::Rules { max_moves: 1, ..Default::default() };
    finishing.try_start(one_move.clone(), "").await.unwrap();
    let last_game = finishing.try_start(one_move, "").await.unwrap();

    let (mut locks, mut observer) = (stack.tables().await, stack.tables().await);
    locks.lock_game(&locked_game.id).await;
    locks.lock_totals().await;

    // Callers who give up leave their statements waiting in Postgres.
    for guess in misses().skip(30).take(15) {
        let hasty = Duration::from_millis(100);
        assert!(timeout(hasty, locked.guess(&locked_game.id, &guess)).await.is_err());
    }
    // More waiting guesses than the pool has connections.
    let stuck =
        join_all(misses().take(30).map(async |guess| locked.guess(&locked_game.id, &guess).await));
    let meanwhile = async {
        eventually("both players to wait for their locks", async || {
            (observer.lock_waits().await == 2).then_some(())
        })
        .await;
        free.win(&free.start().await.id).await;
        locks.unlock().await;
    };
    let (stuck, last, ()) = tokio::join!(stuck, finishing.guess(&last_game.id, "0123"), meanwhile);
    assert!(stuck.iter().all(Result::is_ok));
    assert_eq!(last.unwrap().game.unwrap().state(), GameState::Lost);
}

#[tokio::test]
async fn a_bad_or_cancelled_move_fails_nobody_in_its_batch() {
    // Never sharded, so that all the players share a batch.
    let url = TestDb::create().await.url();
    let mut replicas = Replicas::start_with(&[("DATABASE_URL", &url)]).await;
    let stack = &replicas.stack;
    let mut games = Vec::new();
    for _ in 0..12 {
        let player = stack.guest().await.via(stack.game.channel());
        games.push((player.start().await.id, player));
    }
    let ((bad_game, bad), (cancelled_game, impatient)) = (games.remove(0), games.remove(0));
    let mut tables = stack.tables().await;
    tables.refuse_changes(Some(&bad_game)).await;
    let (mut observer, first) = (stack.tables().await, stack.guest().await);
    let first = (first.start().await.id, first.via(stack.game.channel()));

    for guess in misses().take(3) {
        // One move holds up the writer, so that all the others queue for the next batch.
        tables.lock_out_moves().await;
        let others = async {
            eventually("the first move", async || (observer.lock_waits().await > 0).then_some(()))
                .await;
            let good = join_all(games.iter().map(|(id, player)| player.guess(id, &guess)));
            let cancel_and_unlock = async {
                let hasty = Duration::from_millis(200);
                assert!(timeout(hasty, impatient.guess(&cancelled_game, &guess)).await.is_err());
                tables.unlock().await;
            };
            tokio::join!(good, bad.guess(&bad_game, &guess), cancel_and_unlock)
        };
        let (held, (good, failed, ())) = tokio::join!(first.1.guess(&first.0, &guess), others);
        assert!(good.into_iter().chain([held]).all(|reply| !reply.unwrap().repeated));
        refused(failed, Code::Internal, "INTERNAL");
    }
    // Only a batch that failed sends its moves to transactions of their own.
    let metrics = replicas.stack.game.ops("/metrics").await;
    let alone =
        metrics.lines().find(|it| it.contains("_count{") && it.contains("change_game_alone"));
    let alone: usize = alone.unwrap().rsplit(' ').next().unwrap().parse().unwrap();
    assert!(alone > 3, "the bad move never shared a batch");
    assert_eq!(bad.get(&bad_game).await.unwrap().game.unwrap().move_count, 0);
    let stored = impatient.get(&cancelled_game).await.unwrap();
    assert_eq!(stored.moves.len() as i32, stored.game.unwrap().move_count);
}
