//! Whom a key has removed from a game's lobby, so that their older tokens cannot seat them again.

use std::collections::BTreeMap;

use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::store::Uid;

/// The version of each player's latest removal, by a hash of their id, since a checkpoint must name nobody.
#[derive(Clone, Debug, Default)]
pub(super) struct Removals(pub(super) BTreeMap<u64, u32>);

impl Removals {
    pub(super) fn note(&mut self, game: Uid, player: &str, version: u32) {
        self.0.insert(hash(game, player), version);
    }

    pub(super) fn since(&self, version: u32) -> BTreeMap<u64, u32> {
        self.0.iter().map(|(player, removed)| (*player, *removed)).filter(|(_, removed)| *removed > version).collect()
    }

    pub(super) fn latest(&self, game: Uid, player: &str) -> Option<u32> {
        self.0.get(&hash(game, player)).copied()
    }
}

fn hash(game: Uid, player: &str) -> u64 {
    xxh3_64_with_seed(player.as_bytes(), u128::from_be_bytes(game.0) as u64)
}
