#![allow(unused, irrefutable_let_patterns)]
include!("../stand_ins.rs");

async fn run(round: Round<Applied>, store: &dyn WriteStore, scheduler: &mut Scheduler, streams: &Streams) {
    let Ok(round) = round.commit(store).await else { return };
    round.publish(scheduler, streams);
}
