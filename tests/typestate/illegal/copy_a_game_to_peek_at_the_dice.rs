#![allow(unused)]
use snakepit::engine::ladders::*;

fn case(game: Game<Rolling>) {
    game.clone().throw();
}

fn main() {}
