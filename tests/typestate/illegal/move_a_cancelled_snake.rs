#![allow(unused)]
use snakepit::engine::snake::*;

fn case(game: Game<Playing>, path: &Path) {
    game.cancel("").0.slither(path); // error[E0599]: no method named `slither`
}

fn main() {}
