//! What must not compile, on the writer's real types. Each line that ends in an error has a twin, which must.
//!
//! `tests/typestate/` builds the crate with `--cfg illegal_transitions`, and looks for those errors.
#![allow(dead_code)]

use super::reply::Reply;
use super::round::{Applied, Committed, Failed, Round};
use super::scheduler::Scheduler;
use crate::engine::Time;
use crate::host::streams::Streams;
use crate::host::{Health, Written};
use crate::store::{Receipt, WriteStore};

async fn publish_before_the_commit(
    round: Round<Applied>,
    store: &dyn WriteStore,
    to: (Time, &mut Scheduler, &Streams),
) {
    #[cfg(not(illegal_transitions))]
    let Ok(round): Result<Round<Committed>, _> = round.commit(store).await else { return };
    round.publish(to.0, to.1, to.2); // error[E0599]: no method named `publish`
}

fn publish_a_failed_round(round: Round<Failed>, scheduler: &mut Scheduler, streams: &Streams, health: &Health) {
    #[cfg(illegal_transitions)]
    round.publish(Time::default(), scheduler, streams); // error[E0599]: no method named `publish`
    #[cfg(not(illegal_transitions))]
    round.refuse(scheduler, streams, health);
}

fn answer_a_move_as_a_read(reply: Reply<Written>, receipt: &Receipt) {
    #[cfg(illegal_transitions)]
    reply.send_read(); // error[E0599]: no method named `send_read`
    #[cfg(not(illegal_transitions))]
    reply.send_held(receipt);
}

async fn forge_a_receipt(reply: Reply<Written>, store: &dyn WriteStore) {
    #[cfg(illegal_transitions)]
    let receipts = [
        Receipt::default(), // error[E0599]: no function or associated item named `default`
        Receipt::new(Vec::new(), Vec::new(), None), // error[E0624]: associated function `new` is private
    ];
    #[cfg(not(illegal_transitions))]
    let Ok(receipts) = store.commit(Default::default()).await.map(|receipt| [receipt]) else { return };
    reply.send_held(&receipts[0]);
}
