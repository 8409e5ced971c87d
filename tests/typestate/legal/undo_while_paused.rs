#![allow(unused)]
use snakepit::engine::Time;
use snakepit::engine::ladders::*;

fn case(game: Game<Paused>, now: Time) {
    game.resume(now).0.undo(None, now);
}

fn main() {}
