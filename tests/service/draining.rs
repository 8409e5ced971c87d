//! Leaving a balancer, sharing clients with a new node, and having files enough for them.

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tonic_health::pb::health_check_response::ServingStatus;
use tonic_health::pb::{HealthCheckRequest, health_client::HealthClient};

use crate::harness::*;

/// Makes one request on a connection that is kept alive, and returns whether the server has called it the last.
async fn is_last_response(socket: &mut TcpStream) -> bool {
    socket.write_all(b"HEAD /v1/games HTTP/1.1\r\nHost: localhost\r\n\r\n").await.unwrap();
    let mut head = String::new();
    while !head.ends_with("\r\n\r\n") {
        head.push(socket.read_u8().await.unwrap().into());
    }
    assert!(head.starts_with("HTTP/1.1 200"), "{head}");
    head.contains("connection: close")
}

#[tokio::test]
async fn a_draining_server_says_not_serving_and_serves_until_a_second_signal() {
    let node = Node::start(&["--store", "memory", "--drain", "1h"]).await;
    node.create("g", endless()).await;
    let mut watch = node.watch(json!({"gameId": "g"})).await.unwrap();
    let request = HealthCheckRequest { service: "snakepit.v1.GameService".into() };
    let mut health = HealthClient::new(node.0.clone()).watch(request).await.unwrap().into_inner();
    assert_eq!(health.message().await.unwrap().unwrap().status(), ServingStatus::Serving);
    let mut kept_alive = TcpStream::connect(&node.address).await.unwrap();
    assert!(!is_last_response(&mut kept_alive).await);

    node.signal("TERM").await;
    while patiently(health.message()).await.unwrap().unwrap().status() != ServingStatus::NotServing {}
    assert!(!node.is_serving().await);
    assert_eq!(node.page("/healthz").await.status, 503);
    let newcomer = node.connect();
    let mut new_watch = newcomer.watch(json!({"gameId": "g"})).await.unwrap();
    let roll = newcomer.just("Roll", "g").await;
    assert_eq!([watch.next().await, new_watch.next().await], [roll.clone(), roll]);
    assert!(is_last_response(&mut kept_alive).await);
    drop(kept_alive);

    let (exit, watched) = patiently(async { tokio::join!(node.terminate(), watch.rest()) }).await;
    assert!(exit.success());
    assert_eq!(reason(watched), "SHUTTING_DOWN");
}

#[tokio::test]
async fn a_drain_ends_by_itself() {
    let node = Node::start(&["--store", "memory", "--drain", "200ms"]).await;
    assert!(patiently(node.terminate()).await.success());
    let refused = snakepit(&["--store", "memory", "--drain", "5"]).await;
    assert!(!refused.ok && refused.err.contains("such as 30s"), "{refused:?}");
}

#[tokio::test]
async fn an_old_connection_takes_no_new_calls_but_keeps_its_streams() {
    let node = Node::start(&["--store", "memory", "--max-connection-age", "2s"]).await;
    node.connect().create("g", endless()).await;
    let mut http1 = TcpStream::connect(&node.address).await.unwrap();
    assert!(!is_last_response(&mut http1).await);
    let (mut http2, connection) =
        h2::client::handshake(TcpStream::connect(&node.address).await.unwrap()).await.unwrap();
    let connection = tokio::spawn(connection);
    let events = http::Request::get(format!("http://{}/v1/games/g/events", node.address)).body(()).unwrap();
    let mut events = http2.send_request(events, true).unwrap().0.await.unwrap().into_body();

    let refusal = eventually(async || http2.clone().ready().await.err()).await;
    assert!(refusal.is_go_away() && refusal.reason() == Some(h2::Reason::NO_ERROR), "{refusal}");
    node.connect().roll_as("g", "marker").await.unwrap();
    while !String::from_utf8_lossy(&events.data().await.unwrap().unwrap()).contains("marker") {}
    drop(events);
    patiently(connection).await.unwrap().unwrap();

    // It is not closed while it is idle, when a request could be on its way.
    until(async || is_last_response(&mut http1).await).await;
    assert_eq!(patiently(http1.read(&mut [0])).await.unwrap(), 0);
}

async fn start_with_file_limit(ulimit: &str) -> Node {
    let script = format!("ulimit {ulimit} && exec \"$0\" --store memory --max-connections 200");
    Node::launch(command("sh").args(["-c", &script, BINARY])).await
}

#[tokio::test]
async fn the_limit_on_open_files_is_raised_to_fit_or_warned_of() {
    let node = start_with_file_limit("-Sn 100").await;
    let mut sockets = Vec::new();
    for _ in 0..200 {
        let mut socket = TcpStream::connect(&node.address).await.unwrap();
        patiently(is_last_response(&mut socket)).await;
        sockets.push(socket);
    }
    assert!(!node.log().contains("open files"), "{}", node.log());

    let log = start_with_file_limit("-n 100").await.log();
    assert!(log.contains("too low for --max-connections") && log.contains("limit=100"), "{log}");
}
