#![allow(unused)]
use snakepit::engine::Time;
use snakepit::engine::ladders::*;

fn case(game: Game<Paused>, now: Time) {
    game.undo(None, now); // error[E0599]: the method `undo` exists
}

fn main() {}
