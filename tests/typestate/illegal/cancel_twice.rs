#![allow(unused)]
use snakepit::engine::Time;
use snakepit::engine::ladders::*;

fn case(game: Game<Paused>) {
    game.cancel("").0.cancel(""); // error[E0599]: the method `cancel` exists
}

fn main() {}
