//! How costs change as there are more games, and longer ones.

use std::time::Duration;

use crate::cost::*;
use crate::games::{advance, classic, endless};
use crate::process::Store;
use crate::workload::*;

pub async fn memory() {
    const GAMES: usize = 40_000;
    let store = Store::new();
    let server = store.serve();
    let games = server.connect().await;
    // The first lot fills SQLite's cache and every buffer, so that only the second is counted.
    for counted in [false, true] {
        let before = server.resident_bytes();
        let ids = create_many(&games, (0..GAMES).map(|_| classic(2))).await;
        for (rolls, so_far) in [(0, 0), (10, 10), (16, 26)] {
            advance(&games, &ids, rolls).await;
            server.finish_indexing().await;
            if counted {
                println!(
                    "a cached game after {so_far} moves: {:.0} bytes",
                    (server.resident_bytes() - before) / GAMES as f64
                );
            }
        }
    }
}

pub async fn games_in_play() {
    for count in [64, 640, 6400] {
        println!("Roll with {count} games in play: {}", roll_cost(&Store::new().serve(), count, 3.0).await);
    }
    for count in [1024, 10_240, 102_400] {
        println!("Play with {count} games in play: {}", play_cost(&Store::new().serve(), count, 6.0).await);
    }
}

pub async fn lengths() {
    for length in [1000, 10_000, 100_000] {
        let store = Store::new();
        let server = store.serve();
        let games = server.connect().await;
        let mut cpu = Duration::ZERO;
        for _ in 0..100_000 / length {
            let ids = create_many(&games, (0..8).map(|_| endless(2))).await;
            let before = server.cpu();
            advance(&games, &ids, length).await;
            cpu += server.cpu() - before;
        }
        println!("games of {length} moves: {:.2} µs a move", cpu.as_secs_f64() * 1e6 / 8e5);
    }
}
