//! The server under load: `cargo bench --bench load [-- SCENARIO...]`. It needs Linux, two cores and `taskset`.
//! The server runs on core 0 and the load on core 1. `docs/performance.md` has the method and the figures.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod catalog;
mod cold;
mod cost;
mod database;
mod disk;
mod durable;
mod etcd;
mod games;
mod idle;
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
mod skeleton;
mod storage;
mod stored;
mod test_mode;
mod ticks;
mod tokens;
mod upgrade;
mod versus;
mod watched;
mod watchers;
mod web;
mod workload;

const USUAL: [&str; 11] =
    ["moves", "latency", "watchers", "idle", "tokens", "disk", "cold", "stored", "seats", "ticks", "test-mode"];
const BY_NAME: [&str; 7] = ["peers", "durable", "upgrade", "postgres", "versus", "neighbours", "neighbours:CASE"];

/// The server's, so that the skeleton has it too.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[tokio::main(flavor = "current_thread")]
async fn run(scenarios: Vec<String>) {
    for scenario in scenarios {
        println!("## {scenario}");
        match &*scenario {
            "moves" => moves::cost().await,
            "disk" => disk::per_move().await,
            "cold" => cold::first_calls().await,
            "latency" => moves::latency().await,
            "watchers" => watchers::fan_out().await,
            "idle" => idle::phones().await,
            "stored" => stored::reads().await,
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
    if let [flag, log] = &asked[..]
        && flag == skeleton::FLAG
    {
        return skeleton::serve(log);
    }
    process::pin(1, std::process::id());
    run(if asked.is_empty() { USUAL.map(String::from).into() } else { asked });
}
