//! What a long game stores now and then, so that it loads without being replayed from its start.
//!
//! Each checkpoint holds what has been added since the one before, so a game is loaded from all of
//! them in order. They are only a cache: where one is missing or damaged, the records are replayed. They name no
//! player: those are read from the latest whole record.

use std::collections::BTreeMap;

use prost::Message;

use super::compact::{BaseValues, PlayerValues};
use crate::store::{Identity, Record};

/// Every node makes them at the same versions, so it does not matter whose are stored.
pub(crate) const CHECKPOINT_EVERY: u32 = 1024;
/// It stands where an event has its digest. Raise it with any change to what a checkpoint means.
const LAYOUT: u64 = 3;

#[derive(Clone, PartialEq, Message)]
pub(crate) struct Checkpoint {
    #[prost(bytes = "vec", tag = 1)]
    pub(super) engine: Vec<u8>,
    /// From the index of request ids.
    #[prost(bytes = "vec", tag = 2)]
    pub(super) requests: Vec<u8>,
    #[prost(int64, tag = 3)]
    pub(super) updated: i64,
    #[prost(uint32, tag = 4)]
    pub(super) steps: u32,
    #[prost(uint32, tag = 5)]
    pub(super) longest_path: u32,
    /// The whole one, and then the compact one if there is one.
    #[prost(message, repeated, tag = 6)]
    pub(super) bases: Vec<Base>,
    #[prost(int64, optional, tag = 9)]
    pub(super) finished: Option<i64>,
    #[prost(uint32, tag = 10)]
    pub(super) erased: u32,
    #[prost(uint64, tag = 11)]
    pub(super) erased_seats: u64,
    #[prost(btree_map = "fixed64, uint32", tag = 12)]
    pub(super) removals: BTreeMap<u64, u32>,
}

#[derive(Clone, PartialEq, Message)]
pub(super) struct Base {
    #[prost(uint32, tag = 1)]
    version: u32,
    #[prost(uint32, repeated, tag = 2)]
    tokens: Vec<u32>,
}

impl Checkpoint {
    pub(super) fn seal(&self, identity: &Identity, version: u32) -> Record {
        Record::seal(identity, version, LAYOUT, self)
    }

    /// `None` unless `record` is a sound checkpoint, and follows the `earlier` ones.
    pub(crate) fn open(identity: &Identity, record: &Record, earlier: usize) -> Option<Self> {
        let (layout, message) = record.open_whole(identity).ok()?;
        let follows = record.version as usize == (earlier + 1) * CHECKPOINT_EVERY as usize;
        (layout == LAYOUT && follows).then(|| Self::decode(message).ok())?
    }

    /// The version of the record that says who is playing.
    pub(crate) fn whole_version(&self) -> u32 {
        self.bases.first().map_or(0, |base| base.version)
    }

    pub(super) fn write_bases(bases: &BaseValues) -> Vec<Base> {
        let base = |(version, tokens): &(u32, PlayerValues)| Base { version: *version, tokens: tokens.0.clone() };
        [&bases.whole].into_iter().chain(&bases.compact).map(base).collect()
    }

    /// `None` unless they are in order, and none lies after `version`.
    pub(super) fn read_bases(&self, version: u32) -> Option<BaseValues> {
        self.bases.iter().map(|base| base.version).chain([version]).is_sorted().then_some(())?;
        let mut bases = self.bases.iter().map(|base| (base.version, PlayerValues(base.tokens.clone())));
        Some(BaseValues { whole: bases.next()?, compact: bases.next() })
    }
}
