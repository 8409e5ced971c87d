//! ExportGame and ImportGame.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use async_stream::try_stream;
use futures_util::{Stream, StreamExt};
use prost::Message;
use tokio::time::timeout;

use super::live::Header;
use super::load::READ_BYTES;
use super::look::Wish;
use super::replayer::{FORMAT_VERSION, Replayer, wrong};
use super::{Error, Host, Result};
use crate::engine::Command;
use crate::engine::invalid::Checks;
use crate::proto as pb;
use crate::proto::export_game_response::Record as Line;
use crate::proto::fields::check_game_id;
use crate::proto::request::{Method, Retry, chain_digest};
use crate::store::{Action, Damaged, Identity, Record, Write, clock};

/// An import keeps this much in memory, and stages the rest in the store where nobody sees it.
const STAGE_BYTES: usize = 256 << 10;
/// How long an import waits for its turn.
const IMPORT_QUEUE: Duration = Duration::from_secs(2);
/// An import that sends nothing for this long gives up its turn.
const IMPORT_SILENCE: Duration = Duration::from_secs(60);

impl Host {
    pub(crate) async fn export(
        &self,
        request: pb::ExportGameRequest,
    ) -> Result<impl Stream<Item = Result<pb::ExportGameResponse>> + use<>> {
        let mut checks = Checks::default();
        check_game_id(&mut checks, &request.game_id);
        checks.finish()?;
        let look = self.look(&request.game_id, Wish::Nothing).await?;
        let (host, game, last) = (self.clone(), look.game, look.version);
        if game.ranked && !look.finished {
            return Err(Error::SeedIsSecret);
        }
        Ok(try_stream! {
            let mut next = 0;
            while next <= last {
                let records = host.records(&game, next, READ_BYTES).await?.records;
                records.first().ok_or_else(|| Error::corrupt(&game, Damaged(next)))?;
                for record in records.iter().take_while(|record| record.version <= last) {
                    let line = if record.version == next { line(&game, record, last) } else { Err(Damaged(next)) };
                    yield pb::ExportGameResponse { record: Some(line.map_err(|damage| Error::corrupt(&game, damage))?) };
                    next += 1;
                }
            }
        })
    }

    pub(crate) async fn import<E: From<Error>>(
        &self,
        lines: impl Stream<Item = Result<pb::ImportGameRequest, E>>,
    ) -> Result<pb::Game, E> {
        let _turn = timeout(IMPORT_QUEUE, self.imports.acquire()).await.or(Err(Error::Overloaded))?;
        let (mut lines, mut digest) = (pin!(lines), Method::Import.digest(&[]));
        let mut next_line = async || -> Result<_, E> {
            let line = timeout(IMPORT_SILENCE, lines.next()).await;
            let line =
                line.or(Err(Error::LimitExceeded("the import was silent past the limit of a minute")))?.transpose()?;
            digest = line.iter().fold(digest, |digest, line| chain_digest(digest, &line.encode_to_vec()));
            Ok(line)
        };
        let mut opening = Replayer::open(next_line().await?, &self.settings.presets).await?;
        let request_id = opening.header.request_id.clone();
        opening.header.game_id = self.choose_id(opening.header.game_id, &request_id);
        let (mut replayer, mut records) = Replayer::begin(opening, next_line().await?)?;
        let mut bytes = 0;
        while let Some(line) = next_line().await? {
            let record;
            (replayer, record) = replayer.step(line)?;
            bytes += record.data.len();
            records.push(record);
            if bytes >= STAGE_BYTES {
                self.stage(&replayer.live.identity, std::mem::take(&mut records)).await?;
                bytes = 0;
            }
        }
        replayer.end()?;
        if let Some(version) = replayer.live.made_by(&request_id) {
            return Err(wrong(version, "the header has the same request id").into());
        }
        let (now, retry) = (clock().max(replayer.live.updated), Retry { request_id, digest });
        let (mut live, change) = replayer.live.apply(&Command::Import, now);
        records.push(live.record(change.map_err(Error::from)?, &retry, now));
        let version = live.version();
        Ok(self.publish(live, records, version, retry).await?)
    }

    async fn stage(&self, game: &Arc<Identity>, records: Vec<Record>) -> Result<()> {
        let write = Write { game: game.clone(), action: Action::Stage, records, results: Vec::new() };
        let conflicts = self.store.commit(Arc::new(vec![write])).await.inspect_err(|error| self.store_failed(error))?;
        if conflicts.is_empty() { Ok(()) } else { Err(Error::StoreUnavailable) }
    }
}

fn line(game: &Identity, record: &Record, last: u32) -> Result<Line, Damaged> {
    Ok(if record.version == 0 {
        let (game_id, spec) = ((*game.id).into(), record.decode::<Header>(game)?.spec);
        Line::Header(pb::SaveHeader {
            format_version: FORMAT_VERSION,
            game_id,
            spec,
            version: last.into(),
            request_id: String::new(),
        })
    } else {
        Line::Event(pb::Event { state: None, ..record.decode(game)? })
    })
}
