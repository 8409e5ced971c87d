//! Where readers subscribe, and where the writer hands its events over.

use std::sync::Arc;
use std::time::Duration;

use futures_util::Stream;
use tokio::time::{Instant, sleep};

use super::feed::FeedReader;
use super::ring::Ring;
use super::tailer::Tailer;
use super::tails::Tails;
use super::watch::{Update, Watcher};
use crate::host::game::ReadResult;
use crate::host::history::Events;
use crate::host::{Result, Share};
use crate::proto::encoded::EncodedEvent;
use crate::proto::{Phase, Until, WatchGamesRequest};
use crate::store::{Action, FeedEnd, ReadStore, Receipt, Write};

/// How long a new reader waits for commits that are under way, so as not to get events from before it began.
const SETTLE: Duration = Duration::from_millis(500);
const SETTLE_STEP: Duration = Duration::from_millis(5);

#[derive(Clone)]
pub(crate) struct Streams {
    tails: Arc<Tails>,
    ring: Arc<Ring>,
    tailer: Tailer,
    store: Arc<dyn ReadStore>,
    events: Events,
}

impl Streams {
    /// The tailer must run for streams to go on.
    pub(crate) fn new(store: Arc<dyn ReadStore>, events: Events, own: Share) -> (Self, Tailer) {
        let tails = Arc::new(Tails::default());
        let ring = Arc::new(Ring::default());
        let tailer = Tailer::new(store.clone(), own, events.clone(), tails.clone(), ring.clone());
        (Self { tails, ring, tailer: tailer.clone(), store, events }, tailer)
    }

    /// The events of a game after the version `after`. `read` tells where the game stood when the call began.
    pub(crate) fn watch(
        &self,
        share: &Share,
        read: ReadResult,
        after: u32,
        until: Until,
    ) -> impl Stream<Item = Result<Update>> + use<> {
        let (tail, is_new) = self.tails.subscribe(&read.identity, read.version, read.finished);
        if is_new {
            self.tailer.wake();
        }
        Watcher::new(self.events.clone(), share.clone(), &read, tail, after, until).updates(read.projected.snapshot())
    }

    pub(crate) async fn feed_reader(&self, share: &Share, request: &WatchGamesRequest) -> Result<FeedReader> {
        let (topic, is_new) = self.ring.subscribe(&request.group, request.results_only);
        if is_new {
            self.tailer.wake();
        }
        let end = self.settled_end(share, request.until_caught_up).await?;
        Ok(FeedReader::new(self.events.clone(), share.clone(), topic, end, request.until_caught_up))
    }

    /// A reader that will stop there waits however long it takes, or it would miss what is stored behind a slow commit.
    async fn settled_end(&self, share: &Share, stops_there: bool) -> Result<FeedEnd> {
        let began = Instant::now();
        let mut awaited = None;
        loop {
            let end = share.read(|lane| self.store.feed_end(lane)).await?;
            if end.under_way.start >= *awaited.get_or_insert(end.under_way.end)
                || (!stops_there && began.elapsed() >= SETTLE)
            {
                return Ok(end);
            }
            sleep((began.elapsed() / 8).clamp(SETTLE_STEP, SETTLE)).await;
        }
    }

    /// Shows what a round has stored.
    pub(crate) fn publish(&self, writes: &[Write], receipt: &Receipt) {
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
    pub(crate) fn end_all(&self) {
        self.tails.lock().end();
        self.ring.end();
    }

    /// For after a commit that seemed to fail, and may have been stored.
    pub(crate) fn check_store(&self) {
        self.tails.lock().mark_all_stale();
        self.tailer.wake();
    }
}
