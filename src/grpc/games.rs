//! GameService.

use futures_util::stream::{self, BoxStream};
use futures_util::{Stream, StreamExt, TryStreamExt};
use tonic::{Request, Response, Status, Streaming};

use super::generated::game_service_server::GameService;
use super::handlers::{Answer, Handlers, about};
use super::replies::{EventReply, FeedReply, GameReply, PlayReply};
use super::{explain_transport_error, shared_body};
use crate::host::{Error, Update};
use crate::proto as pb;
use crate::proto::request::IntoChange;

type Replies<T> = BoxStream<'static, Result<T, Status>>;

fn replies<T: Into<R>, R>(updates: impl Stream<Item = Result<T, Error>> + Send + 'static) -> Answer<Replies<R>> {
    Ok(Response::new(updates.map(|update| update.map(T::into).map_err(Status::from)).boxed()))
}

impl Handlers {
    async fn change(&self, request: Request<impl IntoChange>) -> Answer<EventReply> {
        let request = request.into_inner().into_change().map_err(Error::from)?;
        about(&request.game_id);
        Ok(Response::new(self.host.games.change(request).await?.into()))
    }
}

#[tonic::async_trait]
impl GameService for Handlers {
    type PlayStream = Replies<PlayReply>;
    type WatchGameStream = stream::Empty<Result<pb::WatchGameResponse, Status>>;
    type WatchGamesStream = Replies<FeedReply>;
    type ExportGameStream = Replies<pb::ExportGameResponse>;

    async fn create_game(&self, request: Request<pb::CreateGameRequest>) -> Answer<GameReply> {
        let named = !request.get_ref().game_id.is_empty();
        if named {
            about(&request.get_ref().game_id);
        }
        let game = self.host.creator.create(request.into_inner()).await?;
        if !named {
            about(&game.id);
        }
        Ok(Response::new(game.into()))
    }

    async fn get_game(&self, request: Request<pb::GetGameRequest>) -> Answer<pb::GetGameResponse> {
        about(&request.get_ref().game_id);
        let game = self.host.games.get(request.into_inner()).await?;
        Ok(shared_body::response(pb::GetGameResponse::default(), stream::iter([Ok(Update::Snapshot(game))])))
    }

    async fn list_games(&self, request: Request<pb::ListGamesRequest>) -> Answer<pb::ListGamesResponse> {
        Ok(Response::new(self.host.pages.list(request.into_inner()).await?))
    }

    async fn delete_game(&self, request: Request<pb::DeleteGameRequest>) -> Answer<pb::DeleteGameResponse> {
        about(&request.get_ref().game_id);
        self.host.games.delete(request.into_inner()).await?;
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
        let (_, updates) = self.host.watches.watch(request.into_inner()).await?;
        Ok(shared_body::response(stream::empty(), updates))
    }

    async fn watch_games(&self, request: Request<pb::WatchGamesRequest>) -> Answer<Self::WatchGamesStream> {
        replies(self.host.watches.feed(request.into_inner()).await?)
    }

    async fn get_leaderboard(&self, request: Request<pb::GetLeaderboardRequest>) -> Answer<pb::GetLeaderboardResponse> {
        Ok(Response::new(self.host.pages.leaderboard(request.into_inner()).await?))
    }

    async fn export_game(&self, request: Request<pb::ExportGameRequest>) -> Answer<Self::ExportGameStream> {
        about(&request.get_ref().game_id);
        replies(self.host.saves.export(request.into_inner()).await?)
    }

    async fn import_game(&self, request: Request<Streaming<pb::ImportGameRequest>>) -> Answer<GameReply> {
        let import = self.host.saves.import(request.into_inner().map_err(explain_transport_error));
        let game = self.until_shutdown(import).await??;
        about(&game.id);
        Ok(Response::new(game.into()))
    }
}
