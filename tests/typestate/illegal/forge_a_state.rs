#![allow(unused)]
use snakepit::engine::ladders::*;

fn case(game: Game<Lobby>, setup: Setup) {
    Game { ..game }; // error[E0451]: fields `table` and `state`
}

fn main() {}
