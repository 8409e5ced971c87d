#![allow(unused)]
use snakepit::engine::snake::*;

fn case(game: Game<Paused>, path: &Path) {
    game.resume().0.slither(path);
}

fn main() {}
