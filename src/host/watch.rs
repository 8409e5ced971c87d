//! WatchGame. A watcher is a position in the game's log.

use std::collections::VecDeque;
use std::pin::pin;
use std::sync::Arc;

use async_stream::try_stream;
use bytes::Bytes;
use futures_util::Stream;
use tokio::sync::watch::Receiver;
use tokio::time::{Instant, sleep};

use super::load::READ_BYTES;
use super::look::Wish;
use super::tails::Tail;
use super::{Error, HEARTBEAT, Host, Result};
use crate::engine::invalid::{Checks, MAX_NAME_BYTES};
use crate::proto::fields::{check_game_id, choice, version};
use crate::proto::{self as pb, Until};
use crate::store::{Damaged, Identity, Record, Uid};

pub(crate) enum Update {
    Snapshot(Box<pb::Game>),
    /// A version, and its encoded `Event`.
    Event(u32, Bytes),
    Heartbeat,
}

struct Watcher {
    host: Host,
    game: Arc<Identity>,
    tail: Receiver<Tail>,
    /// The last version sent.
    sent: u32,
    until: Until,
    /// The game's version when the call began.
    began_at: u32,
    /// Read from the store, and not yet sent.
    backlog: VecDeque<Record>,
    sent_deleted: bool,
}

enum Next {
    Send(u32, Bytes),
    ReadStore,
    Wait,
    End,
}

impl Host {
    pub(crate) async fn watch(
        &self,
        request: pb::WatchGameRequest,
    ) -> Result<(Uid, impl Stream<Item = Result<Update>> + use<>)> {
        let mut checks = Checks::default();
        check_game_id(&mut checks, &request.game_id);
        checks.text("game_uid", &request.game_uid, MAX_NAME_BYTES);
        let after = version(&mut checks, "after_version", request.after_version);
        let until = choice(&mut checks, "until", request.until);
        checks.finish()?;
        let look = self.look(&request.game_id, if after.is_none() { Wish::Snapshot } else { Wish::Nothing }).await?;
        if !look.game.answers_to(&request.game_uid) {
            return Err(Error::gone(&look.game));
        }
        let sent = look.within(after, 0)?;
        let tail = self.tails.subscribe(&look.game, look.version, look.finished);
        self.follow(Some(look.game.uid)).await?;
        let (host, backlog) = (self.clone(), VecDeque::new());
        let watcher =
            Watcher { host, game: look.game, tail, sent, until, began_at: look.version, backlog, sent_deleted: false };
        Ok((watcher.game.uid, watcher.updates(look.sight.snapshot().map(Box::new))))
    }
}

impl Watcher {
    fn updates(mut self, snapshot: Option<Box<pb::Game>>) -> impl Stream<Item = Result<Update>> {
        try_stream! {
            if let Some(snapshot) = snapshot {
                yield Update::Snapshot(snapshot);
            }
            // Setting a timer costs more than sending an event, so it is only moved when it rings.
            let (mut alarm, mut last_word) = (pin!(sleep(HEARTBEAT)), Instant::now());
            loop {
                match self.next()? {
                    Next::Send(version, event) => {
                        yield Update::Event(version, event);
                        (self.sent, last_word) = (version, Instant::now());
                    }
                    Next::ReadStore => self.read_store().await?,
                    Next::End => break,
                    Next::Wait => {
                        let rang = tokio::select! { biased; _ = self.tail.changed() => false, () = &mut alarm => true };
                        if rang {
                            if last_word.elapsed() >= HEARTBEAT {
                                yield Update::Heartbeat;
                                last_word = Instant::now();
                            }
                            alarm.as_mut().reset(last_word + HEARTBEAT);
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
        let tail = self.tail.borrow_and_update();
        if tail.deleted {
            self.sent_deleted = true;
            let event = tail.get(tail.latest).ok_or_else(|| Error::corrupt(&self.game, Damaged(tail.latest)))?;
            return Ok(Next::Send(tail.latest, event));
        }
        let version = self.sent + 1;
        Ok(if let Some(record) = self.backlog.pop_front() {
            let event = if record.version == version { record.show(&self.game) } else { Err(Damaged(version)) };
            Next::Send(version, event.map_err(|damage| Error::corrupt(&self.game, damage))?)
        } else if version <= tail.latest {
            tail.get(version).map_or(Next::ReadStore, |event| Next::Send(version, event))
        } else if tail.finished && self.sent == tail.latest && self.until != Until::Deleted {
            Next::End
        } else {
            Next::Wait
        })
    }

    /// While the store is down it waits, since what the reader has missed is safe there.
    async fn read_store(&mut self) -> Result<()> {
        match self.host.page(&self.game, self.sent + 1, READ_BYTES).await {
            Ok(page) if page.deleted => self.host.follow(Some(self.game.uid)).await?,
            Ok(page) if page.records.is_empty() => return Err(Error::corrupt(&self.game, Damaged(self.sent + 1))),
            Ok(page) => self.backlog = page.records.into(),
            Err(Error::StoreUnavailable) => sleep(super::upkeep::PROBE_EVERY).await,
            Err(error) => return Err(error),
        }
        Ok(())
    }
}
