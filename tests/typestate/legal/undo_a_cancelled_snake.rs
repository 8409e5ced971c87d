#![allow(unused)]
use snakepit::engine::snake::*;

fn case(game: Game<Finished>) {
    game.undo(None);
}

fn main() {}
