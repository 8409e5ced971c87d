#![allow(unused)]
use snakepit::engine::ladders::*;

fn case(game: Game<Rolling>) {
    game.clone().throw(); // error[E0599]: no method named `clone`
}

fn main() {}
