//! The server's CPU time for each move of a load.

use std::cell::Cell;
use std::pin::pin;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use tokio::time::sleep;

use crate::games;
use crate::process::Server;
use crate::workload::*;

#[derive(Clone, Copy)]
pub struct Cost {
    /// The server's CPU time for each move.
    pub micros: f64,
    pub per_second: f64,
}

impl Cost {
    pub fn new(cpu: Duration, moves: u64, time: Duration) -> Self {
        Self { micros: cpu.as_secs_f64() * 1e6 / moves as f64, per_second: moves as f64 / time.as_secs_f64() }
    }
}

impl std::fmt::Display for Cost {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:.2} µs at {:.0} a second", self.micros, self.per_second)
    }
}

/// The number in this environment variable, if it is set.
pub fn setting(name: &str, default: usize) -> usize {
    std::env::var(name).map_or(default, |text| text.parse().unwrap_or_else(|_| panic!("{name} must be a number")))
}

/// Watches a load that is running for `seconds`.
pub async fn observe(cpu: impl Fn() -> Duration, moves: &Cell<u64>, seconds: f64) -> Cost {
    let began = Instant::now();
    let cpu_before = cpu();
    let moves_before = moves.get();
    sleep(Duration::from_secs_f64(seconds)).await;
    Cost::new(cpu() - cpu_before, moves.get() - moves_before, began.elapsed())
}

/// The cost of a load to each server, given with the count of its moves, after a second to warm up.
/// At each end the load is held until the stores have indexed all that they put off, so that work counts too.
pub async fn measure_each<const N: usize>(
    sides: [(&Server, &Cell<u64>); N],
    seconds: f64,
    load: impl Future<Output = ()>,
) -> [Cost; N] {
    let mut load = pin!(load);
    let mut run_for = async |time| {
        during(&mut load, sleep(time)).await;
        join_all(sides.map(|(server, _)| server.finish_indexing())).await;
        sides.map(|(server, moves)| (server.cpu(), moves.get()))
    };
    let time = Duration::from_secs_f64(seconds);
    let before = run_for(Duration::from_secs(1)).await;
    let after = run_for(time).await;
    std::array::from_fn(|side| Cost::new(after[side].0 - before[side].0, after[side].1 - before[side].1, time))
}

/// [`measure_each`] for one server.
pub async fn measure(server: &Server, seconds: f64, load: impl AsyncFnOnce(&Cell<u64>)) -> Cost {
    let moves = Cell::new(0);
    let [cost] = measure_each([(server, &moves)], seconds, load(&moves)).await;
    cost
}

pub async fn roll_cost(server: &Server, count: usize, seconds: f64) -> Cost {
    let client = server.connect().await;
    let ids = games::create_many(&client, count, || games::classic(2)).await;
    measure(server, seconds, async |moves| by_calls(&client, &games::classic(2), ids, moves).await).await
}
