#![allow(unused)]
use snakepit::engine::snake::*;

fn case(game: Game<Finished>, path: &Path) {
    game.slither(path); // error[E0599]: no method named `slither`
}

fn main() {}
