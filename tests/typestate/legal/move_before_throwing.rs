#![allow(unused)]
use snakepit::engine::Time;
use snakepit::engine::ladders::*;

fn case(game: Game<Rolling>, now: Time) {
    game.throw().advance(now);
}

fn main() {}
