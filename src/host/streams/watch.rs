//! A watcher of one game. It is a position in the game's log.

use std::collections::VecDeque;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use async_stream::try_stream;
use futures_util::Stream;
use tokio::time::{Instant, sleep};

use super::tails::Subscription;
use crate::host::game::ReadResult;
use crate::host::health::PROBE_EVERY;
use crate::host::history::Events;
use crate::host::{Error, Result, Share};
use crate::proto::Until;
use crate::proto::encoded::{EncodedEvent, EncodedGame};
use crate::store::{Damaged, Identity, Record};

/// After this much silence, a stream says that it is still there.
pub(super) const HEARTBEAT: Duration = Duration::from_secs(15);
/// What a watcher that is behind reads at once, and holds if its stream is not read.
const PAGE_BYTES: usize = 32 << 10;

pub(crate) enum Update {
    Snapshot(EncodedGame),
    /// With its version.
    Event(u32, EncodedEvent),
    Heartbeat,
}

pub(super) struct Watcher {
    events: Events,
    share: Share,
    identity: Arc<Identity>,
    subscription: Subscription,
    /// The last version sent.
    sent: u32,
    until: Until,
    /// The game's version when the call began.
    began_at: u32,
    /// Before this version, the tail may still name a player who has been erased.
    erased: u32,
    /// Read from the store, and not yet sent.
    backlog: VecDeque<Record>,
    sent_deleted: bool,
}

enum Next {
    Send(u32, EncodedEvent),
    ReadStore,
    Wait,
    End,
}

impl Watcher {
    pub(super) fn new(
        events: Events,
        share: Share,
        read: &ReadResult,
        subscription: Subscription,
        after: u32,
        until: Until,
    ) -> Self {
        Self {
            events,
            share,
            identity: read.identity.clone(),
            subscription,
            sent: after,
            until,
            began_at: read.version,
            erased: read.erased,
            backlog: VecDeque::new(),
            sent_deleted: false,
        }
    }

    pub(super) fn updates(mut self, snapshot: Option<EncodedGame>) -> impl Stream<Item = Result<Update>> {
        try_stream! {
            if let Some(snapshot) = snapshot {
                yield Update::Snapshot(snapshot);
            }
            // Setting a timer costs more than sending an event, so it is only moved when it rings.
            let mut alarm = pin!(sleep(HEARTBEAT));
            let mut last_sent = Instant::now();
            loop {
                match self.next()? {
                    Next::Send(version, event) => {
                        yield Update::Event(version, event);
                        self.sent = version;
                        last_sent = Instant::now();
                    }
                    Next::ReadStore => self.read_store().await?,
                    Next::End => break,
                    Next::Wait => {
                        let changed = self.subscription.tail.changed();
                        let rang = tokio::select! { biased; _ = changed => false, () = &mut alarm => true };
                        if rang {
                            if last_sent.elapsed() >= HEARTBEAT {
                                yield Update::Heartbeat;
                                last_sent = Instant::now();
                            }
                            alarm.as_mut().reset(last_sent + HEARTBEAT);
                        }
                    }
                }
            }
        }
    }

    fn next(&mut self) -> Result<Next> {
        if self.sent_deleted || (self.until == Until::CaughtUp && self.sent >= self.began_at) {
            return Ok(Next::End);
        }
        let tail = self.subscription.tail.borrow_and_update();
        if tail.ended {
            return Err(Error::FailedOver);
        }
        if tail.deleted {
            self.sent_deleted = true;
            let event = tail.get(tail.latest).ok_or_else(|| Error::corrupt(&self.identity, Damaged(tail.latest)))?;
            return Ok(Next::Send(tail.latest, event));
        }
        let version = self.sent + 1;
        // A tail that others made may still be behind what this call has seen.
        let has_ended = tail.finished && self.sent == tail.latest && tail.latest >= self.began_at;
        Ok(if let Some(record) = self.backlog.pop_front() {
            let event = if record.version == version { record.show(&self.identity) } else { Err(Damaged(version)) };
            Next::Send(version, EncodedEvent::new(event.map_err(|damage| Error::corrupt(&self.identity, damage))?))
        } else if version <= tail.latest {
            tail.get(version)
                .filter(|_| version >= self.erased)
                .map_or(Next::ReadStore, |event| Next::Send(version, event))
        } else if has_ended && self.until != Until::Deleted {
            Next::End
        } else {
            Next::Wait
        })
    }

    /// While the store is down it waits, since what the reader has missed is safe there.
    async fn read_store(&mut self) -> Result<()> {
        match self.events.page(&self.share, &self.identity, self.sent + 1, PAGE_BYTES).await {
            // The tail is about to learn of it too. This watcher holds it open, so the wait cannot fail.
            Ok(page) if page.deleted => _ = self.subscription.tail.wait_for(|tail| tail.deleted || tail.ended).await,
            Ok(page) if page.records.is_empty() => return Err(Error::corrupt(&self.identity, Damaged(self.sent + 1))),
            Ok(page) => self.backlog = page.records.into(),
            Err(Error::StoreUnavailable) => sleep(PROBE_EVERY).await,
            Err(error) => return Err(error),
        }
        Ok(())
    }
}
