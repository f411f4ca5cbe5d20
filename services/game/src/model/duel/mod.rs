//! One duel, and the events that change it. An event that fails changes nothing.

#[cfg(test)]
mod tests;

use bullscows_engine::{
    Code, Rules,
    duel::{self, EndReason, Ending, Outcome, Position, Seat, Status},
    solver::Level,
};
use chrono::{DateTime, TimeDelta, Utc};
use uuid::Uuid;

use super::{InviteCode, Move, Played, Profile, Secret};
use crate::error::{Error, Result};

/// How long an invitation waits, and each turn until both players have shown up.
const OPENING_WAIT: TimeDelta = TimeDelta::days(1);

/// The moment at which an event is applied.
#[derive(Clone, Copy)]
pub(crate) struct Clock {
    pub(crate) now: DateTime<Utc>,
    /// All the time so far in which no game server could take a move.
    pub(crate) outages: TimeDelta,
}

/// What the host asked for, the secret aside.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Terms {
    pub(crate) rules: Rules,
    pub(crate) computer_level: Option<Level>,
    /// Absent if the computer waits for as long as its opponent likes.
    pub(crate) turn_timeout: Option<TimeDelta>,
}

#[derive(Clone)]
pub(crate) struct Side {
    /// Absent for the computer and for a deleted account.
    pub(crate) player: Option<Uuid>,
    pub(crate) profile: Profile,
    pub(crate) secret: Secret,
    /// This side's guesses at the other's secret.
    pub(crate) moves: Vec<Move>,
}

#[derive(Clone)]
pub(crate) struct Duel {
    pub(crate) id: Uuid,
    pub(crate) version: i32,
    pub(crate) terms: Terms,
    pub(crate) invite_code: Option<InviteCode>,
    pub(crate) host: Side,
    pub(crate) host_chose_secret: bool,
    pub(crate) joiner: Option<Side>,
    pub(crate) starter: Option<Seat>,
    /// Absent at the end, on the computer's turn, and while the computer waits.
    pub(crate) deadline: Option<DateTime<Utc>>,
    /// The value of [`Clock::outages`] that the deadline already allows for.
    pub(crate) outages_allowed: TimeDelta,
    pub(crate) ending: Option<Ending>,
    pub(crate) create_time: DateTime<Utc>,
    pub(crate) end_time: Option<DateTime<Utc>>,
}

impl Duel {
    /// A duel that waits for its second player.
    pub(crate) fn open(terms: Terms, host: Side, chose_secret: bool, clock: Clock) -> Self {
        Self {
            id: Uuid::now_v7(),
            version: 1,
            terms,
            invite_code: terms.computer_level.is_none().then(InviteCode::random),
            host,
            host_chose_secret: chose_secret,
            joiner: None,
            starter: None,
            deadline: Some(clock.now + OPENING_WAIT),
            outages_allowed: clock.outages,
            ending: None,
            create_time: clock.now,
            end_time: None,
        }
    }

    pub(crate) fn side(&self, seat: Seat) -> Option<&Side> {
        match seat {
            Seat::Host => Some(&self.host),
            Seat::Joiner => self.joiner.as_ref(),
        }
    }

    pub(crate) fn side_mut(&mut self, seat: Seat) -> Option<&mut Side> {
        match seat {
            Seat::Host => Some(&mut self.host),
            Seat::Joiner => self.joiner.as_mut(),
        }
    }

    pub(crate) fn moves_of(&self, seat: Seat) -> &[Move] {
        self.side(seat).map_or(&[], |side| &side.moves)
    }

    pub(crate) fn seat_of(&self, player: Uuid) -> Option<Seat> {
        let is_theirs = |seat: &Seat| self.side(*seat).is_some_and(|it| it.player == Some(player));
        [Seat::Host, Seat::Joiner].into_iter().find(is_theirs)
    }

    /// Who is to move, and whether it is the last chance.
    pub(crate) fn turn(&self) -> Option<(Seat, bool)> {
        match self.position()?.status() {
            Status::Turn { seat, last_chance } if self.ending.is_none() => {
                Some((seat, last_chance))
            }
            _ => None,
        }
    }

    /// The computer's level, if it is to move.
    pub(crate) fn computer_to_move(&self) -> Option<Level> {
        self.terms.computer_level.filter(|_| matches!(self.turn(), Some((Seat::Joiner, _))))
    }

    pub(crate) fn is_overdue(&self, now: DateTime<Utc>) -> bool {
        self.deadline.is_some_and(|deadline| deadline <= now)
    }

    /// Fails if `player`, or a stranger, cannot accept the invitation. Whoever did accept it can
    /// again, so that the request can be repeated.
    pub(crate) fn check_invitation(&self, player: Option<Uuid>) -> Result<()> {
        let is_withdrawn = self.ending.is_some() || self.host.profile.disabled;
        match player.and_then(|player| self.seat_of(player)) {
            Some(Seat::Joiner) => Ok(()),
            _ if self.joiner.is_none() && is_withdrawn => Err(Error::InviteNotFound),
            Some(Seat::Host) => Err(Error::OwnDuel),
            None if self.joiner.is_some() => Err(Error::DuelFull),
            None => Ok(()),
        }
    }

    pub(crate) fn seat_joiner(&mut self, joiner: Side, starter: Seat, clock: Clock) {
        self.joiner = Some(joiner);
        self.starter = Some(starter);
        self.advance(clock);
    }

    pub(crate) fn guess(&mut self, seat: Seat, guess: Code, clock: Clock) -> Result<Played> {
        if let Some(&made) = self.moves_of(seat).iter().find(|made| made.guess == guess) {
            return Ok(Played { made, repeated: true });
        }
        if self.ending.is_some() {
            return Err(Error::DuelOver);
        }
        let is_their_turn = self.turn().is_some_and(|(mover, _)| mover == seat);
        let (own, other) = match (seat, &mut self.joiner) {
            (Seat::Host, Some(joiner)) if is_their_turn => (&mut self.host, joiner),
            (Seat::Joiner, Some(joiner)) if is_their_turn => (joiner, &mut self.host),
            _ => return Err(Error::NotYourTurn),
        };
        // The moves stay in order even if this replica's clock is behind another's.
        let now = other.moves.last().map_or(clock.now, |last| last.create_time.max(clock.now));
        let number = own.moves.last().map_or(1, |last| last.number + 1);
        let made = Move { number, guess, score: other.secret.code.score(guess), create_time: now };
        own.moves.push(made);
        self.advance(Clock { now, ..clock });
        Ok(Played { made, repeated: false })
    }

    pub(crate) fn resign(&mut self, seat: Seat, clock: Clock) -> Result<()> {
        let cancelled = Ending { outcome: Outcome::Cancelled, reason: EndReason::Resigned };
        let ending = self.position().map_or(cancelled, |position| position.resign(seat));
        match self.ending {
            None => self.end(ending, clock.now),
            Some(earlier) if earlier == ending && ending.reason == EndReason::Resigned => {}
            Some(_) => return Err(Error::DuelOver),
        }
        Ok(())
    }

    /// Gives back the time that outages took. If the deadline has passed even so, the duel ends
    /// as of that deadline.
    pub(crate) fn settle(&mut self, clock: Clock) {
        let Some(mut deadline) = self.deadline else { return };
        if clock.outages > self.outages_allowed {
            // However long the outage was, it cannot have taken more than the whole turn.
            let whole_turn = clock.now + self.time_for_turn().unwrap_or(OPENING_WAIT);
            let extended = deadline + (clock.outages - self.outages_allowed);
            deadline = extended.min(whole_turn).max(deadline);
            self.set_deadline(Some(deadline), clock);
        }
        if self.is_overdue(clock.now) {
            let expired = Ending { outcome: Outcome::Cancelled, reason: EndReason::TimedOut };
            self.end(self.position().map_or(expired, |position| position.time_out()), deadline);
        }
    }

    fn position(&self) -> Option<Position> {
        let rules = self.terms.rules;
        let progress = |side: &Side| duel::Side {
            moves: side.moves.last().map_or(0, |last| last.number.unsigned_abs()),
            found_secret: side.moves.last().is_some_and(|last| rules.is_win(last.score)),
        };
        Some(Position {
            starter: self.starter?,
            host: progress(&self.host),
            joiner: progress(self.joiner.as_ref()?),
            move_limit: duel::move_limit(rules),
        })
    }

    fn time_for_turn(&self) -> Option<TimeDelta> {
        let has_begun = self.position().is_some_and(|position| position.both_have_moved());
        let timeout = self.terms.turn_timeout.filter(|_| self.computer_to_move().is_none())?;
        Some(if has_begun { timeout } else { OPENING_WAIT })
    }

    /// Starts the next turn, or ends the duel if the moves have decided it.
    fn advance(&mut self, clock: Clock) {
        match self.position().map(|position| position.status()) {
            Some(Status::Over(ending)) => self.end(ending, clock.now),
            _ => self.set_deadline(self.time_for_turn().map(|time| clock.now + time), clock),
        }
    }

    fn set_deadline(&mut self, deadline: Option<DateTime<Utc>>, clock: Clock) {
        self.deadline = deadline;
        self.outages_allowed = self.outages_allowed.max(clock.outages);
        self.version += 1;
    }

    /// The one place where a duel ends.
    fn end(&mut self, ending: Ending, time: DateTime<Utc>) {
        self.ending = Some(ending);
        self.end_time = Some(time);
        self.deadline = None;
        self.version += 1;
    }
}
