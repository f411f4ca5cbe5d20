//! The kinds of solo game. All are played alike, and differ in what they count towards and in
//! what they keep from their player.

use chrono::NaiveDate;

use super::PuzzleCode;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Counts in the totals and the rating of its rules. A player has one in play.
    Rated,
    /// Counts nowhere. A player has one in play, beside the rated one.
    Practice,
    /// The one attempt at a daily puzzle. It counts in that puzzle's totals and streak, unless it
    /// was started from the `archive` of past days.
    Daily { date: NaiveDate, archive: bool },
    /// The one attempt at a puzzle that somebody has set.
    Shared {
        code: PuzzleCode,
        reveal_at_close: bool,
        /// Not stored with the game, and false until the puzzle has been looked up.
        closed: bool,
    },
}

/// The lists that a player's finished games fall into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum History {
    Rated,
    Practice,
    Daily,
    Shared,
}

impl Kind {
    pub(crate) fn daily_date(self) -> Option<NaiveDate> {
        match self {
            Self::Daily { date, .. } => Some(date),
            _ => None,
        }
    }

    pub(crate) fn shared_code(self) -> Option<PuzzleCode> {
        match self {
            Self::Shared { code, .. } => Some(code),
            _ => None,
        }
    }
}
