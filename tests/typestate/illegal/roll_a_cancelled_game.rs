#![allow(unused)]
use snakepit::engine::Time;
use snakepit::engine::ladders::*;

fn case(game: Game<WaitingToRoll>) {
    game.cancel("").0.roll(None); // error[E0599]: no method named `roll`
}

fn main() {}
