//! The server's CPU time for each move of a load.

use std::cell::Cell;
use std::iter::repeat_n;
use std::pin::pin;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use tokio::time::sleep;

use crate::process::Server;
use crate::workload::*;

#[derive(Clone, Copy)]
pub struct Cost {
    /// The server's CPU time for each move.
    pub micros: f64,
    pub per_second: f64,
}

impl Cost {
    fn new(cpu: Duration, moves: u64, time: Duration) -> Self {
        Self { micros: cpu.as_secs_f64() * 1e6 / moves as f64, per_second: moves as f64 / time.as_secs_f64() }
    }
}

impl std::fmt::Display for Cost {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:.2} µs at {:.0} a second", self.micros, self.per_second)
    }
}

/// How often to repeat a measurement: `ROUNDS`, if it is set.
pub fn rounds(default: usize) -> usize {
    std::env::var("ROUNDS").map_or(default, |rounds| rounds.parse().unwrap())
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

/// How moves are sent.
#[derive(Clone, Copy, Debug)]
pub enum Method {
    Roll,
    Play,
}

/// Creates `count` games of `classic`, and returns the load that plays them without end.
pub async fn classic_load(
    server: &Server,
    method: Method,
    count: usize,
    moves: &Cell<u64>,
) -> impl Future<Output = ()> {
    let games = server.connect().await;
    let ids = create_many(&games, repeat_n(classic(), count)).await;
    async move {
        match method {
            Method::Roll => by_calls(&games, &classic(), ids, moves).await,
            Method::Play => by_play(&games, &classic(), ids, moves).await,
        }
    }
}

async fn classic_cost(server: &Server, method: Method, count: usize, seconds: f64) -> Cost {
    let moves = Cell::new(0);
    let load = classic_load(server, method, count, &moves).await;
    let [cost] = measure_each([(server, &moves)], seconds, load).await;
    cost
}

pub async fn roll_cost(server: &Server, count: usize, seconds: f64) -> Cost {
    classic_cost(server, Method::Roll, count, seconds).await
}

pub async fn play_cost(server: &Server, count: usize, seconds: f64) -> Cost {
    classic_cost(server, Method::Play, count, seconds).await
}

pub async fn baseline_cost(seconds: f64) -> Cost {
    let server = Server::baseline();
    let games = server.connect().await;
    measure(&server, seconds, async |moves| by_calls(&games, &classic(), vec!["0".repeat(20); 64], moves).await).await
}
