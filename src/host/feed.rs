//! WatchGames. A reader is a position in the store's feed, and holds one page of it at most.

use std::time::Duration;

use async_stream::try_stream;
use bytes::Bytes;
use futures_util::Stream;
use tokio::time::{Instant, sleep, timeout_at};

use super::token::Seal;
use super::upkeep::PROBE_EVERY;
use super::{Error, HEARTBEAT, Host, Result};
use crate::engine::invalid::{Checks, MAX_NAME_BYTES};
use crate::proto as pb;
use crate::proto::watch_games_request::Start;
use crate::store::{FeedPage, PAGE_BYTES, Position};

/// A reader that has caught up rests this long, so that a busy server's commits reach it in batches.
const REST: Duration = Duration::from_millis(5);

#[derive(Clone, PartialEq, prost::Message)]
pub(super) struct Cursor {
    #[prost(int64, tag = 1)]
    reached_major: i64,
    #[prost(int64, tag = 2)]
    reached_minor: i64,
    #[prost(int64, tag = 3)]
    began_major: i64,
    #[prost(int64, tag = 4)]
    began_minor: i64,
}

/// Encoded events, and the cursor that resumes after them.
pub(crate) type Batch = (Vec<Bytes>, String);

struct Reader {
    seal: Seal,
    reached: Position,
    /// Where the feed ended when this reader first began. What was deleted before then is no loss to it.
    began: Position,
}

impl Reader {
    fn cursor(&self) -> String {
        let (Position(reached_major, reached_minor), Position(began_major, began_minor)) = (self.reached, self.began);
        self.seal.close(&Cursor { reached_major, reached_minor, began_major, began_minor })
    }

    fn check(&self, dropped: Position) -> Result<()> {
        if dropped > self.reached.max(self.began) { Err(Error::CursorExpired) } else { Ok(()) }
    }

    /// Moves past as much of `page` as fits one response, and says whether more is waiting.
    fn take(&mut self, page: FeedPage) -> (Vec<Bytes>, bool) {
        // Room is kept for the cursor.
        let (mut events, mut bytes) = (Vec::with_capacity(page.entries.len()), 128);
        for (position, game, record) in page.entries {
            match record.show(&game) {
                Ok(event) if bytes + event.len() + 4 > PAGE_BYTES && !events.is_empty() => return (events, true),
                Ok(event) => {
                    bytes += event.len() + 4;
                    events.push(event);
                }
                // It is logged. One damaged game must not stop the feed of all the others.
                Err(damage) => drop(Error::corrupt(&game, damage)),
            }
            self.reached = position;
        }
        self.reached = self.reached.max(page.reached);
        (events, page.more)
    }
}

impl Host {
    pub(crate) async fn feed(
        &self,
        request: pb::WatchGamesRequest,
    ) -> Result<impl Stream<Item = Result<Batch>> + use<>> {
        let mut checks = Checks::default();
        checks.text("group", &request.group, MAX_NAME_BYTES);
        let seal = self.seal("cursor", &format!("feed\n{}", request.group));
        let cursor = checks.take(match &request.start {
            Some(Start::Cursor(cursor)) => seal.open::<Cursor>(cursor),
            _ => Ok(None),
        });
        let cursor = checks.finish_with(cursor)?;
        let end = self.store.feed_end(true).await?;
        let (reached, began) = match cursor {
            Some(c) => (Position(c.reached_major, c.reached_minor), Position(c.began_major, c.began_minor)),
            None if request.start == Some(Start::FromStart(true)) => (Position::default(), end.last),
            None => (end.last, end.last),
        };
        if reached > end.ceiling {
            // The store has been put back from a backup.
            return Err(seal.foreign().into());
        }
        let reader = Reader { seal, reached, began };
        reader.check(end.dropped)?;
        Ok(self.clone().batches(reader, Some(request.group).filter(|group| !group.is_empty())))
    }

    fn batches(self, mut reader: Reader, group: Option<String>) -> impl Stream<Item = Result<Batch>> {
        try_stream! {
            let mut committed = self.committed.subscribe();
            yield (Vec::new(), reader.cursor());
            let mut heartbeat = Instant::now() + HEARTBEAT;
            loop {
                committed.mark_unchanged();
                let (events, more) = match self.store.feed(reader.reached, group.clone()).await {
                    Ok(page) => reader.check(page.dropped).map(|()| reader.take(page))?,
                    Err(_) => {
                        sleep(PROBE_EVERY).await;
                        (Vec::new(), true)
                    }
                };
                if !events.is_empty() || Instant::now() >= heartbeat {
                    yield (events, reader.cursor());
                    heartbeat = Instant::now() + HEARTBEAT;
                }
                if !more {
                    sleep(REST).await;
                    let _ = timeout_at(heartbeat, committed.changed()).await;
                }
            }
        }
    }
}
