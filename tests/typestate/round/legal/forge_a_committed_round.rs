#![allow(unused, irrefutable_let_patterns)]
include!("../stand_ins.rs");

fn run() {
    let _: Round<Gathered> = Round::new(Vec::new());
}
