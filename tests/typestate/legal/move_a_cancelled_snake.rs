#![allow(unused)]
use snakepit::engine::snake::*;

fn case(game: Game<Playing>, path: &Path) {
    game.slither(path);
}

fn main() {}
