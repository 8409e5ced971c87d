//! The calls that change, read or delete one game.

use crate::engine::invalid::{Checks, MAX_NAME_BYTES};
use crate::host::game::{Projected, Projection, Written};
use crate::host::history::History;
use crate::host::writer::{PlayRequests, Writer};
use crate::host::{Error, Result};
use crate::proto as pb;
use crate::proto::encoded::EncodedGame;
use crate::proto::fields::{check_game_id, version};
use crate::proto::request::ChangeRequest;

#[derive(Clone)]
pub(crate) struct Games {
    writer: Writer,
    history: History,
}

impl Games {
    pub(in crate::host) fn new(writer: Writer, history: History) -> Self {
        Self { writer, history }
    }

    pub(crate) fn change(&self, request: ChangeRequest) -> impl Future<Output = Result<Written>> {
        self.writer.change(request)
    }

    /// Makes the first of the requests in order, at least one, and leaves the rest.
    pub(crate) async fn play(&self, requests: &mut PlayRequests) -> Result<Vec<Result<Written>>> {
        self.writer.play(requests).await
    }

    pub(crate) async fn get(&self, request: pb::GetGameRequest) -> Result<EncodedGame> {
        let (_, projected) = self.read_at(&request.game_id, request.version, Projection::Snapshot).await?;
        projected.snapshot().ok_or_else(|| Error::internal("reading a game", "it has no snapshot"))
    }

    /// The game at the `wanted` version, or at its latest.
    pub(super) async fn read_at(
        &self,
        game_id: &str,
        wanted: Option<i64>,
        projection: Projection,
    ) -> Result<(u32, Projected)> {
        let mut checks = Checks::default();
        check_game_id(&mut checks, game_id);
        let wanted = version(&mut checks, "version", wanted);
        checks.finish()?;
        let read = self.writer.read(game_id, projection, wanted).await?;
        let version = read.within(wanted, 1)?;
        if version == read.version {
            return Ok((version, read.projected));
        }
        let mut game = self.history.old_version(read.identity, version).await?;
        Ok((version, projection.of(&mut game)))
    }

    pub(crate) async fn delete(&self, request: pb::DeleteGameRequest) -> Result<()> {
        let mut checks = Checks::default();
        check_game_id(&mut checks, &request.game_id);
        checks.text("game_uid", &request.game_uid, MAX_NAME_BYTES);
        let expected_version = version(&mut checks, "expected_version", request.expected_version);
        checks.finish()?;
        self.writer.delete(&request.game_id, request.game_uid, expected_version).await
    }
}
