use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use bullscows_engine::solver::SolverError::{Cancelled, Inconsistent};
use bullscows_engine::solver::{Level, WrongScore, computer_guess, review, suggest, wrong_scores};
use bullscows_engine::{Alphabet, Clue, Code, Rules, RulesRequest, Score};

use crate::{KEEP_GOING, all_rules, all_secrets, all_texts, clue, digits, rng};

fn code(text: &str) -> Code {
    Rules::CLASSIC.parse_guess(text).unwrap()
}

fn told(guess: &str, bulls: u8, cows: u8) -> Clue {
    Clue { guess: code(guess), score: Score { bulls, cows } }
}

fn game(secret: &str, guesses: &[&str]) -> Vec<Clue> {
    guesses.iter().map(|guess| clue(code(secret), code(guess))).collect()
}

/// Plays to a win, and checks that each guess is legal and new.
pub(crate) fn play(rules: Rules, secret: Code, mut next: impl FnMut(&[Clue]) -> Code) -> Vec<Clue> {
    let mut clues: Vec<Clue> = Vec::new();
    while clues.last().is_none_or(|last| last.guess != secret) {
        let guess = next(&clues);
        assert_eq!(rules.parse_guess(&guess.to_string()), Ok(guess), "{rules:?}");
        assert!(clues.iter().all(|clue| clue.guess != guess), "{guess} again under {rules:?}");
        clues.push(clue(secret, guess));
    }
    clues
}

#[test]
fn suggestions_win_under_all_rules() {
    let rng = &mut rng();
    // To the solver, pictograms are colours.
    for rules in all_rules().into_iter().filter(|rules| rules.alphabet() != Alphabet::Pictograms) {
        let secret = rules.random_secret(rng);
        let clues = play(rules, secret, |clues| suggest(rules, clues, &KEEP_GOING).unwrap().guess);
        assert!(clues.len() <= 10, "{} moves under {rules:?}", clues.len());
        let solved = suggest(rules, &clues, &KEEP_GOING).unwrap();
        assert_eq!((solved.guess, solved.remaining, solved.optimal), (secret, 1, true));
    }
}

#[test]
fn off_the_strategy_a_suggestion_leaves_the_fewest_of_all_guesses() {
    let rng = &mut rng();
    for rules in [Rules::CLASSIC, Rules::MASTERMIND, digits(3, 8, true), digits(5, 6, false)] {
        let guesses: Vec<Code> =
            all_texts(rules).iter().filter_map(|text| rules.parse_guess(text).ok()).collect();
        let secrets = all_secrets(rules);
        for moves in [1, 2, 2, 2, 3, 3, 3, 4] {
            let secret = rules.random_secret(rng);
            let clues: Vec<_> =
                (0..moves).map(|_| clue(secret, rules.random_secret(rng))).collect();
            let mut left = secrets.clone();
            left.retain(|&code| clues.iter().all(|clue| clue.fits(code)));
            let best = guesses.iter().min_by_key(|&&guess| {
                let mut sizes = [0_usize; 49];
                for score in left.iter().map(|code| code.score(guess)) {
                    sizes[usize::from(7 * score.bulls + score.cows)] += 1;
                }
                (
                    sizes.iter().map(|size| size * size).sum::<usize>(),
                    left.binary_search(&guess).is_err(),
                )
            });
            let suggestion = suggest(rules, &clues, &KEEP_GOING).unwrap();
            assert_eq!(suggestion.guess.to_string(), best.unwrap().to_string(), "{rules:?}");
            assert_eq!(suggestion.remaining as usize, left.len());
            let scores: HashSet<_> = left.iter().map(|code| code.score(suggestion.guess)).collect();
            let is_perfect = scores.len() == left.len() && left.contains(&suggestion.guess);
            assert_eq!(suggestion.optimal, is_perfect);
        }
    }
}

#[test]
fn a_sampled_suggestion_is_repeatable_and_counts_exactly() {
    let rules = digits(6, 10, true);
    let opening = suggest(rules, &[], &KEEP_GOING).unwrap();
    assert_eq!((opening.remaining, opening.optimal), (1_000_000, false));

    let secret = rules.parse_secret("456789").unwrap();
    let useless: Vec<_> =
        all_secrets(digits(6, 4, true)).into_iter().map(|guess| clue(secret, guess)).collect();
    let suggestion = suggest(rules, &useless, &KEEP_GOING).unwrap();
    assert_eq!((useless.len(), suggestion.remaining), (4_096, 6_u32.pow(6)));
    assert_eq!(suggest(rules, &useless, &KEEP_GOING), Ok(suggestion));
}

#[test]
fn the_last_allowed_move_is_a_try_at_the_secret() {
    let clues = game("1239", &["1234", "1235"]);
    let could_win = |max_moves| {
        let rules = Rules::new(&RulesRequest { max_moves, ..Default::default() }).unwrap();
        let guess = suggest(rules, &clues, &KEEP_GOING).unwrap().guess;
        clues.iter().all(|clue| clue.fits(guess))
    };
    assert_eq!((could_win(3), could_win(4)), (true, false));
}

#[test]
fn a_contradiction_names_the_first_clue_that_nothing_fits() {
    for (clues, clue) in [
        (vec![told("1234", 3, 1)], 1),
        (vec![told("1234", 0, 8)], 1),
        (vec![told("1234", 255, 255)], 1),
        (vec![told("0123", 4, 0)], 1),
        (vec![told("1234", 1, 0), told("1234", 1, 0), told("1234", 0, 1)], 3),
        (vec![told("1234", 0, 0), told("5678", 0, 0), told("9012", 0, 2)], 2),
    ] {
        assert_eq!(suggest(Rules::CLASSIC, &clues, &KEEP_GOING), Err(Inconsistent { clue }));
        assert_eq!(review(Rules::CLASSIC, &clues, &KEEP_GOING), Err(Inconsistent { clue }));
    }
    // The lone survivor of the first clue is neither among the first secrets nor the last.
    let rules = digits(6, 10, true);
    let guess = rules.parse_guess("555555").unwrap();
    let clues = [6, 5].map(|bulls| Clue { guess, score: Score { bulls, cows: 0 } });
    assert_eq!(suggest(rules, &clues, &KEEP_GOING), Err(Inconsistent { clue: 2 }));
}

#[test]
fn the_secret_shows_which_scores_were_wrong() {
    let clues = [told("2310", 1, 2), told("1234", 0, 3), told("5678", 0, 0)];
    let wrong = WrongScore { clue: 2, correct: Score { bulls: 1, cows: 2 } };
    assert_eq!(wrong_scores(code("3219"), &clues), [wrong]);
}

#[test]
fn cancelled_work_gives_no_answer() {
    let (rules, cancel) = (Rules::CLASSIC, AtomicBool::new(true));
    let clues = game("3219", &["5678"]);
    assert_eq!(suggest(rules, &[], &cancel), Err(Cancelled));
    assert_eq!(review(rules, &clues, &cancel), Err(Cancelled));
    assert_eq!(computer_guess(rules, Level::Easy, &clues, &mut rng(), &cancel), Err(Cancelled));
}

#[test]
fn a_review_tells_skill_from_luck() {
    let clues = game("1239", &["1234", "1235", "1236", "1237", "1238", "2134", "1239"]);
    let moves = review(Rules::CLASSIC, &clues, &KEEP_GOING).unwrap();
    let counts: Vec<_> = moves.iter().map(|m| (m.candidates_before, m.candidates_after)).collect();
    assert_eq!(counts, [(4_536, 23), (23, 5), (5, 4), (4, 3), (3, 2), (2, 2), (2, 1)]);
    for (index, analysis) in moves.iter().enumerate() {
        let hint = suggest(Rules::CLASSIC, &clues[..index], &KEEP_GOING).unwrap();
        assert_eq!(analysis.best_guess, hint.guess);
        assert_eq!(analysis.could_be_secret, index != 5);
    }
    let [opening, _, plodding, _, _, wasted, winning] = &moves[..] else { panic!("{moves:?}") };
    assert!(opening.skill > 0.99 && opening.luck > 0.99, "{opening:?}");
    // One of five candidates wins, and the other four stay together.
    assert_eq!((plodding.expected_remaining, plodding.luck), (17.0 / 5.0, 0.4));
    assert!(plodding.best_expected_remaining < 2.0 && (0.1..0.7).contains(&plodding.skill));
    assert_eq!((wasted.expected_remaining, wasted.skill, wasted.luck), (2.0, 0.0, 0.5));
    assert_eq!((winning.expected_remaining, winning.skill, winning.luck), (1.0, 1.0, 0.75));
}

#[test]
fn a_review_covers_fifty_moves_with_figures_in_range() {
    let (rules, rng) = (Rules::CLASSIC, &mut rng());
    let secret = rules.random_secret(rng);
    let clues: Vec<_> = (0..60).map(|_| clue(secret, rules.random_secret(rng))).collect();
    let moves = review(rules, &clues, &KEEP_GOING).unwrap();
    assert_eq!((moves.len(), moves[49].candidates_before), (50, 1));
    assert!(moves.iter().flat_map(|m| [m.skill, m.luck]).all(|share| (0.0..=1.0).contains(&share)));
}

#[test]
fn each_level_heeds_its_scores_and_beats_the_one_below() {
    let (rules, rng) = (Rules::CLASSIC, &mut rng());
    let secrets: Vec<_> = (0..400).map(|_| rules.random_secret(rng)).collect();
    let totals =
        [(Level::Easy, 3), (Level::Medium, usize::MAX), (Level::Best, 0)].map(|(level, heeded)| {
            let mut next = |clues: &[Clue]| {
                let guess = computer_guess(rules, level, clues, rng, &KEEP_GOING).unwrap();
                assert!(clues.iter().rev().take(heeded).all(|clue| clue.fits(guess)));
                guess
            };
            secrets.iter().map(|&secret| play(rules, secret, &mut next).len()).sum::<usize>()
        });
    assert!(totals[0] > totals[1] && totals[1] > totals[2], "{totals:?}");
}
