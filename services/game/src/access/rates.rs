//! Rate limits, counted by each replica alone so that they cost a guess no round trip.

use std::{net::IpAddr, num::NonZero};

use bullscows_rpc::{Fault, server::subscriber};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter, clock::Clock};
use uuid::Uuid;

/// A burst may use up this many seconds of the rate at once.
const BURST_SECONDS: NonZero<u32> = NonZero::new(10).unwrap();

/// How much of the caller's allowance a call uses.
#[derive(Clone, Copy)]
pub(crate) struct Cost(NonZero<u32>);

impl Cost {
    pub(crate) const PLAIN: Self = Self(NonZero::<u32>::MIN);
    /// For solver work and ranking, and for calls that could be used to guess invitations.
    pub(crate) const HEAVY: Self = Self(NonZero::new(5).unwrap());
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Payer {
    Player(Uuid),
    Address(IpAddr),
}

pub(super) struct Rates(DefaultKeyedRateLimiter<Payer>);

impl Rates {
    pub(super) fn new(per_second: NonZero<u32>) -> Self {
        let burst = per_second.saturating_mul(BURST_SECONDS);
        Self(RateLimiter::keyed(Quota::per_second(per_second).allow_burst(burst)))
    }

    pub(super) fn charge_player(&self, player: Uuid, cost: Cost) -> Result<(), Fault> {
        self.charge(Payer::Player(player), cost)
    }

    pub(super) fn charge_address(&self, address: IpAddr, cost: Cost) -> Result<(), Fault> {
        self.charge(Payer::Address(subscriber(address)), cost)
    }

    fn charge(&self, payer: Payer, cost: Cost) -> Result<(), Fault> {
        let verdict = self.0.check_key_n(&payer, cost.0).map_err(Fault::internal)?;
        verdict.map_err(|not_until| Fault::RateLimited {
            retry_after: not_until.wait_time_from(self.0.clock().now()),
        })
    }

    pub(super) fn forget_idle(&self) {
        self.0.retain_recent();
        self.0.shrink_to_fit();
    }
}
