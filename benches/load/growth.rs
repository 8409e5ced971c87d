//! How costs change as there are more games, and longer ones.

use std::iter::repeat_n;
use std::time::{Duration, Instant};

use snakepit::proto::*;

use crate::cost::*;
use crate::games::advance;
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
        let ids = create_many(&games, repeat_n(classic(), GAMES)).await;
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
            let ids = create_many(&games, repeat_n(endless(), 8)).await;
            let before = server.cpu();
            advance(&games, &ids, length).await;
            cpu += server.cpu() - before;
        }
        println!("games of {length} moves: {:.2} µs a move", cpu.as_secs_f64() * 1e6 / 8e5);
    }
}

/// Ranked games of one roll, among as many players as there are games.
fn stored_game(number: usize) -> GameSpec {
    let players = (0..2)
        .map(|seat| Player { id: format!("player-{}", (number + seat) % 100_000), ..Default::default() })
        .collect();
    let group = format!("group-{}", if number % 10 == 9 { number % 1000 } else { 0 });
    GameSpec { ranked: true, max_moves: 1, group, ..ladders(LaddersSpec { players, ..Default::default() }) }
}

pub async fn stored() {
    let (store, mut made) = (Store::new(), 0);
    for count in [100, 1000, 10_000, 100_000, 1_000_000] {
        let server = store.serve();
        let games = server.connect().await;
        while made < count {
            let ids = create_many(&games, (made..count).take(20_000).map(stored_game)).await;
            advance(&games, &ids, usize::from(made < 120_000)).await;
            made += ids.len();
        }
        drop(server);
        let began = Instant::now();
        let server = store.serve();
        let (start_up, mut games) = (began.elapsed(), server.connect().await);
        server.finish_indexing().await;
        let mut slowest = Duration::ZERO;
        for filter in 0..16 {
            let text = |bit: i32, text: &str| if filter & bit == 0 { String::new() } else { text.into() };
            let (kind, phase) = (filter >> 2 & 1, (filter >> 3) * Phase::Finished as i32);
            let request = ListGamesRequest {
                group: text(1, "group-0"),
                player_id: text(2, "player-7"),
                kind,
                phase,
                ..Default::default()
            };
            slowest = slowest.max(median_time(21, async || games.list_games(request.clone()).await.unwrap()).await);
        }
        let request =
            GetLeaderboardRequest { group: "group-0".into(), kind: GameKind::Ladders.into(), ..Default::default() };
        let leaders = median_time(51, async || games.get_leaderboard(request.clone()).await.unwrap()).await;
        println!(
            "{count} games stored: start-up after a kill {start_up:.0?}, ListGames at worst {slowest:.0?}, a leaderboard page {leaders:.0?}"
        );
        if count >= 10_000 {
            println!("  Roll: {}", roll_cost(&server, 64, 2.0).await);
        }
    }
}
