//! Where a server gets the time and its randomness. This is all that a test server has of its own.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rand::TryRng;
use rand::rngs::SysRng;
use sha2::{Digest, Sha256};
use tokio::sync::watch;

use super::error::{Error, Result};
use crate::engine::Time;
use crate::store::{clock, follow_system_clock};

/// 2024-01-01T00:00:00Z, a Monday.
pub(crate) const TEST_START: Time = Time::from_nanos(1_704_067_200_000_000_000);

#[derive(Clone, Debug, Default)]
pub(crate) enum World {
    #[default]
    Real,
    /// Its clock stands still until it is set, and all that it draws follows from a seed.
    Test(Arc<Staged>),
}

#[derive(Debug)]
pub(crate) struct Staged {
    time: watch::Sender<Time>,
    draws: Mutex<Draws>,
}

#[derive(Debug, Default)]
struct Draws {
    seed: String,
    made: u64,
    resets: u64,
}

impl World {
    pub(crate) fn for_tests() -> Self {
        Self::Test(Arc::new(Staged { time: watch::Sender::new(TEST_START), draws: Mutex::default() }))
    }

    pub(crate) fn is_test(&self) -> bool {
        matches!(self, Self::Test(_))
    }

    pub(crate) fn now(&self) -> Time {
        match self {
            Self::Real => clock(),
            Self::Test(staged) => *staged.time.borrow(),
        }
    }

    pub(super) async fn sleep_until(&self, time: Time) {
        match self {
            Self::Real => tokio::time::sleep(time.since(clock())).await,
            // The sender is in `staged`, so the wait cannot fail.
            Self::Test(staged) => _ = staged.time.subscribe().wait_for(|now| *now >= time).await,
        }
    }

    /// Must be called about every second. Returns true if the clock has just jumped.
    pub(super) fn follow_system_clock(&self) -> bool {
        !self.is_test() && follow_system_clock()
    }

    /// For ids and aliases. `N` is 32 at most.
    pub(super) fn draw<const N: usize>(&self) -> [u8; N] {
        match self {
            Self::Real => rand::random(),
            Self::Test(staged) => {
                let mut draws = staged.draws();
                draws.made += 1;
                let drawn = draws.hash(draws.made);
                std::array::from_fn(|index| drawn[index])
            }
        }
    }

    /// For a game's seed, which comes straight from the system.
    pub(super) fn draw_secret(&self) -> Result<[u8; 32]> {
        if self.is_test() {
            return Ok(self.draw());
        }
        let mut drawn = [0; 32];
        SysRng.try_fill_bytes(&mut drawn).map_err(|error| Error::internal("drawing a seed", error))?;
        Ok(drawn)
    }

    /// What turns request ids into game ids, given the store's salt.
    pub(super) fn salt(&self, of_store: &[u8]) -> Vec<u8> {
        match self {
            Self::Real => of_store.into(),
            Self::Test(staged) => staged.draws().hash(0).into(),
        }
    }

    /// How often it has been reset. A token works only until the next time.
    pub(crate) fn resets(&self) -> u64 {
        match self {
            Self::Real => 0,
            Self::Test(staged) => staged.draws().resets,
        }
    }
}

impl Staged {
    pub(super) fn set_time(&self, time: Time) {
        self.time.send_replace(time);
    }

    pub(super) fn reset(&self, seed: String, time: Time) {
        let mut draws = self.draws();
        *draws = Draws { seed, made: 0, resets: draws.resets + 1 };
        self.set_time(time);
    }

    fn draws(&self) -> MutexGuard<'_, Draws> {
        self.draws.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Draws {
    fn hash(&self, nth: u64) -> [u8; 32] {
        Sha256::new().chain_update(nth.to_be_bytes()).chain_update(&self.seed).finalize().into()
    }
}
