//! Turns and endings.

use bullscows_proto::{
    auth::v1::{DeleteAccountRequest, UpgradeGuestRequest},
    game::v1::{
        self as pb,
        DuelEndReason::{OutOfMoves, Resigned, Solved},
        DuelOutcome::{Draw, Lost, Won},
    },
};
use tonic::Code;

use super::{Seat, begin};
use crate::harness::{PASSWORD, Stack, eventually, refused};

fn assert_hides_the_opponents_secret(duel: &pb::Duel) {
    let (you, opponent) = (duel.you.as_ref().unwrap(), duel.opponent.as_ref().unwrap());
    assert_eq!((&*opponent.secret, &*opponent.salt, opponent.commitment.len()), ("", "", 64));
    assert_eq!((you.secret.len(), you.salt.len()), (4, 32));
}

#[tokio::test]
async fn the_last_chance_decides_between_a_draw_and_the_starters_win() {
    let stack = Stack::start().await;
    for (hits, outcomes) in [(true, (Draw, Draw)), (false, (Won, Lost))] {
        let (starter, second) = begin(&stack, Default::default()).await;
        let found = starter.play(starter.target).await;
        let last = second.get().await;
        assert_eq!((found.last_chance, found.your_turn), (true, false));
        assert_eq!((last.last_chance, last.your_turn, last.you_started), (true, true, false));
        let listed =
            second.player.duels().list_duels(pb::ListDuelsRequest::default()).await.unwrap();
        assert_eq!(listed.into_inner().duels, std::slice::from_ref(&last));
        [found, last].iter().for_each(assert_hides_the_opponents_secret);

        let end = second.play(if hits { second.target } else { "0123" }).await;
        assert_eq!((starter.ending().await, end.outcome()), ((outcomes.0, Solved), outcomes.1));
        assert_eq!((end.your_turn, end.last_chance, end.turn_deadline), (false, false, None));
        assert_eq!(end.opponent, starter.get().await.you);
        refused(second.resign().await, Code::FailedPrecondition, "DUEL_OVER");
    }
}

#[tokio::test]
async fn the_second_player_wins_at_once_and_running_out_of_moves_is_a_draw() {
    let stack = Stack::start().await;
    let one_move = pb::Rules { max_moves: 1, ..Default::default() };
    for (hits, ending) in [(true, (Won, Solved)), (false, (Draw, OutOfMoves))] {
        let request = pb::CreateDuelRequest { rules: Some(one_move.clone()), ..Default::default() };
        let (starter, second) = begin(&stack, request).await;
        starter.play("0123").await;
        second.play(if hits { second.target } else { "0123" }).await;
        assert_eq!(second.ending().await, ending);
        assert_eq!(second.player.stats(one_move.clone()).await, pb::Stats::default());
    }
}

#[tokio::test]
async fn guesses_are_checked_for_owner_form_repeat_end_and_turn_in_that_order() {
    let stack = Stack::start().await;
    let (starter, second) = begin(&stack, Default::default()).await;
    let stranger = Seat { player: stack.guest().await, ..starter.clone() };
    let attempts = [
        stranger.guess("11").await.map(drop),
        stranger.try_get().await.map(drop),
        stranger.resign().await.map(drop),
        stranger.watch().await.map(drop),
    ];
    for attempt in attempts {
        refused(attempt, Code::NotFound, "DUEL_NOT_FOUND");
    }
    refused(second.guess("11").await, Code::InvalidArgument, "WRONG_LENGTH");
    refused(second.guess("0123").await, Code::FailedPrecondition, "NOT_YOUR_TURN");

    let first = starter.guess("0123").await.unwrap();
    let again = starter.guess("0 1 2 3").await.unwrap();
    assert_eq!(again, pb::SubmitDuelGuessResponse { repeated: true, ..first });
    assert!(!second.guess("0123").await.unwrap().repeated);

    let resigned = second.resign().await.unwrap();
    assert_eq!(second.resign().await.unwrap(), resigned);
    assert_eq!(starter.ending().await, (Won, Resigned));
    refused(starter.resign().await, Code::FailedPrecondition, "DUEL_OVER");
    refused(second.guess("0456").await, Code::FailedPrecondition, "DUEL_OVER");
    assert!(second.guess("0123").await.unwrap().repeated);
}

#[tokio::test]
async fn a_deleted_account_resigns_and_leaves_a_record_without_its_name() {
    let stack = Stack::start().await;
    let (leaver, stayer) = begin(&stack, Default::default()).await;
    leaver.play("0123").await;
    leaver.player.auth().delete_account(DeleteAccountRequest::default()).await.unwrap();
    let opponent = eventually("the duel to end, and the name to go", async || {
        let duel = stayer.get().await;
        duel.end_time.and(duel.opponent).filter(|side| side.username.is_empty())
    })
    .await;
    assert_eq!((stayer.ending().await, opponent.moves.len()), ((Won, Resigned), 1));

    stayer.player.auth().delete_account(DeleteAccountRequest::default()).await.unwrap();
    let mut tables = stack.tables().await;
    eventually("the deserted duel to go", async || (tables.duel_count().await == 0).then_some(()))
        .await;
}

#[tokio::test]
async fn a_guest_who_signs_up_in_mid_duel_plays_on_under_the_new_name() {
    let stack = Stack::start().await;
    let (mut starter, second) = begin(&stack, Default::default()).await;
    let upgrade = UpgradeGuestRequest {
        username: "Audumla".into(),
        password: PASSWORD.into(),
        ..Default::default()
    };
    let upgraded = starter.player.auth().upgrade_guest(upgrade).await.unwrap();
    starter.player.tokens = upgraded.into_inner().tokens.unwrap();
    assert_eq!(starter.play("0123").await.you.unwrap().username, "Audumla");
    let seen = async || second.get().await.opponent.filter(|side| side.username == "Audumla");
    eventually("the opponent to see the name", seen).await;
}
