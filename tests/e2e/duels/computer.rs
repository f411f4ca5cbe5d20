//! The computer as an opponent.

use bullscows_proto::game::v1::{self as pb, ComputerLevel, DuelOutcome};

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
    let mut tables = stack.tables().await;
    // Keeps the computer from moving until the server has been killed.
    tables.forbid_the_computers_moves().await;
    let seat = challenge(&stack.guest().await, ComputerLevel::Best).await;
    if seat.get().await.your_turn {
        seat.play("0123").await;
    }
    stack.game.kill();
    tables.allow_the_computers_moves().await;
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
    stack.tables().await.set_hosts_secrets("QOPH").await;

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

#[tokio::test]
async fn it_waits_unless_a_clock_is_asked_for() {
    let stack = Stack::start().await;
    let player = stack.guest().await;
    for turn_timeout in [None, Some(prost_types::Duration { seconds: 60, nanos: 0 })] {
        let computer_level = ComputerLevel::Easy.into();
        let request = pb::CreateDuelRequest { computer_level, turn_timeout, ..Default::default() };
        let seat = Seat::new(&player, &create(&player, request).await.unwrap());
        let duel = seat.watch().await.unwrap().until(|duel| duel.your_turn).await;
        assert_eq!(duel, seat.get().await);
        assert_eq!(
            (duel.turn_timeout, duel.turn_deadline.is_some()),
            (turn_timeout, turn_timeout.is_some())
        );
    }
}

#[tokio::test]
async fn a_locked_duel_holds_up_no_other_turn_or_deadline() {
    let stack = Stack::start_with(&[("DATABASE_TIMEOUT", "5m")]).await;
    let (player, mut tables) = (stack.guest().await, stack.tables().await);
    tables.forbid_the_computers_moves().await;
    let (mut turns, mut invitations) = (Vec::new(), Vec::new());
    for _ in 0..2 {
        let seat = challenge(&stack.guest().await, ComputerLevel::Easy).await;
        if seat.get().await.your_turn {
            seat.play("0123").await;
        }
        turns.push(seat);
        invitations.push(Seat::new(&player, &super::invite(&player).await));
    }
    tables.allow_the_computers_moves().await;
    tables.set_deadline(&invitations[0].duel_id, 500).await;
    let mut locks = stack.tables().await;
    locks.lock_duel(&turns[0].duel_id).await;
    locks.lock_duel(&invitations[0].duel_id).await;
    tables.set_deadline(&invitations[1].duel_id, 1000).await;

    turns[1].watch().await.unwrap().until(|duel| duel.your_turn).await;
    invitations[1].watch().await.unwrap().until(|duel| duel.end_time.is_some()).await;
}
