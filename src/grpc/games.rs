//! GameService.

use futures_util::stream::BoxStream;
use futures_util::{Stream, StreamExt, TryStreamExt};
use tonic::{Request, Response, Status, Streaming};

use super::generated::game_service_server::GameService;
use super::replies::{EventReply, FeedReply, PlayReply, WatchReply};
use super::{Handlers, explain_transport_error};
use crate::host::Error;
use crate::proto as pb;
use crate::proto::request::IntoOrder;

pub(super) type Answer<T> = Result<Response<T>, Status>;
pub(super) type Replies<T> = BoxStream<'static, Result<T, Status>>;

/// Puts the game's id on the call's span. It may not have been checked yet, so it is cut short.
pub(super) fn about(game_id: &str) {
    tracing::Span::current().record("game_id", game_id.get(..game_id.len().min(64)).unwrap_or_default());
}

fn stream<T: Into<R>, R>(updates: impl Stream<Item = Result<T, Error>> + Send + 'static) -> Answer<Replies<R>> {
    Ok(Response::new(updates.map(|update| update.map(T::into).map_err(Status::from)).boxed()))
}

impl Handlers {
    async fn change(&self, request: Request<impl IntoOrder>) -> Answer<EventReply> {
        let order = request.into_inner().into_order().map_err(Error::from)?;
        about(&order.game_id);
        Ok(Response::new(self.host.change(order).await?.into()))
    }
}

#[tonic::async_trait]
impl GameService for Handlers {
    type PlayStream = Replies<PlayReply>;
    type WatchGameStream = Replies<WatchReply>;
    type WatchGamesStream = Replies<FeedReply>;
    type ExportGameStream = Replies<pb::ExportGameResponse>;

    async fn create_game(&self, request: Request<pb::CreateGameRequest>) -> Answer<pb::CreateGameResponse> {
        let named = !request.get_ref().game_id.is_empty();
        if named {
            about(&request.get_ref().game_id);
        }
        let game = self.host.create(request.into_inner()).await?;
        if !named {
            about(&game.game_id);
        }
        Ok(Response::new(pb::CreateGameResponse { game: Some(game) }))
    }

    async fn get_game(&self, request: Request<pb::GetGameRequest>) -> Answer<pb::GetGameResponse> {
        about(&request.get_ref().game_id);
        Ok(Response::new(pb::GetGameResponse { game: Some(self.host.get(request.into_inner()).await?) }))
    }

    async fn list_games(&self, request: Request<pb::ListGamesRequest>) -> Answer<pb::ListGamesResponse> {
        Ok(Response::new(self.host.list(request.into_inner()).await?))
    }

    async fn delete_game(&self, request: Request<pb::DeleteGameRequest>) -> Answer<pb::DeleteGameResponse> {
        about(&request.get_ref().game_id);
        self.host.delete(request.into_inner()).await?;
        Ok(Response::new(pb::DeleteGameResponse {}))
    }

    async fn join_game(&self, request: Request<pb::JoinGameRequest>) -> Answer<EventReply> {
        self.change(request).await
    }

    async fn leave_game(&self, request: Request<pb::LeaveGameRequest>) -> Answer<EventReply> {
        self.change(request).await
    }

    async fn start_game(&self, request: Request<pb::StartGameRequest>) -> Answer<EventReply> {
        self.change(request).await
    }

    async fn pause_game(&self, request: Request<pb::PauseGameRequest>) -> Answer<EventReply> {
        self.change(request).await
    }

    async fn resume_game(&self, request: Request<pb::ResumeGameRequest>) -> Answer<EventReply> {
        self.change(request).await
    }

    async fn roll(&self, request: Request<pb::RollRequest>) -> Answer<EventReply> {
        self.change(request).await
    }

    async fn snake_move(&self, request: Request<pb::SnakeMoveRequest>) -> Answer<EventReply> {
        self.change(request).await
    }

    async fn undo(&self, request: Request<pb::UndoRequest>) -> Answer<EventReply> {
        self.change(request).await
    }

    async fn play(&self, request: Request<Streaming<pb::PlayRequest>>) -> Answer<Self::PlayStream> {
        Ok(Response::new(self.clone().answers(request.into_inner()).boxed()))
    }

    async fn watch_game(&self, request: Request<pb::WatchGameRequest>) -> Answer<Self::WatchGameStream> {
        about(&request.get_ref().game_id);
        stream(self.host.watch(request.into_inner()).await?.1)
    }

    async fn watch_games(&self, request: Request<pb::WatchGamesRequest>) -> Answer<Self::WatchGamesStream> {
        stream(self.host.feed(request.into_inner()).await?)
    }

    async fn get_leaderboard(&self, request: Request<pb::GetLeaderboardRequest>) -> Answer<pb::GetLeaderboardResponse> {
        Ok(Response::new(self.host.leaderboard(request.into_inner()).await?))
    }

    async fn export_game(&self, request: Request<pb::ExportGameRequest>) -> Answer<Self::ExportGameStream> {
        about(&request.get_ref().game_id);
        stream(self.host.export(request.into_inner()).await?)
    }

    async fn import_game(&self, request: Request<Streaming<pb::ImportGameRequest>>) -> Answer<pb::ImportGameResponse> {
        let import = self.host.import(request.into_inner().map_err(explain_transport_error));
        let game = self.until_shutdown(import).await??;
        about(&game.game_id);
        Ok(Response::new(pb::ImportGameResponse { game: Some(game) }))
    }
}
