//! ExportGame and ImportGame.

use std::pin::pin;
use std::time::Duration;

use async_stream::try_stream;
use futures_util::{Stream, StreamExt};
use prost::Message;
use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::create::{Creator, NewGame};
use crate::engine::AnyGame;
use crate::engine::invalid::Checks;
use crate::host::game::{FORMAT_VERSION, Header, LoadedGame, Projection, SaveVerifier, invalid_save, lobby_leavers};
use crate::host::history::{ErasureCheck, Events};
use crate::host::writer::{Creation, Writer};
use crate::host::{Call, Error, Result, limits};
use crate::proto as pb;
use crate::proto::encoded::EncodedGame;
use crate::proto::export_game_response::Record as Line;
use crate::proto::fields::check_game_id;
use crate::proto::request::{Method, Retry, chain_digest};
use crate::store::{Action, Damaged, Identity, Record, Write};

/// What an export reads at once.
const PAGE_BYTES: usize = 32 << 10;
/// An import keeps this much in memory, and stages the rest in the store where nobody sees it.
const STAGE_BYTES: usize = 64 << 10;
/// How long an import waits for a permit.
const IMPORT_QUEUE: Duration = Duration::from_secs(2);
/// An import that sends nothing for this long is refused.
const IMPORT_SILENCE: Duration = Duration::from_secs(60);

pub(crate) struct Saves {
    writer: Writer,
    events: Events,
    creator: Creator,
    imports: Semaphore,
}

impl Saves {
    pub(in crate::host) fn new(writer: Writer, events: Events, creator: Creator) -> Self {
        Self { writer, events, creator, imports: Semaphore::new(limits::IMPORTS) }
    }

    pub(crate) async fn export(
        &self,
        call: &Call,
        request: pb::ExportGameRequest,
    ) -> Result<impl Stream<Item = Result<pb::ExportGameResponse>> + use<>> {
        let mut checks = Checks::default();
        check_game_id(&mut checks, &request.game_id);
        checks.finish()?;
        let read = self.writer.read(call, &request.game_id, Projection::Nothing, None).await?;
        if read.identity.ranked && !read.finished {
            return Err(Error::SeedIsSecret);
        }
        let events = self.events.clone();
        let share = call.share().clone();
        let identity = read.identity;
        let last = read.version;
        Ok(try_stream! {
            let mut next = 0;
            let mut erasures = ErasureCheck::default();
            while next <= last {
                let page = events.page(&share, &identity, next, PAGE_BYTES).await?;
                erasures.pass(&page)?;
                let records = Some(page.records).filter(|_| !page.deleted).ok_or_else(|| Error::gone(&identity))?;
                records.first().ok_or_else(|| Error::corrupt(&identity, Damaged(next)))?;
                for record in records.iter().take_while(|record| record.version <= last) {
                    let line = if record.version == next { line(&identity, record, last) } else { Err(Damaged(next)) };
                    yield pb::ExportGameResponse { record: Some(line.map_err(|damage| Error::corrupt(&identity, damage))?) };
                    next += 1;
                }
            }
        })
    }

    pub(crate) async fn import<E: From<Error>>(
        &self,
        call: &Call,
        lines: impl Stream<Item = Result<pb::ImportGameRequest, E>>,
    ) -> Result<EncodedGame, E> {
        let mut lines = pin!(lines);
        let mut digest = Method::Import.digest(&[]);
        let mut next_line = async || -> Result<_, E> {
            let line = timeout(IMPORT_SILENCE, lines.next()).await;
            let line =
                line.or(Err(Error::LimitExceeded("the import was silent past the limit of a minute")))?.transpose()?;
            digest = line.iter().fold(digest, |digest, line| chain_digest(digest, &line.encode_to_vec()));
            Ok(line)
        };
        // A caller that sends nothing must not keep out those who do.
        let first = next_line().await?;
        let _permit =
            timeout(IMPORT_QUEUE, self.imports.acquire()).await.or(Err(Error::Overloaded("imports under way")))?;
        let mut opening = self
            .creator
            .off_thread(call, |creator| SaveVerifier::open(first, creator.presets(), creator.world()))
            .await?;
        let request_id = opening.header.request_id.clone();
        opening.header.game_id = self.creator.choose_id(opening.header.game_id, &request_id)?;
        let (mut verifier, mut records) = SaveVerifier::begin(opening, next_line().await?)?;
        let mut bytes = 0;
        while let Some(line) = next_line().await? {
            let record;
            (verifier, record) = verifier.step(line)?;
            bytes += record.data.len();
            records.push(record);
            if bytes >= STAGE_BYTES {
                self.stage(call, verifier.game(), std::mem::take(&mut records)).await?;
                bytes = 0;
            }
        }
        verifier.end()?;
        if let Some(version) = verifier.version_of(&request_id) {
            return Err(invalid_save(version, "the header has the same request id").into());
        }
        let retry = Retry::new(request_id, digest);
        let (game, imported) = verifier.into_game().change(AnyGame::import, &retry, call.world().now());
        Ok(self.creator.publish(call, NewGame { game, records, latest: imported.map_err(Error::from)?, retry }).await?)
    }

    async fn stage(&self, call: &Call, game: &LoadedGame, records: Vec<Record>) -> Result<()> {
        let mut former_players = lobby_leavers(game.identity(), &records);
        former_players.extend(game.summary().players.lines().map(String::from));
        let write = Write { former_players, ..Write::new(game.identity().clone(), Action::Stage, records) };
        self.writer.create(call, Creation { write, game: None, retry: Retry::default() }).await.map(drop)
    }
}

fn line(identity: &Identity, record: &Record, last: u32) -> Result<Line, Damaged> {
    Ok(if record.version == 0 {
        let spec = record.decode::<Header>(identity)?.spec;
        Line::Header(pb::SaveHeader {
            format_version: FORMAT_VERSION,
            game_id: (*identity.id).into(),
            spec: spec.map(|spec| pb::GameSpec { metadata: identity.metadata(), ..spec }),
            version: last.into(),
            request_id: String::new(),
        })
    } else {
        let mut event: pb::Event = record.decode(identity)?;
        let state = event.ranks_by_more_than_position().then(|| event.state.take()).flatten();
        Line::Event(pb::Event { state, idle_deadline: None, finish_time: None, ..event })
    })
}
