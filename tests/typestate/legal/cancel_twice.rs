#![allow(unused)]
use snakepit::engine::Time;
use snakepit::engine::ladders::*;

fn case(game: Game<Paused>) {
    game.cancel("");
}

fn main() {}
