//! Callers who send nothing, read nothing, or send much.

use bytes::Bytes;
use futures_util::future::join_all;
use futures_util::stream::FuturesUnordered;
use futures_util::{StreamExt, stream};
use tokio::net::TcpStream;
use tonic::{Code, Status};

use crate::harness::*;

on_both_stores!(
    a_play_stream_that_is_not_read_is_held_back_by_bytes,
    a_crowd_of_large_creations_is_served_in_turn,
    callers_who_ask_for_missing_games_keep_no_deadline_from_firing,
);

/// A connection on which calls are made by hand, since tonic's client would end them itself.
struct Raw {
    sender: h2::client::SendRequest<Bytes>,
    address: String,
}

impl Raw {
    async fn connect(node: &Node) -> Self {
        let (sender, connection) =
            h2::client::handshake(TcpStream::connect(&node.address).await.unwrap()).await.unwrap();
        tokio::spawn(connection);
        Self { sender, address: node.address.clone() }
    }

    /// Sends `body`, and ends the request only if `ends`. Returns how the server ends the call.
    async fn call(&self, method: &str, timeout: &str, body: &[u8], ends: bool) -> Result<(), Status> {
        let request = http::Request::post(format!("http://{}/snakepit.v1.GameService/{method}", self.address));
        let request = request.header("content-type", "application/grpc").header("grpc-timeout", timeout);
        let (response, mut stream) =
            self.sender.clone().ready().await.unwrap().send_request(request.body(()).unwrap(), false).unwrap();
        if !body.is_empty() {
            stream.send_data(Bytes::copy_from_slice(body), ends).unwrap();
        }
        let mut response = response.await.unwrap();
        let status = match Status::from_header_map(response.headers()) {
            Some(status) => status,
            None => {
                while response.body_mut().data().await.is_some() {}
                Status::from_header_map(&response.body_mut().trailers().await.unwrap().unwrap()).unwrap()
            }
        };
        if status.code() == Code::Ok { Ok(()) } else { Err(status) }
    }
}

/// A request whose first field is the game id `g`.
const FOR_G: &[u8] = b"\0\0\0\0\x03\x0a\x01g";

#[tokio::test]
async fn a_call_ends_at_its_grpc_timeout() {
    let node = Node::start(&["--store", "memory"]).await;
    node.create("g", classic()).await;
    let raw = Raw::connect(&node).await;
    for (method, body) in [("Roll", &[][..]), ("ImportGame", &[]), ("Play", &[]), ("WatchGame", FOR_G)] {
        let answer = patiently(raw.call(method, "50m", body, true)).await;
        assert_eq!(answer.as_ref().unwrap_err().code(), Code::DeadlineExceeded, "{method}");
        assert_eq!(reason(answer), "DEADLINE_EXCEEDED");
    }
    for timeout in ["99999999H", "soon", "", "1x"] {
        raw.call("Roll", timeout, FOR_G, true).await.unwrap();
    }
}

#[tokio::test]
async fn calls_without_a_body_keep_no_other_connection_out_and_are_ended() {
    let node = Node::start(&["--store", "memory", "--max-streams", "2000"]).await;
    node.create("g", endless()).await;
    let raw = Raw::connect(&node).await;
    // No body, half a message, and a whole one that is never ended.
    let kinds = [("Roll", &[][..]), ("WatchGame", &[]), ("Roll", &FOR_G[..6]), ("Roll", FOR_G)];
    let silent = kinds.iter().cycle().take(9000).map(|(method, body)| raw.call(method, "1H", body, false));
    let mut silent: FuturesUnordered<_> = silent.collect();
    assert_eq!(reason(patiently(silent.next()).await.unwrap()), "OVERLOADED");

    assert_eq!(node.just("Roll", "g").await.version, 2);
    node.watch(json!({"gameId": "g"})).await.unwrap();
    let ends: Vec<String> = patiently(silent.map(reason).collect()).await;
    assert!(ends.iter().filter(|end| *end == "LIMIT_EXCEEDED").count() >= 8192);
    raw.call("Roll", "1H", FOR_G, true).await.unwrap();
    assert_eq!(node.get("g").await.version, 3);
}

#[tokio::test]
async fn large_requests_that_stall_keep_no_other_connections_out() {
    let node = Node::start(&["--store", "memory"]).await;
    let raw = Raw::connect(&node).await;
    let stalled = join_all((0..100).map(|_| raw.call("CreateGame", "1H", b"\0\0\x0f\0\0", false)));
    let others = async {
        // The server has seen the calls that came before this one.
        assert_eq!(reason(raw.call("Roll", "1H", FOR_G, true).await), "GAME_NOT_FOUND");
        node.create("g", long_snake(50_000)).await;
    };
    tokio::select! { biased; _ = stalled => panic!("they ended first"), () = patiently(others) => {} }
    assert!(!node.page("/metrics").await.body.contains("RESOURCE_EXHAUSTED"), "it had to wait for one to time out");
}

async fn a_play_stream_that_is_not_read_is_held_back_by_bytes(store: Store) {
    let node = store.serve().await;
    node.create("g", wide()).await;
    node.create("clock", endless()).await;
    let requests = stream::iter(vec![play_roll("g", ""); 600]);
    let answers = node.connect_with_window(64 << 10).games().play(requests).await.unwrap().into_inner();
    let held_at = eventually(async || {
        let before = node.get("g").await.version;
        for _ in 0..30 {
            node.just("Roll", "clock").await;
        }
        (before > 1 && node.get("g").await.version == before).then_some(before)
    });
    // Each answer takes 17 KB.
    assert!(held_at.await < 64);
    assert_eq!(answers.map(Result::unwrap).count().await, 600);
}

async fn a_crowd_of_large_creations_is_served_in_turn(store: Store) {
    let node = store.serve().await;
    let specs = [wide(), long_snake(20_000), json!({"ladders": {"board": {"width": 100}}})];
    let requests = specs.map(|spec| message::<CreateGameRequest>(json!({"spec": spec})));
    let created = join_all(
        requests.iter().cycle().take(150).map(async |request| node.games().create_game(request.clone()).await),
    );
    assert!(created.await.into_iter().all(|created| created.is_ok()));
    assert!(node.is_serving().await && node.log().is_empty(), "{}", node.log());
}

async fn callers_who_ask_for_missing_games_keep_no_deadline_from_firing(store: Store) {
    let node = store.serve().await;
    node.create("g", json!({"ladders": {"rules": {"turnTimeout": "1.5s"}}, "maxMoves": 1})).await;
    node.kill().await;
    let node = store.serve().await;
    let mut feed = node.feed(json!({"fromStart": true})).await.unwrap();
    let ask = async |caller: usize| loop {
        assert_eq!(reason(node.get_at(&format!("missing-{caller}"), None).await), "GAME_NOT_FOUND");
    };
    tokio::select! { _ = join_all((0..500).map(ask)) => {} events = feed.take(2) => assert_eq!(versions(&events), [1, 2]) }
}
