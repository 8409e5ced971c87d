#![allow(unused, irrefutable_let_patterns)]
include!("../stand_ins.rs");

fn run(round: Round<Failed>, scheduler: &mut Scheduler, streams: &Streams, health: &Health) {
    round.publish(scheduler, streams); // error[E0599]: no method named `publish`
}
