//! `--grace`: the time that players get to come back after a start.

use crate::harness::*;

on_both_stores!(
    a_restart_gives_a_table_with_no_roll_no_winner,
    players_get_time_to_come_back_but_bots_and_lobbies_go_on,
    what_was_held_goes_on_after_the_grace
);

/// Stores these games, and returns once their deadlines have passed with no server running.
async fn miss_deadlines(store: &Store, games: &[(&str, Value)]) {
    let node = store.serve().await;
    for (id, spec) in games {
        node.create(id, spec.clone()).await;
        if spec.get("snake").is_some() {
            node.call("SnakeMove", id, json!({"path": "R"})).await.unwrap();
        }
    }
    node.kill().await;
    let killed = now();
    until(async || now() > killed + 2000 * MILLI).await;
}

fn ticking() -> Value {
    json!({"snake": {"width": 4, "height": 1, "food": {}, "tick": "2s"}})
}

async fn players_get_time_to_come_back_but_bots_and_lobbies_go_on(store: Store) {
    let bot = json!({"players": [{"id": "bot", "bot": true}], "rules": {"botDelay": "2s", "turnTimeout": "5s"}});
    let games = [
        ("turn", json!({"ladders": {"rules": {"turnTimeout": "2s"}}, "maxMoves": 1})),
        ("bot", json!({"ladders": bot, "maxMoves": 1})),
        ("lobby", json!({"ladders": {"autoStart": {"seats": 2, "wait": "2s"}}})),
        ("idle", json!({"ladders": {}, "idleTimeout": "2s"})),
        ("tick", ticking()),
    ];
    miss_deadlines(&store, &games).await;
    let started = now();
    let node = store.serve_with(&["--grace", "1h"]).await;
    let end_of = async |id| nanos(node.whole_game(id).await.last().unwrap().time);
    let turn = end_of("turn").await;
    assert!(turn >= started + 2000 * MILLI, "a person gets a whole turn");
    assert!(end_of("bot").await < turn && end_of("lobby").await < turn);

    // Both are long overdue, and wait for a call.
    assert_eq!(node.just("Roll", "idle").await.version, 2);
    assert_eq!(node.call("SnakeMove", "tick", json!({"path": "D"})).await.unwrap().version, 3);
    assert_eq!(node.whole_game("idle").await.last().unwrap().end_reason(), EndReason::Abandoned);
    assert_eq!(node.whole_game("tick").await.last().unwrap().end_reason(), EndReason::HitWall);
}

async fn what_was_held_goes_on_after_the_grace(store: Store) {
    let games = [("idle", json!({"ladders": {}, "idleTimeout": "2s"})), ("tick", ticking())];
    miss_deadlines(&store, &games).await;
    let started = now();
    let node = store.serve_with(&["--grace", "1500ms"]).await;
    // The feed does not load the games, as a call for them would.
    let events = node.feed(json!({"fromStart": true})).await.unwrap().take(5).await;
    assert!(events[3..].iter().all(|event| nanos(event.time) >= started + 1500 * MILLI), "{events:?}");
    let mut met = kinds(&events[3..5]);
    met.sort();
    assert_eq!(met, ["cancelled", "snake_moved"]);
}

async fn a_restart_gives_a_table_with_no_roll_no_winner(store: Store) {
    let node = store.serve().await;
    let rules = json!({"turnTimeout": "0.3s", "timeoutAction": "TIMEOUT_ACTION_SKIP", "maxMissedTurns": 3});
    node.create("g", json!({"ladders": {"rules": rules}, "idleTimeout": "0.9s"})).await;
    node.kill().await;
    let node = store.serve_with(&["--grace", "3s"]).await;
    assert_eq!(node.whole_game("g").await.last().unwrap().end_reason(), EndReason::Abandoned);
}
