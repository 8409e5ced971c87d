//! A tonic server with default settings that answers every call at once, with an empty message.

use std::convert::Infallible;
use std::task::{Context, Poll};

use futures_util::future::BoxFuture;
use snakepit::proto::{RollRequest, RollResponse};
use tonic::body::Body;
use tonic::server::{Grpc, NamedService};
use tonic::transport::Server;
use tonic::transport::server::TcpIncoming;

use crate::catalog::GAMES;
use crate::games;
use crate::process;
use crate::side::Loaded;
use crate::workload::by_calls;

pub const FLAG: &str = "--serve-baseline";

#[derive(Clone)]
struct Empty;

impl NamedService for Empty {
    const NAME: &str = "snakepit.v1.GameService";
}

impl tower::Service<http::Request<Body>> for Empty {
    type Response = http::Response<Body>;
    type Error = Infallible;
    type Future = BoxFuture<'static, Result<Self::Response, Infallible>>;

    fn poll_ready(&mut self, _: &mut Context<'_>) -> Poll<Result<(), Infallible>> {
        Poll::Ready(Ok(()))
    }

    fn call(&mut self, request: http::Request<Body>) -> Self::Future {
        let answer =
            tower::service_fn(|_: tonic::Request<RollRequest>| std::future::ready(Ok(RollResponse::default().into())));
        Box::pin(async move { Ok(Grpc::new(tonic_prost::ProstCodec::default()).unary(answer, request).await) })
    }
}

#[tokio::main]
pub async fn serve() {
    // `serve` would set this by default, but does not say which port it was given.
    let incoming = TcpIncoming::bind(([127, 0, 0, 1], 0).into()).unwrap().with_nodelay(Some(true));
    println!("listening on {}", incoming.local_addr().unwrap());
    Server::builder().serve_with_incoming(Empty, incoming).await.unwrap();
}

/// Starts the server, under the same calls as the workload `roll`.
pub async fn start() -> Loaded {
    let server = process::Server::baseline();
    let client = server.connect().await;
    let ids = (0..GAMES).map(|_| games::uuid()).collect();
    Loaded::start(server, None, GAMES, async move |moves| by_calls(&client, &games::classic(2), ids, moves).await).await
}
