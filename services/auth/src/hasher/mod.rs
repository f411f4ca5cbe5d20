//! Argon2id, off the async threads, in a fixed amount of memory.

mod threads;

use argon2::{
    ARGON2ID_IDENT, Algorithm, Argon2, Block, Params, PasswordHash, Version,
    password_hash::phc::{Output, Salt},
};
use bullscows_rpc::{BoxError, Fault};

use self::threads::{Memory, Threads};
use crate::{model::password::Password, settings::Settings};

const OUTPUT_BYTES: usize = 32;

/// What a check found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Wrong,
    Right,
    /// Right, and hashed at a lower cost than today's.
    RightButOutdated,
}

pub(crate) struct Hasher {
    params: Params,
    threads: Threads,
}

impl Hasher {
    pub(crate) fn new(settings: &Settings) -> Result<Self, BoxError> {
        Ok(Self {
            params: Params::new(settings.argon2_memory_kib, settings.argon2_iterations, 1, None)?,
            threads: Threads::start(settings.hash_threads)?,
        })
    }

    /// Hashes with a fresh salt, into the PHC string format.
    pub(crate) async fn hash(&self, password: &Password) -> Result<String, Fault> {
        let (password, params) = (password.clone(), self.params.clone());
        self.threads
            .run(move |memory| {
                let salt = Salt::new(&rand::random::<[u8; Salt::RECOMMENDED_LENGTH]>())?;
                let hash = PasswordHash {
                    algorithm: ARGON2ID_IDENT,
                    version: Some(Version::V0x13.into()),
                    params: (&params).try_into()?,
                    hash: Some(derive(&password, &salt, params, memory)?),
                    salt: Some(salt),
                };
                Ok(hash.to_string())
            })
            .await
    }

    /// Checks a password. It takes as long with an outdated hash, or with none, as with a new one.
    pub(crate) async fn check(
        &self,
        password: &Password,
        stored: Option<&str>,
    ) -> Result<Verdict, Fault> {
        let stored = stored.map(PasswordHash::new).transpose().map_err(Fault::internal)?;
        let (password, current) = (password.clone(), self.params.clone());
        self.threads
            .run(move |memory| {
                let (mut right, mut work_done) = (false, 0);
                if let Some(stored) = stored {
                    let params = Params::try_from(&stored)?;
                    let salt = stored.salt.ok_or("a stored hash has no salt")?;
                    work_done = work(&params);
                    // Outputs compare in constant time.
                    right = stored.hash == Some(derive(&password, &salt, params, memory)?);
                }
                let work_left = work(&current).saturating_sub(work_done);
                if work_left > 0 {
                    let blocks = u32::try_from(work_left / u64::from(current.t_cost()))?;
                    let padding =
                        Params::new(blocks.max(Params::MIN_M_COST), current.t_cost(), 1, None);
                    derive(&password, &[0; Salt::RECOMMENDED_LENGTH], padding?, memory)?;
                }
                Ok(match (right, work_left) {
                    (false, _) => Verdict::Wrong,
                    (true, 0) => Verdict::Right,
                    (true, _) => Verdict::RightButOutdated,
                })
            })
            .await
    }
}

/// The blocks that a hash computes, to which its time is proportional.
fn work(params: &Params) -> u64 {
    u64::from(params.m_cost()) * u64::from(params.t_cost())
}

fn derive(
    password: &Password,
    salt: &[u8],
    params: Params,
    memory: &mut Memory,
) -> Result<Output, BoxError> {
    if memory.len() < params.block_count() {
        *memory = vec![Block::new(); params.block_count()];
    }
    let mut output = [0; OUTPUT_BYTES];
    Argon2::new(Algorithm::Argon2id, Version::V0x13, params).hash_password_into_with_memory(
        password.as_bytes(),
        salt,
        &mut output,
        memory.as_mut_slice(),
    )?;
    Ok(Output::new(&output)?)
}

#[cfg(test)]
mod tests {
    use bullscows_db::DbSettings;

    use super::*;

    #[tokio::test]
    async fn a_missing_hash_costs_a_whole_hashing() {
        let settings = Settings { hash_threads: 1, ..Settings::new(DbSettings::new(""), "", "") };
        let hasher = Hasher::new(&settings).unwrap();
        assert_eq!(hasher.check(&Password::attempt(""), None).await, Ok(Verdict::Wrong));
        assert_eq!(hasher.threads.run(|memory| Ok(memory.len())).await, Ok(19 * 1024));
    }
}
