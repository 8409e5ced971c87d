//! `serve --test`: a clock that is set, and games that come out the same.

use futures_util::stream;
use snakepit::Server;

use crate::harness::Protocol::{ConnectJson, Grpc};
use crate::harness::*;

const START: i64 = 1_704_067_200_000 * MILLI;
const SECOND: i64 = 1000 * MILLI;

async fn reset(client: &Client, request: Value) {
    client.tests().reset(message::<ResetRequest>(request)).await.unwrap();
}

/// Draws every kind of seed and id, and returns all that has happened.
async fn story(client: &Client) -> String {
    let lobby = json!({"seats": 3, "wait": "20s", "fillWithBots": true});
    let found = client.find(&json!({"ladders": {"autoStart": lobby}, "ranked": true}), "ann").await.unwrap();
    client.try_create(json!({"requestId": "r", "spec": {"snake": {"playerId": "bob"}, "ranked": true}})).await.unwrap();
    client.advance("86400s").await;
    assert_eq!(client.get(&found.game_id).await.phase(), Phase::Finished);
    client.erase("ann").await.unwrap();
    let board = client.boards().generate_board(message::<GenerateBoardRequest>(json!({}))).await.unwrap();
    format!("{:?}", (client.whole_feed().await, board.into_inner()))
}

#[tokio::test]
async fn the_same_calls_give_the_same_games_in_any_server() {
    let node = Node::for_tests().await;
    let first = story(&node).await;
    assert!(node.log().contains("for tests only"));
    reset(&node, json!({"seed": "other"})).await;
    assert_ne!(story(&node).await, first);
    reset(&node, json!({})).await;
    assert_eq!(story(&node).await, first);

    let servers = [Server::start_for_tests().await.unwrap(), Server::start_for_tests().await.unwrap()];
    let [one, other] = servers.each_ref().map(|server| Client::new(&server.address().to_string()));
    assert_eq!(tokio::join!(story(&one), story(&other)), (first.clone(), first));
}

#[tokio::test]
async fn each_deadline_is_met_at_its_own_time_though_its_game_has_left_the_cache() {
    let node = Node::start(&["--test", "--cache-mib", "1"]).await;
    for hours in 1..=30 {
        let rules = json!({"turnTimeout": format!("{}s", hours * 1800)});
        node.create(&hours.to_string(), json!({"ladders": {"board": {"width": 100}, "rules": rules}, "maxMoves": 3}))
            .await;
    }
    assert_eq!(node.advance("1799.999s").await, START + 1_799_999 * MILLI);
    assert_eq!(node.get("1").await.version, 1);
    node.advance("0.001s").await;
    assert_eq!(node.get("1").await.version, 2);
    node.advance("864000s").await;
    for hours in 1..=30 {
        let times = Vec::from_iter(node.history(&hours.to_string()).await.iter().map(|event| nanos(event.time)));
        assert_eq!(times, [0, 1, 2, 3].map(|turn| START + turn * hours * 1800 * SECOND));
    }
}

#[tokio::test]
async fn the_clock_rules_tokens_periods_retention_and_the_time_that_is_told() {
    let node = Node::start(&["--test", "--retain", "30d"]).await;
    let mut spec = one_roll();
    spec["ranked"] = true.into();
    node.create("g", spec).await;
    node.just("Roll", "g").await;
    let token = node.token(json!({"gameId": "g"})).await.unwrap();
    let mut watch =
        Call::begin(&node, Grpc, &token, "WatchGame", json!({"gameId": "g", "until": "UNTIL_DELETED"})).await;
    assert_eq!(watch.next().await.unwrap()["serverTime"], "2024-01-01T00:00:00Z");
    let this_week =
        async || node.leaderboard(json!({"kind": 1, "period": "PERIOD_WEEK"})).await.unwrap().standings.len();
    node.advance("604799s").await;
    assert_eq!(watch.next().await.unwrap_err(), "TOKEN_EXPIRED");
    assert_eq!(this_week().await, 1);
    node.ask(ConnectJson, "", "AdvanceClock", json!({"duration": "1s"})).await.unwrap();
    assert_eq!(this_week().await, 0);
    let got = node.ask(Grpc, "", "GetGame", json!({"gameId": "g"})).await.unwrap();
    let page: Value = node.page("/v1/games/g").await.body.parse().unwrap();
    assert_eq!([&got["serverTime"], &page["serverTime"]], ["2024-01-08T00:00:00Z"; 2]);
    node.advance("2000000s").await;
    assert_eq!(reason(node.get_at("g", None).await), "GAME_NOT_FOUND");
}

#[tokio::test]
async fn a_reset_forgets_games_and_tokens_and_ends_streams() {
    let node = Node::for_tests().await;
    node.create("g", classic()).await;
    let token = node.token(json!({"group": "default"})).await.unwrap();
    let watch = node.watch(json!({"gameId": "g"})).await.unwrap();
    let mut feed = node.feed(json!({})).await.unwrap();
    let mut play = node.games().play(stream::pending()).await.unwrap().into_inner();
    reset(&node, json!({"time": "2030-05-06T07:00:00Z"})).await;
    assert!(watch.rest().await.is_err() && feed.stream.message().await.is_err() && play.message().await.is_err());
    assert_eq!(node.ask(Grpc, &token, "ListGames", json!({})).await.unwrap_err(), "KEY_REQUIRED");
    assert_eq!(node.create("g", classic()).await.create_time.unwrap().to_string(), "2030-05-06T07:00:00Z");
}

#[tokio::test]
async fn what_is_not_for_tests_is_refused() {
    snakepit(&["--test", "--store", &Store::sqlite().location]).await.fails_with("--test keeps its games in memory");
    let real = Node::start(&["--store", "memory"]).await;
    assert_eq!(real.ask(Grpc, "", "Reset", json!({})).await.unwrap_err(), "UNIMPLEMENTED");
    let node = Node::for_tests().await;
    for duration in ["-1s", "320000000s"] {
        let request = message::<AdvanceClockRequest>(json!({"duration": duration}));
        assert_eq!(bad_fields(node.tests().advance_clock(request).await), ["duration"]);
    }
    assert_eq!(
        bad_fields(node.tests().reset(message::<ResetRequest>(json!({"time": "9000-01-01T00:00:00Z"}))).await),
        ["time"]
    );
    assert_eq!(node.advance("0s").await, START);
}
