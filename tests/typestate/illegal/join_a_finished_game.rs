#![allow(unused)]
use snakepit::engine::Time;
use snakepit::engine::ladders::*;

fn case(game: Game<Finished>, player: Player, now: Time) {
    game.join(player); // error[E0599]: the method `join` exists
}

fn main() {}
