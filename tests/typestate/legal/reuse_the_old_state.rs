#![allow(unused)]
use snakepit::engine::Time;
use snakepit::engine::ladders::*;

fn case(game: Game<WaitingToRoll>, now: Time) {
    game.pause().0.resume(now).0.roll(None);
}

fn main() {}
