#![allow(unused)]
use snakepit::engine::Time;
use snakepit::engine::ladders::*;

fn case(game: Game<Finished>, now: Time) {
    game.cancel("").0.undo(None, now); // error[E0599]: the method `undo` exists
}

fn main() {}
