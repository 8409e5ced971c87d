#![allow(unused)]
use snakepit::engine::ladders::*;

fn case(mut rules: Rules) {
    rules.start_cell = 7; // error[E0594]: cannot assign to data
}

fn main() {}
