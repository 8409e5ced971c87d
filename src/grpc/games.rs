//! GameService, but for the calls in [`direct`](super::direct).

use futures_util::stream::BoxStream;
use futures_util::{Stream, StreamExt, TryStreamExt};
use tonic::{Request, Response, Status, Streaming};

use super::audit::Audit;
use super::generated::game_service_server::GameService;
use super::handlers::{Answer, Handlers, record_game_id};
use super::play;
use super::replies::{EventReply, FeedReply, GameReply, PlayReply};
use super::status::explain_transport_error;
use crate::host::Error;
use crate::proto as pb;
use crate::proto::request::IntoChange;

type Replies<T> = BoxStream<'static, Result<T, Status>>;

fn replies<T: Into<R>, R>(updates: impl Stream<Item = Result<T, Error>> + Send + 'static) -> Answer<Replies<R>> {
    Ok(Response::new(updates.map(|update| update.map(T::into).map_err(Status::from)).boxed()))
}

impl Handlers {
    async fn change(&self, request: Request<impl IntoChange>) -> Answer<EventReply> {
        let request = request.into_inner().into_change().map_err(Error::from)?;
        record_game_id(&request.game_id);
        Ok(Response::new(self.host().games.change(&self.call, request).await?.into()))
    }
}

#[tonic::async_trait]
impl GameService for Handlers {
    type PlayStream = Replies<PlayReply>;
    type WatchGamesStream = Replies<FeedReply>;
    type ExportGameStream = Replies<pb::ExportGameResponse>;

    async fn create_game(&self, request: Request<pb::CreateGameRequest>) -> Answer<GameReply> {
        let named = !request.get_ref().game_id.is_empty();
        if named {
            record_game_id(&request.get_ref().game_id);
        }
        let game = self.host().creator.create(&self.call, request.into_inner()).await?;
        if !named {
            record_game_id(&game.id);
        }
        Ok(Response::new(game.into()))
    }

    async fn list_games(&self, request: Request<pb::ListGamesRequest>) -> Answer<pb::ListGamesResponse> {
        Ok(Response::new(self.host().pages.list(&self.call, request.into_inner()).await?))
    }

    async fn list_groups(&self, request: Request<pb::ListGroupsRequest>) -> Answer<pb::ListGroupsResponse> {
        Ok(Response::new(self.host().pages.groups(&self.call, request.into_inner()).await?))
    }

    async fn cancel_game(&self, request: Request<pb::CancelGameRequest>) -> Answer<EventReply> {
        Audit::begin("CancelGame", &self.call, Some(&request.get_ref().game_id)).record(self.change(request)).await
    }

    async fn delete_game(&self, request: Request<pb::DeleteGameRequest>) -> Answer<pb::DeleteGameResponse> {
        record_game_id(&request.get_ref().game_id);
        let audit = Audit::begin("DeleteGame", &self.call, Some(&request.get_ref().game_id));
        let deletion = async {
            self.host().games.delete(&self.call, request.into_inner()).await?;
            Ok(Response::new(pb::DeleteGameResponse {}))
        };
        audit.record(deletion).await
    }

    async fn create_token(&self, request: Request<pb::CreateTokenRequest>) -> Answer<pb::CreateTokenResponse> {
        Ok(Response::new(self.host().tokens.create(&self.call, request.into_inner()).await?))
    }

    async fn erase_player(&self, request: Request<pb::ErasePlayerRequest>) -> Answer<pb::ErasePlayerResponse> {
        let audit = Audit::begin("ErasePlayer", &self.call, None);
        let calls = self.host();
        let erasure = self.serving.until_shutdown(calls.eraser.erase(&self.call, request.into_inner()));
        audit.record(async { Ok(Response::new(erasure.await??)) }).await
    }

    async fn find_game(&self, request: Request<pb::FindGameRequest>) -> Answer<GameReply> {
        let game = self.host().matchmaker.find(&self.call, request.into_inner()).await?;
        record_game_id(&game.id);
        Ok(Response::new(game.into()))
    }

    async fn join_game(&self, request: Request<pb::JoinGameRequest>) -> Answer<EventReply> {
        let Some(grant) = self.call.grant() else { return self.change(request).await };
        record_game_id(&request.get_ref().game_id);
        Ok(Response::new(self.host().tokens.join(&self.call, grant, request.into_inner()).await?.into()))
    }

    async fn leave_game(&self, request: Request<pb::LeaveGameRequest>) -> Answer<EventReply> {
        Ok(Response::new(self.serving.change_as_player(&self.call, request.into_inner()).await?.into()))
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

    async fn undo(&self, request: Request<pb::UndoRequest>) -> Answer<EventReply> {
        self.change(request).await
    }

    async fn play(&self, request: Request<Streaming<pb::PlayRequest>>) -> Answer<Self::PlayStream> {
        Ok(Response::new(play::answers(self.serving.clone(), self.call.clone(), request.into_inner()).boxed()))
    }

    async fn watch_games(&self, request: Request<pb::WatchGamesRequest>) -> Answer<Self::WatchGamesStream> {
        replies(self.host().watches.feed(&self.call, request.into_inner()).await?)
    }

    async fn get_leaderboard(&self, request: Request<pb::GetLeaderboardRequest>) -> Answer<pb::GetLeaderboardResponse> {
        Ok(Response::new(self.host().leaderboards.get(&self.call, request.into_inner()).await?))
    }

    async fn export_game(&self, request: Request<pb::ExportGameRequest>) -> Answer<Self::ExportGameStream> {
        record_game_id(&request.get_ref().game_id);
        replies(self.host().saves.export(&self.call, request.into_inner()).await?)
    }

    async fn import_game(&self, request: Request<Streaming<pb::ImportGameRequest>>) -> Answer<GameReply> {
        let calls = self.host();
        let import = calls.saves.import(&self.call, request.into_inner().map_err(explain_transport_error));
        let game = self.serving.until_shutdown(import).await??;
        record_game_id(&game.id);
        Ok(Response::new(game.into()))
    }
}
