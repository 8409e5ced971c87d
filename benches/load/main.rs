//! The server under load: `cargo bench --bench load [-- SCENARIO...]`. It needs Linux, two cores and `taskset`.
//! The server runs on core 0 and the load on core 1. `docs/performance.md` has the method and the figures.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod baseline;
mod catalog;
mod cold;
mod cost;
mod database;
mod disk;
mod durable;
mod etcd;
mod games;
mod growth;
mod moves;
mod neighbours;
mod peers;
mod postgres;
mod process;
mod ratio;
mod redis;
mod seats;
mod serpent;
mod side;
mod storage;
mod stored;
mod test_mode;
mod ticks;
mod timers;
mod tokens;
mod upgrade;
mod versus;
mod watched;
mod watchers;
mod web;
mod workload;

const USUAL: [&str; 15] = [
    "moves",
    "disk",
    "cold",
    "latency",
    "watchers",
    "memory",
    "snake",
    "growth",
    "lengths",
    "timers",
    "ticks",
    "seats",
    "stored",
    "tokens",
    "test-mode",
];
const BY_NAME: [&str; 8] =
    ["peers", "durable", "upgrade", "soak", "postgres", "versus", "neighbours", "neighbours:CASE"];

#[tokio::main(flavor = "current_thread")]
async fn run(scenarios: Vec<String>) {
    for scenario in scenarios {
        println!("## {scenario}");
        match &*scenario {
            "moves" => moves::cost().await,
            "disk" => disk::per_move().await,
            "cold" => cold::first_calls().await,
            "latency" => moves::latency().await,
            "snake" => moves::snake().await,
            "soak" => moves::soak().await,
            "watchers" => watchers::fan_out().await,
            "memory" => growth::memory().await,
            "growth" => growth::games_in_play().await,
            "lengths" => growth::lengths().await,
            "stored" => stored::reads().await,
            "timers" => timers::lag().await,
            "ticks" => ticks::lateness().await,
            "seats" => seats::cost().await,
            "tokens" => tokens::cost().await,
            "test-mode" => test_mode::speed().await,
            "peers" => peers::compare().await,
            "durable" => durable::peers().await,
            "upgrade" => upgrade::downtime().await,
            "postgres" => postgres::nodes().await,
            "versus" => versus::compare().await,
            "neighbours" => neighbours::run(None).await,
            other => match other.strip_prefix("neighbours:") {
                Some(case) => neighbours::run(Some(case)).await,
                None => panic!("the scenarios are {USUAL:?}, and by name only, {BY_NAME:?}"),
            },
        }
    }
}

fn main() {
    let asked: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    if asked == [baseline::FLAG] {
        return baseline::serve();
    }
    process::pin(1, std::process::id());
    run(if asked.is_empty() { USUAL.map(String::from).into() } else { asked });
}
