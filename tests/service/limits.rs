//! Callers who send nothing, read nothing, or send much.

use bytes::Bytes;
use futures_util::future::join_all;
use futures_util::stream::FuturesUnordered;
use futures_util::{StreamExt, stream};
use tokio::io::AsyncReadExt;
use tokio::net::TcpStream;
use tonic::{Code, Status};

use crate::harness::*;

on_both_stores!(
    a_play_stream_that_is_not_read_is_held_back_by_bytes,
    streams_that_stall_while_reading_the_store_keep_nobody_else_from_it,
    a_crowd_of_large_creations_is_made_with_no_refusal,
    a_frozen_node_costs_nobody_a_turn,
    a_group_is_read_from_the_start_among_many_other_events,
    erasing_beside_a_short_retention_keeps_health,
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

async fn streams_that_stall_while_reading_the_store_keep_nobody_else_from_it(store: Store) {
    let node = store.serve().await;
    node.create("g", endless()).await;
    node.roll_many("g", 3000).await;
    // Some of these windows fill with the last bytes of a page, when the next has just been asked for.
    let mut unread = Vec::new();
    for window in (1..=32).map(|eighths| eighths << 13) {
        let watcher = node.connect_with_window(window);
        unread.push(patiently(watcher.watch(json!({"gameId": "g", "afterVersion": 0}))).await.unwrap());
    }
    assert_eq!(patiently(node.history("g")).await.len(), 3001);
    assert_eq!(patiently(node.list(json!({}))).await.unwrap().games.len(), 1);
}

async fn a_crowd_of_large_creations_is_made_with_no_refusal(store: Store) {
    let node = store.serve().await;
    let specs = [wide(), long_snake(20_000), json!({"ladders": {"board": {"width": 100}}})];
    let requests = specs.map(|spec| message::<CreateGameRequest>(json!({"spec": spec})));
    let created = join_all(
        requests.iter().cycle().take(150).map(async |request| node.games().create_game(request.clone()).await),
    );
    assert!(created.await.into_iter().all(|created| created.is_ok()));
    assert!(node.is_serving().await && node.log().is_empty(), "{}", node.log());
}

async fn a_frozen_node_costs_nobody_a_turn(store: Store) {
    let node = store.serve().await;
    let rules = json!({"turnTimeout": "2s", "maxMissedTurns": 1});
    let ids = Vec::from_iter((0..20).map(|number| number.to_string()));
    let games = join_all(ids.iter().map(|id| node.create(id, json!({"ladders": {"rules": rules}})))).await;
    node.signal("STOP").await;
    let overdue = games.iter().map(|game| nanos(game.create_time)).max().unwrap() + 2500 * MILLI;
    let thaw = async {
        until(async || now() > overdue).await;
        node.signal("CONT").await;
    };
    let (during, after) = ids.split_at(10);
    let roll_in = |ids| join_all(<[String]>::iter(ids).map(|id| node.just("Roll", id)));
    let (during, ()) = tokio::join!(roll_in(during), thaw);
    assert_eq!(versions(&[during, roll_in(after).await].concat()), [2; 20]);
}

async fn a_group_is_read_from_the_start_among_many_other_events(store: Store) {
    let node = store.serve().await;
    node.create("busy", endless()).await;
    let mut spec = endless();
    spec["group"] = "small".into();
    node.create("quiet", spec).await;
    for _ in 0..4 {
        node.roll_many("busy", 3000).await;
        node.roll_many("quiet", 2).await;
    }
    store.wait_for_indexing().await;
    node.just("Roll", "quiet").await;
    node.kill().await;
    let node = store.serve().await;
    let events = node.feed(json!({"fromStart": true, "group": "small"})).await.unwrap().take(10).await;
    assert_eq!(versions(&events), Vec::from_iter(1..=10));
}

async fn erasing_beside_a_short_retention_keeps_health(store: Store) {
    let node = store.serve_with(&["--retain", "1s"]).await;
    let until = now() + 4000 * MILLI;
    let churn = async |number: usize| {
        let mut spec = one_roll();
        spec["ladders"]["players"][0]["id"] = format!("player-{number}").into();
        while now() < until {
            let id = node.create("", spec.clone()).await.game_id;
            node.just("Roll", &id).await;
            if rand::random_bool(0.05) {
                node.erase(&format!("player-{number}")).await.unwrap();
            }
        }
    };
    join_all((0..8).map(churn)).await;
    assert!(node.is_serving().await && !node.log().contains("ERROR"), "{}", node.log());
}

#[tokio::test]
async fn a_move_is_one_message_in_a_post() {
    let node = Node::start(&["--store", "memory"]).await;
    node.create("g", endless()).await;
    let raw = Raw::connect(&node).await;
    assert_eq!(reason(raw.call("Roll", "1H", &FOR_G.repeat(2), true).await), "INVALID_FIELD");
    let request = http::Request::get(format!("http://{}/snakepit.v1.GameService/Roll", node.address));
    let request = request.header("content-type", "application/grpc").body(()).unwrap();
    let (response, mut body) = raw.sender.ready().await.unwrap().send_request(request, false).unwrap();
    body.send_data(FOR_G.into(), true).unwrap();
    assert_eq!(grpc_reason(response.await.unwrap().headers()), "INVALID_FIELD");
    assert_eq!(node.get("g").await.version, 1);
}

#[tokio::test]
async fn the_backend_gets_a_connection_whoever_holds_them_all() {
    let node = Node::start(&["--store", "memory", "--max-connections", "3"]).await;
    node.create("g", endless()).await;
    let token = node.token(json!({"gameId": "g"})).await.unwrap();
    let watch = async || {
        let mut call = Call::begin(&node, Protocol::Grpc, &token, "WatchGame", json!({"gameId": "g"})).await;
        call.next().await.map(|_| call)
    };
    let _devices = [watch().await.unwrap(), watch().await.unwrap()];
    let mut silent = Vec::new();
    for _ in 0..400 {
        silent.push(TcpStream::connect(&node.address).await.unwrap());
    }
    assert_eq!(watch().await.err().unwrap(), "LIMIT_EXCEEDED");
    assert_eq!(node.page("/healthz").await.status, 200);
    let backends = [node.connect(), node.connect()];
    for backend in &backends {
        backend.just("Roll", "g").await;
    }
    assert_eq!(patiently(silent[0].read(&mut [0])).await.unwrap(), 0, "the oldest has given way");
    // Now keys hold all three.
    assert_eq!(reason(node.connect().get_at("g", None).await), "LIMIT_EXCEEDED");
}

/// One that has vanished takes no more bytes either.
#[tokio::test]
async fn an_http1_reader_that_takes_no_more_bytes_is_freed() {
    let node = Node::start(&["--store", "memory", "--keepalive", "1s"]).await;
    node.create("g", wide()).await;
    let _reader = node.send_http("GET /v1/games/g/events", &[], b"").await;
    until(async || node.metric("watchers").await == 1.0).await;
    node.roll_many("g", 500).await;
    until(async || node.metric("watchers").await == 0.0).await;
}

#[tokio::test]
async fn a_token_cannot_have_unread_replies_or_connections_without_end() {
    let node = Node::start(&["--store", "memory"]).await;
    node.create("g", classic()).await;
    let token = async || node.token(json!({"gameId": "g", "playerId": "p1"})).await.unwrap();
    let get = async |client: &Client, token: &str| {
        let mut request = tonic::Request::new(GetGameRequest { game_id: "g".into(), version: None });
        request.metadata_mut().insert("authorization", format!("Bearer {token}").parse().unwrap());
        client.games().get_game(request).await
    };
    let (sociable, mut connections) = (token().await, Vec::new());
    until(async || {
        let client = node.connect();
        let refusal = get(&client, &sociable).await.err();
        connections.extend(refusal.is_none().then_some(client));
        refusal.is_some_and(|refusal| refusal.message().contains("connections"))
    })
    .await;
    assert_eq!(connections.len(), 200);

    let (deaf, unread) = (token().await, node.connect_with_window(0));
    let mut calls: FuturesUnordered<_> = (0..200).map(|_| get(&unread, &deaf)).collect();
    let is_refused_though_within_its_rate = async {
        until(async || node.page("/metrics").await.body.contains(r#"calls_total{method="GetGame",code="OK"} 400"#))
            .await;
        for _ in 0..5 {
            tokio::time::sleep(std::time::Duration::from_millis(100)).await;
            assert_eq!(reason(get(&node, &deaf).await), "LIMIT_EXCEEDED");
        }
    };
    tokio::select! { () = patiently(is_refused_though_within_its_rate) => {}, _ = calls.next() => panic!("one was read") }
}
