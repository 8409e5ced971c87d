#![allow(unused)]
use snakepit::engine::ladders::*;

fn case(mut rules: Rules) {
    rules.start_cell = 7;
}

fn main() {}
