//! What `play` and `solve` share: the terminal, the rule flags, and how games are put into words.

mod lines;
mod rule_flags;
mod terminal;
pub(crate) mod typing;
pub(crate) mod wording;

use std::thread;

use anyhow::Context;
use tokio::signal::unix::{SignalKind, signal};
use tokio::sync::oneshot;

pub(crate) use self::rule_flags::RuleFlags;
pub(crate) use self::terminal::{Left, Terminal, Tone, escape};

/// Runs a dialogue with the player on a thread of its own, where it may block.
/// It succeeds when the player leaves, as with Ctrl-D.
pub(crate) async fn converse(
    dialogue: impl FnOnce(&mut Terminal) -> anyhow::Result<()> + Send + 'static,
) -> anyhow::Result<()> {
    let mut interrupt = signal(SignalKind::interrupt())?;
    let (done, outcome) = oneshot::channel();
    thread::spawn(move || done.send(Terminal::open().and_then(|mut it| dialogue(&mut it))));
    tokio::select! {
        outcome = outcome => match outcome.context("the console stopped unexpectedly")? {
            Err(error) if error.is::<Left>() => Ok(()),
            other => other,
        },
        // The line editor sees Ctrl-C itself. Anywhere else, the thread is blocked in a read or a
        // call, and has nothing to tidy up.
        _ = interrupt.recv() => std::process::exit(0),
    }
}
