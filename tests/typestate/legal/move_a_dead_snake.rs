#![allow(unused)]
use snakepit::engine::snake::*;

fn case(game: Game<Finished>, path: &Path) {
    game.undo(None).unwrap().0.slither(path);
}

fn main() {}
