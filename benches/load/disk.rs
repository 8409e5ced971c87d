//! The disk that a move takes, over whole games, with their creation and their indexes.

use std::cell::Cell;

use futures_util::future::join_all;
use snakepit::proto::Phase;

use crate::catalog::GAMES;
use crate::games::{classic, create, roll};
use crate::process::Server;
use crate::storage::{Storage, stores};

/// No game is begun after this many moves.
const MOVES: u64 = 30_000;

pub async fn per_move() {
    for kind in stores() {
        for players in [2, 4, 64] {
            let storage = Storage::create(kind).await;
            // The empty tables are not part of any move's cost.
            drop(storage.serve());
            let empty = storage.bytes().await;
            let server = storage.serve();
            let moves = play_whole_games(&server, players).await;
            server.finish_indexing().await;
            drop(server);
            let bytes = (storage.bytes().await - empty) / moves as f64;
            println!("{kind:?}, {players} players: {bytes:.0} bytes a move, over {moves} moves");
            storage.remove().await;
        }
    }
}

/// Returns the number of moves. Each is a call of its own, so a store cannot pack a game's moves as they arrive.
async fn play_whole_games(server: &Server, players: usize) -> u64 {
    let client = server.connect().await;
    let moves = Cell::new(0);
    let table = async |_| {
        let mut client = client.clone();
        while moves.get() < MOVES {
            let id = create(&client, classic(players)).await;
            let mut phase = Phase::Playing;
            while phase != Phase::Finished {
                phase = client.roll(roll(&id)).await.unwrap().into_inner().event.unwrap().phase();
                moves.set(moves.get() + 1);
            }
        }
    };
    join_all((0..GAMES).map(table)).await;
    moves.get()
}
