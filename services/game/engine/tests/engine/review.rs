//! A review's best guess is never worse than the player's, by the figure that it shows.

use bullscows_engine::solver::{MoveAnalysis, review, secret_count, suggest};
use bullscows_engine::{Alphabet, Clue, Code, Rules, RulesRequest};

use crate::{KEEP_GOING, all_rules, clue, digits, rng};

fn analyse(rules: Rules, secret: &str, guesses: &[&str]) -> Vec<MoveAnalysis> {
    let code = |text| rules.parse_guess(text).unwrap();
    let clues: Vec<_> = guesses.iter().map(|guess| clue(code(secret), code(guess))).collect();
    review(rules, &clues, &KEEP_GOING).unwrap()
}

#[test]
fn the_best_guess_never_leaves_more_than_the_players_under_any_rules() {
    let rng = &mut rng();
    let mut beat_the_solver = 0;
    // To the solver, pictograms are colours.
    for rules in all_rules().into_iter().filter(|rules| rules.alphabet() != Alphabet::Pictograms) {
        let secret = rules.random_secret(rng);
        let clues: Vec<_> = (0..3).map(|_| clue(secret, rules.random_secret(rng))).collect();
        let moves = review(rules, &clues, &KEEP_GOING).unwrap();
        assert_eq!(moves[0].candidates_before as usize, secret_count(rules));
        for (index, analysis) in moves.iter().enumerate() {
            assert!(analysis.best_expected_remaining <= analysis.expected_remaining, "{rules:?}");
            let hint = suggest(rules, &clues[..index], &KEEP_GOING).unwrap().guess;
            if analysis.best_guess != hint {
                assert_eq!((analysis.best_guess, analysis.skill), (clues[index].guess, 1.0));
                beat_the_solver += 1;
            }
        }
    }
    assert!(beat_the_solver > 0, "no game tried the case that matters");
}

#[test]
fn an_opening_that_leaves_fewer_than_the_solvers_is_itself_the_best() {
    for (opening, best, left) in
        [("1023", "1023", "826.6"), ("1234", "1234", "829.6"), ("0123", "1234", "829.6")]
    {
        let analysis = &analyse(Rules::CLASSIC, "5678", &[opening])[0];
        assert_eq!(analysis.best_guess.to_string(), best);
        assert_eq!(format!("{:.1}", analysis.best_expected_remaining), left);
    }
}

#[test]
fn only_a_candidate_is_best_on_the_last_allowed_move() {
    let rules = Rules::new(&RulesRequest { max_moves: 3, ..Default::default() }).unwrap();
    let last = &analyse(rules, "1239", &["1234", "1235", "6780"])[2];
    assert!(!last.could_be_secret && last.expected_remaining < last.best_expected_remaining);
    assert_eq!(last.best_guess.to_string(), "1230");
}

#[test]
fn counts_stay_exact_after_a_long_review_has_spent_its_budget() {
    let rules = digits(6, 10, true);
    let secret = rules.parse_secret("456789").unwrap();
    let poor = |number| clue(secret, rules.parse_guess(&format!("{number:06}")).unwrap());
    let clues: Vec<Clue> = (0..50).map(poor).collect();
    let moves = review(rules, &clues, &KEEP_GOING).unwrap();
    assert!(moves.iter().all(|it| it.best_expected_remaining <= it.expected_remaining));
    let remaining = suggest(rules, &clues, &KEEP_GOING).unwrap().remaining;
    assert_eq!((moves.len(), moves[49].candidates_after), (50, remaining));
}

#[test]
fn a_review_names_the_move_that_ruled_a_guess_out_and_lists_the_last_few_secrets() {
    let moves = analyse(Rules::CLASSIC, "1239", &["0123", "1234", "1235", "1249", "1236"]);
    let verdicts = moves.iter().map(|it| (it.could_be_secret, it.contradicted_move));
    // No move rules out 0123: the rules do.
    let expected = [(false, None), (true, None), (true, None), (false, Some(1)), (false, Some(4))];
    assert_eq!(Vec::from_iter(verdicts), expected);
    let listed =
        |it: &MoveAnalysis| Vec::from_iter(it.remaining_secrets.iter().map(Code::to_string));
    assert!(moves[0].candidates_after > 20 && listed(&moves[0]).is_empty());
    assert_eq!(listed(&moves[2]), ["1236", "1237", "1238", "1239"]);
}
