//! Finds the versions that a request id may have made. It keeps only hashes: the ids are in the store.

use std::iter::successors;

use foldhash::HashMap;
use siphasher::sip::SipHasher13;
use xxhash_rust::xxh3::xxh3_128;

/// Most games end before this many events, and never need a table.
const RECENT: usize = 128;

/// A keyed hash of a request id, in halves so that an entry of the table takes 12 bytes.
type Key = [u32; 2];

const NO_ID: Key = [0; 2];

#[derive(Clone, Debug)]
pub(super) struct RequestIndex {
    /// Checkpoints hold hashes, so the hash is the same on every node. Its key is as secret as the game's seed.
    secret: [u8; 16],
    /// One for each version since the last checkpoint.
    unsaved: Vec<Key>,
    saved_versions: u32,
    /// All but the latest few. An id whose key is taken has the next one that is free.
    earlier: HashMap<Key, u32>,
    earlier_versions: u32,
}

impl RequestIndex {
    pub(super) fn new(seed: &str) -> Self {
        let secret = xxh3_128(seed.as_bytes()).to_le_bytes();
        Self { secret, unsaved: Vec::new(), saved_versions: 0, earlier: HashMap::default(), earlier_versions: 0 }
    }

    /// Notes the id, which may be empty, that made the game's next version.
    pub(super) fn push(&mut self, request_id: &str) {
        if self.recent().len() == RECENT {
            self.fill_table();
        }
        self.unsaved.push(self.key(request_id).unwrap_or(NO_ID));
    }

    /// The keys that are not in the table.
    fn recent(&self) -> &[Key] {
        &self.unsaved[(self.earlier_versions - self.saved_versions) as usize..]
    }

    fn fill_table(&mut self) {
        for &key in &self.unsaved[(self.earlier_versions - self.saved_versions) as usize..] {
            self.earlier_versions += 1;
            insert(&mut self.earlier, key, self.earlier_versions);
        }
    }

    /// The versions whose ids have the hash of this one. If it made a version, that is among them.
    pub(super) fn candidates(&self, request_id: &str) -> Vec<u32> {
        let Some(key) = self.key(request_id) else { return Vec::new() };
        let recent = self.recent().iter().zip(self.earlier_versions + 1..);
        let recent = recent.filter(|(recent, _)| **recent == key).map(|(_, version)| version);
        let earlier = successors(Some(key), |key| Some(next(*key))).map_while(|key| self.earlier.get(&key).copied());
        recent.chain(earlier).collect()
    }

    /// The keys since the last checkpoint. There are none if no request had an id.
    pub(super) fn checkpoint(&mut self) -> Vec<u8> {
        self.fill_table();
        self.saved_versions = self.earlier_versions;
        let has_ids = self.unsaved.iter().any(|key| *key != NO_ID);
        self.unsaved.drain(..).filter(|_| has_ids).flatten().flat_map(u32::to_le_bytes).collect()
    }

    /// Fills an empty index from checkpoints, each of which covers this many `versions`.
    pub(super) fn restore(&mut self, checkpoints: &[&[u8]], versions: u32) {
        self.earlier.reserve(checkpoints.iter().map(|keys| keys.len()).sum::<usize>() / size_of::<Key>());
        for keys in checkpoints {
            let halves = keys.as_chunks().0.as_chunks().0.iter();
            for (halves, version) in halves.zip(self.earlier_versions + 1..=self.earlier_versions + versions) {
                insert(&mut self.earlier, halves.map(u32::from_le_bytes), version);
            }
            self.earlier_versions += versions;
        }
        self.saved_versions = self.earlier_versions;
    }

    pub(super) fn footprint(&self) -> usize {
        self.unsaved.capacity() * size_of::<Key>() + self.earlier.capacity() * 15
    }

    fn key(&self, request_id: &str) -> Option<Key> {
        // A test has no other way to find ids that collide.
        #[cfg(test)]
        let request_id = if request_id.starts_with("collides") { "collides" } else { request_id };
        let hasher = (!request_id.is_empty()).then(|| SipHasher13::new_with_key(&self.secret))?;
        let hash = hasher.hash(request_id.as_bytes()).max(1);
        Some([hash as u32, (hash >> 32) as u32])
    }
}

fn insert(table: &mut HashMap<Key, u32>, mut key: Key, version: u32) {
    while key != NO_ID && *table.entry(key).or_insert(version) != version {
        key = next(key);
    }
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
        let mut index = RequestIndex::new("seed");
        for latest in 1..=3 * RECENT as u32 {
            assert!(index.candidates(&id(latest)).is_empty());
            index.push(&id(latest));
            for version in (1..=latest).filter(|version| !id(*version).is_empty()) {
                assert_eq!(index.candidates(&id(version)), [version]);
            }
        }
    }

    #[test]
    fn checkpoints_give_the_same_index() {
        let id = |version: u32| if version <= 200 { String::new() } else { format!("id-{version}") };
        let mut index = RequestIndex::new("seed");
        let checkpoint = |first: u32| {
            (first..first + 200).for_each(|version| index.push(&id(version)));
            index.checkpoint()
        };
        let checkpoints = [1, 201, 401].map(checkpoint);
        assert_eq!(checkpoints.each_ref().map(Vec::len), [0, 1600, 1600]);
        let mut restored = RequestIndex::new("seed");
        restored.restore(&checkpoints.each_ref().map(Vec::as_slice), 200);
        for index in [&mut index, &mut restored] {
            index.push(&id(601));
            assert!((201..=601).all(|version| index.candidates(&id(version)) == [version]));
        }
    }

    #[test]
    fn ids_that_collide_are_all_kept() {
        let mut index = RequestIndex::new("seed");
        (1..=300).for_each(|version| index.push(&format!("collides-{version}")));
        let mut candidates = index.candidates("collides-7");
        candidates.sort_unstable();
        assert_eq!(candidates, Vec::from_iter(1..=300));
    }
}
