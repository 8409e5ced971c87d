//! What each token may use of one node.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use foldhash::HashMap;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::host::{Error, Grant, Result};

const STREAMS: usize = 8;
/// 50 calls a second.
const CALL_EVERY: Duration = Duration::from_millis(20);
const BURST: u32 = 200;
/// With fewer tokens than this, none is forgotten.
const FEW: usize = 1024;

#[derive(Default)]
pub(super) struct TokenLimits(Mutex<Usages>);

#[derive(Default)]
struct Usages {
    by_token: HashMap<u64, Usage>,
    /// How many were left when they were last looked through.
    kept: usize,
}

struct Usage {
    /// When its whole burst will be free again.
    rested_at: Instant,
    streams: Option<Arc<Semaphore>>,
}

impl TokenLimits {
    fn lock(&self) -> MutexGuard<'_, Usages> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn count_call(&self, grant: &Grant, now: Instant) -> Result<()> {
        let mut usages = self.lock();
        let usage = usages.of(grant, now);
        let rested_at = usage.rested_at.max(now) + CALL_EVERY;
        if rested_at > now + CALL_EVERY * BURST {
            return Err(Error::LimitExceeded("a token is limited to 50 calls a second, in bursts of 200; slow down"));
        }
        usage.rested_at = rested_at;
        Ok(())
    }

    pub(super) fn stream_permit(&self, grant: &Grant) -> Result<OwnedSemaphorePermit> {
        let mut usages = self.lock();
        let streams = usages.of(grant, Instant::now()).streams.get_or_insert_with(|| Arc::new(Semaphore::new(STREAMS)));
        streams
            .clone()
            .try_acquire_owned()
            .or(Err(Error::LimitExceeded("a token is limited to 8 open streams; close some")))
    }
}

impl Usages {
    fn of(&mut self, grant: &Grant, now: Instant) -> &mut Usage {
        if self.by_token.len() >= FEW.max(2 * self.kept) {
            let has_streams =
                |usage: &Usage| usage.streams.as_ref().is_some_and(|free| free.available_permits() < STREAMS);
            self.by_token.retain(|_, usage| usage.rested_at > now || has_streams(usage));
            self.kept = self.by_token.len();
        }
        self.by_token.entry(grant.id).or_insert(Usage { rested_at: now, streams: None })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Time;
    use crate::host::Scope;

    fn token(id: u64) -> Grant {
        Grant { id, scope: Scope::Group("g".into()), expires: Time::default() }
    }

    #[test]
    fn a_token_gets_its_burst_and_then_its_rate() {
        let (limits, start) = (TokenLimits::default(), Instant::now());
        let allowed = |id, seconds| {
            let now = start + Duration::from_secs(seconds);
            (0..1000).filter(|_| limits.count_call(&token(id), now).is_ok()).count()
        };
        assert_eq!([allowed(1, 0), allowed(2, 0), allowed(1, 1), allowed(1, 60)], [200, 200, 50, 200]);
    }

    #[test]
    fn only_tokens_that_use_nothing_are_forgotten() {
        let (limits, start) = (TokenLimits::default(), Instant::now());
        let _streams = Vec::from_iter((0..STREAMS).map(|_| limits.stream_permit(&token(0)).unwrap()));
        for id in 1..10_000 {
            limits.count_call(&token(id), start + Duration::from_millis(id)).unwrap();
        }
        assert!(limits.lock().by_token.len() <= FEW);
        assert!(limits.stream_permit(&token(0)).is_err());
    }
}
