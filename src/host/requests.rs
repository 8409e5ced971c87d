//! The version that each request id of a game made. The ids themselves are in the store.

use std::hash::{BuildHasher, RandomState};
use std::sync::LazyLock;

use foldhash::HashMap;

/// Most games end before this many events, and never need a table.
const RECENT: usize = 128;

/// A keyed hash of a request id, in halves so that an entry of the table takes 12 bytes.
type Key = [u32; 2];

const NO_ID: Key = [0; 2];

#[derive(Debug, Default)]
pub(super) struct Requests {
    /// One for each version after `earlier_versions`.
    recent: Vec<Key>,
    earlier: HashMap<Key, u32>,
    earlier_versions: u32,
}

impl Requests {
    /// Notes the id, which may be empty, that made the game's next version.
    pub(super) fn push(&mut self, request_id: &str) {
        if self.recent.len() == RECENT {
            let made = self.recent.drain(..).zip(self.earlier_versions + 1..);
            self.earlier.extend(made.filter(|(key, _)| *key != NO_ID));
            self.earlier_versions += RECENT as u32;
        }
        self.recent.push(key(request_id).unwrap_or(NO_ID));
    }

    pub(super) fn made_by(&self, request_id: &str) -> Option<u32> {
        let key = key(request_id)?;
        match self.recent.iter().position(|recent| *recent == key) {
            Some(index) => Some(self.earlier_versions + index as u32 + 1),
            None => self.earlier.get(&key).copied(),
        }
    }

    pub(super) fn footprint(&self) -> usize {
        self.recent.capacity() * size_of::<Key>() + self.earlier.capacity() * 15
    }
}

fn key(request_id: &str) -> Option<Key> {
    static KEYS: LazyLock<RandomState> = LazyLock::new(RandomState::new);
    let hash = (!request_id.is_empty()).then(|| KEYS.hash_one(request_id).max(1))?;
    Some([hash as u32, (hash >> 32) as u32])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_id_leads_to_its_version_however_long_ago() {
        let id = |version: u32| if version.is_multiple_of(5) { String::new() } else { format!("id-{version}") };
        let mut requests = Requests::default();
        for latest in 1..=3 * RECENT as u32 {
            assert_eq!(requests.made_by(&id(latest)), None);
            requests.push(&id(latest));
            for version in (1..=latest).filter(|version| !id(*version).is_empty()) {
                assert_eq!(requests.made_by(&id(version)), Some(version));
            }
        }
    }
}
