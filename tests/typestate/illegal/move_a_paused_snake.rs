#![allow(unused)]
use snakepit::engine::snake::*;

fn case(game: Game<Paused>, path: &Path) {
    game.slither(path);
}

fn main() {}
