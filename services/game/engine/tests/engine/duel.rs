use bullscows_engine::duel::{self, EndReason, Ending, Outcome, Position, Seat, Side, Status};
use bullscows_engine::{Rules, RulesRequest};

/// The rules, told over the list of guesses so far: whether each was a hit, the starter's first.
fn expected_status(starter: Seat, hits: &[bool], move_limit: u32) -> Status {
    let over = |outcome, reason| Status::Over(Ending { outcome, reason });
    match hits.chunks(2).last() {
        Some(&[hit]) => Status::Turn { seat: starter.other(), last_chance: hit },
        Some([true, true]) => over(Outcome::Draw, EndReason::Solved),
        Some([true, false]) => over(Outcome::Won(starter), EndReason::Solved),
        Some([false, true]) => over(Outcome::Won(starter.other()), EndReason::Solved),
        _ if hits.len() as u32 == 2 * move_limit => over(Outcome::Draw, EndReason::OutOfMoves),
        _ => Status::Turn { seat: starter, last_chance: false },
    }
}

/// Tries every event in `position` and in all that can follow. Returns the endings by moves.
fn explore(position: Position, hits: &[bool]) -> u32 {
    let status = position.status();
    assert_eq!(status, expected_status(position.starter, hits, position.move_limit), "{hits:?}");
    assert_eq!(position.both_have_moved(), hits.len() >= 2);
    let seat = match status {
        Status::Turn { seat, .. } => seat,
        Status::Over(ending) => {
            let late =
                [position.time_out(), position.resign(Seat::Host), position.resign(Seat::Joiner)];
            assert_eq!(late, [ending; 3]);
            return 1;
        }
    };
    let never_began = matches!(hits, [] | [false]);
    let outcome = if never_began { Outcome::Cancelled } else { Outcome::Won(seat.other()) };
    assert_eq!(position.time_out(), Ending { outcome, reason: EndReason::TimedOut });
    for (loser, winner) in [(Seat::Host, Seat::Joiner), (Seat::Joiner, Seat::Host)] {
        let ending = Ending { outcome: Outcome::Won(winner), reason: EndReason::Resigned };
        assert_eq!(position.resign(loser), ending);
    }
    let after = |hit| {
        let mut next = position;
        let side = if seat == Seat::Host { &mut next.host } else { &mut next.joiner };
        *side = Side { moves: side.moves + 1, found_secret: hit };
        explore(next, &[hits, &[hit]].concat())
    };
    after(true) + after(false)
}

#[test]
fn every_order_of_events_keeps_the_rules() {
    for starter in [Seat::Host, Seat::Joiner] {
        for move_limit in 1..=100 {
            let (host, joiner) = Default::default();
            // Each round can end in three ways, and the last in one more.
            assert_eq!(
                explore(Position { starter, host, joiner, move_limit }, &[]),
                3 * move_limit + 1
            );
        }
    }
}

#[test]
fn a_side_has_at_most_a_hundred_moves() {
    for (max_moves, expected) in [(0, 100), (7, 7), (100, 100), (101, 100)] {
        let rules = Rules::new(&RulesRequest { max_moves, ..Default::default() }).unwrap();
        assert_eq!(duel::move_limit(rules), expected);
    }
}
