//! WatchGame and WatchGames.

use futures_util::{Stream, TryStreamExt};

use super::seal::Seal;
use crate::engine::invalid::{Checks, MAX_NAME_BYTES};
use crate::host::game::Projection;
use crate::host::streams::{Batch, Progress, Streams, Update};
use crate::host::writer::Writer;
use crate::host::{Error, Result};
use crate::proto as pb;
use crate::proto::fields::{check_game_id, choice, version};
use crate::proto::watch_games_request::Start;
use crate::store::{Position, StoreInfo, Uid};

pub(crate) struct Watches {
    writer: Writer,
    streams: Streams,
    store_instance: u64,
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
}

impl From<Progress> for Cursor {
    fn from(Progress { reached, began }: Progress) -> Self {
        Self { reached_major: reached.0, reached_minor: reached.1, began_major: began.0, began_minor: began.1 }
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
    pub(in crate::host) fn new(writer: Writer, streams: Streams, store: &StoreInfo) -> Self {
        Self { writer, streams, store_instance: store.instance }
    }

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
        let projection = if after.is_none() { Projection::Snapshot } else { Projection::Nothing };
        let read = self.writer.read(&request.game_id, projection, None).await?;
        if !read.identity.answers_to(&request.game_uid) {
            return Err(Error::gone(&read.identity));
        }
        let after = read.within(after, 0)?;
        Ok((read.identity.uid, self.streams.watch(read, after, until)))
    }

    pub(crate) async fn feed(
        &self,
        request: pb::WatchGamesRequest,
    ) -> Result<impl Stream<Item = Result<Batch>> + use<>> {
        let mut checks = Checks::default();
        checks.text("group", &request.group, MAX_NAME_BYTES);
        let seal = Seal::new("cursor", self.store_instance, &format!("feed\n{}", request.group));
        let cursor = checks.take(match &request.start {
            Some(Start::Cursor(cursor)) => seal.open::<Cursor>(cursor),
            Some(Start::FromStart(_)) | None => Ok(None),
        });
        let cursor = checks.finish_with(cursor)?;
        let reader = self.streams.feed_reader(&request.group).await?;
        let end = reader.end();
        let progress = match cursor {
            Some(cursor) => cursor.into(),
            None if request.start == Some(Start::FromStart(true)) => {
                Progress { reached: Position::default(), began: end.last }
            }
            None => Progress { reached: end.last, began: end.last },
        };
        if progress.reached > end.ceiling {
            // The store has been put back from a backup.
            return Err(seal.foreign().into());
        }
        progress.check(end.dropped)?;
        Ok(reader.responses(progress).map_ok(move |(events, progress)| (events, seal.close(&Cursor::from(progress)))))
    }
}
