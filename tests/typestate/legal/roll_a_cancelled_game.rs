#![allow(unused)]
use snakepit::engine::Time;
use snakepit::engine::ladders::*;

fn case(game: Game<WaitingToRoll>) {
    game.roll(None);
}

fn main() {}
