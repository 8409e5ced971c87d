#![allow(unused)]
use snakepit::engine::Time;
use snakepit::engine::ladders::*;

fn case(game: Game<Finished>) {
    game.cancel("").0.winner(); // error[E0599]: no method named `winner`
}

fn main() {}
