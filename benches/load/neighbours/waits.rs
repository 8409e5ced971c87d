//! How long calls took.

use std::fmt;
use std::time::{Duration, Instant};

use tokio::time::{sleep, timeout};
use tonic::Status;

use super::refusals::Refusals;
use super::scene::SHORTEST;
use crate::workload::quantile;

/// A timed call is given up after this long, and counts as having taken that long.
const PATIENCE: Duration = Duration::from_secs(6);

pub async fn patiently<T>(call: impl Future<Output = Result<T, Status>>) -> Result<T, Status> {
    timeout(PATIENCE, call).await.unwrap_or_else(|_| Err(Status::deadline_exceeded("no answer")))
}

#[derive(Default)]
pub struct Waits(Vec<Duration>);

impl Waits {
    /// Times one call after another, with a pause between them, for as long as the shortest load lasts.
    pub async fn of<T>(refusals: &Refusals, pause: Duration, call: impl AsyncFn() -> Result<T, Status>) -> Self {
        let mut waits = Self::default();
        let began = Instant::now();
        while began.elapsed() < SHORTEST {
            waits.push(time(refusals, call()).await);
            sleep(pause).await;
        }
        waits
    }

    pub fn push(&mut self, wait: Duration) {
        self.0.push(wait);
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Returns zero if there are none.
    pub fn quantile(&self, share: f64) -> Duration {
        if self.0.is_empty() { Duration::ZERO } else { quantile(&mut self.0.clone(), share) }
    }

    /// With the worst and the count, since a p99 of a few calls says little.
    pub fn in_full(&self) -> String {
        format!("{self}, worst of {} {:.1?}", self.len(), self.quantile(1.0))
    }
}

/// How long a call took to be answered or refused.
pub async fn time<T>(refusals: &Refusals, call: impl Future<Output = Result<T, Status>>) -> Duration {
    let began = Instant::now();
    refusals.note(patiently(call).await);
    began.elapsed()
}

impl FromIterator<Duration> for Waits {
    fn from_iter<I: IntoIterator<Item = Duration>>(waits: I) -> Self {
        Self(waits.into_iter().collect())
    }
}

impl fmt::Display for Waits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let millis = |share| self.quantile(share).as_secs_f64() * 1e3;
        write!(f, "{:.1}/{:.1}", millis(0.5), millis(0.99))
    }
}
