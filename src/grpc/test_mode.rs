//! TestService.

use tonic::{Request, Response};

use super::generated::test_service_server::TestService;
use super::handlers::{Answer, Handlers};
use crate::proto as pb;
use crate::proto::time::timestamp;

#[tonic::async_trait]
impl TestService for Handlers {
    async fn advance_clock(&self, request: Request<pb::AdvanceClockRequest>) -> Answer<pb::AdvanceClockResponse> {
        self.require_test_server()?;
        let advance = self.serving.host.advance_clock(&self.call, request.into_inner());
        let time = self.serving.until_shutdown(advance).await??;
        Ok(Response::new(pb::AdvanceClockResponse { time: Some(timestamp(time)) }))
    }

    async fn reset(&self, request: Request<pb::ResetRequest>) -> Answer<pb::ResetResponse> {
        self.require_test_server()?;
        self.serving.host.reset(&self.call, request.into_inner()).await?;
        Ok(Response::new(pb::ResetResponse {}))
    }
}

impl Handlers {
    fn require_test_server(&self) -> Result<(), tonic::Status> {
        let refusal = || tonic::Status::unimplemented("TestService is served only by `snakepit serve --test`");
        self.call.world().is_test().then_some(()).ok_or_else(refusal)
    }
}
