#![allow(unused)]
use snakepit::engine::snake::*;

fn case(game: Game<Finished>) {
    game.cancel("").0.undo(None); // error[E0599]: the method `undo` exists
}

fn main() {}
