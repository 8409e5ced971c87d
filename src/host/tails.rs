//! The latest events of each watched game, shared by all its watchers.
//!
//! A writer only replaces what is here, and never waits for a reader. A watcher that has fallen
//! behind the tail reads from the store instead.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::{Mutex, MutexGuard, PoisonError};

use bytes::Bytes;
use foldhash::HashMap;
use tokio::sync::watch;

use super::load::READ_BYTES;
use super::{Host, Result};
use crate::proto as pb;
use crate::store::{Identity, Page, Uid, Wanted};

const TAIL_BYTES: usize = 32 << 10;

#[derive(Debug)]
pub(super) struct Tail {
    /// The events up to `latest`, with no gaps.
    recent: VecDeque<Bytes>,
    bytes: usize,
    pub(super) latest: u32,
    pub(super) finished: bool,
    pub(super) deleted: bool,
}

impl Tail {
    pub(super) fn get(&self, version: u32) -> Option<Bytes> {
        let behind = self.latest.checked_sub(version)? as usize;
        self.recent.get(self.recent.len().checked_sub(behind + 1)?).cloned()
    }

    fn extend(&mut self, events: Vec<Bytes>, latest: u32) {
        let new = (latest - self.latest) as usize;
        if new > events.len() {
            (self.recent, self.bytes) = (VecDeque::new(), 0);
        }
        let known = events.len().saturating_sub(new);
        for event in events.into_iter().skip(known) {
            self.bytes += event.len();
            self.recent.push_back(event);
        }
        while self.bytes > TAIL_BYTES && self.recent.len() > 1 {
            self.bytes -= self.recent.pop_front().map_or(0, |event| event.len());
        }
        self.latest = latest;
    }
}

type Watched = HashMap<Uid, (Arc<Identity>, watch::Sender<Tail>)>;

#[derive(Debug, Default)]
pub(super) struct Tails(Mutex<Watched>);

impl Tails {
    fn lock(&self) -> MutexGuard<'_, Watched> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The tail may be behind the store until the game has been [followed](Host::follow).
    pub(super) fn subscribe(&self, game: &Arc<Identity>, latest: u32, finished: bool) -> watch::Receiver<Tail> {
        let tail = Tail { recent: VecDeque::new(), bytes: 0, latest, finished, deleted: false };
        self.lock().entry(game.uid).or_insert_with(|| (game.clone(), watch::Sender::new(tail))).1.subscribe()
    }

    /// Tells of stored `events`, which end at the version `latest`. Most games have no watcher to make them for.
    pub(super) fn publish(
        &self,
        game: Uid,
        events: impl FnOnce() -> Vec<Bytes>,
        latest: u32,
        finished: bool,
        deleted: bool,
    ) {
        let Some(tail) = self.lock().get(&game).map(|(_, tail)| tail.clone()) else { return };
        tail.send_if_modified(|tail| {
            let is_news = latest > tail.latest;
            if is_news {
                tail.extend(events(), latest);
                (tail.finished, tail.deleted) = (finished, deleted);
            }
            is_news
        });
    }

    pub(super) fn forget_unwatched(&self) {
        self.lock().retain(|_, (_, tail)| !tail.is_closed());
    }

    /// Each watched game, or `only` one, with the version that its tail has reached.
    fn positions(&self, only: Option<Uid>) -> Vec<(Arc<Identity>, u32)> {
        let position = |(game, tail): &(Arc<Identity>, watch::Sender<Tail>)| (game.clone(), tail.borrow().latest);
        match only {
            Some(game) => self.lock().get(&game).map(position).into_iter().collect(),
            None => self.lock().values().map(position).collect(),
        }
    }
}

impl Host {
    /// Brings tails up to the store, for events that this node has not published: those of another
    /// node, of a commit that seemed to fail, or from just before a tail was made.
    pub(super) async fn follow(&self, only: Option<Uid>) -> Result<()> {
        for games in self.tails.positions(only).chunks(1024) {
            let mut behind = games.to_vec();
            while !behind.is_empty() {
                let wanted =
                    behind.iter().map(|(game, latest)| Wanted { game: game.uid, from: latest + 1, bytes: READ_BYTES });
                let pages = self.store.read(wanted.collect()).await?;
                let pages = behind.into_iter().zip(pages);
                behind = pages
                    .filter_map(|((game, _), page)| self.publish_page(&game, page?).map(|reached| (game, reached)))
                    .collect();
            }
        }
        Ok(())
    }

    /// Returns how far it came, if that is not the end.
    fn publish_page(&self, game: &Identity, page: Page) -> Option<u32> {
        let last = page.records.last()?;
        let finished = last.decode(game).is_ok_and(|event: pb::Event| event.phase() == pb::Phase::Finished);
        // What is damaged is left out, so that watchers go to the store and learn of it there.
        let events: Result<_, _> = page.records.iter().map(|record| record.show(game)).collect();
        let whole = page.records.first()?.version + page.records.len() as u32 == last.version + 1;
        let more = last.version < page.latest;
        self.tails.publish(
            game.uid,
            || events.ok().filter(|_| whole).unwrap_or_default(),
            last.version,
            finished && !more,
            page.deleted,
        );
        more.then_some(last.version)
    }
}
