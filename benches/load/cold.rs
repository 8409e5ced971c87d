//! The first call for a long game after a restart, on SQLite. The system's page cache still holds the file.

use std::time::{Duration, Instant};

use snakepit::proto::GetGameRequest;

use crate::games::{advance, create_many, endless, roll};
use crate::process::{Games, Store};
use crate::workload::quantile;

const ROLLS: usize = 3;
/// How far through the game each old version is. None is round, so that none falls on a checkpoint by design.
const SHARES: [f64; 5] = [0.0731, 0.3119, 0.5237, 0.7793, 0.9973];

pub async fn first_calls() {
    // Games played side by side leave their records scattered in the store, but eight of a million take too long.
    // The longer game stops short of the most that `max_moves` allows, to leave room for the Rolls.
    for (length, side_by_side) in [(100_000, 8), (999_990, 1)] {
        let store = Store::new();
        let id = fill(&store, length, side_by_side).await;
        let mut rolls = Vec::new();
        for _ in 0..ROLLS {
            rolls.push(time_after_start(&store, async |client| client.roll(roll(&id)).await.unwrap()).await);
        }
        let mut reads = Vec::new();
        for share in SHARES {
            let request = GetGameRequest { game_id: id.clone(), version: Some((length as f64 * share) as i64) };
            reads.push(time_after_start(&store, async |client| client.get_game(request).await.unwrap()).await);
        }
        for (call, mut times) in [("the first Roll", rolls), ("GetGame at an old version", reads)] {
            let [median, worst] = [0.5, 1.0].map(|share| quantile(&mut times, share));
            println!("{length} moves, {call}: {median:.1?} at the median, {worst:.1?} at worst");
        }
    }
}

/// Plays `count` games to this length, and returns the id of one.
async fn fill(store: &Store, length: usize, count: usize) -> String {
    let server = store.serve();
    let client = server.connect().await;
    let mut ids = create_many(&client, count, || endless(2)).await;
    advance(&client, &ids, length).await;
    server.finish_indexing().await;
    ids.pop().unwrap()
}

/// Times one call to a new server, which therefore has no game in memory.
async fn time_after_start<T>(store: &Store, call: impl AsyncFnOnce(&mut Games) -> T) -> Duration {
    let server = store.serve();
    let mut client = server.connect().await;
    let began = Instant::now();
    call(&mut client).await;
    began.elapsed()
}
