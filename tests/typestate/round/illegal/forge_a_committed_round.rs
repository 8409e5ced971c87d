#![allow(unused, irrefutable_let_patterns)]
include!("../stand_ins.rs");

fn run() {
    let _: Round<Committed> = Round { batches: Vec::new(), state: loop {} }; // error[E0451]: fields `batches` and `state`
}
