//! Rate limits, counted by each replica alone so that they cost a guess no round trip.

use std::{net::IpAddr, num::NonZero};

use bullscows_rpc::{Fault, server::subscriber};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter, clock::Clock};
use uuid::Uuid;

/// A burst may use up this many seconds of the rate at once.
const BURST_SECONDS: NonZero<u32> = NonZero::new(10).unwrap();

/// Sending this many moves takes about as long as a plain call.
const MOVES_PER_CALL: usize = 200;

/// How much of the caller's allowance a call uses.
#[derive(Clone, Copy)]
pub(crate) struct Cost(NonZero<u32>);

impl Cost {
    pub(crate) const PLAIN: Self = Self(NonZero::<u32>::MIN);
    /// For solver work, long lists, and calls that could be used to guess invitations.
    pub(crate) const HEAVY: Self = Self(NonZero::new(5).unwrap());

    /// The further cost of a reply with this many moves. Ordinary games have none.
    pub(super) fn of_moves(moves: usize) -> Option<Self> {
        NonZero::new(u32::try_from(moves / MOVES_PER_CALL).ok()?).map(Self)
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Payer {
    Player(Uuid),
    Address(IpAddr),
}

pub(super) struct Rates {
    limiter: DefaultKeyedRateLimiter<Payer>,
    largest_cost: NonZero<u32>,
}

impl Rates {
    pub(super) fn new(per_second: NonZero<u32>) -> Self {
        let burst = per_second.saturating_mul(BURST_SECONDS);
        Self {
            limiter: RateLimiter::keyed(Quota::per_second(per_second).allow_burst(burst)),
            largest_cost: per_second.saturating_mul(Cost::HEAVY.0),
        }
    }

    pub(super) fn charge_player(&self, player: Uuid, cost: Cost) -> Result<(), Fault> {
        self.charge(Payer::Player(player), cost)
    }

    pub(super) fn charge_address(&self, address: IpAddr, cost: Cost) -> Result<(), Fault> {
        self.charge(Payer::Address(subscriber(address)), cost)
    }

    fn charge(&self, payer: Payer, cost: Cost) -> Result<(), Fault> {
        // With a low rate, a cost could be more than the allowance ever holds.
        let cost = cost.0.min(self.largest_cost);
        let verdict = self.limiter.check_key_n(&payer, cost).map_err(Fault::internal)?;
        verdict.map_err(|not_until| Fault::RateLimited {
            retry_after: not_until.wait_time_from(self.limiter.clock().now()),
        })
    }

    pub(super) fn forget_idle(&self) {
        self.limiter.retain_recent();
        self.limiter.shrink_to_fit();
    }
}
