#![allow(unused)]
use snakepit::engine::Time;
use snakepit::engine::snake::*;

fn case(game: Game<Ticking>, path: &Path, now: Time) {
    game.slither(path); // error[E0599]: no method named `slither`
}

fn main() {}
