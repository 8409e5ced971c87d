#![allow(unused)]
use snakepit::engine::Time;
use snakepit::engine::snake::*;

fn case(game: Game<Ticking>, path: &Path, now: Time) {
    game.steer(path);
}

fn main() {}
