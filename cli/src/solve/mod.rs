//! `bullscows solve`: the player thinks of a secret, and the computer finds it.

mod score;

use std::sync::atomic::AtomicBool;

use anyhow::{Result, bail};
use bullscows_engine::solver::{self, SolverError};
use bullscows_engine::{Clue, Code, CodeError, Rules, Score};

use crate::console::wording::{self, count};
use crate::console::{self, Left, RuleFlags, Terminal, Tone, typing};

const HELP: &str = "\
Answer each guess with its bulls and then its cows: \"1 2\", \"12\" and \"1b 2c\" all work.
  yes    the guess is your secret
  /undo  take back your last score
  /quit  stop";

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    rules: RuleFlags,
}

pub(crate) async fn run(args: Args) -> Result<()> {
    let rules = args.rules.rules()?.unwrap_or(Rules::CLASSIC);
    console::converse(move |terminal| Search { terminal, rules, clues: Vec::new() }.run()).await
}

struct Search<'a> {
    terminal: &'a mut Terminal,
    rules: Rules,
    clues: Vec<Clue>,
}

impl Search<'_> {
    fn run(mut self) -> Result<()> {
        self.terminal.say_in(Tone::Strong, "Bulls and Cows")?;
        self.terminal.say(format!("Think of {}.", wording::secret(self.rules)))?;
        wording::explain(self.terminal, self.rules)?;
        self.terminal.say_in(
            Tone::Faint,
            "Answer with the bulls, then the cows; or /undo, /help or /quit.",
        )?;
        loop {
            // Even a winning score is checked: it may contradict an earlier one.
            let advice = match solver::suggest(self.rules, &self.clues, &AtomicBool::new(false)) {
                Err(SolverError::Inconsistent { .. }) if self.find_the_mistake()? => return Ok(()),
                Err(SolverError::Inconsistent { .. }) => continue,
                outcome => outcome?,
            };
            let moves = count(self.clues.len(), "move");
            if let Some(last) = self.clues.last().filter(|clue| self.rules.is_win(clue.score)) {
                let secret = self.show(last.guess);
                return self
                    .terminal
                    .say(format!("Your secret is {secret}. I found it in {moves}."));
            }
            if self.clues.len() == self.rules.move_limit() as usize {
                return self.terminal.say(format!("I have used up my {moves}. You win!"));
            }

            let left = match advice.remaining {
                // After the last common word, the solver goes on among the rare ones.
                1 if self.rules.language().is_some() => "my best idea".to_owned(),
                1 => "it must be this".to_owned(),
                remaining => count(remaining, "possible secret"),
            };
            let left = self.terminal.paint(Tone::Faint, format!("[{left}]"));
            let number = self.clues.len() + 1;
            self.terminal.say(format!("Guess {number}: {}  {left}", self.show(advice.guess)))?;
            if let Some(score) = self.ask_score()? {
                self.clues.push(Clue { guess: advice.guess, score });
            }
        }
    }

    /// Reads a score. Gives `None` if the player took the last one back instead.
    fn ask_score(&mut self) -> Result<Option<Score>> {
        loop {
            let Some(line) = self.ask("  bulls, cows> ")? else { return Ok(None) };
            match score::parse(self.rules, &line) {
                Ok(score) => {
                    self.terminal.rewrite(format!("  {}", wording::score(score)))?;
                    return Ok(Some(score));
                }
                Err(complaint) => self.terminal.say_in(Tone::Bad, complaint)?,
            }
        }
    }

    /// Asks for the secret and shows which scores were wrong. Gives false if the player took the
    /// last score back instead.
    fn find_the_mistake(&mut self) -> Result<bool> {
        self.terminal
            .say_in(Tone::Near, "No secret fits those scores: they contradict each other.")?;
        self.terminal
            .say("Tell me your secret and I will find the slip, or /undo the last score.")?;
        let secret = loop {
            let Some(line) = self.ask("  your secret> ")? else { return Ok(false) };
            let line = typing::names_to_letters(self.rules, &line);
            // The solver knows every legal word, and not only the listed secrets.
            let secret = match self.rules.language() {
                Some(_) => self.rules.parse_guess(&line),
                None => self.rules.parse_secret(&line),
            };
            let (complaint, is_well_formed) = match secret {
                Ok(secret) => break secret,
                Err(CodeError::LeadingZero) => (
                    "I left out secrets that start with 0; --allow-leading-zero lets them in."
                        .into(),
                    true,
                ),
                Err(CodeError::UnknownWord) => {
                    ("That word is not in my dictionary, so I could not find it.".into(), true)
                }
                Err(error) => (wording::refusal(self.rules, error), false),
            };
            self.terminal.say_in(Tone::Bad, complaint)?;
            if is_well_formed && let Ok(secret) = self.rules.parse_stored(&line) {
                break secret;
            }
        };
        let mistakes = solver::wrong_scores(secret, &self.clues);
        for mistake in &mistakes {
            let clue = self.clues[mistake.clue - 1];
            self.terminal.say(format!(
                "Guess {}, {}, scores {}; you said {}.",
                mistake.clue,
                self.show(clue.guess),
                self.terminal.paint(Tone::Good, wording::score(mistake.correct)),
                self.terminal.paint(Tone::Bad, wording::score(clue.score)),
            ))?;
        }
        if mistakes.is_empty() {
            self.terminal.say("All your scores were right.")?;
        }
        Ok(true)
    }

    /// Reads a line that is not a command. Gives `None` if the player took a score back.
    fn ask(&mut self, prompt: &str) -> Result<Option<String>> {
        loop {
            let line = self.terminal.ask(prompt)?;
            match typing::command(self.rules, &line).unwrap_or_default().as_str() {
                "quit" | "q" => bail!(Left),
                "help" | "?" => self.terminal.say(HELP)?,
                "undo" if self.clues.pop().is_some() => return Ok(None),
                "undo" => self.terminal.say_in(Tone::Bad, "There is no score to take back.")?,
                _ => return Ok(Some(line)),
            }
        }
    }

    fn show(&self, code: Code) -> String {
        wording::code_with_names(self.terminal, self.rules, code)
    }
}
