//! What a move costs in this build, as a multiple of its cost in the binary at `SNAKEPIT_OTHER`.

use crate::catalog::Workload;
use crate::process::{binary, other_binary};
use crate::ratio::{Ratio, TURN, round, rounds};

pub async fn compare() {
    let other = other_binary().expect("SNAKEPIT_OTHER must name the binary to compare with");
    for workload in Workload::chosen(&[Workload::Roll, Workload::Play, Workload::Phones, Workload::App]) {
        let mut costs = Vec::new();
        for nth in 0..rounds() {
            // The builds start afresh and swap places, in case a process's luck or going first is worth something.
            let mut binaries = [binary(), other.clone()];
            binaries.rotate_left(nth % 2);
            let mut first = workload.start(&binaries[0]).await;
            let mut second = workload.start(&binaries[1]).await;
            let mut pair = round(TURN, &mut first, &mut second).await;
            pair.rotate_left(nth % 2);
            costs.push(pair);
        }
        println!("{workload}, to the other build: {}", Ratio(costs));
    }
}
