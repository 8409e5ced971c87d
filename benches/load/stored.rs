//! What reads and erasures cost as a store fills with finished games, and with as many players.

use std::ops::Range;
use std::time::{Duration, Instant};

use snakepit::proto::*;
use xxhash_rust::xxh3::xxh3_128;

use crate::cost::{roll_cost, setting};
use crate::games::{advance, hyphenated};
use crate::process::{Games, Server};
use crate::storage::{Storage, StoreKind, stores};
use crate::workload::{create_many, ladders, median_time, quantile};

/// The games that are created and played at once.
const BATCH: usize = 5000;
/// It has every player, and all games but one in a thousand.
const GROUP: &str = "league";

fn player(number: usize) -> String {
    hyphenated(xxh3_128(&number.to_le_bytes()))
}

/// A ranked game of one roll. Each player has two of them.
fn game(number: usize) -> GameSpec {
    let seat = |seat| Player { id: player(number + seat), name: format!("Alexandra Fernández {seat}"), bot: false };
    let group = if number % 1000 == 999 { format!("cup-{number}") } else { GROUP.into() };
    let spec = ladders(LaddersSpec { players: (0..2).map(seat).collect(), ..Default::default() });
    GameSpec { ranked: true, max_moves: 1, group, ..spec }
}

pub fn most_games(kind: StoreKind) -> usize {
    // PostgreSQL is several times slower to fill.
    setting("GAMES", if kind == StoreKind::Sqlite { 1_000_000 } else { 100_000 })
}

/// Returns the id of one of the last games.
pub async fn fill(server: &Server, numbers: Range<usize>) -> String {
    let client = server.connect().await;
    let mut ids = Vec::new();
    for first in numbers.clone().step_by(BATCH) {
        ids = create_many(&client, (first..numbers.end).take(BATCH).map(game)).await;
        advance(&client, &ids, 1).await;
    }
    ids.pop().expect("GAMES must be at least 1")
}

pub async fn reads() {
    for kind in stores() {
        let storage = Storage::create(kind).await;
        let mut made = 0;
        for count in [1000, most_games(kind)] {
            fill(&storage.serve(), made..count).await;
            made = count;
            let began = Instant::now();
            let server = storage.serve();
            println!("{kind:?}, {count} games: start-up after a kill {:.0?}", began.elapsed());
            report(&server, count).await;
        }
        storage.remove().await;
    }
}

/// For a store that has been [filled](fill) with this many games.
pub async fn report(server: &Server, games: usize) {
    server.finish_indexing().await;
    let mut client = server.connect().await;
    let [newest, by_finish] = [slowest_listing(&mut client, false).await, slowest_listing(&mut client, true).await];
    let groups = median_time(21, async || client.list_groups(ListGroupsRequest::default()).await.unwrap()).await;
    println!("  ListGames at worst {newest:.1?}, by finish time {by_finish:.1?}; ListGroups {groups:.1?}");
    for period in [Period::AllTime, Period::Week] {
        let mut times = Vec::new();
        for _ in 0..200 {
            let request = GetLeaderboardRequest {
                group: GROUP.into(),
                kind: GameKind::Ladders.into(),
                period: period.into(),
                around_player_id: player(rand::random_range(games / 2..games)),
                ..Default::default()
            };
            times.push(median_time(1, async || client.get_leaderboard(request.clone()).await.unwrap()).await);
        }
        let [p50, p99] = [0.5, 0.99].map(|share| quantile(&mut times, share));
        println!("  a page around a player, {period:?}: {p50:.1?} at p50 and {p99:.1?} at p99");
    }
    let erase = async || {
        let request = ErasePlayerRequest { player_id: player(rand::random_range(0..games / 2)) };
        client.erase_player(request).await.unwrap()
    };
    println!("  erasing a player of two games {:.1?}", median_time(21, erase).await);
    println!("  Roll: {}", roll_cost(server, 64, 2.0).await);
}

/// Under each combination of filters.
async fn slowest_listing(client: &mut Games, by_finish_time: bool) -> Duration {
    let mut slowest = Duration::ZERO;
    for filter in 0..16 {
        let has = |bit: i32| filter & bit != 0;
        let request = ListGamesRequest {
            group: if has(1) { GROUP.into() } else { String::new() },
            player_id: if has(2) { player(700) } else { String::new() },
            kind: if has(4) { GameKind::Ladders.into() } else { 0 },
            phase: if has(8) { Phase::Finished.into() } else { 0 },
            by_finish_time,
            ..Default::default()
        };
        slowest = slowest.max(median_time(21, async || client.list_games(request.clone()).await.unwrap()).await);
    }
    slowest
}
