//! How long this build takes to serve a store that the binary at `SNAKEPIT_OTHER` filled before it was killed.

use std::time::{Duration, Instant};

use tonic::Code;

use crate::cost::setting;
use crate::games::{advance, classic, create_many, roll};
use crate::process::{Server, other_binary};
use crate::storage::{Storage, StoreKind, stores};

/// The games that are created and played at once.
const BATCH: usize = 10_000;

pub async fn downtime() {
    let other = other_binary().expect("SNAKEPIT_OTHER must name the binary to upgrade from");
    // A million whole games would take over ten minutes to play. No game of `classic` ends within 12 moves.
    let moves = setting("MOVES", 2);
    assert!(moves <= 12, "MOVES must be at most 12, so that no game finishes");
    for kind in stores() {
        // PostgreSQL is several times slower to fill.
        let games = setting("GAMES", if kind == StoreKind::Sqlite { 1_000_000 } else { 50_000 });
        let storage = Storage::create(kind).await;
        let id = fill(storage.serve_with(&other), games, moves).await;

        let began = Instant::now();
        let server = storage.serve();
        let version = roll_when_ready(&server, &id).await;
        let time = began.elapsed();
        assert_eq!(version, moves as i64 + 2, "the game's creation, its moves and this Roll are a version each");
        println!("{kind:?}, {games} games of {moves} moves: the first Roll is answered {time:.2?} after the start");
        drop(server);
        storage.remove().await;
    }
}

/// Kills the server as soon as it has answered. Returns the id of one of the last games, the likeliest to be lost.
async fn fill(server: Server, games: usize, moves: usize) -> String {
    let client = server.connect().await;
    let mut ids = Vec::new();
    for made in (0..games).step_by(BATCH) {
        ids = create_many(&client, BATCH.min(games - made), || classic(2)).await;
        advance(&client, &ids, moves).await;
    }
    ids.pop().expect("GAMES must be at least 1")
}

/// Returns the game's new version. A server may listen before it is ready, so UNAVAILABLE is retried.
async fn roll_when_ready(server: &Server, id: &str) -> i64 {
    let mut client = server.connect().await;
    let request = roll(id);
    loop {
        match client.roll(request.clone()).await {
            Err(status) if status.code() == Code::Unavailable => tokio::time::sleep(Duration::from_millis(10)).await,
            answer => return answer.unwrap().into_inner().event.unwrap().version,
        }
    }
}
