//! Snake on the server's clock, and who may steer it.

use crate::harness::*;

on_both_stores!(
    a_snake_goes_on_by_itself_from_its_first_step,
    undo_takes_back_a_call_and_the_ticks_since,
    a_step_may_be_spelled_out_and_name_its_player,
    a_call_for_the_other_game_is_told_which_to_use,
);

async fn step(node: &Node, id: &str, path: &str) -> Event {
    node.call("SnakeMove", id, json!({"path": path})).await.unwrap()
}

fn moved(event: &Event) -> (&str, bool) {
    let Some(Change::SnakeMoved(moved)) = &event.change else { panic!("not a move: {event:?}") };
    (&moved.path, moved.timed_out)
}

async fn a_snake_goes_on_by_itself_from_its_first_step(store: Store) {
    let node = store.serve().await;
    node.create("slow", json!({"snake": {"tick": "3600s"}})).await;
    assert_eq!(snake(&node.just("PauseGame", "slow").await).step_deadline, None);
    assert_eq!(snake(&node.just("ResumeGame", "slow").await).step_deadline, None, "it has taken no step");
    let first = step(&node, "slow", "RRR").await;
    assert_eq!(moved(&first), ("R", false));
    assert_eq!(reason(node.call("SnakeMove", "slow", json!({"path": "RL"})).await), "NOT_A_TURN");
    let request = message::<SnakeMoveRequest>(json!({"gameId": "slow", "path": "DDR", "requestId": "turn"}));
    let steered = node.games().snake_move(request.clone()).await.unwrap().into_inner();
    assert_eq!(node.games().snake_move(request).await.unwrap().into_inner(), steered);
    let steered = steered.event.unwrap();
    assert_eq!(steered.change, Some(Change::Steered(Steered { turns: "DR".into() })));
    assert_eq!((&*snake(&steered).turns, snake(&steered).step_deadline), ("DR", snake(&first).step_deadline));
    for event in [first, node.just("Undo", "slow").await] {
        assert_eq!(nanos(snake(&event).step_deadline), nanos(event.time) + 3_600_000 * MILLI);
    }
    assert_eq!(snake(&node.just("PauseGame", "slow").await).step_deadline, None);
    assert!(snake(&node.just("ResumeGame", "slow").await).step_deadline.is_some());
    assert_eq!(snake(&node.just("Undo", "slow").await).step_deadline, None, "its first step is undone");

    node.create("g", json!({"snake": {"width": 5, "tick": "0.05s", "playerId": "ann"}, "ranked": true})).await;
    step(&node, "g", "D").await;
    let events = node.whole_game("g").await;
    assert_eq!(Vec::from_iter(events[2..].iter().map(moved)), [("D", true); 4]);
    for pair in events[1..].windows(2) {
        assert!(nanos(pair[1].time) >= nanos(snake(&pair[0]).step_deadline));
    }
    assert_eq!((events[5].end_reason(), snake(&events[5]).step_deadline), (EndReason::HitWall, None));
    assert_eq!(node.leaderboard(json!({"kind": "GAME_KIND_SNAKE"})).await.unwrap().standings[0].game_count, 1);
    assert_eq!(node.duplicate("g", "twin").await.state, node.get("g").await.state);

    for tick in ["0.049s", "3601s"] {
        assert_eq!(bad_fields(node.try_create(json!({"spec": {"snake": {"tick": tick}}})).await), ["spec.snake.tick"]);
    }
}

async fn undo_takes_back_a_call_and_the_ticks_since(store: Store) {
    let node = store.serve().await;
    let food = json!({"cells": [{"col": 1}, {"col": 2}, {"col": 4}]});
    let before = node.create("g", json!({"snake": {"width": 6, "food": food, "tick": "0.05s"}})).await;
    step(&node, "g", "R").await;
    assert_eq!(snake(node.whole_game("g").await.last().unwrap()).score, 3);
    node.kill().await;

    let node = store.serve().await;
    let undone = node.just("Undo", "g").await;
    assert_eq!(undone.change, Some(Change::Undone(Undone { move_version: 2, restored_tail: vec![Cell::default()] })));
    let after = node.get("g").await;
    assert_eq!((after.state, after.snake_body), (before.state, before.snake_body));
    assert_eq!(reason(node.call("Undo", "g", json!({})).await), "NOTHING_TO_UNDO");
    assert_eq!(node.duplicate("g", "twin").await.version, undone.version + 1);
}

async fn a_step_may_be_spelled_out_and_name_its_player(store: Store) {
    let node = store.serve().await;
    node.create("g", json!({"snake": {"playerId": "ann", "food": {}}})).await;
    for (word, letter) in [("right", "R"), ("Down", "D"), ("LEFT", "L"), ("up", "U")] {
        assert_eq!(moved(&step(&node, "g", word).await), (letter, false));
    }
    assert_eq!(bad_fields(node.call("SnakeMove", "g", json!({"path": "right right"})).await), ["path"]);

    let as_player =
        async |player| node.call("SnakeMove", "g", json!({"path": "R", "playerId": player, "requestId": "r"})).await;
    assert_eq!(reason(as_player("bob").await), "PLAYER_NOT_FOUND");
    let first = as_player("ann").await.unwrap();
    assert_eq!((first.version, as_player("ann").await.unwrap()), (6, first));
    assert_eq!(reason(as_player("").await), "REQUEST_ID_REUSED");

    let play = snakepit(&["play", "snake", "--server", &node.address, "--game", "g", "--as", "bob"]).await;
    play.fails_with("belongs to ann");
    assert_eq!(node.get("g").await.version, 6);
}

async fn a_call_for_the_other_game_is_told_which_to_use(store: Store) {
    let node = store.serve().await;
    node.create("snake", json!({"snake": {}})).await;
    node.create("ladders", classic()).await;
    let odds = node.boards().get_odds(GetOddsRequest { game_id: "snake".into(), version: None }).await.map(drop);
    for (refused, kind, call) in [
        (node.roll_as("snake", "").await.map(drop), "of Snake,", "SnakeMove"),
        (node.join("snake", "bob").await.map(drop), "of Snake,", "SnakeMove"),
        (odds, "of Snake,", "SnakeMove"),
        (node.call("SnakeMove", "ladders", json!({"path": "R"})).await.map(drop), "of Snakes & Ladders", "Roll"),
    ] {
        let message = refused.clone().unwrap_err().message().to_owned();
        assert!(reason(refused) == "WRONG_GAME_KIND" && message.contains(kind) && message.contains(call), "{message}");
    }
}
