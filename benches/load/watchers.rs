//! One game, and a thousand watchers.

use std::cell::Cell;

use futures_util::StreamExt;
use futures_util::future::join_all;
use snakepit::proto::WatchGameRequest;

use crate::cost::*;
use crate::games::{advance, create, endless};
use crate::process::{Server, Store, binary, other_binary};
use crate::ratio::compare;
use crate::side::Loaded;
use crate::workload::*;

const WATCHERS: usize = 1000;

pub async fn fan_out() {
    if let Some(other) = other_binary() {
        let mut ours = start(&binary()).await;
        let mut theirs = start(&other).await;
        let ratio = compare(&mut ours, &mut theirs).await;
        println!("an event to a watcher, over 10 connections, 1 at a time, to the other build: {ratio}");
    }
    for (connections, burst) in [(1, 1), (10, 1), (1000, 1), (10, 16), (1000, 16)] {
        let store = Store::new();
        let server = store.serve();
        let load = watch(&server, connections, burst).await;
        let cost = measure(&server, 2.0, load).await;
        println!("an event to a watcher, over {connections} connections, {burst} at a time: {cost}");
    }
    never_reading().await;
}

async fn start(binary: &str) -> Loaded {
    let store = Store::new();
    let server = store.serve_with(binary);
    let load = watch(&server, 10, 1).await;
    Loaded::start(server, Some(store.0), WATCHERS, load).await
}

/// Opens the streams, and returns the load that counts their events.
/// Each burst of moves has reached every watcher before the next is made, so none is saved by falling behind.
async fn watch(server: &Server, connections: usize, burst: usize) -> impl AsyncFnOnce(&Cell<u64>) + use<> {
    let games = server.connect().await;
    let clients = join_all((0..connections).map(|_| server.connect())).await;
    let id = create(&games, endless(2)).await;
    let request = WatchGameRequest { game_id: id.clone(), after_version: Some(1), ..Default::default() };
    let open =
        async |nth: usize| clients[nth % connections].clone().watch_game(request.clone()).await.unwrap().into_inner();
    let mut streams = join_all((0..WATCHERS).map(open)).await;
    async move |events: &Cell<u64>| loop {
        advance(&games, std::slice::from_ref(&id), burst).await;
        for stream in &mut streams {
            assert_eq!(stream.take(burst).count().await, burst);
        }
        events.set(events.get() + (WATCHERS * burst) as u64);
    }
}

async fn never_reading() {
    let store = Store::new();
    let server = store.serve();
    let games = server.connect().await;
    let ids = [create(&games, endless(2)).await];
    let alone =
        measure(&server, 1.0, async |moves| by_calls(&games, &endless(2), vec![ids[0].clone(); 64], moves).await).await;
    let (before, request) = (
        server.resident_bytes(),
        WatchGameRequest { game_id: ids[0].clone(), after_version: Some(0), ..Default::default() },
    );
    // A small window, or the load's own memory would hold what the watchers do not read.
    let stalled = join_all(
        (0..WATCHERS)
            .map(async |_| server.connect_with_window(64 << 10).await.watch_game(request.clone()).await.unwrap()),
    )
    .await;
    let watched =
        measure(&server, 2.0, async |moves| by_calls(&games, &endless(2), vec![ids[0].clone(); 64], moves).await).await;
    let each = (server.resident_bytes() - before) / stalled.len() as f64 / 1024.0;
    println!("watchers that never read: {each:.0} KiB each; a Roll beside them {watched}, and alone {alone}");
}
