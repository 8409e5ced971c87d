//! What each token uses of one node.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use foldhash::HashMap;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::host::limits::{TOKEN_BURST, TokenLimits};
use crate::host::{Error, Grant, Result};

/// With fewer tokens than this, none is forgotten.
const FEW: usize = 1024;

pub(super) struct Usages {
    by_token: Mutex<ByToken>,
    max_streams: usize,
}

#[derive(Default)]
struct ByToken {
    /// Each with the time when its whole burst will be free again.
    usages: HashMap<u64, (Instant, TokenUsage)>,
    /// How many were left when they were last looked through.
    kept: usize,
}

#[derive(Clone)]
pub(super) struct TokenUsage {
    limits: &'static TokenLimits,
    calls: Arc<Semaphore>,
    connections: Arc<Semaphore>,
    streams: Arc<Semaphore>,
    /// Each of its calls and streams holds this.
    pub(super) one_thread: Arc<Semaphore>,
}

impl Usages {
    pub(super) fn new(max_streams: usize) -> Self {
        Self { by_token: Mutex::default(), max_streams }
    }

    pub(super) fn count_call(&self, grant: &Grant, now: Instant) -> Result<TokenUsage> {
        let mut by_token = self.by_token.lock().unwrap_or_else(PoisonError::into_inner);
        if by_token.usages.len() >= FEW.max(2 * by_token.kept) {
            by_token.usages.retain(|_, (rested_at, usage)| *rested_at > now || usage.is_in_use());
            by_token.kept = by_token.usages.len();
        }
        let (rested_at, usage) =
            by_token.usages.entry(grant.id).or_insert_with(|| (now, TokenUsage::new(grant.limits(), self.max_streams)));
        let next_rested_at = now.max(*rested_at) + usage.limits.call_every;
        if next_rested_at > now + TOKEN_BURST {
            return Err(Error::LimitExceeded(usage.limits.too_many_calls));
        }
        *rested_at = next_rested_at;
        Ok(usage.clone())
    }
}

impl TokenUsage {
    fn new(limits: &'static TokenLimits, max_streams: usize) -> Self {
        let burst = TOKEN_BURST.div_duration_f64(limits.call_every) as usize;
        let streams = limits.streams.unwrap_or(max_streams.div_ceil(10));
        let semaphore = |permits| Arc::new(Semaphore::new(permits));
        Self {
            limits,
            calls: semaphore(burst),
            connections: semaphore(burst.max(streams)),
            streams: semaphore(streams),
            one_thread: semaphore(1),
        }
    }

    pub(super) fn call(&self) -> Result<OwnedSemaphorePermit> {
        let full = Error::LimitExceeded(self.limits.too_many_calls);
        self.calls.clone().try_acquire_owned().or(Err(full))
    }

    pub(super) fn connection(&self) -> Result<OwnedSemaphorePermit> {
        let full = Error::LimitExceeded("this token is at its limit of connections; share one between calls");
        self.connections.clone().try_acquire_owned().or(Err(full))
    }

    fn is_in_use(&self) -> bool {
        Arc::strong_count(&self.one_thread) > 1 || Arc::strong_count(&self.connections) > 1
    }

    pub(super) fn stream(&self) -> Result<OwnedSemaphorePermit> {
        let full = Error::LimitExceeded(self.limits.too_many_streams);
        self.streams.clone().try_acquire_owned().or(Err(full))
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    fn token(id: u64) -> Grant {
        Grant { id, player: Some("ann".into()), ..Grant::default() }
    }

    #[test]
    fn a_token_gets_its_burst_and_then_its_rate() {
        let (limits, start) = (Usages::new(100), Instant::now());
        let allowed = |id, seconds| {
            let now = start + Duration::from_secs(seconds);
            (0..1000).filter(|_| limits.count_call(&token(id), now).is_ok()).count()
        };
        assert_eq!([allowed(1, 0), allowed(2, 0), allowed(1, 1), allowed(1, 60)], [200, 200, 50, 200]);
    }

    #[test]
    fn only_tokens_that_use_nothing_are_forgotten() {
        let (limits, start) = (Usages::new(100), Instant::now());
        let usage = limits.count_call(&token(0), start).unwrap();
        let _streams = Vec::from_iter((0..32).map(|_| usage.stream().unwrap()));
        for id in 1..10_000 {
            limits.count_call(&token(id), start + Duration::from_millis(id)).unwrap();
        }
        assert!(limits.by_token.lock().unwrap().usages.len() <= FEW);
        assert!(limits.count_call(&token(0), start).unwrap().stream().is_err());
    }
}
