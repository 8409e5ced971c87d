#![allow(unused)]
use snakepit::engine::Time;
use snakepit::engine::ladders::*;

fn case(game: Game<Finished>, now: Time) {
    game.undo(None, now).unwrap().0.roll(None);
}

fn main() {}
