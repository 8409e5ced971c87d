//! Calls that send their headers and never a body.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use futures_util::StreamExt;
use futures_util::future::maybe_done;
use futures_util::stream::FuturesUnordered;
use tokio::time::timeout;

use super::raw::Raw;
use super::refusals::reason;
use super::scene::{LONGEST, Scene};
use super::waits::Waits;

const CALLS: usize = 8192;
const HEAD_START: Duration = Duration::from_millis(300);

/// All the calls share one connection. `grpc_timeout` is the value of that header, if they have it.
pub async fn without_body(scene: &mut Scene<'_>, grpc_timeout: Option<&str>) -> String {
    scene.restart().await;
    let raw = Raw::connect(&scene.server.address).await;
    let mut calls: FuturesUnordered<_> = (0..CALLS).map(|_| raw.call("Roll", grpc_timeout, &[])).collect();
    let mut ends = BTreeMap::<String, Waits>::new();
    let mut burst = Box::pin(maybe_done(async {
        let began = Instant::now();
        while let Some(end) = calls.next().await {
            let reason = end.map_or_else(|error| format!("HTTP/2 ({error})"), |status| reason(&status));
            scene.refusals.add(reason.clone());
            ends.entry(reason).or_default().push(began.elapsed());
        }
    }));
    // The calls get a start, or the bystander would hold a permit as they arrive, and so keep one free for itself.
    let _ = timeout(HEAD_START, &mut burst).await;
    scene.beside_burst(burst).await;
    let describe = |(reason, waits): (&String, &Waits)| {
        format!("; {} {reason} after {:.1?} to {:.1?}", waits.len(), waits.quantile(0.0), waits.quantile(1.0))
    };
    let when: String = ends.iter().map(describe).collect();
    format!("{} of {CALLS} ended within {:?}{when}", CALLS - calls.len(), HEAD_START + LONGEST)
}
