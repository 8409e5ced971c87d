//! Streams whose clients never read, so that the server is left holding what it cannot send.

use std::time::Duration;

use futures_util::future::join_all;
use futures_util::stream::FuturesUnordered;
use futures_util::{StreamExt, stream};
use snakepit::proto::WatchGameRequest;
use tokio::time::sleep;
use tonic::Status;

use super::games::{self, SNAKE_LENGTH};
use super::scene::Scene;
use crate::process::Games;
use crate::serpent;

/// Small, or the client's own memory would hold what it does not read.
const WINDOW: u32 = 16 << 10;
const WATCHERS: u32 = 1000;

/// 100 Play streams, each of which sends Rolls for a game of 64 players for as long as the server takes them.
pub async fn play_streams(scene: &mut Scene<'_>) -> String {
    let ids = games::create_many(&scene.server.connect().await, 100, || games::endless(64)).await;
    scene.restart().await;
    let clients = connect(scene, ids.len()).await;
    let calls = clients
        .into_iter()
        .zip(ids)
        .map(async |(mut client, id)| client.play(stream::repeat_with(move || games::play(&id)).take(100_000)).await);
    hold_open(scene, async {}, calls).await
}

/// 1,000 watchers who all begin with the same snapshot of a long snake.
pub async fn still_snake(scene: &mut Scene<'_>) -> String {
    let game_id = games::create_long_snake(&scene.server.connect().await).await;
    scene.restart().await;
    watch(scene, &game_id, Duration::ZERO, async {}).await
}

/// 1,000 watchers who come one by one while a long snake moves, so that few can share a snapshot.
pub async fn moving_snake(scene: &mut Scene<'_>) -> String {
    let game_id = games::create_long_snake(&scene.server.connect().await).await;
    scene.restart().await;
    let client = scene.server.connect().await;
    watch(scene, &game_id, Duration::from_millis(3), keep_moving(scene, client, &game_id)).await
}

/// Moves 100 steps at a time, and stops short of the game's limit on moves.
async fn keep_moving(scene: &Scene<'_>, mut client: Games, game_id: &str) {
    for path in (SNAKE_LENGTH / serpent::STEPS..99).map(serpent::path) {
        for start in (0..path.len()).step_by(100) {
            let request = games::snake_move(game_id, path[start..start + 100].into());
            while scene.refusals.back_off(client.snake_move(request.clone()).await).await.is_none() {}
            sleep(Duration::from_millis(1)).await;
        }
    }
}

async fn watch(scene: &Scene<'_>, game_id: &str, gap: Duration, load: impl Future) -> String {
    let clients = connect(scene, 100).await;
    let calls = (0..WATCHERS).zip(clients.iter().cycle()).map(async |(nth, client)| {
        sleep(nth * gap).await;
        client.clone().watch_game(WatchGameRequest { game_id: game_id.into(), ..Default::default() }).await
    });
    hold_open(scene, load, calls).await
}

async fn connect(scene: &Scene<'_>, count: usize) -> Vec<Games> {
    join_all((0..count).map(|_| scene.server.connect_with_window(WINDOW))).await
}

/// Opens the streams beside the bystander, and keeps them unread until it has finished.
async fn hold_open<T>(
    scene: &Scene<'_>,
    load: impl Future,
    calls: impl Iterator<Item = impl Future<Output = Result<T, Status>>>,
) -> String {
    let mut calls: FuturesUnordered<_> = calls.collect();
    let count = calls.len();
    let mut streams = Vec::new();
    let open = async {
        while let Some(answer) = calls.next().await {
            streams.extend(scene.refusals.note(answer));
        }
        // The last streams need time to fill whatever the server keeps for them.
        sleep(Duration::from_secs(2)).await;
    };
    scene.beside_until(load, open).await;
    format!("{} of {count} streams opened", streams.len())
}
