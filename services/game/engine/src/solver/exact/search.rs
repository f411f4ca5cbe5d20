//! Branch and bound over sets of candidates.
//!
//! The *cost* of a set is the fewest guesses that finding each of its secrets takes in total.
//! Every question comes with a `limit`, and is answered with the exact cost if that is lower, or
//! else with a lower bound that reaches the limit.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use super::memo::{Bound, Memo};
use super::symmetry::{Key, Symmetry};
use super::table::{BLOCK, CLASSES, Id, Table, WIN};
use crate::{Code, Rules};

/// A limit above every cost.
const UNLIMITED: u32 = 1 << 16;
/// Up to this size, a guess's spread says as much as the sizes of its parts.
const SMALL: usize = 20;
/// From this size, a set is worth several threads and a search for symmetric guesses.
const LARGE: usize = 150;

pub(super) struct Search {
    table: Table,
    symmetry: Symmetry,
    /// One memo is for small sets, which are many and would evict the large ones that cost more.
    memos: [Memo; 2],
    /// For each size of set, the lowest cost that such a set can have.
    floors: Vec<u32>,
    /// For each size of set, a typical cost. It affects only the order of the search.
    estimates: Vec<f32>,
}

/// A guess that the search has yet to try.
struct Choice {
    guess: Id,
    floor: u32,
    estimate: f32,
}

/// The secrets that give a guess one score.
#[derive(Clone, Copy)]
struct Part<'a> {
    set: &'a [Id],
    key: Key,
    bound: Bound,
}

impl Search {
    pub(super) fn new(rules: Rules, guesses: &[Code]) -> Self {
        let table = Table::new(rules, guesses);
        // At best, the first guess finds one secret, and each later move finds `misses` times as
        // many as the move before.
        let depths = (1..).flat_map(|depth| (0..table.misses.pow(depth - 1)).map(move |_| depth));
        let mut floors = vec![0];
        for depth in depths.take(guesses.len()) {
            floors.push(floors[floors.len() - 1] + depth);
        }
        let estimates = (floors.iter().enumerate())
            .map(|(size, &floor)| {
                (size as f32 * (1.1 + 0.46 * (size as f32).ln())).max(floor as f32)
            })
            .collect();
        Self {
            table,
            symmetry: Symmetry::new(guesses, rules.length(), rules.symbol_count()),
            memos: [16, 64].map(|share| Memo::new(guesses.len().pow(2) / share)),
            floors,
            estimates,
        }
    }

    /// The cost of `set`.
    pub(super) fn cost(&self, set: &[Id]) -> u32 {
        let mut part = self.recall(set);
        self.raise(&mut part, UNLIMITED);
        part.bound.cost
    }

    /// The guesses that tell something about `set`, less those known to be symmetric to another.
    pub(super) fn distinct_guesses(&self, set: &[Id]) -> Vec<Id> {
        self.choices(set, UNLIMITED).0.iter().map(|choice| choice.guess).collect()
    }

    /// The first guess, in a fixed order, with which `set` costs no more than `cost`.
    pub(super) fn guess_within(&self, set: &[Id], cost: u32) -> Option<Id> {
        let mut buffer = vec![0; set.len()];
        (self.choices(set, cost + 1).0.into_iter().map(|choice| choice.guess))
            .find(|&guess| self.try_guess(guess, set, cost + 1, &mut buffer) <= cost)
    }

    fn memo(&self, set: &[Id]) -> &Memo {
        &self.memos[usize::from(set.len() > SMALL)]
    }

    /// What is known of `set` without a search.
    fn recall<'a>(&self, set: &'a [Id]) -> Part<'a> {
        let bound = self.glance(set);
        if bound.exact {
            return Part { set, key: 0, bound };
        }
        let key = self.symmetry.key(set);
        Part { set, key, bound: self.memo(set).get(key).unwrap_or(bound) }
    }

    /// Bounds `set` by trying only its own members as guesses.
    ///
    /// With `n` secrets, a guess costs at least `3n` less its spread. Any other guess costs `2n`
    /// or more, so a member that leaves at most one pair together is the best there is.
    fn glance(&self, set: &[Id]) -> Bound {
        let size = set.len() as u32;
        if size <= 2 {
            return Bound::exactly(self.floors[set.len()]);
        }
        if size > self.table.misses + 1 {
            return Bound::at_least(self.floors[set.len()]);
        }
        let mut widest = 0;
        for &guess in set {
            widest = widest.max(self.table.spread(guess, set));
            if widest > size {
                break;
            }
        }
        if widest >= size { Bound::exactly(3 * size - widest) } else { Bound::at_least(2 * size) }
    }

    /// Searches until the bound of `part` is exact or reaches `limit`.
    fn raise(&self, part: &mut Part<'_>, limit: u32) {
        if part.bound.exact || part.bound.cost >= limit {
            return;
        }
        let cost = if part.set.len() <= SMALL {
            self.search_small(part.set, part.bound.cost, limit)
        } else {
            self.search_large(part.set, part.bound.cost, limit)
        };
        part.bound = Bound { cost, exact: cost < limit };
        self.memo(part.set).put(part.key, part.bound);
    }

    /// Tries guesses from the widest spread down, until the spread alone rules the rest out.
    fn search_small(&self, set: &[Id], floor: u32, limit: u32) -> u32 {
        let spreads = self.table.spreads(set);
        let widest = spreads.as_flattened().iter().fold(0, |widest, &spread| spread.max(widest));
        let guess_floor = |spread: u8| 3 * set.len() as u32 - u32::from(spread);
        if guess_floor(widest) >= limit {
            return guess_floor(widest);
        }
        let distinct = self.symmetry.distinct_guesses(set);
        let mut buffer = [0; SMALL];
        let mut best = limit;
        for spread in (2..=widest).rev() {
            let unbeatable = guess_floor(spread).max(floor);
            if best <= unbeatable {
                break;
            }
            for guess in select(&distinct, &spreads, |other| other == spread) {
                best = best.min(self.try_guess(guess, set, best, &mut buffer));
                if best <= unbeatable {
                    break;
                }
            }
        }
        best
    }

    fn search_large(&self, set: &[Id], floor: u32, limit: u32) -> u32 {
        let (choices, others) = self.choices(set, limit);
        let lowest = AtomicU32::new(others);
        let work = |next: &mut dyn FnMut() -> Option<usize>| {
            let mut buffer = vec![0; set.len()];
            while let Some(choice) = next().and_then(|index| choices.get(index)) {
                let limit = limit.min(lowest.load(Relaxed));
                if limit <= floor {
                    break;
                }
                if choice.floor < limit {
                    lowest
                        .fetch_min(self.try_guess(choice.guess, set, limit, &mut buffer), Relaxed);
                }
            }
        };
        if set.len() < LARGE {
            let mut indices = 0..;
            work(&mut || indices.next());
        } else {
            // The first choice is often the best, and the others fail faster against its cost.
            let mut first = Some(0);
            work(&mut || first.take());
            let next = AtomicUsize::new(1);
            (0..rayon::current_num_threads())
                .into_par_iter()
                .for_each(|_| work(&mut || Some(next.fetch_add(1, Relaxed))));
        }
        lowest.into_inner()
    }

    /// The guesses that might cost less than `limit`, likeliest first, and a floor for the others.
    fn choices(&self, set: &[Id], limit: u32) -> (Vec<Choice>, u32) {
        let size = set.len() as u32;
        // A guess with a spread of 1 tells nothing.
        let too_narrow = (3 * size).saturating_sub(limit).clamp(1, CLASSES as u32) as u8;
        let mut others = if too_narrow > 1 { limit } else { u32::MAX };
        let distinct = self.symmetry.distinct_guesses(set);
        let guesses: Vec<Id> =
            select(&distinct, &self.table.spreads(set), |spread| spread > too_narrow).collect();
        let mut choices = Vec::new();
        for (&guess, sizes) in guesses.iter().zip(self.table.part_sizes(&guesses, set)) {
            let sizes = sizes[WIN + 1..].iter().map(|&size| usize::from(size));
            let floor = size + sizes.clone().map(|size| self.floors[size]).sum::<u32>();
            if floor < limit {
                let estimate = sizes.map(|size| self.estimates[size]).sum();
                choices.push(Choice { guess, floor, estimate });
            } else {
                others = others.min(floor);
            }
        }
        choices.sort_by(|a, b| a.estimate.total_cmp(&b.estimate));
        if set.len() >= LARGE {
            let (mut seen, mut buffer) = (HashSet::new(), vec![0; set.len()]);
            choices.retain(|choice| {
                let parts = self.table.split(choice.guess, set, &mut buffer);
                let misses = parts[WIN + 1..].iter().filter(|part| !part.is_empty());
                let mut keys: Vec<Key> = misses.map(|part| self.symmetry.key(part)).collect();
                keys.sort_unstable();
                seen.insert(keys)
            });
        }
        (choices, others)
    }

    /// The cost of `set` if `guess` is played first. `buffer` is as long as the set.
    fn try_guess(&self, guess: Id, set: &[Id], limit: u32, buffer: &mut [Id]) -> u32 {
        let split = self.table.split(guess, set, buffer);
        let mut total = set.len() as u32;
        let mut parts = [Part { set: &[], key: 0, bound: Bound::exactly(0) }; CLASSES];
        let mut count = 0;
        for &set in &split[WIN + 1..] {
            let bound = Bound::at_least(self.floors[set.len()]);
            total += bound.cost;
            parts[count] = Part { set, key: 0, bound };
            count += usize::from(set.len() > 2);
        }
        let parts = &mut parts[..count];
        parts.sort_unstable_by_key(|part| std::cmp::Reverse(part.set.len()));

        for part in parts.iter_mut() {
            let glance = self.glance(part.set);
            total += glance.cost - part.bound.cost;
            part.bound = glance;
            if total >= limit {
                return total;
            }
        }
        for part in parts.iter_mut().filter(|part| !part.bound.exact) {
            part.key = self.symmetry.key(part.set);
            if let Some(known) = self.memo(part.set).get(part.key) {
                total += known.cost - part.bound.cost;
                part.bound = known;
                if total >= limit {
                    return total;
                }
            }
        }
        // A proof gets much harder as it nears the true cost, so each part is asked only for its
        // share of what is missing, by how far its bound seems to be from its cost.
        while total < limit && parts.iter().any(|part| !part.bound.exact) {
            let mut slack: f32 = parts.iter().map(|part| self.slack(part)).sum();
            for part in parts.iter_mut().rev().filter(|part| !part.bound.exact) {
                let (before, own) = (part.bound.cost, self.slack(part));
                let share = ((limit - total) as f32 * (own / slack.max(own))).ceil() as u32;
                slack -= own;
                self.raise(part, before + share);
                total += part.bound.cost - before;
                if total >= limit {
                    break;
                }
            }
        }
        total
    }

    fn slack(&self, part: &Part<'_>) -> f32 {
        let size = part.set.len();
        let slack = (self.estimates[size] - part.bound.cost as f32).max(0.02 * size as f32);
        if part.bound.exact { 0.0 } else { slack }
    }
}

/// The guesses whose bit is set in `among` and whose spread is `wanted`, in order.
fn select(
    among: &[u64],
    spreads: &[[u8; BLOCK]],
    wanted: impl Fn(u8) -> bool,
) -> impl Iterator<Item = Id> {
    among.iter().zip(spreads).enumerate().flat_map(move |(block, (&among, spreads))| {
        let mut bits = 0;
        if among != 0 {
            let flags = spreads.map(|spread| u8::from(wanted(spread)));
            for (byte, &flags) in flags.as_chunks::<8>().0.iter().enumerate() {
                // The product gathers the low bits of eight bytes in its top byte.
                bits |= (u64::from_le_bytes(flags).wrapping_mul(0x0102_0408_1020_4080) >> 56)
                    << (8 * byte);
            }
            bits &= among;
        }
        std::iter::from_fn(move || {
            let lane = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some((block * BLOCK + lane) as Id)
        })
    })
}
