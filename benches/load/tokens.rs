//! What a Roll costs with a token, as a multiple of its cost with a key.

use std::cell::Cell;

use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use snakepit::proto::*;
use tonic::Request;

use crate::games::{create, endless, ladders_of, roll, uuid};
use crate::process::{Games, Server, Store, binary};
use crate::ratio::compare;
use crate::side::Loaded;

/// Calls in flight.
const CALLERS: usize = 64;
/// Each caller goes round this many games, so that no token is over its rate.
const GAMES_EACH: usize = 32;

/// A game of one player that never ends.
pub struct Seat {
    pub game_id: String,
    player_id: String,
    pub credential: String,
}

impl Seat {
    /// The client needs no key.
    pub async fn new(client: &Games) -> Self {
        Self::in_game(client, endless(1)).await
    }

    /// The first seat of a new game.
    pub async fn in_game(client: &Games, mut spec: GameSpec) -> Self {
        let player_id = ladders_of(&mut spec).players[0].id.clone();
        Self { game_id: create(client, spec).await, player_id, credential: String::new() }
    }

    pub fn request<T>(&self, message: T) -> Request<T> {
        with_credential(&self.credential, message)
    }

    pub fn roll(&self) -> Request<RollRequest> {
        self.request(RollRequest { player_id: self.player_id.clone(), ..roll(&self.game_id) })
    }

    pub async fn take_token(&mut self, client: &Games) {
        let scope = Some(create_token_request::Scope::GameId(self.game_id.clone()));
        let request =
            self.request(CreateTokenRequest { scope, player_id: self.player_id.clone(), ..Default::default() });
        self.credential = client.clone().create_token(request).await.unwrap().into_inner().token;
    }
}

pub fn with_credential<T>(credential: &str, message: T) -> Request<T> {
    let mut request = Request::new(message);
    request.metadata_mut().insert("authorization", format!("Bearer {credential}").parse().unwrap());
    request
}

async fn side(with_tokens: bool) -> Loaded {
    let store = Store::new();
    let server = store.serve();
    let client = server.connect().await;
    let mut seats: Vec<Seat> =
        stream::iter(0..CALLERS * GAMES_EACH).map(|_| Seat::new(&client)).buffered(256).collect().await;
    drop(server);

    let key = uuid();
    let key_file = store.0.path().join("keys");
    std::fs::write(&key_file, &key).unwrap();
    let server =
        Server::snakepit(&binary(), store.path().to_str().unwrap(), &["--key-file", key_file.to_str().unwrap()]);
    let client = server.connect().await;
    for seat in &mut seats {
        seat.credential.clone_from(&key);
        if with_tokens {
            seat.take_token(&client).await;
        }
    }
    let load = async move |moves: &Cell<u64>| {
        let caller = async |seats: &[Seat]| {
            let mut client = client.clone();
            for seat in seats.iter().cycle() {
                client.roll(seat.roll()).await.unwrap();
                moves.set(moves.get() + 1);
            }
        };
        join_all(seats.chunks(GAMES_EACH).map(caller)).await;
    };
    Loaded::start(server, Some(store.0), CALLERS, load).await
}

pub async fn cost() {
    println!(
        "a Roll with a token, to one with a key: {}",
        compare(&mut side(true).await, &mut side(false).await).await
    );
}
