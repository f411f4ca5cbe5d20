//! The codes of puzzles. A daily puzzle's follows from its rules and its date.

use std::ops::RangeInclusive;

use bullscows_engine::{Language, Rules};
use chrono::{DateTime, NaiveDate, NaiveTime, TimeDelta, Utc};

use super::InviteCode;

/// The offsets from UTC of the last and the first places to begin a day.
const WESTMOST: TimeDelta = TimeDelta::hours(-12);
const EASTMOST: TimeDelta = TimeDelta::hours(14);

/// The rules that have a daily puzzle, each with the start of its codes.
const DAILY_KINDS: [(Rules, &str); 5] = [
    (Rules::CLASSIC, "DC"),
    (Rules::MASTERMIND, "DM"),
    (Rules::words(Language::English), "DE"),
    (Rules::words(Language::Russian), "DR"),
    (Rules::words(Language::Bulgarian), "DB"),
];

/// It has the form of an invitation's code, and is read like one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct PuzzleCode([u8; 10]);

impl PuzzleCode {
    /// A code for a shared puzzle, which no daily puzzle will ever have.
    pub(crate) fn random() -> Self {
        loop {
            match Self::exact(InviteCode::random().as_str()) {
                Some(code) if code.daily().is_none() => return code,
                _ => {}
            }
        }
    }

    pub(crate) fn parse(typed: &str) -> Option<Self> {
        Self::exact(InviteCode::parse(typed)?.as_str())
    }

    /// Takes what [`Self::as_str`] gave.
    pub(crate) fn exact(text: &str) -> Option<Self> {
        text.as_bytes().try_into().ok().map(Self)
    }

    pub(crate) fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default()
    }

    pub(crate) fn daily(self) -> Option<Daily> {
        let (prefix, date) = self.as_str().split_at_checked(2)?;
        let &(rules, prefix) = DAILY_KINDS.iter().find(|kind| kind.1 == prefix)?;
        Some(Daily { rules, date: NaiveDate::parse_from_str(date, "%Y%m%d").ok()?, prefix })
    }
}

/// One date's puzzle of one kind.
#[derive(Clone, Copy)]
pub(crate) struct Daily {
    pub(crate) rules: Rules,
    pub(crate) date: NaiveDate,
    prefix: &'static str,
}

impl Daily {
    /// The archive goes back this far.
    pub(crate) const FIRST_DATE: NaiveDate = NaiveDate::from_ymd_opt(2020, 1, 1).unwrap();

    /// Gives nothing if these rules have no daily puzzle.
    pub(crate) fn new(rules: Rules, date: NaiveDate) -> Option<Self> {
        Self::all_of(date).find(|daily| daily.rules == rules)
    }

    pub(crate) fn all_of(date: NaiveDate) -> impl Iterator<Item = Self> {
        DAILY_KINDS.into_iter().map(move |(rules, prefix)| Self { rules, date, prefix })
    }

    /// The dates that are today somewhere on Earth.
    pub(crate) fn current_dates(now: DateTime<Utc>) -> RangeInclusive<NaiveDate> {
        (now + WESTMOST).date_naive()..=(now + EASTMOST).date_naive()
    }

    pub(crate) fn code(self) -> PuzzleCode {
        PuzzleCode::exact(&format!("{}{}", self.prefix, self.date.format("%Y%m%d")))
            .unwrap_or_default()
    }

    pub(crate) fn open_time(self) -> DateTime<Utc> {
        self.date.and_time(NaiveTime::MIN).and_utc() - EASTMOST
    }

    /// Whether it is in the archive, or is today's somewhere.
    pub(crate) fn exists(self, now: DateTime<Utc>) -> bool {
        self.date >= Self::FIRST_DATE && self.open_time() <= now
    }
}

#[cfg(test)]
mod tests {
    use chrono::Datelike;

    use super::*;

    #[test]
    fn a_date_is_current_while_it_is_today_somewhere() {
        for (now, days) in [
            ("2027-03-28T09:59:59Z", (27, 28)),
            ("2027-03-28T10:00:00Z", (27, 29)),
            ("2027-03-28T11:59:59Z", (27, 29)),
            ("2027-03-28T12:00:00Z", (28, 29)),
        ] {
            let (first, last) = Daily::current_dates(now.parse().unwrap()).into_inner();
            assert_eq!((first.day(), last.day()), days, "{now}");
        }
    }

    #[test]
    fn daily_codes_keep_their_form_and_lead_back_to_their_puzzles() {
        let dailies = Vec::from_iter(Daily::all_of("2027-01-31".parse().unwrap()));
        let codes = Vec::from_iter(dailies.iter().map(|daily| daily.code().as_str().to_owned()));
        assert_eq!(codes, ["DC20270131", "DM20270131", "DE20270131", "DR20270131", "DB20270131"]);
        let found = PuzzleCode::parse(" dm2o27-oi3l.").unwrap().daily().unwrap();
        assert_eq!((found.rules, found.date), (Rules::MASTERMIND, dailies[0].date));
        for code in ["DC20270231", "DX20270131", "DC2027013A"] {
            assert!(PuzzleCode::parse(code).unwrap().daily().is_none(), "{code}");
        }
    }
}
