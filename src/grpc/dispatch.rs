//! Hands a call to tonic, with handlers that act for its caller alone.

use std::convert::Infallible;
use std::sync::Arc;

use futures_util::future::BoxFuture;
use http::{Request, Response};
use tonic::body::Body;
use tonic::codec::CompressionEncoding::Gzip;
use tower::Service;

use super::generated::board_service_server::{self, BoardServiceServer};
use super::generated::game_service_server::GameServiceServer;
use super::generated::test_service_server::{self, TestServiceServer};
use super::handlers::{Handlers, Serving};
use crate::host::Call;
use crate::host::limits::KEY_REQUEST_BYTES;

pub(crate) fn dispatch(
    serving: Arc<Serving>,
    call: Call,
    request: Request<Body>,
) -> BoxFuture<'static, Result<Response<Body>, Infallible>> {
    let handlers = Arc::new(Handlers { serving, call });
    if request.uri().path().contains(board_service_server::SERVICE_NAME) {
        let service = BoardServiceServer::from_arc(handlers);
        service.accept_compressed(Gzip).max_decoding_message_size(KEY_REQUEST_BYTES).call(request)
    } else if request.uri().path().contains(test_service_server::SERVICE_NAME) {
        TestServiceServer::from_arc(handlers).call(request)
    } else {
        let service = GameServiceServer::from_arc(handlers);
        service.accept_compressed(Gzip).max_decoding_message_size(KEY_REQUEST_BYTES).call(request)
    }
}
