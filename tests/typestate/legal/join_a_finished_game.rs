#![allow(unused)]
use snakepit::engine::Time;
use snakepit::engine::ladders::*;

fn case(game: Game<Finished>, player: Player, now: Time) {
    game.undo(None, now).unwrap().0.join(player);
}

fn main() {}
