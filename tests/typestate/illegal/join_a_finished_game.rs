#![allow(unused)]
use snakepit::engine::Time;
use snakepit::engine::ladders::*;

fn case(game: Game<Finished>, player: Player, now: Time) {
    game.join(player);
}

fn main() {}
