//! The player's keyboard and screen, or the pipes that stand in for them.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, IsTerminal, StdinLock, Write};
use std::{env, fmt};

use anyhow::{Context, Result, bail};
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use super::lines::{Line, LineReader, MAX_LINE_BYTES};

/// The error that ends a dialogue when the player leaves: Ctrl-D, Ctrl-C, the end of the input, or a closed output.
#[derive(Debug)]
pub(crate) struct Left;

impl fmt::Display for Left {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the player left")
    }
}

impl std::error::Error for Left {}

#[derive(Clone, Copy)]
pub(crate) enum Tone {
    Strong,
    Faint,
    Good,
    Near,
    Bad,
    /// Text on a background of this red, green and blue.
    Swatch([u8; 3]),
}

enum Keyboard {
    Editor { editor: Box<DefaultEditor>, pasted: VecDeque<String> },
    Plain(LineReader<StdinLock<'static>>),
}

pub(crate) struct Terminal {
    keyboard: Keyboard,
    interactive: bool,
    colors: bool,
}

impl Terminal {
    pub(super) fn open() -> Result<Self> {
        let interactive = io::stdin().is_terminal();
        let screen =
            io::stdout().is_terminal() && env::var_os("TERM").is_none_or(|it| it != "dumb");
        let keyboard = if interactive && screen {
            let editor = DefaultEditor::new().context("cannot use the terminal")?;
            Keyboard::Editor { editor: Box::new(editor), pasted: VecDeque::new() }
        } else {
            Keyboard::Plain(LineReader::new(io::stdin().lock()))
        };
        let colors = screen && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        Ok(Self { keyboard, interactive, colors })
    }

    /// Whether a person types the input, and so can answer a question differently next time.
    pub(crate) fn is_interactive(&self) -> bool {
        self.interactive
    }

    pub(crate) fn has_colors(&self) -> bool {
        self.colors
    }

    /// Prints a line. Text from a server or a player must pass through [`escape`] first.
    pub(crate) fn say(&self, line: impl fmt::Display) -> Result<()> {
        write_out(format_args!("{line}\n"))
    }

    pub(crate) fn say_in(&self, tone: Tone, line: impl fmt::Display) -> Result<()> {
        self.say(self.paint(tone, line))
    }

    /// Prints a line in place of the one just typed, so that the moves form a tidy board.
    pub(crate) fn rewrite(&self, line: impl fmt::Display) -> Result<()> {
        match self.keyboard {
            Keyboard::Editor { .. } => self.say(format_args!("\x1b[A\x1b[2K{line}")),
            Keyboard::Plain(_) => self.say(line),
        }
    }

    pub(crate) fn paint(&self, tone: Tone, text: impl fmt::Display) -> String {
        let style = match tone {
            _ if !self.colors => return text.to_string(),
            Tone::Strong => "1".into(),
            Tone::Faint => "2".into(),
            Tone::Good => "1;32".into(),
            Tone::Near => "33".into(),
            Tone::Bad => "31".into(),
            Tone::Swatch([red, green, blue]) => {
                let lightness = 3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue);
                let ink = if lightness > 1300 { 30 } else { 97 };
                format!("{ink};48;2;{red};{green};{blue}")
            }
        };
        format!("\x1b[{style}m{text}\x1b[0m")
    }

    /// Reads the next line that is text, without its surrounding space. Only a person is prompted.
    pub(crate) fn ask(&mut self, prompt: &str) -> Result<String> {
        loop {
            let complaint = match self.read(prompt)? {
                Line::Text(text) if text.len() <= MAX_LINE_BYTES => return Ok(text.trim().into()),
                Line::Text(_) | Line::TooLong => "That line is far too long.",
                Line::NotUtf8 => "That line is not UTF-8 text.",
                Line::End => bail!(Left),
            };
            self.say_in(Tone::Bad, complaint)?;
        }
    }

    /// Asks for a yes or a no, and takes an empty line for `default`.
    pub(crate) fn confirm(&mut self, question: &str, default: bool) -> Result<bool> {
        let answer = self.ask(&format!("{question} [{}] ", if default { "Y/n" } else { "y/N" }))?;
        Ok(matches!(answer.to_lowercase().as_str(), "y" | "yes") || (default && answer.is_empty()))
    }

    /// Reads a line exactly as it is typed, without showing it.
    pub(crate) fn ask_password(&mut self, prompt: &str) -> Result<String> {
        if self.interactive {
            write_out(format_args!("{prompt}"))?;
            return match rpassword::read_password() {
                Err(error)
                    if matches!(
                        error.kind(),
                        ErrorKind::UnexpectedEof | ErrorKind::Interrupted
                    ) =>
                {
                    bail!(Left)
                }
                outcome => outcome.context("cannot read the password"),
            };
        }
        match self.read(prompt)? {
            Line::Text(password) => Ok(password),
            Line::TooLong => bail!("the password is far too long"),
            Line::NotUtf8 => bail!("the password is not UTF-8 text"),
            Line::End => bail!("the input ended where a line with the password was expected"),
        }
    }

    fn read(&mut self, prompt: &str) -> Result<Line> {
        let (editor, pasted) = match &mut self.keyboard {
            Keyboard::Editor { editor, pasted } => (editor, pasted),
            Keyboard::Plain(lines) => {
                if self.interactive {
                    write_out(format_args!("{prompt}"))?;
                }
                return lines.read().context("cannot read the input");
            }
        };
        if let Some(line) = pasted.pop_front() {
            write_out(format_args!("{prompt}{}\n", escape(&line)))?;
            return Ok(Line::Text(line));
        }
        match editor.readline(prompt) {
            Ok(text) => {
                pasted.extend(text.lines().map(str::to_owned));
                let first = pasted.pop_front().unwrap_or_default();
                editor.add_history_entry(&first)?;
                Ok(Line::Text(first))
            }
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(Line::End),
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                write_out(format_args!("\n"))?;
                Ok(Line::NotUtf8)
            }
            Err(error) => Err(error).context("cannot read from the terminal"),
        }
    }
}

fn write_out(text: fmt::Arguments<'_>) -> Result<()> {
    let mut output = io::stdout().lock();
    match output.write_fmt(text).and_then(|()| output.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => bail!(Left),
        outcome => outcome.context("cannot write the output"),
    }
}

/// Spells out the characters that could move the cursor, reorder a line or hide in it.
pub(crate) fn escape(text: &str) -> String {
    // The standard library knows which characters are printable, but escapes these three too.
    let is_punctuation = |character: char| matches!(character, '"' | '\'' | '\\');
    let mut shown = String::new();
    for piece in text.split_inclusive(is_punctuation) {
        let body = piece.trim_end_matches(is_punctuation);
        shown.extend(body.escape_debug());
        shown.push_str(&piece[body.len()..]);
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::escape;

    #[test]
    fn only_characters_that_act_or_hide_are_escaped() {
        for plain in ["Владимир", "don't say \"a\\b\"", "हिन्दी", "é"] {
            assert_eq!(escape(plain), plain);
        }
        assert_eq!(escape("\x1b[2J\r\n\u{9b}\u{202e}\0"), r"\u{1b}[2J\r\n\u{9b}\u{202e}\0");
    }
}
