//! Games in which every player has a WatchGame stream.

use std::cell::Cell;
use std::time::Duration;

use futures_util::future::join_all;
use snakepit::proto::watch_game_response::Update;
use snakepit::proto::*;
use tonic::Streaming;

use crate::games::{classic, create, ladders_of, roll, timed};
use crate::process::{Games, connect};

#[derive(Clone, Copy)]
pub enum Connections {
    /// Each player connects for one game, as the peers' players do.
    Fresh,
    /// Each player keeps its connection from game to game, as in a Colyseus room that is reused.
    Kept,
}

/// One table of `benches/peers/driver.js`: games of two, with one roll in flight. A player has a connection of its own,
/// on which it gets the opening state, rolls on its turn, and gets every move. A move counts when both players have
/// it. Replacing a finished game counts too, with its connections. Never returns.
pub async fn pair(address: &str, connections: Connections, mean_pause: Duration, moves: &Cell<u64>) {
    let connect_pair = async || [connect(address).await, connect(address).await];
    let mut clients = connect_pair().await;
    loop {
        play_game(&mut clients, classic(2), mean_pause, moves).await;
        if matches!(connections, Connections::Fresh) {
            clients = connect_pair().await;
        }
    }
}

/// Ranked, timed games of four, whose calls and streams are all on the backend's connection. Never returns.
pub async fn app(backend: &Games, moves: &Cell<u64>) {
    let mut clients = vec![backend.clone(); 4];
    loop {
        play_game(&mut clients, ranked_and_timed(4), Duration::ZERO, moves).await;
    }
}

fn ranked_and_timed(players: usize) -> GameSpec {
    GameSpec { ranked: true, ..timed(players, Duration::from_secs(60)) }
}

/// Plays one game to its end, with a client for each seat. In `classic`, the turn passes after every roll.
async fn play_game(clients: &mut [Games], mut spec: GameSpec, mean_pause: Duration, moves: &Cell<u64>) {
    let players = ladders_of(&mut spec).players.clone();
    let game_id = create(&clients[0], spec).await;
    let mut streams = join_all(clients.iter_mut().map(|client| watch(client, &game_id))).await;
    for seat in (0..players.len()).cycle() {
        let request = RollRequest { player_id: players[seat].id.clone(), ..roll(&game_id) };
        let event = clients[seat].roll(request).await.unwrap().into_inner().event.unwrap();
        for stream in &mut streams {
            assert!(matches!(next_update(stream).await, Some(Update::Event(seen)) if seen.version == event.version));
        }
        moves.set(moves.get() + 1);
        if event.phase() == Phase::Finished {
            break;
        }
        if !mean_pause.is_zero() {
            tokio::time::sleep(mean_pause.mul_f64(rand::random_range(0.5..1.5))).await;
        }
    }
    // A stream that is dropped before its end would cost the server a reset.
    for stream in &mut streams {
        assert!(next_update(stream).await.is_none());
    }
}

/// Opens a stream, and reads its snapshot.
async fn watch(client: &mut Games, game_id: &str) -> Streaming<WatchGameResponse> {
    let request = WatchGameRequest { game_id: game_id.into(), ..Default::default() };
    let mut stream = client.watch_game(request).await.unwrap().into_inner();
    assert!(matches!(next_update(&mut stream).await, Some(Update::Snapshot(_))));
    stream
}

/// Skips heartbeats. Returns `None` at the stream's end.
async fn next_update(stream: &mut Streaming<WatchGameResponse>) -> Option<Update> {
    loop {
        match stream.message().await.unwrap()?.update.unwrap() {
            Update::Heartbeat(_) => {}
            update => return Some(update),
        }
    }
}
