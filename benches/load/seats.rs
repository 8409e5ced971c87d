//! What a seat costs by FindGame, as a multiple of its cost by JoinGame. Both include the games' creation.

use std::cell::Cell;

use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use snakepit::proto::*;

use crate::cost::setting;
use crate::games::{create, uuid};
use crate::process::Games;
use crate::ratio::compare;
use crate::side::Loaded;
use crate::storage::{Storage, StoreKind, stores};
use crate::workload::ladders;

const SEATS: i32 = 4;
/// Calls in flight.
const CALLERS: usize = 64;

fn table(stake: String) -> GameSpec {
    let auto_start = Some(AutoStart { seats: SEATS, ..Default::default() });
    let metadata = [("stake".into(), stake)].into();
    GameSpec { ranked: true, metadata, ..ladders(LaddersSpec { auto_start, ..Default::default() }) }
}

fn player() -> Option<Player> {
    Some(Player { id: uuid(), name: "Alexandra Fernández".into(), bot: false })
}

async fn find(client: &Games, spec: GameSpec) {
    client
        .clone()
        .find_game(FindGameRequest { request_id: crate::games::uuid(), spec: Some(spec), player: player() })
        .await
        .unwrap();
}

/// The callers are spread over this many specs. Never returns.
async fn by_finding(client: Games, specs: usize, seats: &Cell<u64>) {
    let caller = async |number: usize| {
        loop {
            find(&client, table((number % specs).to_string())).await;
            seats.set(seats.get() + 1);
        }
    };
    join_all((0..CALLERS).map(caller)).await;
}

/// As a backend would that knows who plays whom. Never returns.
async fn by_joining(client: Games, seats: &Cell<u64>) {
    let caller = async |number: usize| {
        loop {
            let game_id = create(&client, table(number.to_string())).await;
            for _ in 0..SEATS {
                let request = JoinGameRequest {
                    game_id: game_id.clone(),
                    request_id: uuid(),
                    player: player(),
                    ..Default::default()
                };
                client.clone().join_game(request).await.unwrap();
                seats.set(seats.get() + 1);
            }
        }
    };
    join_all((0..CALLERS).map(caller)).await;
}

/// Stores this many open lobbies, each of a spec of its own.
async fn fill(storage: &Storage, games: usize) {
    let server = storage.serve();
    let client = server.connect().await;
    stream::iter(0..games).for_each_concurrent(512, |_| find(&client, table(uuid()))).await;
    server.finish_indexing().await;
}

pub async fn cost() {
    for kind in stores() {
        // PostgreSQL is several times slower to fill.
        let many = setting("GAMES", if kind == StoreKind::Sqlite { 100_000 } else { 20_000 });
        for stored in [0, many] {
            let ours = Storage::create(kind).await;
            let theirs = Storage::create(kind).await;
            tokio::join!(fill(&ours, stored), fill(&theirs, stored));
            for specs in [1, CALLERS] {
                let server = ours.serve();
                let client = server.connect().await;
                let finding = async move |seats: &Cell<u64>| by_finding(client, specs, seats).await;
                let mut finding = Loaded::start(server, None, CALLERS, finding).await;
                let server = theirs.serve();
                let client = server.connect().await;
                let joining = async move |seats: &Cell<u64>| by_joining(client, seats).await;
                let mut joining = Loaded::start(server, None, CALLERS, joining).await;
                let ratio = compare(&mut finding, &mut joining).await;
                println!("{kind:?}, {stored} games and specs stored, {specs} asked for; to JoinGame: {ratio}");
            }
            tokio::join!(ours.remove(), theirs.remove());
        }
    }
}
