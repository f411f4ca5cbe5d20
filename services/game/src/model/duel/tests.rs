use bullscows_engine::Rules;

use super::*;

const MINUTE: TimeDelta = TimeDelta::minutes(1);

fn at(seconds: i64, outages: i64) -> Clock {
    let now = DateTime::from_timestamp(seconds, 0).unwrap();
    Clock { now, outages: TimeDelta::seconds(outages) }
}

fn code(text: &str) -> Code {
    Rules::CLASSIC.parse_guess(text).unwrap()
}

fn side(secret: &str) -> Side {
    let secret = Secret::salted(code(secret));
    Side { player: Some(Uuid::new_v4()), profile: Profile::default(), secret, moves: Vec::new() }
}

fn invitation(computer_level: Option<Level>, turn_timeout: Option<TimeDelta>) -> Duel {
    let terms = Terms { computer_level, turn_timeout, ..Terms::of(Rules::CLASSIC) };
    Duel::open(terms, side("1234"), true, at(0, 0))
}

/// The host starts, and the two then make `guesses` in turn, all at time 0.
fn after(mut duel: Duel, guesses: &[&str]) -> Duel {
    duel.seat_joiner(side("5678"), Seat::Host, at(0, 0));
    for (guess, seat) in guesses.iter().zip([Seat::Host, Seat::Joiner].into_iter().cycle()) {
        duel.guess(seat, code(guess), at(0, 0)).unwrap();
    }
    duel
}

fn live(guesses: &[&str]) -> Duel {
    after(invitation(None, Some(MINUTE)), guesses)
}

fn outcome_at(mut duel: Duel, clock: Clock) -> Option<Outcome> {
    duel.settle(clock);
    duel.ending.map(|ending| ending.outcome)
}

#[test]
fn the_clock_starts_once_both_have_moved() {
    assert_eq!(live(&["0123"]).deadline, Some(at(86_400, 0).now));
    assert_eq!(outcome_at(live(&["0123"]), at(86_400, 0)), Some(Outcome::Cancelled));
    assert_eq!(outcome_at(live(&["0123", "0123"]), at(59, 0)), None);
    assert_eq!(outcome_at(live(&["0123", "0123"]), at(60, 0)), Some(Outcome::Won(Seat::Joiner)));
}

#[test]
fn a_short_wait_for_first_moves_leaves_the_invitation_its_day() {
    let mut duel = invitation(None, Some(MINUTE * 2));
    duel.terms.first_move_timeout = Some(MINUTE);
    duel.settle(at(100, 50));
    assert_eq!(duel.deadline, Some(at(86_450, 0).now));
    assert_eq!(outcome_at(after(duel.clone(), &["0123"]), at(60, 0)), Some(Outcome::Cancelled));
    assert_eq!(after(duel, &["0123", "0123"]).deadline, Some(at(120, 0).now));
}

#[test]
fn staying_away_does_not_void_a_first_move_that_hit() {
    assert_eq!(outcome_at(live(&["5678"]), at(86_400, 0)), Some(Outcome::Won(Seat::Host)));
}

#[test]
fn an_outage_is_given_back_once_and_never_beyond_a_whole_turn() {
    let mut duel = live(&["0123", "0123"]);
    for _ in 0..2 {
        duel.settle(at(100, 70));
        assert_eq!((duel.deadline, duel.ending), (Some(at(130, 0).now), None));
    }
    duel.settle(at(1000, 5000));
    assert_eq!(duel.deadline, Some(at(1060, 0).now));
}

#[test]
fn an_outage_saves_no_turn_that_had_already_run_out() {
    let outcome = outcome_at(live(&["0123", "0123"]), at(100, 30));
    assert_eq!(outcome, Some(Outcome::Won(Seat::Joiner)));
}

#[test]
fn the_computer_has_no_deadline_and_sets_one_only_if_asked() {
    let deadline =
        |timeout, guesses| after(invitation(Some(Level::Easy), timeout), guesses).deadline;
    assert_eq!(deadline(Some(MINUTE), &["0123"]), None);
    assert_eq!(deadline(Some(MINUTE), &["0123", "0123"]), Some(at(60, 0).now));
    assert_eq!([deadline(None, &[]), deadline(None, &["0123", "0123"])], [None; 2]);
}

#[test]
fn a_refused_or_repeated_event_keeps_the_version() {
    let mut duel = live(&["0123"]);
    let version = duel.version;
    assert!(matches!(duel.guess(Seat::Host, code("0456"), at(1, 0)), Err(Error::NotYourTurn)));
    assert!(duel.guess(Seat::Host, code("0123"), at(1, 0)).unwrap().repeated);
    assert_eq!(duel.version, version);
    for _ in 0..2 {
        duel.resign(Seat::Host, at(1, 0)).unwrap();
    }
    assert!(matches!(duel.resign(Seat::Joiner, at(1, 0)), Err(Error::DuelOver)));
    assert_eq!(duel.version, version + 1);
}

#[test]
fn a_disabled_hosts_invitation_is_withdrawn() {
    let mut duel = invitation(None, Some(MINUTE));
    duel.check_invitation(None).unwrap();
    assert!(matches!(duel.check_invitation(duel.host.player), Err(Error::OwnDuel)));
    duel.host.profile.disabled = true;
    assert!(matches!(duel.check_invitation(None), Err(Error::InviteNotFound)));
}
