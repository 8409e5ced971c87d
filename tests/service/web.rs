//! The JSON routes, their streams, gRPC-Web, and who may call them. `tests/browser` drives the dashboard itself.

use prost::Message;
use tokio::io::{AsyncBufReadExt, BufReader};

use crate::harness::*;

on_both_stores!(the_routes_answer_as_grpc_does, both_streams_resume_by_their_last_event_id);

async fn json_at(node: &Node, path: &str) -> Value {
    serde_json::from_str(&node.page(path).await.body).unwrap()
}

async fn the_routes_answer_as_grpc_does(store: Store) {
    let node = store.serve().await;
    let created = node.create("g", json!({"ladders": {}, "group": "a&b ü"})).await;
    node.just("Roll", "g").await;
    let first = json_at(&node, "/v1/games/g?version=1").await;
    assert_eq!(first["game"]["ladders"]["players"][0]["cell"], 0, "zeros are shown");
    assert_eq!(message::<GetGameResponse>(first).game, Some(created));
    let listed = json_at(&node, "/v1/games?group=a%26b+%C3%BC&phase=PHASE_PLAYING&page_size=1").await;
    assert_eq!(message::<ListGamesResponse>(listed), node.list(json!({})).await.unwrap());
    assert_eq!(
        json_at(&node, "/v1/leaderboard?kind=GAME_KIND_SNAKE").await,
        json!({"standings": [], "nextPageToken": ""})
    );
    assert_eq!(json_at(&node, "/v1/games/g/odds").await["version"], "2");
    assert_eq!(json_at(&node, "/v1/boards").await["presets"][0]["name"], "classic");
    assert_eq!(json_at(&node, "/v1/boards/classic/analysis").await, json_at(&node, "/v1/games/g/analysis").await);
    node.create("three", json!({"ladders": {"players": [{"id": "a"}, {"id": "b"}, {"id": "c"}]}})).await;
    node.call("LeaveGame", "three", json!({"playerId": "b"})).await.unwrap();
    let of_two = &json_at(&node, "/v1/games/g/analysis").await["winChances"];
    assert_eq!(json_at(&node, "/v1/games/three/analysis").await["winChances"], json!([of_two[0], 0.0, of_two[1]]));
    for (path, status, reason) in [
        ("/v1/games/none", 404, "GAME_NOT_FOUND"),
        ("/v1/games/g?version=9", 400, "VERSION_OUT_OF_RANGE"),
        ("/v1/games?pagesize=1", 400, "INVALID_FIELD"),
        ("/v1/games?phase=soon", 400, "INVALID_FIELD"),
        ("/v1/events?cursor=x&fromStart=true", 400, "INVALID_FIELD"),
    ] {
        assert_eq!(
            (node.page(path).await.status, &json_at(&node, path).await["reason"]),
            (status, &json!(reason)),
            "{path}"
        );
    }
    for line in ["DELETE /v1/games/g", "POST /", "DELETE /metrics"] {
        assert_eq!(node.http(line, &[], b"").await.status, 405, "{line}");
    }
}

/// The id and the data of the first message that has `needle` in it.
async fn message_with(node: &Node, path: &str, last_id: &str, needle: &str) -> (String, Value) {
    let mut lines =
        BufReader::new(node.send_http(&format!("GET {path}"), &[&format!("Last-Event-ID: {last_id}")], b"").await)
            .lines();
    let mut id = String::new();
    loop {
        match lines.next_line().await.unwrap().unwrap().split_once(": ") {
            Some(("id", given)) => id = given.into(),
            Some(("data", data)) if data.contains(needle) => return (id, serde_json::from_str(data).unwrap()),
            _ => {}
        }
    }
}

async fn both_streams_resume_by_their_last_event_id(store: Store) {
    let node = store.serve().await;
    node.create("g", one_roll()).await;
    let (version, _) = message_with(&node, "/v1/games/g/events", "", "snapshot").await;
    let (cursor, _) = message_with(&node, "/v1/events?fromStart=true", "", "created").await;
    let roll = node.just("Roll", "g").await;
    assert_eq!(message::<Event>(message_with(&node, "/v1/games/g/events", &version, "").await.1["event"].take()), roll);
    assert_eq!(
        message::<WatchGamesResponse>(message_with(&node, "/v1/events?fromStart=true", &cursor, "version").await.1)
            .events,
        [roll]
    );
    let stale_time = "/v1/games/g/events?afterVersion=2&afterTime=2020-01-01T00:00:00Z";
    assert_eq!(node.http(&format!("GET {stale_time}"), &[&format!("Last-Event-ID: {version}")], b"").await.status, 200);
    assert!(node.page("/v1/games/g/events").await.body.ends_with("event: end\ndata: {}\n\n"));

    node.delete("g").await.unwrap();
    node.create("g", one_roll()).await;
    assert_eq!(node.http("GET /v1/games/g/events", &[&format!("Last-Event-ID: {version}")], b"").await.status, 404);
}

async fn create_over_grpc_web(node: &Node, headers: &[&str]) -> Page {
    let request = message::<CreateGameRequest>(json!({"spec": classic()})).encode_to_vec();
    let body = [&[0, 0, 0, 0, request.len() as u8][..], &request].concat();
    node.http(
        "POST /snakepit.v1.GameService/CreateGame",
        &[&["Content-Type: application/grpc-web+proto"], headers].concat(),
        &body,
    )
    .await
}

#[tokio::test]
async fn without_keys_another_origin_or_a_foreign_host_gets_nothing() {
    let node = Node::start(&[
        "--store",
        "memory",
        "--allow-origin",
        "https://Ours.example:443/",
        "--allow-host",
        "games.internal",
    ])
    .await;
    for headers in [
        &["Origin: https://other.example"][..],
        &["Origin: null"],
        &["Host: other.example", "Origin: http://other.example"],
        &["Host: localhost.other.example"],
    ] {
        assert_eq!(create_over_grpc_web(&node, headers).await.status, 403, "{headers:?}");
        for line in ["GET /", "GET /v1/games", "GET /v1/events", "GET /metrics", "OPTIONS /v1/games"] {
            assert_eq!(node.http(line, headers, b"").await.status, 403, "{line} {headers:?}");
        }
    }
    assert_eq!(node.list(json!({})).await.unwrap().games, []);

    let allowed = create_over_grpc_web(&node, &["Origin: https://ours.example"]).await;
    assert!(
        allowed.body.contains("grpc-status:0")
            && allowed.head.contains("access-control-allow-origin: https://ours.example"),
        "{allowed:?}"
    );
    let asked = node
        .http(
            "OPTIONS /v1/games",
            &["Origin: https://ours.example", "Access-Control-Request-Headers: authorization"],
            b"",
        )
        .await;
    assert!(asked.head.contains("access-control-allow-headers: authorization"));
    for headers in [["Host: localhost:1", "Origin: http://localhost:1"], ["Host: games.internal", "Accept: */*"]] {
        assert!(node.http("GET /", &headers, b"").await.head.contains("content-security-policy: default-src 'none'"));
    }
}

#[tokio::test]
async fn keys_guard_the_routes_and_grpc_web_but_not_the_page_that_asks_for_one() {
    let store = Store::sqlite();
    let node = store.serve_with(&["--read-key-file", &store.file("keys", "reader")]).await;
    let key = ["Authorization: Bearer reader"];
    for (path, status) in [("/", 200), ("/assets/app.js", 200), ("/v1/games", 401), ("/v1/events", 401)] {
        assert_eq!(node.page(path).await.status, status, "{path}");
    }
    assert_eq!(node.http("GET /v1/games", &key, b"").await.status, 200);
    assert!(create_over_grpc_web(&node, &[]).await.head.contains("grpc-status: 16"));
    assert!(create_over_grpc_web(&node, &key).await.head.contains("grpc-status: 7"));
}

#[tokio::test]
async fn the_demo_plays_both_games() {
    let node = Node::start(&["serve", "--demo"]).await;
    for kind in ["GAME_KIND_LADDERS", "GAME_KIND_SNAKE"] {
        until(async || {
            node.list(json!({"kind": kind})).await.unwrap().games.iter().filter(|game| game.version > 1).count() >= 3
        })
        .await;
    }
    snakepit(&["serve", "--demo", "--store", &Store::sqlite().location]).await.fails_with("in memory");
}

#[tokio::test]
async fn a_page_has_the_date_over_http2_too() {
    let node = Node::start(&["--store", "memory"]).await;
    let socket = tokio::net::TcpStream::connect(&node.address).await.unwrap();
    let (mut client, connection) = h2::client::handshake(socket).await.unwrap();
    tokio::spawn(connection);
    let request = http::Request::get(format!("http://{}/v1/games", node.address)).body(()).unwrap();
    let response = client.send_request(request, true).unwrap().0.await.unwrap();
    httpdate::parse_http_date(response.headers()["date"].to_str().unwrap()).unwrap();
}
