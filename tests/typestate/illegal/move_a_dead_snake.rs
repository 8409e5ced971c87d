#![allow(unused)]
use snakepit::engine::snake::*;

fn case(game: Game<Finished>, path: &Path) {
    game.slither(path);
}

fn main() {}
