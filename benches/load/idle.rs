//! The memory of phones that have a connection and a stream each, and wait for their turn.

use futures_util::{StreamExt, stream};
use snakepit::proto::WatchGameRequest;

use crate::games::{classic, create_many, roll};
use crate::process::{Store, binary, other_binary};

const PHONES: usize = 8000;

pub async fn phones() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    println!("an idle phone: {:.1} KiB", kib_each(&binary()).await);
    if let Some(other) = other_binary() {
        println!("in the other build: {:.1} KiB", kib_each(&other).await);
    }
}

async fn kib_each(binary: &str) -> f64 {
    let store = Store::new();
    let server = store.serve_with(binary);
    let ids = create_many(&server.connect().await, PHONES / 2, || classic(2)).await;
    server.finish_indexing().await;
    let before = server.resident_bytes();
    let phone = async |game_id: &String| {
        let mut client = server.connect().await;
        let request = WatchGameRequest { game_id: game_id.clone(), ..Default::default() };
        let mut watch = client.watch_game(request).await.unwrap().into_inner();
        client.roll(roll(game_id)).await.unwrap();
        watch.message().await.unwrap();
        (client, watch)
    };
    let phones: Vec<_> = stream::iter(ids.iter().chain(&ids)).map(phone).buffer_unordered(64).collect().await;
    (server.resident_bytes() - before) / phones.len() as f64 / 1024.0
}
