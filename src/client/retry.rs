//! Makes a call again until its outcome is known.

use std::time::Duration;

use tokio::time::{Instant, sleep, timeout};
use tonic::{Code, Status};

use super::{Client, Error};

const FIRST_PAUSE: Duration = Duration::from_millis(50);
const LONGEST_PAUSE: Duration = Duration::from_secs(2);

/// What a second attempt at a call would do.
#[derive(Clone, Copy)]
pub(super) enum Effect<'a> {
    /// It changes nothing.
    Read,
    /// It does nothing that the first has done. The id is empty if the call needs none for that.
    Write { request_id: &'a str },
    /// It could do harm, so none is made.
    Unrepeatable,
}

/// With jitter, so that clients that failed together do not come back together.
pub(super) fn pause(failures: u32) -> Duration {
    FIRST_PAUSE.saturating_mul(2u32.saturating_pow(failures)).min(LONGEST_PAUSE).mul_f64(rand::random_range(0.5..1.0))
}

pub(super) fn new_request_id() -> String {
    hex::encode(rand::random::<[u8; 16]>())
}

pub(super) async fn within<T>(limit: Duration, attempt: impl Future<Output = Result<T, Status>>) -> Result<T, Status> {
    timeout(limit, attempt)
        .await
        .unwrap_or_else(|_| Err(Status::deadline_exceeded("the server did not answer in time")))
}

impl Client {
    /// For a call with one request and one reply.
    pub(super) async fn call<T, F>(&self, effect: Effect<'_>, attempt: impl Fn() -> F) -> Result<T, Error>
    where
        F: Future<Output = Result<tonic::Response<T>, Status>>,
    {
        let limit = if matches!(effect, Effect::Unrepeatable) { self.timeout } else { self.attempt_timeout };
        self.retry(effect, |left| within(left.min(limit), attempt())).await.map(tonic::Response::into_inner)
    }

    /// `attempt` is given the time that is left.
    pub(super) async fn retry<T, F>(&self, effect: Effect<'_>, attempt: impl Fn(Duration) -> F) -> Result<T, Error>
    where
        F: Future<Output = Result<T, Status>>,
    {
        let began = Instant::now();
        let left = || self.timeout.saturating_sub(began.elapsed());
        let mut may_be_stored = false;
        let mut failures = 0;
        let error = loop {
            let error = match attempt(left()).await {
                Ok(reply) => return Ok(reply),
                Err(status) => Error::from(status),
            };
            may_be_stored |= error.is_transient() || error.code() == Code::Internal;
            let pause = pause(failures);
            if !error.is_transient() || matches!(effect, Effect::Unrepeatable) || pause >= left() {
                break error;
            }
            failures += 1;
            sleep(pause).await;
        };
        Err(match effect {
            Effect::Read => error,
            Effect::Write { request_id } => error.of_write(request_id, may_be_stored),
            Effect::Unrepeatable => error.of_write("", may_be_stored),
        })
    }
}
