//! Tries alternatives in order, without letting a silent one hold up the rest.

use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use tokio::time::sleep;

/// How long an attempt has to itself, at most.
const HEAD_START: Duration = Duration::from_secs(1);
/// However many attempts there are, the last begins within this time.
const ALL_BEGUN: Duration = Duration::from_secs(2);

/// Begins each attempt once the one before has failed or has had its head start, and lets the slow ones go on.
/// Returns the first success, or else every failure.
pub(super) async fn first_success<T, E>(attempts: Vec<impl Future<Output = Result<T, E>>>) -> Result<T, Vec<E>> {
    let head_start = HEAD_START.min(ALL_BEGUN.div_f64(attempts.len().max(2) as f64 - 1.0));
    let mut waiting = attempts.into_iter();
    let mut running = FuturesUnordered::new();
    let mut failures = Vec::new();
    loop {
        running.extend(waiting.next());
        tokio::select! {
            outcome = running.next() => match outcome {
                Some(Ok(success)) => return Ok(success),
                Some(Err(failure)) => failures.push(failure),
                None => return Err(failures),
            },
            () = sleep(head_start), if waiting.len() > 0 => {}
        }
    }
}
