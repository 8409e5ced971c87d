//! GameService.

use futures_util::stream::{self, BoxStream};
use futures_util::{Stream, StreamExt, TryStreamExt};
use tonic::{Request, Response, Status, Streaming};

use super::audit::Audit;
use super::generated::game_service_server::GameService;
use super::handlers::{Answer, Handlers, message_and_caller, record_game_id};
use super::replies::{EventReply, FeedReply, GameReply, PlayReply};
use super::{explain_transport_error, shared_body};
use crate::host::{Caller, Error, Update};
use crate::proto as pb;
use crate::proto::request::{ChangeRequest, IntoChange, PlayerRequest};

type Replies<T> = BoxStream<'static, Result<T, Status>>;

fn replies<T: Into<R>, R>(updates: impl Stream<Item = Result<T, Error>> + Send + 'static) -> Answer<Replies<R>> {
    Ok(Response::new(updates.map(|update| update.map(T::into).map_err(Status::from)).boxed()))
}

impl Handlers {
    async fn change(&self, request: Request<impl IntoChange>) -> Answer<EventReply> {
        self.make(request.into_inner().into_change().map_err(Error::from)?).await
    }

    async fn change_as_player(&self, request: Request<impl PlayerRequest>) -> Answer<EventReply> {
        let (_, extensions, request) = request.into_parts();
        let request = match extensions.get().and_then(Caller::grant) {
            Some(grant) => grant.change(request)?,
            None => request.into_change().map_err(Error::from)?,
        };
        drop(extensions);
        self.make(request).await
    }

    async fn make(&self, request: ChangeRequest) -> Answer<EventReply> {
        record_game_id(&request.game_id);
        Ok(Response::new(self.host.calls().games.change(request).await?.into()))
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
            record_game_id(&request.get_ref().game_id);
        }
        let game = self.host.calls().creator.create(request.into_inner()).await?;
        if !named {
            record_game_id(&game.id);
        }
        Ok(Response::new(game.into()))
    }

    async fn get_game(&self, request: Request<pb::GetGameRequest>) -> Answer<pb::GetGameResponse> {
        record_game_id(&request.get_ref().game_id);
        let (request, caller) = message_and_caller(request)?;
        let game = self.host.calls().games.get(request, caller.grant()).await?;
        Ok(shared_body::response(pb::GetGameResponse::default(), stream::iter([Ok(Update::Snapshot(game))])))
    }

    async fn list_games(&self, request: Request<pb::ListGamesRequest>) -> Answer<pb::ListGamesResponse> {
        let (request, caller) = message_and_caller(request)?;
        Ok(Response::new(self.host.calls().pages.list(request, caller.grant()).await?))
    }

    async fn list_groups(&self, request: Request<pb::ListGroupsRequest>) -> Answer<pb::ListGroupsResponse> {
        Ok(Response::new(self.host.calls().pages.groups(request.into_inner()).await?))
    }

    async fn cancel_game(&self, request: Request<pb::CancelGameRequest>) -> Answer<EventReply> {
        Audit::begin("CancelGame", &request, Some(&request.get_ref().game_id)).record(self.change(request)).await
    }

    async fn delete_game(&self, request: Request<pb::DeleteGameRequest>) -> Answer<pb::DeleteGameResponse> {
        record_game_id(&request.get_ref().game_id);
        let audit = Audit::begin("DeleteGame", &request, Some(&request.get_ref().game_id));
        let deletion = async {
            self.host.calls().games.delete(request.into_inner()).await?;
            Ok(Response::new(pb::DeleteGameResponse {}))
        };
        audit.record(deletion).await
    }

    async fn create_token(&self, request: Request<pb::CreateTokenRequest>) -> Answer<pb::CreateTokenResponse> {
        let (request, Caller::Backend(signer)) = message_and_caller(request)? else {
            return Err(Error::TokenScope.into());
        };
        Ok(Response::new(self.host.calls().tokens.create(request, &signer).await?))
    }

    async fn erase_player(&self, request: Request<pb::ErasePlayerRequest>) -> Answer<pb::ErasePlayerResponse> {
        let audit = Audit::begin("ErasePlayer", &request, None);
        let calls = self.host.calls();
        let erasure = self.until_shutdown(calls.eraser.erase(request.into_inner()));
        audit.record(async { Ok(Response::new(erasure.await??)) }).await
    }

    async fn find_game(&self, request: Request<pb::FindGameRequest>) -> Answer<GameReply> {
        let game = self.host.calls().matchmaker.find(request.into_inner()).await?;
        record_game_id(&game.id);
        Ok(Response::new(game.into()))
    }

    async fn join_game(&self, request: Request<pb::JoinGameRequest>) -> Answer<EventReply> {
        self.change_as_player(request).await
    }

    async fn leave_game(&self, request: Request<pb::LeaveGameRequest>) -> Answer<EventReply> {
        self.change_as_player(request).await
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
        self.change_as_player(request).await
    }

    async fn snake_move(&self, request: Request<pb::SnakeMoveRequest>) -> Answer<EventReply> {
        self.change_as_player(request).await
    }

    async fn undo(&self, request: Request<pb::UndoRequest>) -> Answer<EventReply> {
        self.change(request).await
    }

    async fn play(&self, request: Request<Streaming<pb::PlayRequest>>) -> Answer<Self::PlayStream> {
        Ok(Response::new(self.clone().answers(request.into_inner()).boxed()))
    }

    async fn watch_game(&self, request: Request<pb::WatchGameRequest>) -> Answer<Self::WatchGameStream> {
        record_game_id(&request.get_ref().game_id);
        let (request, caller) = message_and_caller(request)?;
        let (_, updates) = self.host.calls().watches.watch(request, caller.grant()).await?;
        Ok(shared_body::response(stream::empty(), updates))
    }

    async fn watch_games(&self, request: Request<pb::WatchGamesRequest>) -> Answer<Self::WatchGamesStream> {
        let (request, caller) = message_and_caller(request)?;
        replies(self.host.calls().watches.feed(request, caller.grant()).await?)
    }

    async fn get_leaderboard(&self, request: Request<pb::GetLeaderboardRequest>) -> Answer<pb::GetLeaderboardResponse> {
        let (request, caller) = message_and_caller(request)?;
        Ok(Response::new(self.host.calls().leaderboards.get(request, caller.grant()).await?))
    }

    async fn export_game(&self, request: Request<pb::ExportGameRequest>) -> Answer<Self::ExportGameStream> {
        record_game_id(&request.get_ref().game_id);
        replies(self.host.calls().saves.export(request.into_inner()).await?)
    }

    async fn import_game(&self, request: Request<Streaming<pb::ImportGameRequest>>) -> Answer<GameReply> {
        let calls = self.host.calls();
        let import = calls.saves.import(request.into_inner().map_err(explain_transport_error));
        let game = self.until_shutdown(import).await??;
        record_game_id(&game.id);
        Ok(Response::new(game.into()))
    }
}
