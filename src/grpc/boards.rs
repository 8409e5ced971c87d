//! BoardService.

use tonic::{Request, Response};

use super::generated::board_service_server::BoardService;
use super::handlers::{Answer, Handlers, record_game_id};
use crate::proto as pb;

#[tonic::async_trait]
impl BoardService for Handlers {
    async fn list_boards(&self, _: Request<pb::ListBoardsRequest>) -> Answer<pb::ListBoardsResponse> {
        Ok(Response::new(self.host().boards.list(&self.call)))
    }

    async fn analyze_board(&self, request: Request<pb::AnalyzeBoardRequest>) -> Answer<pb::AnalyzeBoardResponse> {
        Ok(Response::new(
            self.serving.until_shutdown(self.host().boards.analyze(&self.call, request.into_inner())).await??,
        ))
    }

    async fn generate_board(&self, request: Request<pb::GenerateBoardRequest>) -> Answer<pb::GenerateBoardResponse> {
        Ok(Response::new(
            self.serving.until_shutdown(self.host().boards.generate(&self.call, request.into_inner())).await??,
        ))
    }

    async fn get_odds(&self, request: Request<pb::GetOddsRequest>) -> Answer<pb::GetOddsResponse> {
        record_game_id(&request.get_ref().game_id);
        Ok(Response::new(
            self.serving.until_shutdown(self.host().boards.odds(&self.call, request.into_inner())).await??,
        ))
    }
}
