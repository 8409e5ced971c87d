#![allow(unused, irrefutable_let_patterns)]
include!("../stand_ins.rs");

fn run(batch: batch::GameBatch) {
    batch.answer(&Durable::PROOF); // error[E0624]: associated constant `PROOF` is private
}
