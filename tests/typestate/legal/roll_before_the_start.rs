#![allow(unused)]
use snakepit::engine::Time;
use snakepit::engine::ladders::*;

fn case(game: Game<Lobby>, now: Time) {
    game.start("", now).unwrap().0.roll(None);
}

fn main() {}
