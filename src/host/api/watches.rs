//! WatchGame and WatchGames.

use std::sync::Arc;

use async_stream::try_stream;
use futures_util::future::Either;
use futures_util::{Stream, StreamExt};
use prost_types::Timestamp;

use super::Games;
use super::seal::Seal;
use crate::engine::Time;
use crate::engine::invalid::{Checks, MAX_NAME_BYTES};
use crate::host::game::Projection;
use crate::host::history::Events;
use crate::host::streams::{Batch, Next, Progress, Streams, Update};
use crate::host::{Call, Error, Grant, Result, Scope, Share};
use crate::proto as pb;
use crate::proto::fields::{check_game_id, choice, version};
use crate::proto::time::time;
use crate::proto::watch_games_request::Start;
use crate::store::{Era, Identity, ONE_RECORD, Position, ReadStore, Uid};

/// Many clients keep a time only to the millisecond.
const SAME_TIME_NANOS: u64 = 1_000_000;

pub(crate) struct Watches {
    games: Games,
    streams: Streams,
    events: Events,
    store: Arc<dyn ReadStore>,
}

pub(crate) struct Watch<S> {
    pub(crate) uid: Uid,
    /// It would end with no event.
    pub(crate) is_over: bool,
    pub(crate) updates: S,
}

#[derive(Clone, PartialEq, prost::Message)]
struct Cursor {
    #[prost(int64, tag = 1)]
    reached_major: i64,
    #[prost(int64, tag = 2)]
    reached_minor: i64,
    #[prost(int64, tag = 3)]
    began_major: i64,
    #[prost(int64, tag = 4)]
    began_minor: i64,
    #[prost(sfixed64, tag = 5)]
    era: i64,
}

impl Cursor {
    fn new(Progress { reached, began }: Progress, era: Era) -> Self {
        Self {
            reached_major: reached.0,
            reached_minor: reached.1,
            began_major: began.0,
            began_minor: began.1,
            era: era.0,
        }
    }
}

impl From<Cursor> for Progress {
    fn from(cursor: Cursor) -> Self {
        Self {
            reached: Position(cursor.reached_major, cursor.reached_minor),
            began: Position(cursor.began_major, cursor.began_minor),
        }
    }
}

impl Watches {
    pub(in crate::host) fn new(games: Games, streams: Streams, events: Events, store: Arc<dyn ReadStore>) -> Self {
        Self { games, streams, events, store }
    }

    /// For after a failover.
    pub(in crate::host) fn end_all(&self) {
        self.streams.end_all();
    }

    pub(crate) async fn watch(
        &self,
        call: &Call,
        request: pb::WatchGameRequest,
    ) -> Result<Watch<impl Stream<Item = Result<Update>> + use<>>> {
        self.games.check_scope(call, &request.game_id).await?;
        let mut checks = Checks::default();
        check_game_id(&mut checks, &request.game_id);
        checks.text("game_uid", &request.game_uid, MAX_NAME_BYTES);
        let after = version(&mut checks, "after_version", request.after_version);
        if request.after_time.is_some() && after.is_none() {
            checks.fail("after_time", "it is the time of the event at after_version, which is unset");
        }
        let until = choice(&mut checks, "until", request.until);
        checks.finish()?;
        let projection = if after.is_none() { Projection::Snapshot } else { Projection::Nothing };
        let read = self.games.read(call, &request.game_id, projection, None).await?;
        if !read.identity.matches_uid(&request.game_uid) {
            return Err(Error::gone(&read.identity));
        }
        let is_resumed = after.is_some_and(|version| version > 0);
        let after = read.within(after, 0)?;
        if is_resumed && self.may_be_replaced(call.share(), &read.identity, after, request.after_time).await? {
            return Err(Error::VersionReplaced);
        }
        let uid = read.identity.uid;
        let ends_here = until == pb::Until::CaughtUp || (read.finished && until != pb::Until::Deleted);
        let is_over = ends_here && after == read.version;
        let began_at = read.version;
        let updates = self.streams.watch(call.share(), read, after, until);
        let updates = match call.grant() {
            Some(Grant { scope: Scope::Group(_), player: Some(player), .. }) => {
                Either::Right(Box::pin(while_seated(player.clone(), began_at, updates)))
            }
            _ => Either::Left(updates),
        };
        let updates = Grant::until_expiry(call.grant(), call.world(), updates);
        Ok(Watch { uid, is_over, updates })
    }

    /// Returns true if the event at `version` may be another than the caller has seen. The time that they saw settles it.
    async fn may_be_replaced(
        &self,
        share: &Share,
        game: &Arc<Identity>,
        version: u32,
        seen: Option<Timestamp>,
    ) -> Result<bool> {
        let Some(seen) = seen else {
            return share.read(|_| self.store.may_have_replaced(game.uid, version)).await;
        };
        let page = self.events.page(share, game, version, ONE_RECORD).await?;
        let record = page.records.first().filter(|_| !page.deleted).ok_or_else(|| Error::gone(game))?;
        let stored: pb::Event = record.decode(game).map_err(|damage| Error::corrupt(game, damage))?;
        let nanos = |stamp| time(stamp).map(Time::nanos);
        Ok(nanos(stored.time)
            .zip(nanos(Some(seen)))
            .is_none_or(|(stored, seen)| stored.abs_diff(seen) > SAME_TIME_NANOS))
    }

    pub(crate) async fn feed(
        &self,
        call: &Call,
        mut request: pb::WatchGamesRequest,
    ) -> Result<impl Stream<Item = Result<Batch>> + use<>> {
        call.grant().map_or(Ok(()), |grant| grant.fill_in_group(&mut request.group))?;
        let mut checks = Checks::default();
        checks.text("group", &request.group, MAX_NAME_BYTES);
        let purpose = if request.results_only { "results" } else { "feed" };
        let seal = Seal::new("cursor", self.store.info(), &format!("{purpose}\n{}", request.group))?;
        let cursor = checks.take(match &request.start {
            Some(Start::Cursor(cursor)) => seal.open::<Cursor>(cursor),
            Some(Start::FromStart(_)) | None => Ok(None),
        });
        let cursor = checks.finish_with(cursor)?;
        let reader = self.streams.feed_reader(call.share(), &request).await?;
        let end = reader.end();
        let progress = match cursor {
            Some(cursor) => {
                let era = Era(cursor.era);
                let progress = Progress::from(cursor);
                let is_kept = call.share().read(|_| self.store.has_kept(era, progress.reached)).await?;
                is_kept.then_some(progress).ok_or(Error::CursorLost)?
            }
            None if request.start == Some(Start::FromStart(true)) => {
                Progress { reached: Position::default(), began: end.last }
            }
            None => Progress { reached: end.last, began: end.last },
        };
        progress.check(end.dropped)?;
        let responses = Grant::until_expiry(call.grant(), call.world(), reader.responses(progress));
        let store = self.store.clone();
        Ok(responses.map(move |response| {
            let (next, progress) = response?;
            let cursor = seal.close(&Cursor::new(progress, store.era()))?;
            match next {
                Next::Events(events) => Ok((events, cursor)),
                Next::Damage(game_id) => Err(Error::FeedCorrupt { cursor: cursor.into(), game_id }),
            }
        }))
    }
}

/// Ends a watch once its player has left the lobby, after the version `since`.
fn while_seated(
    player: Arc<str>,
    since: u32,
    updates: impl Stream<Item = Result<Update>>,
) -> impl Stream<Item = Result<Update>> {
    try_stream! {
        let mut is_in_lobby = true;
        for await update in updates {
            let update = update?;
            let mut has_left = false;
            if let Update::Event(version, event) = &update && is_in_lobby && *version > since {
                let event: pb::Event = prost::Message::decode(event.bytes().clone()).map_err(|error| Error::internal("reading an event", error))?;
                is_in_lobby = event.phase() == pb::Phase::Lobby;
                has_left = event.lobby_leaver() == Some(&player);
            }
            yield update;
            if has_left {
                Err(Error::TokenScope)?;
            }
        }
    }
}
