//! What a move costs.

use std::time::{Duration, Instant};

use crate::catalog::Workload;
use crate::cost::Cost;
use crate::games::{create, endless, roll};
use crate::process::{Store, binary};
use crate::ratio::{compare, compare_at_once};
use crate::side::Side;
use crate::workload::median_time;

/// Each workload beside the skeleton, and then alone, for its rate.
pub async fn cost() {
    for workload in Workload::chosen(&Workload::USUAL) {
        let mut ours = workload.start(&binary()).await;
        let mut skeleton = workload.start_on_skeleton().await;
        let ratio = match workload {
            Workload::Sparse => compare_at_once(&mut ours, &mut skeleton).await,
            _ => compare(&mut ours, &mut skeleton).await,
        };
        println!("{workload}, to the skeleton: {ratio}");
        let before = ours.totals().await;
        let began = Instant::now();
        ours.run_for(Duration::from_secs(3)).await;
        let time = began.elapsed();
        let after = ours.totals().await;
        println!("{workload}, alone: {}", Cost::new(after.cpu - before.cpu, after.moves - before.moves, time));
    }
}

pub async fn latency() {
    let store = Store::new();
    let server = store.serve();
    let mut games = server.connect().await;
    let id = create(&games, endless(2)).await;
    println!("p50 of one Roll: {:.0?}", median_time(3000, async || games.roll(roll(&id)).await.unwrap()).await);
}
