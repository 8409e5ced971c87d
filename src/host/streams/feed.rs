//! A reader of the feed. It reads the store until it has reached the ring, and holds one response at most.

use std::sync::Arc;
use std::time::Duration;

use async_stream::try_stream;
use futures_util::Stream;
use tokio::time::{Instant, sleep, timeout_at};

use super::ring::{Subscription, Taken};
use super::watch::HEARTBEAT;
use crate::host::health::PROBE_EVERY;
use crate::host::history::Events;
use crate::host::{Error, Result, Share};
use crate::proto::encoded::EncodedEvent;
use crate::store::{FeedDamage, FeedEnd, FeedQuery, Position};

/// A reader that has caught up rests this long, so that a busy server's commits reach it in batches.
const REST: Duration = Duration::from_millis(5);
/// About the most in one response, which is also what a stream that is not read holds.
const RESPONSE_BYTES: usize = 64 << 10;

/// Events, and the cursor that resumes after them.
pub(crate) type Batch = (Vec<EncodedEvent>, String);

/// What a cursor holds.
#[derive(Clone, Copy)]
pub(crate) struct Progress {
    pub(crate) reached: Position,
    /// Where the feed ended when its reader first began. What was deleted before then is no loss to it.
    pub(crate) began: Position,
}

impl Progress {
    pub(crate) fn check(self, dropped: Position) -> Result<()> {
        if dropped > self.reached.max(self.began) { Err(Error::CursorExpired) } else { Ok(()) }
    }
}

pub(crate) struct FeedReader {
    events: Events,
    topic: Subscription,
    share: Share,
    /// Where the feed ended when this call began.
    end: FeedEnd,
    stops_at_end: bool,
    /// What comes next, once the events before it have been sent.
    damage: Option<FeedDamage>,
}

/// What a reader of the feed gets next.
pub(crate) enum Next {
    Events(Vec<EncodedEvent>),
    /// The last thing that it gets, with the game's id if that is known. The progress goes on behind it.
    Damage(Option<Arc<str>>),
}

impl FeedReader {
    pub(super) fn new(events: Events, share: Share, topic: Subscription, end: FeedEnd, stops_at_end: bool) -> Self {
        Self { events, topic, share, end, stops_at_end, damage: None }
    }

    pub(crate) fn end(&self) -> FeedEnd {
        self.end.clone()
    }

    /// The first response has no events.
    pub(crate) fn responses(mut self, mut progress: Progress) -> impl Stream<Item = Result<(Next, Progress)>> {
        try_stream! {
            yield (Next::Events(Vec::new()), progress);
            let mut heartbeat = Instant::now() + HEARTBEAT;
            loop {
                if self.stops_at_end && progress.reached >= self.end.last {
                    // Its cursor has passed what was not for this reader too.
                    yield (Next::Events(Vec::new()), progress);
                    break;
                }
                let (events, more) = self.read(&mut progress).await?;
                if self.topic.has_ended() {
                    Err(Error::FailedOver)?;
                }
                if !events.is_empty() || Instant::now() >= heartbeat {
                    yield (Next::Events(events), progress);
                    heartbeat = Instant::now() + HEARTBEAT;
                    if !more {
                        sleep(REST).await;
                    }
                }
                if let Some(FeedDamage { behind, game_id }) = self.damage.take() {
                    yield (Next::Damage(game_id), Progress { reached: behind, ..progress });
                    break;
                }
                if !more {
                    // Either way it is time to look again.
                    _ = timeout_at(heartbeat, self.topic.news()).await;
                    // One event may wake every dashboard.
                    self.share.turn().await;
                }
            }
        }
    }

    /// Moves on by one response. Also returns true if more is waiting.
    async fn read(&mut self, progress: &mut Progress) -> Result<(Vec<EncodedEvent>, bool)> {
        // What is older than this call comes from the store, which leaves out the games deleted since.
        if progress.reached < self.end.last {
            return self.read_store(progress, self.end.last).await;
        }
        match self.topic.take(progress.reached, RESPONSE_BYTES) {
            Taken::Events { events, reached, more } => {
                progress.reached = reached;
                Ok((events, more))
            }
            Taken::Behind(start) => self.read_store(progress, start).await,
        }
    }

    /// Reads toward `goal`, which the feed is known to have reached. While the store is down it waits.
    async fn read_store(&mut self, progress: &mut Progress, goal: Position) -> Result<(Vec<EncodedEvent>, bool)> {
        let groups = self.topic.group().map(|group| vec![group.into()]);
        let query = FeedQuery {
            after: progress.reached,
            groups,
            results_only: self.topic.results_only(),
            bytes: RESPONSE_BYTES,
        };
        let page = match self.events.feed(&self.share, query).await {
            Err(Error::StoreUnavailable) => {
                sleep(PROBE_EVERY).await;
                return Ok((Vec::new(), true));
            }
            page => page?,
        };
        progress.check(page.dropped)?;
        let stops_short = page.more || page.damage.is_some();
        progress.reached = progress.reached.max(if stops_short { page.reached } else { page.reached.max(goal) });
        self.damage = page.damage;
        Ok((page.events.into_iter().map(|shown| shown.event).collect(), true))
    }
}
