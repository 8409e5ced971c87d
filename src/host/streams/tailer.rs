//! The one task that follows the store for all of a node's streams.
//!
//! It brings what the writer has not handed over itself: another node's events, those of a commit that
//! seemed to fail, and those from just before a reader came.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::sleep;

use super::ring::Ring;
use super::tails::Tails;
use crate::host::game::is_result;
use crate::host::health::PROBE_EVERY;
use crate::host::history::{Events, ShownEvent};
use crate::host::{Result, Share};
use crate::proto::encoded::EncodedEvent;
use crate::store::{ChangeMark, Identity, Page, ReadStore};

/// How often a shared store is asked what other nodes have done.
const POLL_EVERY: Duration = Duration::from_millis(15);
const GAMES_AT_ONCE: usize = 256;
const GAME_BYTES: usize = 16 << 10;
const FEED_BYTES: usize = 256 << 10;

#[derive(Clone)]
pub(crate) struct Tailer {
    store: Arc<dyn ReadStore>,
    share: Share,
    events: Events,
    tails: Arc<Tails>,
    ring: Arc<Ring>,
    woken: Arc<Notify>,
}

impl Tailer {
    pub(super) fn new(
        store: Arc<dyn ReadStore>,
        share: Share,
        events: Events,
        tails: Arc<Tails>,
        ring: Arc<Ring>,
    ) -> Self {
        Self { store, share, events, tails, ring, woken: Arc::default() }
    }

    pub(super) fn wake(&self) {
        self.woken.notify_one();
    }

    /// Never returns.
    pub(crate) async fn run(self) {
        loop {
            // What was being read when it last broke off is read again.
            self.tails.lock().mark_all_stale();
            // The failure has been reported to health.
            let Err(_) = self.follow().await;
            sleep(PROBE_EVERY).await;
        }
    }

    async fn follow(&self) -> Result<std::convert::Infallible> {
        let mut mark = None;
        loop {
            mark = self.find_changes(mark).await?;
            self.read_games().await?;
            if self.read_feed().await? || self.tails.lock().has_stale() {
                continue;
            }
            let has_readers = mark.is_some() || self.ring.lock().has_readers();
            if self.store.info().shared && has_readers {
                sleep(POLL_EVERY).await;
            } else {
                self.woken.notified().await;
            }
        }
    }

    /// Marks the watched games that other nodes have written since `mark`. With none watched, there is no new mark.
    async fn find_changes(&self, mark: Option<ChangeMark>) -> Result<Option<ChangeMark>> {
        if !self.store.info().shared || self.tails.lock().is_empty() {
            return Ok(None);
        }
        let changes = self.share.read(|_| self.store.changes(mark)).await?;
        let mut tails = self.tails.lock();
        match changes.games {
            Some(games) => games.into_iter().for_each(|(uid, latest)| tails.mark_stale(uid, latest)),
            None => tails.mark_all_stale(),
        }
        Ok(Some(changes.mark))
    }

    async fn read_games(&self) -> Result<()> {
        let games = self.tails.lock().take_stale(GAMES_AT_ONCE);
        if games.is_empty() {
            return Ok(());
        }
        let pages = self.events.pages(&self.share, &games, GAME_BYTES).await?;
        for ((identity, _), page) in games.iter().zip(pages) {
            page.into_iter().for_each(|page| self.publish_page(identity, &page));
        }
        Ok(())
    }

    fn publish_page(&self, identity: &Identity, page: &Page) {
        let (Some(first), Some(last)) = (page.records.first(), page.records.last()) else { return };
        let is_finish = is_result(identity, last);
        let has_gaps = first.version + page.records.len() as u32 != last.version + 1;
        // What is damaged is left out, so that watchers go to the store and learn of it there.
        let events: Option<Vec<_>> =
            page.records.iter().map(|record| record.show(identity).ok().map(EncodedEvent::new)).collect();
        let events = events.filter(|_| !has_gaps).unwrap_or_default();
        let mut tails = self.tails.lock();
        tails.publish(identity.uid, events, last.version, is_finish && last.version == page.latest, page.deleted);
        tails.mark_stale(identity.uid, page.latest);
    }

    /// Returns true if more is waiting.
    async fn read_feed(&self) -> Result<bool> {
        if !self.ring.lock().has_readers() {
            return Ok(false);
        }
        let known_end = self.ring.lock().end();
        let end = match known_end {
            Some(end) => end,
            None => self.share.read(|lane| self.store.feed_end(lane)).await?.last,
        };
        let query = self.ring.lock().follow(end, FEED_BYTES);
        let page = self.events.feed(&self.share, query).await?;
        let mut ring = self.ring.lock();
        for ShownEvent { position, game, is_result, event } in &page.events {
            ring.push(&game.group, *is_result, *position, event);
        }
        ring.advance_to(page.reached);
        if let Some(damage) = &page.damage {
            // Each reader goes to the store for this part, and is told there if the damage concerns it.
            ring.restart_after(damage.behind);
        }
        Ok(page.more || page.damage.is_some())
    }
}
