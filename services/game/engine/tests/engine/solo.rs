use bullscows_engine::solo::{GameOver, Outcome, Progress, Tally};
use bullscows_engine::{Rules, RulesRequest, Score};

const MISS: Score = Score { bulls: 3, cows: 0 };
const HIT: Score = Score { bulls: 4, cows: 0 };

fn two_moves() -> Rules {
    Rules::new(&RulesRequest { max_moves: 2, ..Default::default() }).unwrap()
}

fn after(scores: &[Score]) -> Progress {
    let mut progress = Progress::default();
    scores.iter().for_each(|&score| progress.guess(two_moves(), score).unwrap());
    progress
}

#[test]
fn the_last_move_wins_or_loses() {
    assert_eq!((after(&[MISS]).outcome, after(&[MISS]).tally()), (None, None));
    assert_eq!(after(&[MISS, HIT]).outcome, Some(Outcome::Won));
    assert_eq!(after(&[MISS, MISS]).outcome, Some(Outcome::Lost));
    assert_eq!(after(&[MISS, MISS]).tally(), Some(Tally { won: false, cost: 2 }));
}

#[test]
fn a_position_costs_one_hint() {
    let mut progress = Progress::default();
    for score in [MISS, HIT] {
        progress.hint().unwrap();
        progress.hint().unwrap();
        progress.guess(two_moves(), score).unwrap();
    }
    assert_eq!(progress.tally(), Some(Tally { won: true, cost: 4 }));
}

#[test]
fn a_finished_game_never_changes() {
    let (mut given_up, mut abandoned) = (after(&[MISS]), after(&[MISS]));
    given_up.give_up().unwrap();
    abandoned.abandon().unwrap();
    assert_eq!(abandoned.tally(), Some(Tally { won: false, cost: 1 }));
    for finished in [after(&[HIT]), after(&[MISS, MISS]), given_up, abandoned] {
        let mut game = finished;
        assert_eq!([game.guess(two_moves(), HIT), game.hint(), game.abandon()], [Err(GameOver); 3]);
        assert_eq!(game.give_up().is_ok(), finished == given_up);
        assert_eq!(game, finished);
    }
}
