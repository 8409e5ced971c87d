#![allow(unused)]
use snakepit::engine::Time;
use snakepit::engine::ladders::*;

fn case(game: Game<Rolling>, now: Time) {
    game.throw().throw(); // error[E0599]: no method named `throw`
}

fn main() {}
