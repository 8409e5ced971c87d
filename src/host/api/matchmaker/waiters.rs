//! The callers of FindGame who have no answer yet.

use foldhash::HashMap;
use sha2::{Digest, Sha256};
use tokio::sync::oneshot;

use crate::engine::ladders::Player;
use crate::host::Result;
use crate::host::writer::Seeker;
use crate::proto::encoded::EncodedGame;
use crate::store::{QueueKey, SearchKey};

pub(super) struct Waiter {
    pub(super) player: Player,
    /// Empty if the call has none.
    pub(super) request_id: String,
    pub(super) to: oneshot::Sender<Result<EncodedGame>>,
}

/// In the order that they came.
#[derive(Default)]
pub(super) struct Waiters(pub(super) Vec<Waiter>);

impl Waiter {
    /// A request id belongs to its player and its spec, so it collides with no other call's.
    pub(super) fn search(&self, queue: &QueueKey) -> Option<SearchKey> {
        let named = || Sha256::new_with_prefix(queue).chain_update([self.player.id(), &self.request_id].join("\n"));
        (!self.request_id.is_empty()).then(|| named().finalize().into())
    }
}

impl Waiters {
    /// Each player once.
    pub(super) fn seekers(&self, queue: &QueueKey) -> Vec<Seeker> {
        let mut seekers = Vec::new();
        let mut places = HashMap::default();
        for waiter in &self.0 {
            let place = *places.entry(waiter.player.id()).or_insert_with(|| {
                seekers.push(Seeker { player: waiter.player.clone(), keys: Vec::new() });
                seekers.len() - 1
            });
            seekers[place].keys.extend(waiter.search(queue));
        }
        seekers
    }

    pub(super) fn answer(&mut self, is_for: impl Fn(&Waiter) -> bool, answer: &Result<EncodedGame>) {
        for waiter in self.0.extract_if(.., |waiter| is_for(waiter)) {
            // One that has hung up needs no answer.
            _ = waiter.to.send(answer.clone());
        }
    }
}
