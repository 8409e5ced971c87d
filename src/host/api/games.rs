//! The calls that change, read or delete one game.

use crate::engine::Time;
use crate::engine::invalid::{Checks, MAX_NAME_BYTES};
use crate::host::access::GameIdHash;
use crate::host::game::{Projected, Projection, ReadResult, Written};
use crate::host::history::History;
use crate::host::writer::{PlayRequests, Writer};
use crate::host::{Call, Error, Grant, Result, Scope};
use crate::proto as pb;
use crate::proto::encoded::EncodedGame;
use crate::proto::fields::{check_game_id, is_game_id, version};
use crate::proto::request::{ChangeRequest, PlayerRequest};

#[derive(Clone)]
pub(crate) struct Games {
    writer: Writer,
    history: History,
}

impl Games {
    pub(in crate::host) fn new(writer: Writer, history: History) -> Self {
        Self { writer, history }
    }

    pub(crate) fn change(&self, call: &Call, request: ChangeRequest) -> impl Future<Output = Result<Written>> {
        self.writer.change(call, request)
    }

    /// Makes the first of the requests in order, at least one, and leaves the rest.
    pub(crate) async fn play(
        &self,
        call: &Call,
        requests: &mut PlayRequests,
        arrived: Time,
    ) -> Result<Vec<Result<Written>>> {
        self.writer.play(call, requests, arrived).await
    }

    pub(crate) async fn get(&self, call: &Call, request: pb::GetGameRequest) -> Result<EncodedGame> {
        let (_, projected) = self.read_at(call, &request.game_id, request.version, Projection::Snapshot).await?;
        projected.snapshot().ok_or_else(|| Error::internal("reading a game", "it has no snapshot"))
    }

    /// The game at the `wanted` version, or at its latest.
    pub(super) async fn read_at(
        &self,
        call: &Call,
        game_id: &str,
        wanted: Option<i64>,
        projection: Projection,
    ) -> Result<(u32, Projected)> {
        self.check_scope(call, game_id).await?;
        let mut checks = Checks::default();
        check_game_id(&mut checks, game_id);
        let wanted = version(&mut checks, "version", wanted);
        checks.finish()?;
        let read = self.read(call, game_id, projection, wanted).await?;
        let version = read.within(wanted, 1)?;
        if version == read.version {
            return Ok((version, read.projected));
        }
        let mut game = self.history.old_version(call.share(), read.identity, version).await?;
        Ok((version, projection.of(&mut game)))
    }

    /// A move by a player's token.
    pub(crate) async fn change_as(
        &self,
        call: &Call,
        grant: &Grant,
        mut request: impl PlayerRequest,
    ) -> Result<Written> {
        // Only the game itself tells whether a group's token reaches it.
        let in_doubt = request.ids().filter(|_| matches!(grant.scope, Scope::Group(_))).map(|(id, _)| id.to_owned());
        let written = match grant.change(request) {
            Ok(request) => self.writer.change(call, request).await,
            Err(error) => Err(error),
        };
        if let (Some(game_id), Err(Error::Invalid(_) | Error::NotFound(_) | Error::Corrupt { .. })) =
            (in_doubt, &written)
        {
            Box::pin(self.check_scope(call, &game_id)).await?;
            Box::pin(self.read(call, &game_id, Projection::Nothing, None)).await?;
        }
        written
    }

    /// Refuses a token a game that is not its own, before that is loaded. It is not told whether another exists.
    pub(super) async fn check_scope(&self, call: &Call, game_id: &str) -> Result<()> {
        let may_be_ours = match call.grant().map(|grant| &grant.scope) {
            None => true,
            Some(Scope::Game { id, .. }) => *id == GameIdHash::of(game_id),
            Some(Scope::Group(group)) => {
                is_game_id(game_id) && self.history.find(game_id).await?.is_some_and(|game| *game.group == **group)
            }
        };
        may_be_ours.then_some(()).ok_or(Error::TokenScope)
    }

    /// As [`Writer::read`], unless a token does not reach the game that has the id by now.
    pub(super) async fn read(
        &self,
        call: &Call,
        game_id: &str,
        projection: Projection,
        version: Option<u64>,
    ) -> Result<ReadResult> {
        let read = self.writer.read(call, game_id, projection, version).await?;
        let reaches = |grant: &Grant| {
            let reach = grant.reach();
            reach.has(read.identity.uid.0, &read.identity.group) && reach.is_seated(&read.players)
        };
        if call.grant().is_none_or(reaches) { Ok(read) } else { Err(Error::TokenScope) }
    }

    pub(crate) async fn delete(&self, call: &Call, request: pb::DeleteGameRequest) -> Result<()> {
        let mut checks = Checks::default();
        check_game_id(&mut checks, &request.game_id);
        checks.text("game_uid", &request.game_uid, MAX_NAME_BYTES);
        let expected_version = version(&mut checks, "expected_version", request.expected_version);
        checks.finish()?;
        self.writer.delete(call, &request.game_id, request.game_uid, expected_version).await
    }
}
