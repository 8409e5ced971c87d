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

use futures_util::Stream;

pub(crate) use feed::Batch;
pub(super) use feed::{FeedReader, Progress};
pub(super) use tailer::Tailer;
pub(crate) use watch::Update;

use self::ring::Ring;
use self::tails::Tails;
use self::watch::Watcher;
use super::game::ReadResult;
use super::history::History;
use super::{Health, Result};
use crate::proto::Phase;
use crate::proto::Until;
use crate::proto::encoded::EncodedEvent;
use crate::store::{Action, Receipt, Store, Write};

#[derive(Clone)]
pub(super) struct Streams {
    tails: Arc<Tails>,
    ring: Arc<Ring>,
    tailer: Tailer,
    store: Arc<dyn Store>,
    health: Health,
    history: History,
}

impl Streams {
    /// The tailer must run for streams to go on.
    pub(super) fn new(store: Arc<dyn Store>, health: Health, history: History) -> (Self, Tailer) {
        let tails = Arc::new(Tails::default());
        let ring = Arc::new(Ring::default());
        let tailer = Tailer::new(store.clone(), health.clone(), tails.clone(), ring.clone());
        (Self { tails, ring, tailer: tailer.clone(), store, health, history }, tailer)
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
        Watcher::new(self.history.clone(), read.identity, tail, after, until, read.version)
            .updates(read.projected.snapshot())
    }

    /// A reader of one group's events, or with an empty name, of all.
    pub(super) async fn feed_reader(&self, group: &str) -> Result<FeedReader> {
        let (topic, is_new) = self.ring.subscribe(group);
        if is_new {
            self.tailer.wake();
        }
        FeedReader::open(self.store.clone(), self.health.clone(), topic).await
    }

    /// Shows what a round has stored. An event is encoded only if somebody reads it, and then once.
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
                let shown = write.records.iter().skip(write.hidden_records());
                let events: Vec<_> =
                    shown.map(|record| EncodedEvent::new(record.show_unchecked(&write.game))).collect();
                if let Some(before) = position.filter(|_| is_fed) {
                    for (event, nth) in events.iter().zip(write.hidden_records() + 1..) {
                        ring.push(&write.game.group, before.plus(nth), event);
                    }
                }
                let finished = write.summary.as_ref().is_some_and(|summary| summary.phase == Phase::Finished);
                tails.publish(write.game.uid, events, write.last_version(), finished, write.action == Action::Delete);
            }
            position = position.map(|before| before.plus(write.records.len()));
        }
        position.into_iter().for_each(|end| ring.advance_to(end));
    }

    /// For after a commit that seemed to fail, and may have been stored.
    pub(super) fn check_store(&self) {
        self.tails.lock().mark_all_stale();
        self.tailer.wake();
    }
}
