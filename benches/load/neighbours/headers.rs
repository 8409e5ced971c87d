//! Calls that send their headers and never a body. tonic's client would end them itself, so these use h2.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use bytes::Bytes;
use futures_util::StreamExt;
use futures_util::future::maybe_done;
use futures_util::stream::FuturesUnordered;
use h2::client::SendRequest;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tonic::Status;

use super::refusals::reason;
use super::scene::{LONGEST, Scene};
use super::waits::Waits;

const CALLS: usize = 8192;
const HEAD_START: Duration = Duration::from_millis(300);

/// All the calls share one connection. `grpc_timeout` is the value of that header, if they have it.
pub async fn without_body(scene: &mut Scene<'_>, grpc_timeout: Option<&str>) -> String {
    scene.restart().await;
    let address = &scene.server.address;
    let (sender, connection) = h2::client::handshake(TcpStream::connect(address).await.unwrap()).await.unwrap();
    tokio::spawn(connection);
    let mut request = http::Request::post(format!("http://{address}/snakepit.v1.GameService/Roll"))
        .header("content-type", "application/grpc")
        .header("te", "trailers");
    if let Some(value) = grpc_timeout {
        request = request.header("grpc-timeout", value);
    }
    let request = request.body(()).unwrap();

    let mut calls: FuturesUnordered<_> = (0..CALLS).map(|_| call(sender.clone(), request.clone())).collect();
    let mut ends = BTreeMap::<String, Waits>::new();
    let mut burst = Box::pin(maybe_done(async {
        let began = Instant::now();
        while let Some(end) = calls.next().await {
            let reason = end.map_or_else(|error| format!("HTTP/2 ({error})"), |status| reason(&status));
            scene.refusals.add(reason.clone());
            ends.entry(reason).or_default().push(began.elapsed());
        }
    }));
    // The calls get a start, or the bystander would hold a permit as they arrive, and so keep one free for itself.
    let _ = timeout(HEAD_START, &mut burst).await;
    scene.beside_burst(burst).await;
    let describe = |(reason, waits): (&String, &Waits)| {
        format!("; {} {reason} after {:.1?} to {:.1?}", waits.len(), waits.quantile(0.0), waits.quantile(1.0))
    };
    let when: String = ends.iter().map(describe).collect();
    format!("{} of {CALLS} ended within {:?}{when}", CALLS - calls.len(), HEAD_START + LONGEST)
}

/// Returns the status with which the server ends the call.
async fn call(sender: SendRequest<Bytes>, request: http::Request<()>) -> Result<Status, h2::Error> {
    // The body's handle is kept, so that the stream stays open.
    let (response, _body) = sender.ready().await?.send_request(request, false)?;
    let mut response = response.await?;
    if let Some(status) = Status::from_header_map(response.headers()) {
        return Ok(status);
    }
    let trailers = response.body_mut().trailers().await?.unwrap_or_default();
    Ok(Status::from_header_map(&trailers).unwrap_or_else(|| Status::unknown("no status")))
}
