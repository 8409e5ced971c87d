#![allow(unused)]
use snakepit::engine::Time;
use snakepit::engine::ladders::*;

fn case(game: Game<Finished>, now: Time) {
    game.undo(None, now);
}

fn main() {}
