//! Finds the versions that a request id may have made. It keeps only hashes: the ids are in the store.

use std::hash::{BuildHasher, RandomState};
use std::iter::successors;
use std::sync::LazyLock;

use foldhash::HashMap;

/// Most games end before this many events, and never need a table.
const RECENT: usize = 128;

/// A keyed hash of a request id, in halves so that an entry of the table takes 12 bytes.
type Key = [u32; 2];

const NO_ID: Key = [0; 2];

#[derive(Clone, Debug, Default)]
pub(super) struct RequestIndex {
    /// One for each version after `earlier_versions`.
    recent: Vec<Key>,
    /// An id whose key is taken has the next one that is free.
    earlier: HashMap<Key, u32>,
    earlier_versions: u32,
}

impl RequestIndex {
    /// Notes the id, which may be empty, that made the game's next version.
    pub(super) fn push(&mut self, request_id: &str) {
        if self.recent.len() == RECENT {
            let made = self.recent.drain(..).zip(self.earlier_versions + 1..);
            for (mut key, version) in made.filter(|(key, _)| *key != NO_ID) {
                while self.earlier.contains_key(&key) {
                    key = next(key);
                }
                self.earlier.insert(key, version);
            }
            self.earlier_versions += RECENT as u32;
        }
        self.recent.push(key(request_id).unwrap_or(NO_ID));
    }

    /// The versions whose ids have the hash of this one. If it made a version, that is among them.
    pub(super) fn candidates(&self, request_id: &str) -> Vec<u32> {
        let Some(key) = key(request_id) else { return Vec::new() };
        let recent = self.recent.iter().zip(self.earlier_versions + 1..);
        let recent = recent.filter(|(recent, _)| **recent == key).map(|(_, version)| version);
        let earlier = successors(Some(key), |key| Some(next(*key))).map_while(|key| self.earlier.get(&key).copied());
        recent.chain(earlier).collect()
    }

    pub(super) fn footprint(&self) -> usize {
        self.recent.capacity() * size_of::<Key>() + self.earlier.capacity() * 15
    }
}

fn key(request_id: &str) -> Option<Key> {
    static KEYS: LazyLock<RandomState> = LazyLock::new(RandomState::new);
    // The hash is keyed at random, so a test has no other way to find ids that collide.
    #[cfg(test)]
    let request_id = if request_id.starts_with("collides") { "collides" } else { request_id };
    let hash = (!request_id.is_empty()).then(|| KEYS.hash_one(request_id).max(1))?;
    Some([hash as u32, (hash >> 32) as u32])
}

fn next([low, high]: Key) -> Key {
    [low.wrapping_add(1), high]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_id_leads_to_its_version_however_long_ago() {
        let id = |version: u32| if version.is_multiple_of(5) { String::new() } else { format!("id-{version}") };
        let mut index = RequestIndex::default();
        for latest in 1..=3 * RECENT as u32 {
            assert!(index.candidates(&id(latest)).is_empty());
            index.push(&id(latest));
            for version in (1..=latest).filter(|version| !id(*version).is_empty()) {
                assert_eq!(index.candidates(&id(version)), [version]);
            }
        }
    }

    #[test]
    fn ids_that_collide_are_all_kept() {
        let mut index = RequestIndex::default();
        (1..=300).for_each(|version| index.push(&format!("collides-{version}")));
        let mut candidates = index.candidates("collides-7");
        candidates.sort_unstable();
        assert_eq!(candidates, Vec::from_iter(1..=300));
    }
}
