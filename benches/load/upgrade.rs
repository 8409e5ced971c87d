//! How long this build takes to serve a store that the binary at `SNAKEPIT_OTHER` filled before it was killed.
//! Every game is ranked and has finished, which gives the upgrade the most to do.

use std::time::Instant;

use snakepit::proto::GetGameRequest;

use crate::process::other_binary;
use crate::storage::{Storage, stores};
use crate::stored;

pub async fn downtime() {
    let other = other_binary().expect("SNAKEPIT_OTHER must name the binary to upgrade from");
    for kind in stores() {
        let games = stored::most_games(kind);
        let storage = Storage::create(kind).await;
        // The server is killed as soon as it has answered, so its last games are the likeliest to be lost.
        let game_id = stored::fill(&storage.serve_with(&other), 0..games).await;

        let began = Instant::now();
        let server = storage.serve();
        let mut client = server.connect().await;
        let game = client.get_game(GetGameRequest { game_id, version: None }).await.unwrap().into_inner().game;
        assert_eq!(game.unwrap().version, 2);
        println!("{kind:?}, {games} games: the first call is answered {:.1?} after the start", began.elapsed());
        stored::report(&server, games).await;
        drop(server);
        storage.remove().await;
    }
}
