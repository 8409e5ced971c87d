//! The Connect protocol by its own text, and compressed requests. `tests/clients.py` and `tests/browser` use real clients.

use std::io::Write;

use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD;
use prost::Message;
use tonic::codec::CompressionEncoding::Gzip;

use crate::harness::*;

const JSON: (&str, &str) = ("content-type", "application/json");
const JSON_STREAM: (&str, &str) = ("content-type", "application/connect+json");

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

async fn post(node: &Node, method: &str, headers: &[(&str, &str)], body: impl Into<Vec<u8>>) -> (u16, Value) {
    let mut exchange = Exchange::post(node, &format!("GameService/{method}"), headers, body.into()).await;
    assert_eq!(exchange.headers["content-type"], "application/json");
    (exchange.status, exchange.json().await)
}

async fn start() -> Node {
    let node = Node::start(&["--test", "--allow-origin", "https://ours.example"]).await;
    node.create("g", endless()).await;
    node
}

#[tokio::test]
async fn every_protocol_gives_the_same_answers_and_is_counted_alike() {
    let node = start().await;
    node.create("long", long_snake(3000)).await;
    node.call("SnakeMove", "long", json!({"path": "R".repeat(999) + "D" + &"L".repeat(999)})).await.unwrap();
    let mut answers = Vec::new();
    for protocol in PROTOCOLS {
        let mut all = vec![node.ask(protocol, "", "Roll", json!({"gameId": "g", "requestId": "r"})).await];
        all.push(node.ask(protocol, "", "GetGame", json!({"gameId": "long"})).await);
        for (method, request) in [
            ("WatchGame", json!({"gameId": "long", "afterVersion": 0, "until": "UNTIL_CAUGHT_UP"})),
            ("WatchGame", json!({"gameId": "missing"})),
            ("ExportGame", json!({"gameId": "g"})),
        ] {
            let mut call = Call::begin(&node, protocol, "", method, request).await;
            all.push(call.next().await);
            while all.last().unwrap().is_ok() {
                all.push(call.next().await);
            }
        }
        answers.push(all);
    }
    let ends = Vec::from_iter(answers[0].iter().filter_map(|answer| answer.as_ref().err()));
    assert_eq!((answers[0].len(), ends), (10, ["OK", "GAME_NOT_FOUND", "OK"].map(String::from).iter().collect()));
    assert!(answers.iter().all(|all| *all == answers[0]));
    assert_eq!(node.metric(r#"calls_total{method="Roll",code="OK"}"#).await, 4.0);
    until(async || node.metric(r#"calls_total{method="ExportGame",code="OK"}"#).await == 4.0).await;
}

#[tokio::test]
async fn an_error_has_its_status_its_code_and_its_reason() {
    let node = start().await;
    for (method, body, status, code, reason) in [
        ("Roll", r#"{"gameId": "none"}"#, 404, "not_found", "GAME_NOT_FOUND"),
        ("Roll", r#"{"game_id": "g", "playerId": "p2"}"#, 400, "failed_precondition", "NOT_YOUR_TURN"),
        ("Roll", r#"{"gameId": "g", "expectedVersion": 9}"#, 409, "aborted", "VERSION_MISMATCH"),
        ("CreateGame", r#"{"gameId": "g", "spec": {"snake": {}}}"#, 409, "already_exists", "GAME_EXISTS"),
        ("GetGame", r#"{"gameId": "g", "version": "9"}"#, 400, "out_of_range", "VERSION_OUT_OF_RANGE"),
        ("Roll", r#"{"gameId": "g""#, 400, "invalid_argument", "INVALID_FIELD"),
        ("Roll", "", 400, "invalid_argument", "INVALID_FIELD"),
    ] {
        let (got, error) = post(&node, method, &[JSON], body).await;
        let detail = &error["details"][0];
        assert_eq!(
            (got, &error["code"], &detail["type"]),
            (status, &json!(code), &json!("google.rpc.ErrorInfo")),
            "{body}"
        );
        let info = BASE64_STANDARD_NO_PAD.decode(detail["value"].as_str().unwrap()).unwrap();
        assert_eq!(
            (&*tonic_types::pb::ErrorInfo::decode(&*info).unwrap().reason, &detail["debug"]["reason"]),
            (reason, &json!(reason))
        );
    }
    let (_, error) = post(&node, "Roll", &[JSON], r#"{"gameId": "g", "playr": "p1"}"#).await;
    assert!(error["message"].as_str().unwrap().contains("playr"), "{error}");
    let (_, error) = post(&node, "Roll", &[JSON], r#"{"\u001b[2J": 1}"#).await;
    assert!(!error["message"].as_str().unwrap().contains(char::is_control), "{error}");
    assert_eq!(post(&node, "Nothing", &[JSON], "{}").await.1["code"], "unimplemented");
    assert_eq!(post(&node, "ListGames", &[JSON, ("content-encoding", "br")], "{}").await.0, 501);
    assert_eq!(post(&node, "ListGames", &[JSON, ("connect-protocol-version", "2")], "{}").await.0, 400);
    assert_eq!(post(&node, "ListGames", &[JSON, ("connect-timeout-ms", "soon")], "{}").await.0, 400);
    assert_eq!(post(&node, "ListGames", &[JSON, ("authorization", "Bearer spt_x")], "{}").await.0, 401);
    assert_eq!(node.get("g").await.version, 1);
}

#[tokio::test]
async fn a_value_in_the_wrong_form_is_told_the_right_one() {
    let node = start().await;
    let rules = |rules: Value| json!({"spec": {"ladders": {"rules": rules}}});
    let seconds = r#"give seconds, such as "90s" or "0.5s""#;
    for (method, body, field, advice) in [
        ("CreateGame", rules(json!({"botDelay": "1m"})), "spec.ladders.rules.botDelay", seconds),
        ("CreateGame", json!({"spec": {"idle_timeout": 60}}), "spec.idle_timeout", seconds),
        (
            "CreateGame",
            rules(json!({"streakPenalty": "restart"})),
            "spec.ladders.rules.streakPenalty",
            "give one of STREAK_PENALTY_VOID_ROLL, STREAK_PENALTY_VOID_TURN, STREAK_PENALTY_RESTART",
        ),
        ("GetLeaderboard", json!({"period": "week"}), "period", "PERIOD_DAY, PERIOD_WEEK, PERIOD_MONTH"),
        ("GetLeaderboard", json!({"time": "2026-01-31"}), "time", r#"give a time, such as "2026-01-31T12:00:00Z""#),
    ] {
        let (status, error) = post(&node, method, &[JSON], body.to_string()).await;
        let message = error["message"].as_str().unwrap();
        assert!(status == 400 && message.contains(&format!("{field}: ")) && message.ends_with(advice), "{error}");
    }
    let (_, error) = post(&node, "CreateGame", &[JSON], r#"{"spec": {"metadata": {"idleTimeout": 1}}}"#).await;
    assert!(!error["message"].as_str().unwrap().contains("give"), "{error}");
}

#[tokio::test]
async fn json_is_taken_as_people_send_it() {
    let node = start().await;
    let (status, listed) = post(&node, "ListGames", &[JSON], "").await;
    assert_eq!((status, &listed["nextPageToken"], &listed["games"][0]["score"]), (200, &json!(""), &json!(0)));
    let charset = ("content-type", "Application/JSON; charset=utf-8");
    let patient = [JSON, ("connect-timeout-ms", "9999999999"), ("connect-protocol-version", "1")];
    assert_eq!(post(&node, "ListGames", &[charset], "\u{feff}{\r\n}\r\n").await.1, listed);
    assert_eq!(post(&node, "ListGames", &patient, " ".repeat(100_000) + "{}").await.1, listed);
    let page = node.http("POST /snakepit.v1.GameService/ListGames", &["Content-Type: application/json"], b"{}").await;
    assert_eq!(serde_json::from_str::<Value>(&page.body).unwrap(), listed);
}

#[tokio::test]
async fn a_stream_ends_with_an_envelope_that_says_how() {
    let node = start().await;
    let end = async |headers: &[(&str, &str)], body: Vec<u8>| {
        let mut exchange = Exchange::post(&node, "GameService/WatchGame", headers, body).await;
        assert_eq!((exchange.status, exchange.headers["content-type"].to_str().unwrap()), (200, JSON_STREAM.1));
        let mut last = None;
        while let Some(envelope) = exchange.envelope().await {
            assert!(last.replace(envelope).is_none_or(|(flags, _)| flags == 0));
        }
        let (flags, end) = last.unwrap();
        assert_eq!(flags, 2);
        serde_json::from_slice::<Value>(&end).unwrap()
    };
    let caught_up = br#"{"gameId": "g", "until": "UNTIL_CAUGHT_UP"}"#;
    assert_eq!(end(&[JSON_STREAM], envelope(0, caught_up)).await, json!({}));
    assert_eq!(
        end(&[JSON_STREAM, ("connect-content-encoding", "gzip")], envelope(1, &gzip(caught_up))).await,
        json!({})
    );
    let timed = end(&[JSON_STREAM, ("connect-timeout-ms", "200")], envelope(0, br#"{"gameId": "g"}"#)).await;
    assert_eq!(timed["error"]["code"], "deadline_exceeded");
    for (body, cause) in [
        (caught_up.to_vec(), "a byte of flags"),
        (envelope(0, caught_up)[..20].into(), "cut short"),
        (envelope(1, &gzip(caught_up)), "no header says how"),
    ] {
        let error = end(&[JSON_STREAM], body).await;
        assert!(error["error"]["message"].as_str().unwrap().contains(cause), "{error}");
    }
}

#[tokio::test]
async fn another_content_type_is_told_which_to_send() {
    let node = start().await;
    for (method, sent, advice) in [
        ("Roll", "application/x-www-form-urlencoded", "application/json"),
        ("Roll", "text/plain", "application/json"),
        ("Roll", "application/connect+json", "application/json"),
        ("Roll", "application/grpc", "HTTP/2"),
        ("Roll", "application/grpc-web+json", "use Connect"),
        ("WatchGame", "application/json", "application/connect+json"),
    ] {
        let line = format!("POST /snakepit.v1.GameService/{method}");
        let page = node.http(&line, &[&format!("Content-Type: {sent}")], br#"{"gameId": "g"}"#).await;
        assert!(page.status == 415 && page.body.contains(advice), "{sent}: {page:?}");
    }
    assert_eq!(node.page("/snakepit.v1.GameService/Roll").await.status, 405);
}

#[tokio::test]
async fn origins_are_checked_for_connect_and_for_grpc() {
    let node = start().await;
    let roll = message::<RollRequest>(json!({"gameId": "g"})).encode_to_vec();
    for (content_type, body) in [("application/proto", roll.clone()), ("application/grpc", envelope(0, &roll))] {
        for (origin, status) in [("https://other.example", 403), ("https://ours.example", 200)] {
            let headers = [("content-type", content_type), ("origin", origin)];
            let exchange = Exchange::post(&node, "GameService/Roll", &headers, body.clone()).await;
            assert_eq!(
                (exchange.status, exchange.headers.contains_key("access-control-allow-origin")),
                (status, status == 200)
            );
        }
    }
    assert_eq!(node.get("g").await.version, 3);
}

#[tokio::test]
async fn a_request_may_be_compressed_and_is_limited_once_it_is_unpacked() {
    let node = start().await;
    let mut games = node.games().send_compressed(Gzip);
    for length in [2, 2000, 100_000] {
        games.create_game(message::<CreateGameRequest>(json!({"spec": long_snake(length)}))).await.unwrap();
    }
    let mut answers = games.play(futures_util::stream::iter([play_roll("g", "")])).await.unwrap().into_inner();
    assert!(matches!(answers.message().await.unwrap().unwrap().result, Some(play_response::Result::Event(_))));
    let huge = "x".repeat(1 << 20);
    assert_eq!(reason(games.roll(RollRequest { game_id: huge.clone(), ..Default::default() }).await), "LIMIT_EXCEEDED");
    let mut answers = games.play(futures_util::stream::iter([play_roll(&huge, "")])).await.unwrap().into_inner();
    assert_eq!(reason(answers.message().await), "LIMIT_EXCEEDED");

    let packed = [JSON, ("content-encoding", "gzip")];
    let padded = |bytes: usize| (" ".repeat(bytes - 2) + "{}").into_bytes();
    for (bytes, status) in [(2, 200), (1 << 20, 200), ((1 << 20) + 1, 429)] {
        assert_eq!(post(&node, "ListGames", &packed, gzip(&padded(bytes))).await.0, status, "{bytes}");
        assert_eq!(post(&node, "ListGames", &[JSON], padded(bytes)).await.0, status, "{bytes}");
    }
    assert_eq!(post(&node, "ListGames", &packed, "").await.0, 200);
    let mut understated = gzip(&padded(1 << 20));
    understated.splice(understated.len() - 4.., [2, 0, 0, 0]);
    for body in [understated, b"not gzip".into(), gzip(b"{}")[..12].into()] {
        assert_eq!(post(&node, "ListGames", &packed, body).await.0, 400);
    }
}
