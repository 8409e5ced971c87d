//! What a move costs in this build, as a multiple of its cost in the binary at `SNAKEPIT_OTHER`.

use std::cell::Cell;
use std::time::Duration;

use crate::cost::*;
use crate::process::{Store, binary};
use crate::workload::in_turns;

/// Far shorter than the machine's swings in speed, and far longer than a commit.
const TURN: Duration = Duration::from_millis(40);
const SECONDS: f64 = 4.0;

pub async fn compare() {
    let other = std::env::var("SNAKEPIT_OTHER").expect("SNAKEPIT_OTHER must name the binary to compare with");
    for (method, count) in [(Method::Roll, 64), (Method::Play, 1024)] {
        let mut pairs = Vec::new();
        for round in 0..rounds(5) {
            // The builds swap places, in case going first is worth something.
            let mut binaries = [binary(), other.clone()];
            binaries.rotate_left(round % 2);
            let mut micros = side_by_side(&binaries, method, count).await;
            micros.rotate_left(round % 2);
            pairs.push(micros);
        }
        let ratio = |[ours, theirs]: [f64; 2]| ours / theirs;
        pairs.sort_by(|a, b| ratio(*a).total_cmp(&ratio(*b)));
        let median = pairs[pairs.len() / 2];
        println!(
            "{method:?}, {count} games: {:.3}× the other build ({:.3} to {:.3}); {:.2} µs against {:.2} µs",
            ratio(median),
            ratio(pairs[0]),
            ratio(pairs[pairs.len() - 1]),
            median[0],
            median[1]
        );
    }
}

/// Each binary's CPU time for a move, in microseconds.
async fn side_by_side(binaries: &[String; 2], method: Method, count: usize) -> [f64; 2] {
    let stores = [Store::new(), Store::new()];
    let servers = [0, 1].map(|side| stores[side].serve_with(&binaries[side]));
    let moves = [Cell::new(0), Cell::new(0)];
    let first = classic_load(&servers[0], method, count, &moves[0]).await;
    let second = classic_load(&servers[1], method, count, &moves[1]).await;
    let sides = [0, 1].map(|side| (&servers[side], &moves[side]));
    measure_each(sides, SECONDS, in_turns(TURN, first, second)).await.map(|cost| cost.micros)
}
