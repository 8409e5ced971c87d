//! BoardService.

use tonic::{Request, Response};

use super::generated::board_service_server::BoardService;
use super::handlers::{Answer, Handlers, message_and_caller, record_game_id};
use crate::proto as pb;

#[tonic::async_trait]
impl BoardService for Handlers {
    async fn list_boards(&self, _: Request<pb::ListBoardsRequest>) -> Answer<pb::ListBoardsResponse> {
        Ok(Response::new(self.host.calls().boards.list()))
    }

    async fn analyze_board(&self, request: Request<pb::AnalyzeBoardRequest>) -> Answer<pb::AnalyzeBoardResponse> {
        Ok(Response::new(self.until_shutdown(self.host.calls().boards.analyze(request.into_inner(), None)).await??))
    }

    async fn generate_board(&self, request: Request<pb::GenerateBoardRequest>) -> Answer<pb::GenerateBoardResponse> {
        Ok(Response::new(self.until_shutdown(self.host.calls().boards.generate(request.into_inner())).await??))
    }

    async fn get_odds(&self, request: Request<pb::GetOddsRequest>) -> Answer<pb::GetOddsResponse> {
        record_game_id(&request.get_ref().game_id);
        let (request, caller) = message_and_caller(request)?;
        Ok(Response::new(self.until_shutdown(self.host.calls().boards.odds(request, caller.grant())).await??))
    }
}
