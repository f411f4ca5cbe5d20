//! `bullscows play` with no server, and `bullscows solve`.

use std::process::Stdio;

use bullscows_engine::{Alphabet, Rules, RulesRequest, Score};
use rustix::process::{Pid, Signal, kill_process};

use crate::console::{Console, PROGRAM, complaint, transcript};

fn forms() -> Vec<(&'static [&'static str], Rules)> {
    let rules = |request| Rules::new(&request).expect("rules");
    let words = |language: &str, length| {
        let language = language.into();
        rules(RulesRequest { alphabet: Alphabet::Words, language, length, ..Default::default() })
    };
    let pictograms = RulesRequest {
        alphabet: Alphabet::Pictograms,
        length: 3,
        symbol_count: 8,
        ..Default::default()
    };
    vec![
        (&[], Rules::CLASSIC),
        (&["--alphabet", "colours", "--allow-repeats"], Rules::MASTERMIND),
        (&["--alphabet=pictograms", "--length=3", "--symbol-count=8"], rules(pictograms)),
        (&["--alphabet=words", "--length=5"], words("en", 5)),
        (&["--language=ru"], words("ru", 4)),
        (&["--language=bg"], words("bg", 4)),
    ]
}

#[tokio::test]
async fn every_form_is_won_from_the_scores_alone_and_the_win_ends_the_program() {
    for (flags, rules) in forms() {
        let mut console = Console::start(&[&["play"], flags].concat());
        let moves = console.win(rules, Vec::new()).await;
        console.expect(&format!("The secret was {}", moves.last().unwrap().guess)).await;
        assert!(console.end().await.success());
        assert!(!console.transcript().contains('\x1b'), "{}", console.transcript());
    }
}

#[tokio::test]
async fn bad_lines_are_explained_and_cost_no_move() {
    let huge = vec![b'1'; 1 << 20];
    let mut console = Console::start(&["play"]);
    // No secret starts with 0, so these guesses cannot win by chance.
    console.type_bytes("\u{FEFF}0123\r\n");
    console.expect("  1. 0123  ").await;
    for (line, answer) in [
        (&b""[..], "That line is empty"),
        (b"abcd", "\"a\" is not a digit"),
        (b"123", "exactly 4 digits"),
        (b"1212", "\"1\" occurs more than once"),
        (b"12\xFF4", "not UTF-8"),
        (b"12\x004", "U+0000"),
        (b"\x1b[2J", "U+001B"),
        (&huge, "far too long"),
        (b"/\x1b[2J", "no such command"),
        (b"/stats", "needs a server"),
        (b" 0,1-2 3 ", "played before"),
        ("０４５６".as_bytes(), "  2. 0456  "),
    ] {
        console.type_bytes([line, b"\r\n"].concat());
        console.expect(answer).await;
    }
    console.type_bytes("919191");
    let all = console.finish().await;
    assert!(
        all.contains("You gave up after 2 moves. The secret was ") && !all.contains('\x1b'),
        "{all}"
    );
}

#[tokio::test]
async fn the_surrender_number_is_a_guess_where_the_rules_allow_it() {
    let all = transcript(&["play", "--length=6", "--allow-repeats"], "919191\n/quit\n").await;
    assert!(all.contains("  1. 919191  "), "{all}");
}

#[tokio::test]
async fn a_game_is_lost_at_its_limit() {
    let all = transcript(&["play", "--max-moves=2"], "0123\n0124\n0125\n").await;
    assert!(all.contains("out of moves after 2 moves") && !all.contains("0125"), "{all}");
}

#[tokio::test]
async fn hints_lead_to_a_win_and_the_review_follows_it() {
    let mut console = Console::start(&["play"]);
    console.type_line("/review\n/hint");
    console.expect("leave 4536 possible secrets").await;
    let mut moves = vec![console.guess(Rules::CLASSIC, "0123").await];
    while moves.last().unwrap().score.bulls < 4 {
        // The second hint in one position is free.
        console.type_line("/hint\n/hint");
        console.expect("Hint: try ").await;
        let guess = console.expect(".").await;
        moves.push(console.guess(Rules::CLASSIC, &guess).await);
    }
    console.expect(&format!("You won in {0} moves, with {0} hints!", moves.len())).await;
    console.expect("Par for these rules is 5.1 moves.").await;
    console.expect("  1. 0123*       4536 -> ").await;
    console.expect("* Not a possible secret: no secret starts with 0.").await;
    console.finish().await;
}

#[tokio::test]
async fn the_review_says_which_move_ruled_a_guess_out_and_what_was_left() {
    // No secret starts with 0, and the first two scores cannot both fit 013.
    let flags = ["play", "--length=3", "--symbol-count=4", "--review"];
    let all = transcript(&flags, "012\n021\n013\nq\n").await;
    assert!(all.contains("     Left: "), "{all}");
    assert!(all.contains("move 1 would have scored ") || all.contains("move 2 would"), "{all}");
}

#[tokio::test]
async fn a_command_needs_no_slash_unless_it_could_be_a_guess() {
    let all = transcript(&["play"], "Help\nhint\nq\n").await;
    assert!(all.contains("/board") && all.contains("gave up after 0 moves, with 1 hint"), "{all}");
    let all = transcript(&["play", "--language=en"], "help\nq\n").await;
    assert!(all.contains("  1. HELP  ") && !all.contains("/board"), "{all}");
    let all = transcript(&["play", "--alphabet=colours"], "rgby\n").await;
    assert!(all.contains("its initial") && all.contains("  1. ACBD  "), "{all}");
    assert!(transcript(&["solve"], "help\nq\nhelp\n").await.matches("  /undo").count() == 1);
}

#[tokio::test]
async fn impossible_rules_name_their_flag() {
    let message = complaint(&["play", "--length=5", "--symbol-count=4"], "").await;
    assert!(message.contains("--length must be at most 4"), "{message}");
    let message = complaint(&["solve", "--alphabet=words", "--allow-leading-zero"], "").await;
    assert!(message.contains("--allow-leading-zero does not apply"), "{message}");
}

#[tokio::test]
async fn an_interrupt_the_end_of_input_and_a_closed_output_all_end_it_quietly() {
    for command in ["play", "solve"] {
        let mut console = Console::start(&[command]);
        console.expect("/help").await;
        let pid = Pid::from_raw(console.process.id().unwrap().cast_signed()).unwrap();
        kill_process(pid, Signal::INT).unwrap();
        assert!(console.end().await.success());

        assert!(transcript(&[command], "").await.starts_with("Bulls and Cows\n"));

        let (_, closed) = std::io::pipe().unwrap();
        let mut program = std::process::Command::new(PROGRAM);
        let output = program.arg(command).stdin(Stdio::null()).stdout(closed).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}

/// Answers the solver's next guess truthfully, and returns that answer.
async fn answer(console: &mut Console, rules: Rules, secret: &str, number: usize) -> Score {
    console.expect(&format!("Guess {number}: ")).await;
    let guess = rules.parse_guess(&console.expect(" ").await).expect("a legal guess");
    let score = rules.parse_guess(secret).expect("a secret").score(guess);
    console.type_line(format!("{} {}", score.bulls, score.cows));
    score
}

#[tokio::test]
async fn the_solver_finds_a_secret_in_every_form() {
    let mut rng = <rand::rngs::StdRng as rand::SeedableRng>::seed_from_u64(7);
    for (flags, rules) in forms() {
        let secret = rules.random_secret(&mut rng).to_string();
        let mut console = Console::start(&[&["solve"], flags].concat());
        let mut number = 1;
        while !rules.is_win(answer(&mut console, rules, &secret, number).await) {
            number += 1;
        }
        console.expect(&format!("Your secret is {secret}")).await;
        console.expect(&format!("I found it in {number} move")).await;
        assert!(console.end().await.success());
    }
}

#[tokio::test]
async fn the_solver_finds_a_word_that_is_not_on_its_list_of_secrets() {
    let rules = Rules::new(&RulesRequest { alphabet: Alphabet::Words, ..Default::default() });
    let rules = rules.unwrap();
    let mut console = Console::start(&["solve", "--alphabet=words"]);
    let mut number = 1;
    while !rules.is_win(answer(&mut console, rules, "cats", number).await) {
        number += 1;
    }
    console.expect("Your secret is CATS").await;
}

#[tokio::test]
async fn the_solver_shows_which_score_was_wrong() {
    let mut console = Console::start(&["solve"]);
    console.expect("Guess 1: ").await;
    let first = console.expect(" ").await;
    // The first guess is the secret, so denying all its digits is the slip. All else is true.
    console.type_line("3 1\n1 1\n/undo\nnone");
    console.expect("nowhere to go").await;
    console.expect(&format!("Guess 1: {first}")).await;
    console.expect("0 bulls, 0 cows\n").await;
    let secret = Rules::CLASSIC.parse_secret(&first).unwrap();
    loop {
        let line = console.expect("\n").await;
        let Some(guess) = line.strip_prefix("Guess ").and_then(|it| it.split(' ').nth(1)) else {
            assert!(line.contains("contradict each other"), "{line}");
            break;
        };
        let score = secret.score(Rules::CLASSIC.parse_guess(guess).unwrap());
        console.type_line(format!("{}b{}c", score.bulls, score.cows));
        console.expect("\n").await;
    }
    console.type_line(format!("11\n{first}"));
    console.expect("exactly 4 digits").await;
    console.expect(&format!("Guess 1, {first}, scores 4 bulls, 0 cows; you said 0 bulls")).await;
    assert_eq!(console.finish().await.matches("you said").count(), 1);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_terminal_has_line_editing_and_colours_and_is_left_as_it_was() {
    use nix::sys::termios::{LocalFlags, tcgetattr};

    const LEFT: &str = "\x1b[D";
    const UP: &str = "\x1b[A";
    for (no_color, leave) in [("", "\x04"), ("1", "12\x03")] {
        let (mut console, terminal) = Console::on_terminal(&["play"], &[("NO_COLOR", no_color)]);
        console.expect("1> ").await;
        // Two lines typed ahead, the second recalled and changed.
        console.type_bytes(format!("013{LEFT}2\r{UP}\x7f4\r"));
        console.expect("3> ").await;
        console.type_bytes(b"\xFF");
        console.expect("not UTF-8").await;
        console.expect("3> ").await;
        console.type_bytes(leave);
        console.expect("Goodbye").await;
        assert!(console.end().await.success());

        let all = console.transcript();
        assert_eq!(all.contains("\x1b[0m"), no_color.is_empty(), "{all:?}");
        let plain = all.replace("\x1b[1m", "").replace("\x1b[0m", "");
        assert!(plain.contains("1. 0123  ") && plain.contains("2. 0124  "), "{all:?}");
        let flags = tcgetattr(&terminal).unwrap().local_flags;
        assert!(flags.contains(LocalFlags::ECHO | LocalFlags::ICANON));
    }
}
