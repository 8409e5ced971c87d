//! Tokens: their life, their request ids and their limits. `token_table` has who may call what.

use futures_util::future::join_all;

use crate::harness::Protocol::{ConnectJson, Grpc};
use crate::harness::*;

on_both_stores!(
    a_token_is_an_invitation_to_one_seat_of_one_game,
    a_token_works_on_every_node_until_its_key_is_removed,
    each_player_has_request_ids_of_their_own,
);

async fn a_token_is_an_invitation_to_one_seat_of_one_game(store: Store) {
    let node = store.serve().await;
    let lobby = json!({"ladders": {"auto_start": {"seats": 2}, "players": [{"id": "bob"}]}, "group": "cup"});
    node.create("g", lobby.clone()).await;
    let ann = node.token(json!({"gameId": "g", "playerId": "ann"})).await.unwrap();
    let as_ann = async |method, request| node.ask(ConnectJson, &ann, method, request).await;
    assert_eq!(as_ann("JoinGame", json!({"gameId": "g", "player": {"bot": true}})).await.unwrap_err(), "TOKEN_SCOPE");
    let joined = as_ann("JoinGame", json!({"gameId": "g", "player": {"name": "Ann"}})).await.unwrap();
    assert_eq!(joined["event"]["joined"]["player"], json!({"id": "ann", "name": "Ann", "bot": false}));
    assert_eq!(as_ann("Roll", json!({"gameId": "g"})).await.unwrap_err(), "NOT_YOUR_TURN");
    node.just("Roll", "g").await;
    assert_eq!(as_ann("Roll", json!({"gameId": "g"})).await.unwrap()["event"]["rolled"]["playerId"], "ann");
    // The scope comes before the form.
    assert_eq!(as_ann("Roll", json!({"gameId": "no good", "expectedVersion": -1})).await.unwrap_err(), "TOKEN_SCOPE");

    node.create("elsewhere", classic()).await;
    let group = node.token(json!({"group": "cup"})).await.unwrap();
    let listed = node.ask(Grpc, &group, "ListGames", json!({})).await.unwrap();
    assert_eq!(listed["games"].as_array().unwrap().len(), 1);
    assert_eq!(
        node.ask(Grpc, &group, "GetGame", json!({"gameId": "elsewhere", "version": -1})).await.unwrap_err(),
        "TOKEN_SCOPE"
    );

    node.delete("g").await.unwrap();
    assert_eq!(as_ann("GetGame", json!({"gameId": "g"})).await.unwrap_err(), "GAME_NOT_FOUND");
    node.create("g", lobby).await;
    for method in ["GetGame", "WatchGame", "GetOdds", "JoinGame", "Roll"] {
        assert_eq!(as_ann(method, json!({"gameId": "g"})).await.unwrap_err(), "TOKEN_SCOPE", "{method}");
    }

    assert_eq!(reason(node.token(json!({"gameId": "missing"})).await), "GAME_NOT_FOUND");
    assert_eq!(bad_fields(node.token(json!({"ttl": "0.5s"})).await), ["scope", "ttl"]);
    assert_eq!(
        bad_fields(
            node.token(json!({"group": "cup", "playerId": "ann", "playerName": "Ann", "ttl": "2592001s"})).await
        ),
        ["player_name", "ttl"]
    );
}

async fn a_token_works_on_every_node_until_its_key_is_removed(store: Store) {
    let serve =
        async |keys: &str| store.serve_with(&["--key-file", &store.file("keys", keys), "--log-level", "trace"]).await;
    let works = async |node: &Node, token: &str| node.ask(Grpc, token, "ListGames", json!({})).await.map(drop);
    let node = serve("first\nspt_second").await;
    let mut tokens = Vec::new();
    for key in ["first", "spt_second"] {
        let reply = node.ask(Grpc, key, "CreateToken", json!({"group": "cup"})).await.unwrap();
        tokens.push(reply["token"].as_str().unwrap().to_owned());
    }
    let token = &tokens[0];
    for place in 4..token.len() {
        let mut altered = token.clone();
        altered.replace_range(place..=place, if &token[place..=place] == "A" { "B" } else { "A" });
        assert_eq!(works(&node, &altered).await.unwrap_err(), "KEY_REQUIRED");
        assert_eq!(works(&node, &token[..place]).await.unwrap_err(), "KEY_REQUIRED");
    }
    assert_eq!(node.page(&format!("/v1/games?access_token={token}")).await.status, 200);
    assert!(!node.log().contains(&token[4..]));
    node.kill().await;

    let node = serve("spt_second\nthird").await;
    assert_eq!(
        (works(&node, &tokens[0]).await.unwrap_err(), works(&node, &tokens[1]).await),
        ("KEY_REQUIRED".into(), Ok(()))
    );
    node.kill().await;
    let elsewhere = Node::start(&["--store", "memory", "--key-file", &store.file("keys", "spt_second")]).await;
    assert_eq!(works(&elsewhere, &tokens[1]).await.unwrap_err(), "KEY_REQUIRED");
    assert_eq!(works(&store.serve().await, &tokens[1]).await.unwrap_err(), "KEY_REQUIRED");
}

async fn each_player_has_request_ids_of_their_own(store: Store) {
    let node = store.serve().await;
    node.create("g", json!({"ladders": {"players": [{"id": "ann"}, {"id": "bob"}]}})).await;
    node.create("s", json!({"snake": {"playerId": "ann"}})).await;
    let token = async |game, player| node.token(json!({"gameId": game, "playerId": player})).await.unwrap();
    let roll = json!({"gameId": "g", "requestId": "1"});
    let step = json!({"gameId": "s", "requestId": "1", "path": "R"});
    let calls = [
        (token("g", "ann").await, "Roll", roll.clone()),
        (token("g", "bob").await, "Roll", roll.clone()),
        (String::new(), "Roll", json!({"gameId": "g", "requestId": "1", "playerId": "ann"})),
        (token("s", "ann").await, "SnakeMove", step.clone()),
        (String::new(), "SnakeMove", step.clone()),
    ];
    let make_all = async |node: &Node| {
        let mut events = Vec::new();
        for (credential, method, request) in &calls {
            events.push(message::<Event>(
                node.ask(Grpc, credential, method, request.clone()).await.unwrap()["event"].take(),
            ));
        }
        events
    };
    let first = make_all(&node).await;
    assert_eq!(versions(&first), [2, 3, 4, 2, 3]);
    assert!(first.iter().all(|event| event.request_id == "1"));
    assert_eq!(node.ask(Grpc, &token("g", "ann").await, "Roll", roll.clone()).await.unwrap()["event"]["version"], "2");
    assert_eq!(node.ask(Grpc, &calls[0].0, "LeaveGame", roll).await.unwrap_err(), "REQUEST_ID_REUSED");
    assert_eq!(node.ask(Grpc, &token("s", "bob").await, "SnakeMove", step).await.unwrap_err(), "PLAYER_NOT_FOUND");
    node.kill().await;

    let node = store.serve().await;
    assert_eq!(make_all(&node).await, first);
    for id in ["g", "s"] {
        node.duplicate(id, &format!("{id}-again")).await;
    }
    let bob = node.token(json!({"gameId": "g-again", "playerId": "bob"})).await.unwrap();
    let repeat = node.ask(Grpc, &bob, "Roll", json!({"gameId": "g-again", "requestId": "1"})).await.unwrap();
    assert_eq!(repeat["event"]["version"], "3");
}

#[tokio::test]
async fn a_token_that_expires_ends_its_streams() {
    let node = Node::start(&["--store", "memory"]).await;
    node.create("g", classic()).await;
    let watch = async |protocol, method, request| {
        let token = node.token(json!({"group": "default", "ttl": "3s"})).await.unwrap();
        let mut call = Call::begin(&node, protocol, &token, method, request).await;
        call.next().await.unwrap();
        assert_eq!(call.next().await.unwrap_err(), "TOKEN_EXPIRED");
        until(async || node.ask(protocol, &token, "ListBoards", json!({})).await == Err("TOKEN_EXPIRED".into())).await;
    };
    let games = join_all(PROTOCOLS.map(|protocol| watch(protocol, "WatchGame", json!({"gameId": "g"}))));
    let feeds = join_all(PROTOCOLS.map(|protocol| watch(protocol, "WatchGames", json!({}))));
    let route = async {
        let token = node.token(json!({"gameId": "g", "ttl": "3s"})).await.unwrap();
        node.page(&format!("/v1/games/g/events?access_token={token}")).await.body
    };
    let (_, _, events) = patiently(async { tokio::join!(games, feeds, route) }).await;
    assert!(
        events.contains("snapshot") && events.contains("event: refusal") && events.contains("TOKEN_EXPIRED"),
        "{events}"
    );
}

#[tokio::test]
async fn each_token_has_limits_of_its_own_and_all_leave_streams_for_keys() {
    let node = Node::start(&["--store", "memory", "--max-streams", "10"]).await;
    node.create("g", classic()).await;
    let request = json!({"gameId": "g"});
    let seat = async || node.token(json!({"gameId": "g", "playerId": "p1"})).await.unwrap();
    let [greedy, modest] = [seat().await, seat().await];
    let watch = async |credential: &str| {
        let mut call = Call::begin(&node, Grpc, credential, "WatchGame", request.clone()).await;
        call.next().await.map(|_| call)
    };
    let mut open = Vec::from_iter(join_all([&*greedy; 8].map(watch)).await.into_iter().map(Result::unwrap));
    assert_eq!(watch(&greedy).await.err().unwrap(), "LIMIT_EXCEEDED");
    assert_eq!(node.page(&format!("/v1/games/g/events?access_token={greedy}")).await.status, 429);
    open.push(watch(&modest).await.unwrap());
    assert_eq!(watch(&modest).await.err().unwrap(), "LIMIT_EXCEEDED");
    watch("").await.unwrap();
    open.clear();
    until(async || watch(&greedy).await.is_ok()).await;

    assert_eq!(
        node.ask(Grpc, &modest, "GetGame", json!({"gameId": "x".repeat(40_000)})).await.unwrap_err(),
        "LIMIT_EXCEEDED"
    );
    let check = tonic_health::pb::HealthCheckRequest { service: "x".repeat(3000) };
    let refusal = tonic_health::pb::health_client::HealthClient::new(node.0.clone()).check(check).await.unwrap_err();
    assert!(refusal.message().contains("1 KiB"), "{refusal}");

    let get = async |credential| node.ask(ConnectJson, credential, "GetGame", request.clone()).await.err();
    until(async || join_all([&*greedy; 100].map(get)).await.contains(&Some("LIMIT_EXCEEDED".into()))).await;
    assert_eq!(get(&modest).await, None);
    until(async || get(&greedy).await.is_none()).await;
}

#[tokio::test]
async fn a_link_serves_a_crowd_and_crowds_leave_streams_for_players() {
    let node = Node::start(&["--store", "memory", "--max-streams", "200"]).await;
    node.create("g", classic()).await;
    let mut open = Vec::new();
    let mut served = async |token: Value| {
        let (token, before) = (node.token(token).await.unwrap(), open.len());
        loop {
            let mut call = Call::begin(&node, Grpc, &token, "WatchGame", json!({"gameId": "g"})).await;
            if call.next().await.is_err() {
                return open.len() - before;
            }
            open.push(call);
        }
    };
    for expected in [20, 20, 20, 20, 20, 0] {
        assert_eq!(served(json!({"gameId": "g"})).await, expected);
    }
    assert_eq!(served(json!({"group": "default", "playerId": "p1"})).await, 32);
}

#[tokio::test]
async fn the_commands_make_a_token_and_take_one() {
    let store = Store::sqlite();
    let keys = store.file("keys", "writer");
    let node = store.serve_with(&["--key-file", &keys]).await;
    let players = json!([{"id": "ann"}, {"id": "house", "bot": true}]);
    let spec = json!({"ladders": {"players": players, "rules": {"botDelay": "0s"}}});
    node.ask(Grpc, "writer", "CreateGame", json!({"gameId": "g", "spec": spec})).await.unwrap();
    let run = async |line: String| snakepit(&Vec::from_iter(line.split(' ').chain(["--server", &node.address]))).await;
    let token = run(format!("token --game g --player ann --name Ann --ttl 5m --key-file {keys}")).await.output();
    assert!(token.starts_with("spt_") && token.lines().count() == 1);
    assert!(run(format!("play --game g --as ann --token {token}")).await.output().contains("wins"));
    assert!(run(format!("watch g --token {token}")).await.output().contains("wins"));
    // It takes more steps than a token's burst allows.
    let spec = json!({"snake": {"playerId": "ann"}, "maxMoves": 260, "seed": "abc"});
    node.ask(Grpc, "writer", "CreateGame", json!({"gameId": "s", "spec": spec})).await.unwrap();
    let steering = run(format!("token --group default --player ann --key-file {keys}")).await.output();
    assert!(run(format!("play --game s --as ann --token {steering}")).await.output().contains("the move limit"));
    run(format!("list --token {token}")).await.fails_with("TOKEN_SCOPE");
    run("list --token writer".into()).await.fails_with("a key goes in --key-file");
}
