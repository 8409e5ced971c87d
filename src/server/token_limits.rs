//! What each token uses of one node.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use foldhash::HashMap;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::host::limits::{TOKEN, TOKEN_BURST, TOKEN_CALLS};
use crate::host::{Error, Grant, Result};

/// With fewer tokens than this, none is forgotten.
const FEW: usize = 1024;

#[derive(Default)]
pub(super) struct Usages(Mutex<ByToken>);

#[derive(Default)]
struct ByToken {
    /// Each with the time when its whole burst will be free again.
    usages: HashMap<u64, (Instant, TokenUsage)>,
    /// How many were left when they were last looked through.
    kept: usize,
}

#[derive(Clone)]
pub(super) struct TokenUsage {
    calls: Arc<Semaphore>,
    streams: Arc<Semaphore>,
    /// Each of its calls and streams holds this.
    pub(super) one_thread: Arc<Semaphore>,
}

impl Usages {
    pub(super) fn count_call(&self, grant: &Grant, now: Instant) -> Result<TokenUsage> {
        let mut by_token = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if by_token.usages.len() >= FEW.max(2 * by_token.kept) {
            by_token
                .usages
                .retain(|_, (rested_at, usage)| *rested_at > now || Arc::strong_count(&usage.one_thread) > 1);
            by_token.kept = by_token.usages.len();
        }
        let (rested_at, usage) = by_token.usages.entry(grant.id).or_insert_with(|| (now, TokenUsage::new()));
        let next_rested_at = now.max(*rested_at) + TOKEN.call_every;
        if next_rested_at > now + TOKEN_BURST {
            return Err(Error::LimitExceeded("a token is limited to 50 calls a second, in bursts of 200; slow down"));
        }
        *rested_at = next_rested_at;
        Ok(usage.clone())
    }
}

impl TokenUsage {
    fn new() -> Self {
        let semaphore = |permits| Arc::new(Semaphore::new(permits));
        Self { calls: semaphore(TOKEN_CALLS), streams: semaphore(TOKEN.streams), one_thread: semaphore(1) }
    }

    pub(super) fn call(&self) -> Result<OwnedSemaphorePermit> {
        let full = Error::LimitExceeded("a token is limited to 256 calls under way; slow down");
        self.calls.clone().try_acquire_owned().or(Err(full))
    }

    pub(super) fn stream(&self) -> Result<OwnedSemaphorePermit> {
        let full = Error::LimitExceeded("a token is limited to 8 open streams; close some");
        self.streams.clone().try_acquire_owned().or(Err(full))
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::engine::Time;
    use crate::host::Scope;

    fn token(id: u64) -> Grant {
        Grant { id, scope: Scope::Group("g".into()), expires: Time::default() }
    }

    #[test]
    fn a_token_gets_its_burst_and_then_its_rate() {
        let (limits, start) = (Usages::default(), Instant::now());
        let allowed = |id, seconds| {
            let now = start + Duration::from_secs(seconds);
            (0..1000).filter(|_| limits.count_call(&token(id), now).is_ok()).count()
        };
        assert_eq!([allowed(1, 0), allowed(2, 0), allowed(1, 1), allowed(1, 60)], [200, 200, 50, 200]);
    }

    #[test]
    fn only_tokens_that_use_nothing_are_forgotten() {
        let (limits, start) = (Usages::default(), Instant::now());
        let usage = limits.count_call(&token(0), start).unwrap();
        let _streams = Vec::from_iter((0..TOKEN.streams).map(|_| usage.stream().unwrap()));
        for id in 1..10_000 {
            limits.count_call(&token(id), start + Duration::from_millis(id)).unwrap();
        }
        assert!(limits.0.lock().unwrap().usages.len() <= FEW);
        assert!(limits.count_call(&token(0), start).unwrap().stream().is_err());
    }
}
