#![allow(unused)]
use snakepit::engine::Time;
use snakepit::engine::snake::*;

fn case(game: Game<Playing>, path: &Path, now: Time) {
    game.run(now).map(|game| game.steer(path));
}

fn main() {}
