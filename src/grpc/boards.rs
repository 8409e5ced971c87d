//! BoardService.

use tonic::{Request, Response};

use super::Handlers;
use super::games::{Answer, about};
use super::generated::board_service_server::BoardService;
use crate::proto as pb;

#[tonic::async_trait]
impl BoardService for Handlers {
    async fn list_boards(&self, _: Request<pb::ListBoardsRequest>) -> Answer<pb::ListBoardsResponse> {
        Ok(Response::new(self.host.list_boards()))
    }

    async fn analyze_board(&self, request: Request<pb::AnalyzeBoardRequest>) -> Answer<pb::AnalyzeBoardResponse> {
        Ok(Response::new(self.until_shutdown(self.host.analyze(request.into_inner())).await??))
    }

    async fn generate_board(&self, request: Request<pb::GenerateBoardRequest>) -> Answer<pb::GenerateBoardResponse> {
        Ok(Response::new(self.until_shutdown(self.host.generate(request.into_inner())).await??))
    }

    async fn get_odds(&self, request: Request<pb::GetOddsRequest>) -> Answer<pb::GetOddsResponse> {
        about(&request.get_ref().game_id);
        Ok(Response::new(self.until_shutdown(self.host.odds(request.into_inner())).await??))
    }
}
