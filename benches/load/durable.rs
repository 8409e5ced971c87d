//! A move beside a write to stores that also sync before they answer, with as many in flight on each side.

use crate::catalog::{GAMES, GAMES_A_STREAM, Workload};
use crate::games::uuid;
use crate::process::binary;
use crate::ratio::compare;
use crate::side::Loaded;
use crate::{etcd, redis};

pub async fn peers() {
    report(Workload::Roll, "etcd's Put", etcd::start(GAMES, payload).await).await;
    report(Workload::Roll, "Redis's XADD", redis::start(GAMES, 1, payload).await).await;
    let pipelined = redis::start(GAMES, GAMES_A_STREAM, payload).await;
    report(Workload::Play, &format!("Redis's XADD pipelined by {GAMES_A_STREAM}"), pipelined).await;
}

async fn report(workload: Workload, name: &str, mut peer: Loaded) {
    let mut ours = workload.start(&binary()).await;
    println!("{workload}, to {name}: {}", compare(&mut ours, &mut peer).await);
}

/// A request id and filler, 120 bytes in all, which is about what a move needs on disk.
fn payload() -> String {
    format!("{:.<120}", uuid())
}
