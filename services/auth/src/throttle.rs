//! Rate limits, counted in Postgres so that they hold across replicas.

use std::{net::IpAddr, time::Duration};

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use bullscows_rpc::{Fault, server::subscriber};
use ipnet::IpNet;

use crate::{
    audit,
    model::{
        allowance::{Charge, Limit},
        digest::digest,
        refresh_token::RefreshToken,
    },
    settings::{Limits, Settings},
    store::Store,
};

/// What a wrong password costs its sender while the account is guessed at from many places.
const COST_UNDER_ATTACK: i32 = 5;

#[derive(Clone)]
pub(crate) struct Throttle {
    store: Store,
    enabled: bool,
    exempt: Vec<IpNet>,
    limits: Limits,
}

/// Permission to check one password or recovery code. The result must not be used before [`Throttle::settle`].
#[must_use]
pub(crate) struct Attempt<'a> {
    address: IpAddr,
    name_key: &'a str,
    under_attack: bool,
}

impl Throttle {
    pub(crate) fn new(store: Store, settings: &Settings) -> Self {
        let exempt = settings.rate_limit_exempt.clone();
        Self { store, enabled: settings.rate_limits, exempt, limits: settings.limits }
    }

    pub(crate) async fn registration(&self, address: IpAddr) -> Result<(), Fault> {
        let limit = self.limits.registrations_by_address;
        self.spend(address, &[charge("registrations", limit, &[&network(address)], 1)]).await?;
        Ok(())
    }

    pub(crate) async fn guest(&self, address: IpAddr) -> Result<(), Fault> {
        let limit = self.limits.guests_by_address;
        self.spend(address, &[charge("guests", limit, &[&network(address)], 1)]).await?;
        Ok(())
    }

    /// A step with a passkey or a provider. It shares the allowance of password checks.
    pub(crate) async fn passwordless(&self, address: IpAddr) -> Result<(), Fault> {
        self.spend(address, &[self.check_charge(address)]).await.map(drop)
    }

    pub(crate) async fn refresh(&self, address: IpAddr, token: &RefreshToken) -> Result<(), Fault> {
        let Limits { refreshes_by_address, refreshes_by_login, .. } = self.limits;
        let login = URL_SAFE_NO_PAD.encode(token.chain_hash());
        let charges = [
            charge("refreshes", refreshes_by_address, &[&network(address)], 1),
            charge("refreshes_of_login", refreshes_by_login, &[&login], 1),
        ];
        self.spend(address, &charges).await.map(drop)
    }

    /// Turns away, before any hashing, a client that has no tries left. The name need not exist.
    pub(crate) async fn admit<'a>(
        &self,
        address: IpAddr,
        name_key: &'a str,
    ) -> Result<Attempt<'a>, Fault> {
        let mut attempt = Attempt { address, name_key, under_attack: false };
        let [by_account, by_both, by_address] = self.wrong_password_charges(&attempt, 0);
        let checks = self.check_charge(address);
        let waits = self.spend(address, &[by_account, by_both, by_address, checks]).await?;
        attempt.under_attack = waits.first().is_some_and(|wait| !wait.is_zero());
        Ok(attempt)
    }

    /// Counts a wrong password, and refuses right and wrong alike if the tries ran out during the
    /// hashing. So guesses sent in parallel get no more answers than guesses sent in turn, and
    /// right passwords sent in parallel use nothing up.
    pub(crate) async fn settle(&self, attempt: Attempt<'_>, right: bool) -> Result<(), Fault> {
        let charges = self.wrong_password_charges(&attempt, i32::from(!right));
        self.spend(attempt.address, &charges).await.map(drop)
    }

    fn check_charge(&self, address: IpAddr) -> Charge {
        charge("checks", self.limits.checks_by_address, &[&network(address)], 1)
    }

    fn wrong_password_charges(&self, attempt: &Attempt<'_>, cost: i32) -> [Charge; 3] {
        let Limits { wrong_by_account, wrong_by_account_and_address, wrong_by_address, .. } =
            self.limits;
        let (name, network) = (attempt.name_key, &network(attempt.address));
        let own_cost = if attempt.under_attack { cost * COST_UNDER_ATTACK } else { cost };
        [
            // If this one refused calls, strangers could lock the owner out.
            Charge { binding: false, ..charge("account", wrong_by_account, &[name], cost) },
            charge("account_and_address", wrong_by_account_and_address, &[name, network], own_cost),
            charge("address", wrong_by_address, &[network], cost),
        ]
    }

    /// Takes all the charges or none, and gives the wait that each allowance had.
    async fn spend(&self, address: IpAddr, charges: &[Charge]) -> Result<Vec<Duration>, Fault> {
        if !self.enabled || self.exempt.iter().any(|network| network.contains(&address)) {
            return Ok(Vec::new());
        }
        let waits = self.store.spend(charges).await?;
        let binding = charges.iter().zip(&waits).filter(|(charge, _)| charge.binding);
        match binding.max_by_key(|(_, wait)| **wait) {
            Some((charge, &retry_after)) if !retry_after.is_zero() => {
                audit::throttled(charge.name, address);
                Err(Fault::RateLimited { retry_after })
            }
            _ => Ok(waits),
        }
    }
}

fn charge(name: &'static str, limit: Limit, subject: &[&str], cost: i32) -> Charge {
    Charge { name, key: digest(&[&[name], subject].concat()), limit, cost, binding: true }
}

fn network(address: IpAddr) -> String {
    subscriber(address).to_string()
}
