#![allow(unused, irrefutable_let_patterns)]
include!("../stand_ins.rs");

async fn run(round: Round<Applied>, store: &dyn WriteStore, scheduler: &mut Scheduler, streams: &Streams) {
    let Ok(round) = Ok::<_, ()>(round) else { return };
    round.publish(scheduler, streams); // error[E0599]: no method named `publish`
}
