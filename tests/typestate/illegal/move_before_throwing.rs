#![allow(unused)]
use snakepit::engine::Time;
use snakepit::engine::ladders::*;

fn case(game: Game<Rolling>, now: Time) {
    game.advance(now); // error[E0599]: no method named `advance`
}

fn main() {}
