#![allow(unused)]
use snakepit::engine::Time;
use snakepit::engine::ladders::*;

fn case(game: Game<Finished>) {
    game.winner();
}

fn main() {}
