//! Games and requests of the shape that a real backend makes: UUIDs for ids, and players with names.

use std::time::Duration;

use futures_util::{StreamExt, stream};
use snakepit::proto::*;

use crate::process::Games;
use crate::{serpent, workload};

pub const SNAKE_LENGTH: usize = 100_000;

pub fn uuid() -> String {
    hyphenated(rand::random())
}

pub fn hyphenated(uuid: u128) -> String {
    let digits = format!("{uuid:032x}");
    [&digits[..8], &digits[8..12], &digits[12..16], &digits[16..20], &digits[20..]].join("-")
}

pub fn classic(players: usize) -> GameSpec {
    with_players(workload::ladders(LaddersSpec::default()), players)
}

pub fn timed(players: usize, turn_timeout: Duration) -> GameSpec {
    let rules = Rules { turn_timeout: Some(turn_timeout.try_into().unwrap()), ..Default::default() };
    with_players(workload::ladders(LaddersSpec { rules: Some(rules), ..Default::default() }), players)
}

/// `classic`, but for a die that all but never shows the only face that enters the board.
pub fn endless(players: usize) -> GameSpec {
    let dice = Dice { count: 2, weights: vec![1e-5, 1.0, 1.0, 1.0, 1.0, 1.0], ..Default::default() };
    let rules = Rules { enter_on: vec![2], ..Default::default() };
    let spec = workload::ladders(LaddersSpec { dice: Some(dice), rules: Some(rules), ..Default::default() });
    with_players(GameSpec { max_moves: 1_000_000, ..spec }, players)
}

fn with_players(mut spec: GameSpec, count: usize) -> GameSpec {
    let player = |seat| Player { id: uuid(), name: format!("Alexandra Fernández {seat}"), bot: false };
    ladders_of(&mut spec).players = (0..count).map(player).collect();
    spec
}

/// The same game for other people, since a store indexes its games by player.
pub fn with_new_players(spec: &GameSpec) -> GameSpec {
    let mut spec = spec.clone();
    for player in &mut ladders_of(&mut spec).players {
        player.id = uuid();
    }
    spec
}

pub fn ladders_of(spec: &mut GameSpec) -> &mut LaddersSpec {
    let Some(game_spec::Kind::Ladders(ladders)) = &mut spec.kind else { panic!("not a game of Snakes & Ladders") };
    ladders
}

pub fn creation(spec: GameSpec) -> CreateGameRequest {
    CreateGameRequest { game_id: uuid(), request_id: uuid(), spec: Some(spec) }
}

pub fn roll(game_id: &str) -> RollRequest {
    RollRequest { game_id: game_id.into(), request_id: uuid(), ..Default::default() }
}

pub fn play(game_id: &str) -> PlayRequest {
    PlayRequest { command: Some(play_request::Command::Roll(roll(game_id))) }
}

pub async fn create(client: &Games, spec: GameSpec) -> String {
    client.clone().create_game(creation(spec)).await.unwrap().into_inner().game.unwrap().game_id
}

pub async fn create_many(client: &Games, count: usize, spec: impl Fn() -> GameSpec) -> Vec<String> {
    stream::iter(0..count).map(|_| create(client, spec())).buffer_unordered(256).collect().await
}

/// Rolls `each` times in every game.
pub async fn advance(client: &Games, ids: &[String], each: usize) {
    workload::advance_with(client, ids, each, |id| play(&id)).await;
}

/// A snake of [`SNAKE_LENGTH`] cells, which has taken as many steps of [`serpent`]'s walk.
pub async fn create_long_snake(client: &Games) -> String {
    let game_id = create(client, workload::snake_with_food(1..SNAKE_LENGTH)).await;
    for nth in 0..SNAKE_LENGTH / serpent::STEPS {
        client.clone().snake_move(snake_move(&game_id, serpent::path(nth))).await.unwrap();
    }
    game_id
}

pub fn snake_move(game_id: &str, path: String) -> SnakeMoveRequest {
    SnakeMoveRequest { game_id: game_id.into(), request_id: uuid(), path, ..Default::default() }
}
