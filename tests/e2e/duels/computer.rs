//! The computer as an opponent.

use bullscows_proto::game::v1::{self as pb, ComputerLevel, DuelOutcome};
use sqlx::Executor;

use super::{HOST_SECRET, Seat, create};
use crate::harness::{Player, Stack, eventually};

async fn challenge(player: &Player, level: ComputerLevel) -> Seat {
    let request = pb::CreateDuelRequest {
        secret: HOST_SECRET.into(),
        computer_level: level.into(),
        ..Default::default()
    };
    let duel = create(player, request).await.unwrap();
    assert_eq!((duel.state(), &*duel.invite_code), (pb::DuelState::Active, ""));
    Seat::new(player, &duel)
}

#[tokio::test]
async fn every_level_beats_a_player_who_only_misses() {
    let stack = Stack::start().await;
    let player = stack.guest().await;
    for (level, most_moves) in
        [(ComputerLevel::Easy, 100), (ComputerLevel::Medium, 10), (ComputerLevel::Best, 7)]
    {
        let seat = challenge(&player, level).await;
        let mut watch = seat.watch().await.unwrap();
        let mut misses = (123..1000).map(|code| format!("0{code}"));
        let end = loop {
            let duel = watch.until(|duel| duel.your_turn || duel.end_time.is_some()).await;
            if duel.end_time.is_some() {
                break duel;
            }
            // Those with a repeated digit are refused, and cost nothing.
            while seat.guess(&misses.next().unwrap()).await.is_err() {}
        };
        assert_eq!(end.outcome(), DuelOutcome::Lost);
        let (own, theirs) = (end.you.unwrap().moves, end.opponent.unwrap().moves);
        assert_eq!((&*theirs.last().unwrap().guess, theirs.len()), (HOST_SECRET, own.len()));
        assert!(theirs.len() <= most_moves, "{level:?} took {}", theirs.len());
    }
}

#[tokio::test]
async fn its_turn_survives_a_crash() {
    let mut stack = Stack::start().await;
    let mut sql = stack.sql().await;
    // Keeps the computer from moving until the server has been killed.
    sql.execute("ALTER TABLE game.duel_moves ADD CONSTRAINT hold CHECK (seat = 'host')")
        .await
        .unwrap();
    let seat = challenge(&stack.guest().await, ComputerLevel::Best).await;
    if seat.get().await.your_turn {
        seat.play("0123").await;
    }
    stack.game.kill();
    sql.execute("ALTER TABLE game.duel_moves DROP CONSTRAINT hold").await.unwrap();
    stack.game.restart().await;

    let moved = eventually("the computer's move", async || {
        seat.get().await.opponent.filter(|side| !side.moves.is_empty())
    });
    assert_eq!(moved.await.moves.len(), 1);
}

#[tokio::test]
async fn it_finds_a_secret_that_has_left_the_list_of_secrets() {
    let stack = Stack::start().await;
    let player = stack.guest().await;
    let request = pb::CreateDuelRequest {
        rules: Some(pb::Rules { alphabet: pb::Alphabet::Words.into(), ..Default::default() }),
        secret: "MILK".into(),
        computer_level: ComputerLevel::Best.into(),
        ..Default::default()
    };
    let seat = Seat::new(&player, &create(&player, request).await.unwrap());
    let mut watch = seat.watch().await.unwrap();
    watch.until(|duel| duel.your_turn).await;
    stack.sql().await.execute("UPDATE game.duels SET host_secret = 'QOPH'").await.unwrap();

    // These are legal guesses, and never secrets.
    let misses = "ADZE BRAE CWMS DHOW EYOT FRAG GYBE HADJ IBEX JAPE KEPI LIMN".split(' ');
    for (made, miss) in misses.enumerate() {
        seat.play(miss).await;
        let is_my_turn =
            |duel: &pb::Duel| duel.your_turn && duel.you.as_ref().unwrap().moves.len() > made;
        if !watch.until(|duel| is_my_turn(duel) || duel.end_time.is_some()).await.your_turn {
            break;
        }
    }
    assert_eq!(seat.ending().await, (pb::DuelOutcome::Lost, pb::DuelEndReason::Solved));
}
