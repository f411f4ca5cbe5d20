//! What is known of the cost of each set, shared between threads without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::symmetry::Key;

/// The low bits of an entry that hold its bound. The key's low bits choose the slot instead.
const BOUND_BITS: u64 = (1 << 18) - 1;

/// A number of guesses that a set takes at least, or exactly.
#[derive(Clone, Copy)]
pub(super) struct Bound {
    pub(super) cost: u32,
    pub(super) exact: bool,
}

impl Bound {
    pub(super) fn exactly(cost: u32) -> Self {
        Self { cost, exact: true }
    }

    pub(super) fn at_least(cost: u32) -> Self {
        Self { cost, exact: false }
    }
}

/// A cache in which a new entry replaces whatever had its slot.
///
/// An entry is two 64-bit words, and the second is stored XORed with the first. If two threads
/// each write one word, the mixed entry matches no key and is ignored.
pub(super) struct Memo(Vec<[AtomicU64; 2]>);

impl Memo {
    pub(super) fn new(slots: usize) -> Self {
        Self((0..slots.next_power_of_two()).map(|_| Default::default()).collect())
    }

    fn slot(&self, key: Key) -> &[AtomicU64; 2] {
        &self.0[key as usize & (self.0.len() - 1)]
    }

    pub(super) fn get(&self, key: Key) -> Option<Bound> {
        let [first, second] = self.slot(key).each_ref().map(|word| word.load(Relaxed));
        let matches =
            (first ^ key as u64) & !BOUND_BITS == 0 && first ^ second == (key >> 64) as u64;
        matches.then_some(Bound { cost: (first & BOUND_BITS) as u32 >> 1, exact: first & 1 == 1 })
    }

    pub(super) fn put(&self, key: Key, bound: Bound) {
        let word = key as u64 & !BOUND_BITS | u64::from(bound.cost) << 1 | u64::from(bound.exact);
        let [first, second] = self.slot(key);
        first.store(word, Relaxed);
        second.store(word ^ (key >> 64) as u64, Relaxed);
    }
}
