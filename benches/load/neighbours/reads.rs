//! Reads that keep the store busy.

use std::cell::Cell;
use std::time::Duration;

use futures_util::future::join_all;
use snakepit::proto::*;
use tokio::time::timeout;

use super::feeds::open_feed;
use super::games::{self, uuid};
use super::scene::{ALONE, Scene};
use super::storage::Storage;
use super::waits::Waits;
use crate::workload::since;

/// 100 clients ask for games that do not exist, while a deadline from before the restart falls due.
pub async fn missing_games(scene: &mut Scene<'_>) -> String {
    const GROUP: &str = "timed";
    // The wait for this would otherwise eat into the time until the deadline.
    scene.server.finish_indexing().await;
    // It falls inside the load, even if the bystander is timed alone twice.
    let turn_timeout = 2 * ALONE + Duration::from_secs(3);
    let spec = GameSpec { group: GROUP.into(), ..games::timed(2, turn_timeout) };
    let created = scene.server.connect().await.create_game(games::creation(spec)).await.unwrap();
    let Some(game::State::Ladders(state)) = created.into_inner().game.unwrap().state else { panic!("no state") };
    scene.restart().await;

    // The feed shows the timer's Roll without loading the game, as a watch of it would.
    let mut feed = open_feed(&scene.server.connect().await, GROUP).await.unwrap();
    let fired = async {
        while let Some(batch) = scene.refusals.note(feed.message().await).flatten() {
            if batch.events.iter().any(|event| event.version > 1) {
                return Some(since(state.turn_deadline));
            }
        }
        None
    };
    // With one call each, the clients are too slow to keep the server's queue of loads from running dry.
    let clients = scene.connections(100).await;
    let ask = clients.into_iter().flat_map(|client| std::iter::repeat_n(client, 4)).map(async |mut client| {
        loop {
            scene.refusals.note(client.get_game(GetGameRequest { game_id: uuid(), version: None }).await);
        }
    });
    match scene.beside_until(join_all(ask), fired).await.flatten() {
        Some(late) => format!("a stored deadline fired {late:.1?} late"),
        None => format!("a stored deadline had NOT fired after {:.1?}", since(state.turn_deadline)),
    }
}

/// 16 clients read old versions of a game of 100,000 moves, while another repeats a CreateGame.
pub async fn old_versions(scene: &mut Scene<'_>) -> String {
    const MOVES: usize = 100_000;
    let mut client = scene.server.connect().await;
    let long = games::create_many(&client, 1, || games::endless(2)).await;
    games::advance(&client, &long, MOVES).await;
    let creation = games::creation(games::classic(4));
    client.create_game(creation.clone()).await.unwrap();
    games::advance(&client, std::slice::from_ref(&creation.game_id), 12).await;
    scene.restart().await;

    let reads = Cell::new(0);
    let read = scene.connections(16).await.into_iter().map(async |mut client| {
        loop {
            let version = Some(rand::random_range(MOVES / 2..MOVES) as i64);
            let answer = client.get_game(GetGameRequest { game_id: long[0].clone(), version }).await;
            let answered = scene.refusals.back_off(answer).await.is_some();
            reads.set(reads.get() + u64::from(answered));
        }
    });
    let client = scene.server.connect().await;
    let retry = async || client.clone().create_game(creation.clone()).await;
    let retries = Waits::of(&scene.refusals, Duration::from_millis(50), retry);
    let waits = scene.beside_until(join_all(read), retries).await.unwrap_or_default();
    format!("a retried CreateGame {}; {} old versions read", waits.in_full(), reads.get())
}

/// 64 callers each ask for a long game that is cold, and hang up before it has loaded.
pub async fn abandoned_loads(scene: &mut Scene<'_>) -> String {
    // As many as can be stored in a few seconds.
    let moves = if matches!(scene.storage, Storage::Sqlite(_)) { 10_000 } else { 4000 };
    let client = scene.server.connect().await;
    let long = games::create_many(&client, 64, || games::endless(2)).await;
    games::advance(&client, &long, moves).await;
    scene.restart().await;

    let clients = scene.connections(long.len()).await;
    let calls = clients.into_iter().zip(long).map(async |(mut client, game_id)| {
        let call = client.get_game(GetGameRequest { game_id, version: None });
        timeout(Duration::from_millis(50), call).await.map(|answer| scene.refusals.note(answer)).is_err()
    });
    let burst = async { join_all(calls).await.into_iter().filter(|gone| *gone).count() };
    let gone = scene.beside_burst(burst).await.unwrap_or_default();
    format!("{gone} callers hung up on games of {moves} moves")
}

/// A group of 10 events is read from the start, among 300,000 others.
pub async fn small_group(scene: &mut Scene<'_>) -> String {
    let client = scene.server.connect().await;
    let small =
        [games::create(&client, snakepit::proto::GameSpec { group: "small".into(), ..games::endless(2) }).await];
    let others = games::create_many(&client, 100, || games::endless(2)).await;
    for _ in 0..3 {
        games::advance(&client, &others, 1000).await;
        games::advance(&client, &small, 3).await;
    }
    scene.restart().await;
    let mut client = scene.server.connect().await;
    let start = Some(snakepit::proto::watch_games_request::Start::FromStart(true));
    let request = snakepit::proto::WatchGamesRequest { start, group: "small".into(), ..Default::default() };
    let read = async {
        let began = std::time::Instant::now();
        let mut feed = client.watch_games(request).await.unwrap().into_inner();
        let mut events = 0;
        while events < 10 {
            events += feed.message().await.unwrap().unwrap().events.len();
        }
        began.elapsed()
    };
    format!("it takes {:.1?}", scene.beside_burst(read).await.unwrap())
}
