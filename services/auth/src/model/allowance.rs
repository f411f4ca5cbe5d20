//! The allowances that rate limits are made of.

use std::time::Duration;

/// An allowance of `burst` tries, of which one comes back every `interval`.
#[derive(Clone, Copy, Debug)]
pub struct Limit {
    /// The tries that a rested client has.
    pub burst: u16,
    /// The time in which one try is regained.
    pub interval: Duration,
}

/// What a call takes from one allowance.
pub(crate) struct Charge {
    /// The kind of allowance, for logs and metrics.
    pub(crate) name: &'static str,
    /// A digest of the kind and of whom it is counted for, such as an address.
    pub(crate) key: i64,
    pub(crate) limit: Limit,
    /// The tries to take. With 0, the allowance is only looked at.
    pub(crate) cost: i32,
    /// Whether the call is refused if no try is left.
    pub(crate) binding: bool,
}
