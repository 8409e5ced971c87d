#![allow(unused)]
use snakepit::engine::snake::*;

fn case(game: Game<Ended>, path: &Path) {
    game.slither(path);
}

fn main() {}
