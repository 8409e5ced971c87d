#![allow(unused)]
use snakepit::engine::Time;
use snakepit::engine::ladders::*;

fn case(game: Game<Lobby>, now: Time) {
    game.roll(None); // error[E0599]: no method named `roll`
}

fn main() {}
