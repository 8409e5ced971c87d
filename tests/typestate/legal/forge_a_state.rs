#![allow(unused)]
use snakepit::engine::ladders::*;

fn case(game: Game<Lobby>, setup: Setup) {
    Game::new(setup);
}

fn main() {}
