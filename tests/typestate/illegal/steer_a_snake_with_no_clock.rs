#![allow(unused)]
use snakepit::engine::Time;
use snakepit::engine::snake::*;

fn case(game: Game<Playing>, path: &Path, now: Time) {
    game.steer(path); // error[E0599]: no method named `steer`
}

fn main() {}
