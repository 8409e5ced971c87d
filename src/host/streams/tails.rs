//! The latest events of each watched game, shared by all its watchers.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use foldhash::{HashMap, HashSet};
use tokio::sync::watch;

use crate::proto::encoded::EncodedEvent;
use crate::store::{Identity, Uid};

const TAIL_BYTES: usize = 32 << 10;

#[derive(Debug)]
pub(super) struct Tail {
    /// The events up to `latest`, with no gaps.
    recent: VecDeque<EncodedEvent>,
    bytes: usize,
    pub(super) latest: u32,
    pub(super) finished: bool,
    pub(super) deleted: bool,
    /// The store has failed over, and nothing more will come.
    pub(super) ended: bool,
}

impl Tail {
    pub(super) fn get(&self, version: u32) -> Option<EncodedEvent> {
        let behind = self.latest.checked_sub(version)? as usize;
        self.recent.get(self.recent.len().checked_sub(behind + 1)?).cloned()
    }

    fn extend(&mut self, events: Vec<EncodedEvent>, latest: u32) {
        let new = (latest - self.latest) as usize;
        if new > events.len() {
            self.recent.clear();
            self.bytes = 0;
        }
        let known = events.len().saturating_sub(new);
        for event in events.into_iter().skip(known) {
            self.bytes += event.bytes().len();
            self.recent.push_back(event);
        }
        while self.bytes > TAIL_BYTES && self.recent.len() > 1 {
            self.bytes -= self.recent.pop_front().map_or(0, |event| event.bytes().len());
        }
        self.latest = latest;
    }
}

#[derive(Debug, Default)]
pub(super) struct Tails(Mutex<Watched>);

#[derive(Debug, Default)]
pub(super) struct Watched {
    games: HashMap<Uid, WatchedGame>,
    /// The games that the store may have more of.
    stale: HashSet<Uid>,
    ended: bool,
}

#[derive(Debug)]
struct WatchedGame {
    identity: Arc<Identity>,
    tail: watch::Sender<Tail>,
    watchers: usize,
}

/// One watcher's hold on a tail. The tail goes with the last of them.
pub(super) struct Subscription {
    tails: Arc<Tails>,
    uid: Uid,
    pub(super) tail: watch::Receiver<Tail>,
}

impl Tails {
    pub(super) fn lock(&self) -> MutexGuard<'_, Watched> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Also returns true if the tail is new. It is then stale, since the game may have moved on from `latest`.
    pub(super) fn subscribe(
        self: &Arc<Self>,
        identity: &Arc<Identity>,
        latest: u32,
        finished: bool,
    ) -> (Subscription, bool) {
        let mut watched = self.lock();
        let ended = watched.ended;
        let game = watched.games.entry(identity.uid).or_insert_with(|| {
            let tail = Tail { recent: VecDeque::new(), bytes: 0, latest, finished, deleted: false, ended };
            WatchedGame { identity: identity.clone(), tail: watch::Sender::new(tail), watchers: 0 }
        });
        game.watchers += 1;
        let subscription = Subscription { tails: self.clone(), uid: identity.uid, tail: game.tail.subscribe() };
        let is_new = game.watchers == 1;
        if is_new {
            watched.stale.insert(identity.uid);
        }
        (subscription, is_new)
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        if let Entry::Occupied(mut game) = self.tails.lock().games.entry(self.uid) {
            game.get_mut().watchers -= 1;
            if game.get().watchers == 0 {
                game.remove();
            }
        }
    }
}

impl Watched {
    pub(super) fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    pub(super) fn has(&self, uid: Uid) -> bool {
        self.games.contains_key(&uid)
    }

    /// Tells of stored `events`, which end at the version `latest`.
    pub(super) fn publish(&mut self, uid: Uid, events: Vec<EncodedEvent>, latest: u32, finished: bool, deleted: bool) {
        let Some(game) = self.games.get(&uid) else { return };
        game.tail.send_if_modified(|tail| {
            let is_news = latest > tail.latest;
            if is_news {
                tail.extend(events, latest);
                tail.finished = finished;
                tail.deleted = deleted;
            }
            is_news
        });
    }

    pub(super) fn end(&mut self) {
        self.ended = true;
        self.games.values().for_each(|game| game.tail.send_modify(|tail| tail.ended = true));
    }

    /// For a game that the store has up to the version `latest`.
    pub(super) fn mark_stale(&mut self, uid: Uid, latest: u32) {
        if self.games.get(&uid).is_some_and(|game| game.tail.borrow().latest < latest) {
            self.stale.insert(uid);
        }
    }

    pub(super) fn mark_all_stale(&mut self) {
        self.stale.extend(self.games.keys());
    }

    pub(super) fn has_stale(&self) -> bool {
        !self.stale.is_empty()
    }

    /// Up to `count` stale games, each with the first version that its tail lacks.
    pub(super) fn take_stale(&mut self, count: usize) -> Vec<(Arc<Identity>, u32)> {
        let games = self.stale.extract_if(|_| true).take(count).filter_map(|uid| self.games.get(&uid));
        games.map(|game| (game.identity.clone(), game.tail.borrow().latest + 1)).collect()
    }
}
