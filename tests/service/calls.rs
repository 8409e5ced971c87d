//! Single calls: their answers, their errors and their limits.

use prost::Message;
use tonic::Code;
use tonic_types::StatusExt;

use crate::harness::*;

on_both_stores!(
    a_game_can_be_read_at_any_version,
    a_bad_spec_names_its_fields_and_creates_nothing,
    a_bad_request_is_refused_before_its_game_is_looked_for,
    refusals_carry_what_a_client_needs_to_go_on,
    snake_move_answers_with_the_score_or_minus_one,
    a_deleted_id_can_be_used_again,
    games_go_on_after_a_restart_with_their_undo_history,
    a_game_seats_at_most_64,
    an_oversized_or_garbled_request_has_a_reason_too,
    a_game_of_two_million_steps_can_only_be_played_on,
    the_longest_snake_fits_a_reply,
);

async fn a_game_can_be_read_at_any_version(store: Store) {
    let node = store.serve().await;
    let mut seen = vec![node.create("g", classic()).await];
    for method in ["Roll", "Roll", "PauseGame", "ResumeGame", "Undo"] {
        node.just(method, "g").await;
        seen.push(node.get("g").await);
    }
    for game in &seen {
        assert_eq!(&node.get_at("g", Some(game.version)).await.unwrap(), game);
    }
    for version in [0, 7, i64::MAX] {
        assert_eq!(reason(node.get_at("g", Some(version)).await), "VERSION_OUT_OF_RANGE");
    }
    assert_eq!(bad_fields(node.get_at("g", Some(-1)).await), ["version"]);
}

async fn a_bad_spec_names_its_fields_and_creates_nothing(store: Store) {
    let node = store.serve().await;
    let long = "x".repeat(129);
    let rules = |rules: Value| json!({"ladders": {"rules": rules}});
    let dice = |dice: Value| json!({"ladders": {"dice": dice}});
    let board = |board: Value| json!({"ladders": {"board": board}});
    let cases = [
        (json!({}), "kind"),
        (json!({"snake": {}, "group": long}), "group"),
        (json!({"snake": {}, "seed": "a\nb"}), "seed"),
        (json!({"snake": {}, "seed": "x".repeat(1025)}), "seed"),
        (json!({"snake": {}, "maxMoves": 1_000_001}), "max_moves"),
        (json!({"snake": {}, "maxMoves": -1}), "max_moves"),
        (json!({"ladders": {"lobby": true}, "ranked": true, "seed": "s"}), "seed"),
        (json!({"snake": {}, "ranked": true}), "snake.player_id"),
        (json!({"snake": {"width": 10_001, "height": 1}}), "snake.width"),
        (json!({"snake": {"food": {"cells": [{"row": 20}]}}}), "snake.food.cells[0].row"),
        (json!({"snake": {"food": {"cells": [{}, {"col": 20}]}}}), "snake.food.cells[1].col"),
        (json!({"snake": {"food": {"cells": vec![json!({}); 100_001]}}}), "snake.food.cells"),
        (json!({"ladders": {}, "ranked": true}), "ladders.players"),
        (json!({"ladders": {"lobby": true, "dice": {"script": [1]}}, "ranked": true}), "ladders.dice.script"),
        (json!({"ladders": {"lobby": true, "dice": {"weights": [1, 1]}}, "ranked": true}), "ladders.dice.weights"),
        (json!({"ladders": {"preset": "nope"}}), "ladders.preset"),
        (json!({"ladders": {"players": [{"id": "a"}, {"id": "a"}]}}), "ladders.players[1].id"),
        (json!({"ladders": {"players": [{"id": "a", "name": "\u{85}"}]}}), "ladders.players[0].name"),
        (json!({"ladders": {"players": vec![json!({}); 65]}}), "ladders.players"),
        (board(json!({"width": 101, "height": 1})), "ladders.board.width"),
        (board(json!({"width": 1})), "ladders.board.width"),
        (board(json!({"width": 5, "snakes": [{"head": 3, "tail": 9}]})), "ladders.board.snakes[0].tail"),
        (board(json!({"width": 5, "ladders": [{"bottom": 3, "top": 26}]})), "ladders.board.ladders[0].top"),
        (board(json!({"width": 5, "ladders": [{"bottom": 3, "top": 3}]})), "ladders.board.ladders[0].top"),
        (
            board(json!({"width": 5, "snakes": [{"head": 3, "tail": 1}], "ladders": [{"bottom": 3, "top": 9}]})),
            "ladders.board.ladders[0].bottom",
        ),
        (
            json!({"ladders": {"board": {"width": 5, "ladders": [{"bottom": 1, "top": 9}]}, "rules": {"startCell": 1}}}),
            "ladders.board.ladders[0].bottom",
        ),
        (dice(json!({"sides": 1})), "ladders.dice.sides"),
        (dice(json!({"count": 9})), "ladders.dice.count"),
        (dice(json!({"sides": 3, "weights": [1, 1]})), "ladders.dice.weights"),
        (dice(json!({"weights": [0, 0]})), "ladders.dice.weights"),
        (dice(json!({"weights": [1, "NaN"]})), "ladders.dice.weights[1]"),
        (dice(json!({"weights": [1, 1e-7]})), "ladders.dice.weights[1]"),
        (dice(json!({"script": [1, 7]})), "ladders.dice.script[1]"),
        (rules(json!({"overshoot": 9})), "ladders.rules.overshoot"),
        (rules(json!({"enterOn": [7]})), "ladders.rules.enter_on[0]"),
        (rules(json!({"extraTurnOn": [6, 6]})), "ladders.rules.extra_turn_on[1]"),
        (rules(json!({"maxStreak": 17})), "ladders.rules.max_streak"),
        (rules(json!({"turnTimeout": "0.001s"})), "ladders.rules.turn_timeout"),
        (rules(json!({"turnTimeout": "2592001s"})), "ladders.rules.turn_timeout"),
        (rules(json!({"botDelay": "-1s"})), "ladders.rules.bot_delay"),
        (rules(json!({"botDelay": "3601s"})), "ladders.rules.bot_delay"),
    ];
    for (spec, field) in cases {
        assert_eq!(bad_fields(node.try_create(json!({"spec": spec})).await), [format!("spec.{field}")]);
    }
    let snakes = vec![json!({"head": 100, "tail": 2}); 50];
    let many = node.try_create(json!({"spec": board(json!({"width": 10, "snakes": snakes}))})).await;
    assert!(
        many.as_ref()
            .unwrap_err()
            .message()
            .contains("snakes[0].head: 100 is the last cell; a snake cannot begin there")
    );
    assert_eq!(bad_fields(many).len(), 10);
    assert!(node.try_create(json!({})).await.unwrap_err().message().contains(r#"{"spec": {"ladders": {}}}"#));
    assert_eq!(
        reason(node.try_create(json!({"spec": dice(json!({"weights": [0, 0, 0, 0, 0, 1]}))})).await),
        "BOARD_UNWINNABLE"
    );
    assert_eq!(node.list(json!({})).await.unwrap().games, []);
}

async fn a_bad_request_is_refused_before_its_game_is_looked_for(store: Store) {
    let node = store.serve().await;
    for (method, request, field) in [
        ("Roll", json!({"requestId": "\t"}), "request_id"),
        ("Roll", json!({"expectedVersion": -1}), "expected_version"),
        ("Undo", json!({"playerId": "x".repeat(129)}), "player_id"),
        ("JoinGame", json!({}), "player.id"),
        ("LeaveGame", json!({}), "player_id"),
        ("StartGame", json!({"entropy": "x".repeat(1025)}), "entropy"),
        ("SnakeMove", json!({}), "path"),
        ("SnakeMove", json!({"path": "RRx"}), "path"),
        ("SnakeMove", json!({"path": "R".repeat(10_001)}), "path"),
    ] {
        assert_eq!(bad_fields(node.call(method, "none", request).await), [field]);
    }
    assert_eq!(reason(node.call("Roll", "none", json!({})).await), "GAME_NOT_FOUND");
    let hostile = node.call("Roll", &"\u{1b}[2J💥".repeat(10_000), json!({})).await.unwrap_err();
    assert!(hostile.message().len() < 300 && !hostile.message().contains('\u{1b}'), "{}", hostile.message());
}

async fn refusals_carry_what_a_client_needs_to_go_on(store: Store) {
    let node = store.serve().await;
    node.create("g", classic()).await;
    for (request, code, key, value) in [
        (json!({"playerId": "p2"}), Code::FailedPrecondition, "current_player_id", "p1"),
        (json!({"playerId": "p2", "expectedVersion": 0}), Code::Aborted, "current_version", "1"),
    ] {
        let status = node.call("Roll", "g", request).await.unwrap_err();
        assert_eq!((status.code(), &*status.get_details_error_info().unwrap().metadata[key]), (code, value));
    }
}

async fn snake_move_answers_with_the_score_or_minus_one(store: Store) {
    let node = store.serve().await;
    node.create(
        "g",
        json!({"snake": {"width": 3, "height": 2, "food": {"cells": [{"row": 1, "col": 2}, {"col": 1}]}}}),
    )
    .await;
    for round in ["first", "repeated"] {
        let mut scores = Vec::new();
        for (number, path) in ["R", "d", "R", "U", "L", "U"].into_iter().enumerate() {
            let request = json!({"gameId": "g", "path": path, "requestId": number.to_string()});
            scores
                .push(node.games().snake_move(message::<SnakeMoveRequest>(request)).await.unwrap().into_inner().score);
        }
        assert_eq!(scores, [0, 0, 1, 1, 2, -1].map(Some), "{round}");
    }
}

async fn a_deleted_id_can_be_used_again(store: Store) {
    let node = store.serve().await;
    let first = node.create("g", classic()).await;
    node.roll_as("g", "r").await.unwrap();
    let delete = async |request: Value| node.games().delete_game(message::<DeleteGameRequest>(request)).await;
    assert_eq!(reason(delete(json!({"gameId": "g", "expectedVersion": 1})).await), "VERSION_MISMATCH");
    delete(json!({"gameId": "g", "expectedVersion": 2, "gameUid": first.game_uid})).await.unwrap();
    assert_eq!(reason(node.delete("g").await), "GAME_NOT_FOUND");

    let second = node.create("g", classic()).await;
    assert_eq!(reason(delete(json!({"gameId": "g", "gameUid": first.game_uid})).await), "GAME_NOT_FOUND");
    assert_eq!(node.roll_as("g", "r").await.unwrap().game_uid, second.game_uid);
    assert_ne!(first.game_uid, second.game_uid);
}

async fn games_go_on_after_a_restart_with_their_undo_history(store: Store) {
    let node = store.serve().await;
    let start = node.create("g", endless()).await;
    let first = node.just("Roll", "g").await;
    node.roll_many("g", 199).await;
    let before = node.get("g").await;
    node.kill().await;

    let node = store.serve().await;
    assert_eq!(node.get("g").await, before);
    for _ in 0..200 {
        node.just("Undo", "g").await;
    }
    assert_eq!(node.get("g").await.state, start.state);
    assert_eq!(reason(node.call("Undo", "g", json!({})).await), "NOTHING_TO_UNDO");
    assert_eq!(node.just("Roll", "g").await.change, first.change);
}

async fn a_game_seats_at_most_64(store: Store) {
    let node = store.serve().await;
    let players: Vec<Value> = (1..64).map(|seat| json!({"id": seat.to_string()})).collect();
    node.create("g", json!({"ladders": {"players": players}})).await;
    node.call("JoinGame", "g", json!({"player": {"id": "64"}})).await.unwrap();
    node.call("LeaveGame", "g", json!({"playerId": "1"})).await.unwrap();
    assert_eq!(reason(node.call("JoinGame", "g", json!({"player": {"id": "65"}})).await), "GAME_FULL");
}

async fn an_oversized_or_garbled_request_has_a_reason_too(store: Store) {
    #[derive(Message)]
    struct NotText {
        #[prost(bytes = "vec", tag = 1)]
        game_id: Vec<u8>,
    }
    let node = store.serve().await;
    let huge = "x".repeat(1 << 20);
    assert_eq!(reason(node.roll_as(&huge, "").await), "LIMIT_EXCEEDED");
    let mut answers = node.games().play(futures_util::stream::iter([play_roll(&huge, "")])).await.unwrap().into_inner();
    assert_eq!(reason(answers.message().await), "LIMIT_EXCEEDED");

    let mut raw = tonic::client::Grpc::new(node.0.clone());
    raw.ready().await.unwrap();
    let (request, path) = (tonic::Request::new(NotText { game_id: vec![0xff] }), "/snakepit.v1.GameService/Roll");
    let answer =
        raw.unary::<_, RollResponse, _>(request, path.parse().unwrap(), tonic_prost::ProstCodec::default()).await;
    assert_eq!(bad_fields(answer), ["request"]);
}

async fn a_game_of_two_million_steps_can_only_be_played_on(store: Store) {
    let node = store.serve().await;
    node.create("g", json!({"snake": {"food": {}}})).await;
    let path = json!({"path": "RL".repeat(5000)});
    for _ in 0..199 {
        node.call("SnakeMove", "g", path.clone()).await.unwrap();
        node.just("Undo", "g").await;
    }
    node.call("SnakeMove", "g", path).await.unwrap();
    for method in ["Undo", "PauseGame"] {
        assert_eq!(reason(node.call(method, "g", json!({})).await), "LIMIT_EXCEEDED");
    }
    node.call("SnakeMove", "g", json!({"path": "R"})).await.unwrap();
}

/// Listed food allows the longest snake, and cells far from the corner take the most bytes. Drawn food
/// would need more than the million moves that a game can have to grow one past 4 MiB.
async fn the_longest_snake_fits_a_reply(store: Store) {
    let node = store.serve().await;
    let row = |row: i32| (0..10_000).map(move |col| Cell { row, col: if row % 2 == 0 { col } else { 9999 - col } });
    let food = FoodList { cells: (200..210).flat_map(row).collect() };
    let kind = Some(game_spec::Kind::Snake(SnakeSpec { width: 10_000, food: Some(food), ..Default::default() }));
    let spec = Some(GameSpec { kind, max_moves: 1_000_000, ..Default::default() });
    node.games().create_game(CreateGameRequest { game_id: "g".into(), spec, ..Default::default() }).await.unwrap();
    for path in ["D".repeat(199)]
        .into_iter()
        .chain(["R", "L"].repeat(5).into_iter().map(|way| format!("D{}", way.repeat(9999))))
    {
        node.call("SnakeMove", "g", json!({"path": path})).await.unwrap();
    }
    assert_eq!(node.get("g").await.snake_body.len(), 100_001);
    let mut save = node.export("g").await.unwrap();
    crate::saves::header(&mut save).game_id = "copy".into();
    assert_eq!(node.import(save).await.unwrap().snake_body.len(), 100_001);
}
