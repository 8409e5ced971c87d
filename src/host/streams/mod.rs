//! Watches and the feed, and the recent events that their readers share.
//!
//! A reader is a position. The writer only adds to what is shared, and never waits for a reader. One
//! that has fallen behind reads from the store instead.

mod feed;
mod ring;
mod tailer;
mod tails;
mod watch;

use std::sync::Arc;
use std::time::Duration;

use futures_util::Stream;

pub(crate) use feed::Batch;
pub(super) use feed::{FeedReader, Next, Progress};
pub(super) use tailer::Tailer;
pub(crate) use watch::Update;

use self::ring::Ring;
use self::tails::Tails;
use self::watch::Watcher;
use super::game::ReadResult;
use super::history::Events;
use super::{Health, Pacer, Result};
use crate::proto::Phase;
use crate::proto::Until;
use crate::proto::encoded::EncodedEvent;
use crate::store::{Action, Lane, ReadStore, Receipt, Write};

/// How long a new reader waits for commits that are under way, so as not to get events from before it began.
const SETTLE: Duration = Duration::from_millis(500);
/// One event may wake every dashboard.
const FEED_READERS_AT_ONCE: usize = 32;

#[derive(Clone)]
pub(super) struct Streams {
    tails: Arc<Tails>,
    ring: Arc<Ring>,
    feed_pacer: Pacer,
    tailer: Tailer,
    store: Arc<dyn ReadStore>,
    health: Health,
    events: Events,
}

impl Streams {
    /// The tailer must run for streams to go on.
    pub(super) fn new(store: Arc<dyn ReadStore>, health: Health, events: Events) -> (Self, Tailer) {
        let tails = Arc::new(Tails::default());
        let ring = Arc::new(Ring::default());
        let tailer = Tailer::new(store.clone(), health.clone(), events.clone(), tails.clone(), ring.clone());
        let feed_pacer = Pacer::new(FEED_READERS_AT_ONCE);
        (Self { tails, ring, feed_pacer, tailer: tailer.clone(), store, health, events }, tailer)
    }

    /// The events of a game after the version `after`. `read` tells where the game stood when the call began.
    pub(super) fn watch(
        &self,
        read: ReadResult,
        after: u32,
        until: Until,
    ) -> impl Stream<Item = Result<Update>> + use<> {
        let (tail, is_new) = self.tails.subscribe(&read.identity, read.version, read.finished);
        if is_new {
            self.tailer.wake();
        }
        Watcher::new(self.events.clone(), &read, tail, after, until).updates(read.projected.snapshot())
    }

    /// A reader of one group's events, or with an empty name, of all.
    pub(super) async fn feed_reader(&self, group: &str, results_only: bool) -> Result<FeedReader> {
        let (topic, is_new) = self.ring.subscribe(group, results_only);
        if is_new {
            self.tailer.wake();
        }
        let end = self.store.feed_end(Lane::List, SETTLE).await.map_err(|error| self.health.report(&error))?;
        Ok(FeedReader::new(self.events.clone(), topic, self.feed_pacer.clone(), end))
    }

    /// Shows what a round has stored.
    pub(super) fn publish(&self, writes: &[Write], receipt: &Receipt) {
        let mut tails = self.tails.lock();
        let mut ring = self.ring.lock();
        let mut position = receipt.follows.filter(|follows| ring.ends_at(*follows));
        if position.is_none() && receipt.follows.is_some() && ring.has_readers() {
            self.tailer.wake();
        }
        for write in writes.iter().filter(|write| receipt.stored(write)) {
            let is_fed = position.is_some() && ring.wants(&write.game.group);
            if is_fed || tails.has(write.game.uid) {
                let events: Vec<_> = write.shown.iter().cloned().map(EncodedEvent::new).collect();
                if let Some(before) = position.filter(|_| is_fed) {
                    for (event, index) in events.iter().zip(write.records.len() - events.len()..) {
                        let is_result = write.finishes.contains(&write.records[index].version);
                        ring.push(&write.game.group, is_result, before.plus(index + 1), event);
                    }
                }
                let finished = write.summary.as_ref().is_some_and(|summary| summary.phase == Phase::Finished);
                tails.publish(write.game.uid, events, write.last_version(), finished, write.action == Action::Delete);
            }
            position = position.map(|before| before.plus(write.records.len()));
        }
        position.into_iter().for_each(|end| ring.advance_to(end));
    }

    /// Ends every stream with an error, those that are still beginning too.
    pub(super) fn end_all(&self) {
        self.tails.lock().end();
        self.ring.end();
    }

    /// For after a commit that seemed to fail, and may have been stored.
    pub(super) fn check_store(&self) {
        self.tails.lock().mark_all_stale();
        self.tailer.wake();
    }
}
