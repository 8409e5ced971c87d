//! Running a server: limits, metrics, logs, retention, backups and shutdown.

use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tonic_health::pb::{HealthCheckRequest, health_client::HealthClient};
use tonic_reflection::pb::v1::ServerReflectionRequest;
use tonic_reflection::pb::v1::server_reflection_client::ServerReflectionClient;
use tonic_reflection::pb::v1::server_reflection_request::MessageRequest;

use crate::harness::*;

on_both_stores!(
    sigterm_ends_streams_and_exits_despite_a_stalled_reader,
    sigterm_answers_busy_play_streams_whose_events_are_large,
    old_finished_games_are_deleted
);

async fn sigterm_ends_streams_and_exits_despite_a_stalled_reader(store: Store) {
    let node = store.serve().await;
    node.create("long", endless()).await;
    node.roll_many("long", 25_000).await;
    let _stalled = node.connect().watch(json!({"gameId": "long", "afterVersion": 0})).await.unwrap();
    node.create("g", endless()).await;
    let watch = node.watch(json!({"gameId": "g"})).await.unwrap();
    let feed = node.feed(json!({"group": "quiet"})).await.unwrap().stream;
    let mut answers = node.games().play(stream::repeat(play_roll("g", ""))).await.unwrap().into_inner();
    answers.message().await.unwrap();

    let (exit, watched, answers, feed) =
        tokio::join!(node.terminate(), watch.rest(), answers.collect::<Vec<_>>(), feed.collect::<Vec<_>>());
    assert!(exit.success());
    let ends = [watched.map(drop), answers.last().unwrap().clone().map(drop), feed.last().unwrap().clone().map(drop)];
    assert_eq!(ends.map(reason), ["SHUTTING_DOWN"; 3]);
    assert_eq!(
        store.serve().await.get("g").await.version,
        answers.len() as i64 + 1,
        "every write that was made was answered"
    );
}

async fn sigterm_answers_busy_play_streams_whose_events_are_large(store: Store) {
    let mut node = store.serve().await;
    let ids = ["a", "b", "c", "d"];
    let mut versions = join_all(ids.map(async |id| node.create(id, wide()).await.version)).await;
    for _ in 0..5 {
        // Each request is a frame of its own, so that the client is still sending when the server closes.
        let play = async |id| {
            let requests = stream::repeat(play_roll(id, "")).then(async |request| {
                tokio::task::yield_now().await;
                request
            });
            let mut answers = node.connect().games().play(requests).await.unwrap().into_inner();
            answers.message().await.unwrap();
            answers
        };
        let streams = join_all(ids.map(play)).await;
        let (exit, answers) =
            tokio::join!(node.terminate(), join_all(streams.into_iter().map(StreamExt::collect::<Vec<_>>)));
        assert!(exit.success());
        node = store.serve().await;
        for ((id, version), mut answers) in ids.iter().zip(&mut versions).zip(answers) {
            assert_eq!(reason(answers.pop().unwrap()), "SHUTTING_DOWN");
            *version += 1 + answers.len() as i64;
            assert_eq!(node.get(id).await.version, *version, "every write that was made was answered");
        }
    }
}

async fn old_finished_games_are_deleted(store: Store) {
    let node = store.serve_with(&["--retain", "100ms"]).await;
    node.create("playing", classic()).await;
    node.create("finished", classic()).await;
    node.roll_to_the_end("finished").await;
    // Two records of the game in play, and the other's `deleted` event.
    until(async || store.records().await == 3).await;
    assert_eq!(reason(node.get_at("finished", None).await), "GAME_NOT_FOUND");
    node.just("Roll", "playing").await;
}

#[tokio::test]
async fn streams_and_connections_past_their_limits_are_told_so() {
    let node = Node::start(&["--store", "memory", "--max-streams", "1", "--max-connections", "1"]).await;
    node.create("g", classic()).await;
    // A health check needs no key, so it must not take a stream's place.
    let _health = HealthClient::new(node.0.clone()).watch(HealthCheckRequest::default()).await.unwrap();
    let watch = node.watch(json!({"gameId": "g"})).await.unwrap();
    for (refused, limit) in [
        (node.feed(json!({})).await.map(drop), "--max-streams"),
        (node.connect().delete("g").await, "--max-connections"),
    ] {
        assert!(refused.as_ref().unwrap_err().message().contains(limit));
        assert_eq!(reason(refused), "LIMIT_EXCEEDED");
    }
    assert_eq!(node.metric("watchers").await, 1.0, "the metrics are served past the limit");
    drop(watch);
    until(async || node.feed(json!({})).await.is_ok()).await;
}

#[tokio::test]
async fn a_dead_connection_is_found_and_freed() {
    let node = Node::start(&["--store", "memory", "--keepalive", "200ms"]).await;
    node.create("g", classic()).await;
    let proxy = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let client = Client::new(&proxy.local_addr().unwrap().to_string());
    let (watch, mut sockets) = (client.watch(json!({"gameId": "g"})), Vec::new());
    let forward = async {
        sockets.extend([proxy.accept().await.unwrap().0, TcpStream::connect(&node.address).await.unwrap()]);
        let [near, far] = sockets.get_disjoint_mut([0, 1]).unwrap();
        tokio::io::copy_bidirectional(near, far).await
    };
    // From here on the sockets stay open, but nothing passes.
    let counted = async { (watch.await.unwrap(), until(async || node.metric("watchers").await == 1.0).await) };
    let _watch = tokio::select! { watch = counted => watch, _ = forward => panic!("the proxy stopped") };
    until(async || node.metric("watchers").await == 0.0).await;

    for said in ["", "PRI * HT"] {
        let mut mute = TcpStream::connect(&node.address).await.unwrap();
        mute.write_all(said.as_bytes()).await.unwrap();
        assert_eq!(patiently(mute.read(&mut [0])).await.unwrap_or(0), 0);
    }
}

#[tokio::test]
async fn metrics_count_calls_and_hold_no_callers_text() {
    let node = Node::start(&["--store", "memory"]).await;
    node.create("marker", json!({"ladders": {}, "group": "marker"})).await;
    join_all(["marker", "marker", "none"].map(|id| node.roll_as(id, ""))).await;
    node.page("/marker").await;
    for (name, value) in [
        (r#"calls_total{method="Roll",code="OK"}"#, 2.0),
        (r#"calls_total{method="Roll",code="NOT_FOUND"}"#, 1.0),
        (r#"call_seconds_count{method="Roll"}"#, 3.0),
        ("commit_events_sum", 3.0),
        ("cached_games", 1.0),
    ] {
        assert_eq!(node.metric(name).await, value, "{name}");
    }
    assert!(!node.page("/metrics").await.body.contains("marker"));
}

#[tokio::test]
async fn a_json_log_line_has_the_game_and_the_trace() {
    let node = Node::start(&["--store", "memory", "--log-format", "json", "--log-level", "debug"]).await;
    let board = json!({"width": 5, "snakes": [{"head": 9, "tail": 3}], "ladders": [{"bottom": 3, "top": 9}]});
    let spec = json!({"ladders": {"board": board, "rules": {"chainJumps": true}}});
    let mut request = tonic::Request::new(message::<CreateGameRequest>(json!({"gameId": "g", "spec": spec})));
    let trace = "4bf92f3577b34da6a3ce929d0e0e4736";
    request.metadata_mut().insert("traceparent", format!("00-{trace}-00f067aa0ba902b7-01").parse().unwrap());
    node.games().create_game(request).await.unwrap();
    let lines: Vec<Value> = node.log().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let warning = lines.iter().find(|line| line["level"] == "WARN").expect("a loop of jumps is warned of");
    assert_eq!(warning["span"], json!({"name": "call", "method": "CreateGame", "game_id": "g", "trace_id": trace}));
}

#[tokio::test]
async fn reflection_serves_the_comments_and_the_error_details() {
    let node = Node::start(&["--store", "memory"]).await;
    for (symbol, text) in
        [("snakepit.v1.GameService", "A write is stored before it is answered"), ("google.rpc.ErrorInfo", "ErrorInfo")]
    {
        let request = ServerReflectionRequest {
            host: String::new(),
            message_request: Some(MessageRequest::FileContainingSymbol(symbol.into())),
        };
        let answers = ServerReflectionClient::new(node.0.clone()).server_reflection_info(stream::iter([request])).await;
        let answer = answers.unwrap().into_inner().message().await.unwrap().unwrap();
        assert!(String::from_utf8_lossy(&prost::Message::encode_to_vec(&answer)).contains(text), "{symbol}");
    }
}

#[tokio::test]
async fn a_backup_of_a_live_store_opens_whole() {
    let (store, backup) = (Store::sqlite(), Store::sqlite());
    let node = store.serve().await;
    node.create("g", endless()).await;
    node.roll_many("g", 500).await;
    let mut answers = node.games().play(stream::repeat(play_roll("g", ""))).await.unwrap().into_inner();
    answers.message().await.unwrap();
    store.tamper(&format!("VACUUM INTO '{}'", backup.location), "").await;
    let restored = backup.serve().await.history("g").await;
    assert!(restored.len() > 501 && node.history("g").await.starts_with(&restored));
}
