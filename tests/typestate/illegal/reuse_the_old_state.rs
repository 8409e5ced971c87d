#![allow(unused)]
use snakepit::engine::Time;
use snakepit::engine::ladders::*;

fn case(game: Game<WaitingToRoll>, now: Time) {
    (game.pause(), game.roll(None)); // error[E0382]: use of moved value: `game`
}

fn main() {}
