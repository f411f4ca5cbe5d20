//! What is said when a game is over: its result, its review and the player's record.

use std::sync::atomic::AtomicBool;

use anyhow::Result;
use bullscows_engine::{solo::Outcome, solver};
use bullscows_proto::game::v1::Stats;

use super::game::{Ending, Game};
use crate::console::wording::{self, count};
use crate::console::{Terminal, Tone};

pub(super) fn result(terminal: &Terminal, game: &Game, ending: &Ending) -> Result<()> {
    let moves = count(game.moves.len(), "move");
    let hints = if game.hints == 0 {
        String::new()
    } else {
        format!(", with {}", count(game.hints, "hint"))
    };
    let (tone, verdict) = match ending.outcome {
        Outcome::Won => (Tone::Good, format!("You won in {moves}{hints}!")),
        Outcome::Lost => (Tone::Strong, format!("You are out of moves after {moves}{hints}.")),
        Outcome::GivenUp => (Tone::Strong, format!("You gave up after {moves}{hints}.")),
        Outcome::Abandoned => (Tone::Strong, "This game ended when you started another.".into()),
    };
    let secret = wording::code_with_names(terminal, game.rules, ending.secret);
    terminal.say(format!("{} The secret was {secret}.", terminal.paint(tone, verdict)))
}

/// The review needs only the moves, so it is worked out here even for a game on a server.
pub(super) fn review(terminal: &Terminal, game: &Game) -> Result<()> {
    if game.moves.is_empty() {
        return Ok(());
    }
    let Ok(analyses) = solver::review(game.rules, &game.moves, &AtomicBool::new(false)) else {
        return terminal.say("There is no review: the secret is not in this version's dictionary.");
    };
    terminal.say("")?;
    terminal.say_in(Tone::Faint, "Review          Possible secrets  Skill  Luck  Best guess")?;
    for (number, (clue, analysis)) in (1..).zip(game.moves.iter().zip(&analyses)) {
        let percent = |share: f64| {
            let text = format!("{:>3.0}%", share * 100.0);
            match share {
                0.9.. => terminal.paint(Tone::Good, text),
                ..0.25 => terminal.paint(Tone::Bad, text),
                _ => text,
            }
        };
        let mark = if analysis.could_be_secret { "" } else { "*" };
        terminal.say(format!(
            "{number:>3}. {:<8}{:>8} -> {:<7}  {}  {}  {}",
            format!("{}{mark}", clue.guess),
            analysis.candidates_before,
            analysis.candidates_after,
            percent(analysis.skill),
            percent(analysis.luck),
            analysis.best_guess,
        ))?;
    }
    if analyses.iter().any(|analysis| !analysis.could_be_secret) {
        terminal.say_in(Tone::Faint, "* This guess could not have been the secret.")?;
    }
    if analyses.len() < game.moves.len() {
        terminal.say_in(Tone::Faint, format!("Only the first {} are reviewed.", analyses.len()))?;
    }
    Ok(())
}

pub(super) fn record(terminal: &Terminal, stats: &Stats) -> Result<()> {
    let finished = count(stats.games_finished, "game");
    terminal.say(match (stats.games_finished, stats.games_won) {
        (0, _) => "Under these rules: no finished games yet.".into(),
        (_, 0) => format!("Under these rules: solved 0 of {finished}."),
        (_, won) => format!(
            "Under these rules: solved {won} of {finished}, best {}, average {:.1}, rating {:.3}.",
            stats.fewest_moves, stats.average_moves, stats.rating
        ),
    })
}
