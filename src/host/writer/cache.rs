//! The games in memory, bounded by their size and their idleness.

use std::sync::Arc;
use std::time::{Duration, Instant};

use foldhash::HashMap;

use crate::host::game::{LoadedGame, Slot};

const IDLE: Duration = Duration::from_secs(60);
/// A finished game is mostly asked for again at once, or never.
const IDLE_WHEN_FINISHED: Duration = Duration::from_secs(2);
/// The store does not know a deadline that has been capped, so the game stays until that is met.
const IDLE_WHEN_CAPPED: Duration = Duration::from_secs(366 * 24 * 3600);

struct Entry {
    slot: Slot,
    bytes: usize,
    expires: Instant,
}

pub(super) struct Cache {
    games: HashMap<Arc<str>, Entry>,
    bytes: usize,
    budget: usize,
}

impl Cache {
    pub(super) fn new(budget: usize) -> Self {
        Self { games: HashMap::default(), bytes: 0, budget }
    }

    pub(super) fn holds(&self, game_id: &str) -> bool {
        self.games.contains_key(game_id)
    }

    /// `None` for a corrupt game too.
    pub(super) fn game(&self, game_id: &str) -> Option<&LoadedGame> {
        self.games.get(game_id)?.slot.game()
    }

    /// While a game is out it is not cached, so a failed commit leaves nothing stale behind.
    pub(super) fn take(&mut self, game_id: &str) -> Option<Slot> {
        let entry = self.games.remove(game_id)?;
        self.bytes -= entry.bytes;
        Some(entry.slot)
    }

    pub(super) fn put(&mut self, slot: Slot, now: Instant) {
        let (bytes, idle) = match &slot {
            Slot::Loaded(game) if game.has_capped_deadlines() => (game.footprint(), IDLE_WHEN_CAPPED),
            Slot::Loaded(game) => (game.footprint(), if game.has_finished() { IDLE_WHEN_FINISHED } else { IDLE }),
            Slot::Corrupt { .. } => (size_of::<Entry>(), IDLE_WHEN_FINISHED),
        };
        self.bytes += bytes;
        let replaced = self.games.insert(slot.identity().id.clone(), Entry { slot, bytes, expires: now + idle });
        self.bytes -= replaced.map_or(0, |entry| entry.bytes);
    }

    pub(super) fn is_over_budget(&self) -> bool {
        self.bytes > self.budget
    }

    /// Games and bytes.
    pub(super) fn size(&self) -> (usize, usize) {
        (self.games.len(), self.bytes)
    }

    /// Drops the games that have been idle, and more if the cache is too large.
    pub(super) fn evict(&mut self, now: Instant, mut evicted: impl FnMut(&Slot)) {
        let cutoff = self.cutoff().map_or(now, |cutoff| cutoff.max(now));
        for (_, entry) in self.games.extract_if(|_, entry| entry.expires <= cutoff) {
            self.bytes -= entry.bytes;
            evicted(&entry.slot);
        }
    }

    /// Over budget, it frees an eighth more than it must, so that it seldom has to look.
    fn cutoff(&self) -> Option<Instant> {
        let mut excess = self.is_over_budget().then(|| self.bytes - self.budget / 8 * 7)?;
        let mut entries: Vec<(Instant, usize)> =
            self.games.values().map(|entry| (entry.expires, entry.bytes)).collect();
        entries.sort_unstable();
        entries.into_iter().find_map(|(expires, bytes)| {
            excess = excess.saturating_sub(bytes);
            (excess == 0).then_some(expires)
        })
    }
}
