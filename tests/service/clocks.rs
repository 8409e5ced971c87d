//! A system clock that jumps, by libfaketime.

use std::path::PathBuf;

use crate::harness::*;

const DAY: i64 = 24 * 3600 * 1000 * MILLI;

macro_rules! with_a_false_clock {
    ($($test:ident),*) => {
        mod sqlite {
            $(#[tokio::test]
            #[ignore = "needs libfaketime"]
            async fn $test() {
                super::patiently(super::$test(super::Store::sqlite())).await;
            })*
        }
        mod postgres {
            $(#[tokio::test]
            #[ignore = "needs libfaketime and PostgreSQL"]
            async fn $test() {
                super::patiently(super::$test(super::Store::postgres().await)).await;
            })*
        }
    };
}

with_a_false_clock!(
    a_jump_that_does_not_last_changes_nothing,
    a_jump_that_lasts_is_followed_and_costs_nobody_a_turn,
    games_go_on_when_a_fast_clock_is_set_right,
    games_go_on_after_a_restart_with_the_right_time
);

/// Sets how far ahead the clock of the servers from [`serve`] is.
fn set_clock(store: &Store, offset: &str) -> PathBuf {
    let path = store.directory().join("clock");
    std::fs::rename(store.file("next-clock", offset), &path).unwrap();
    path
}

async fn serve(store: &Store, offset: &str, grace: &str) -> Node {
    let mut command = command(BINARY);
    // The loader puts its own directory for `$LIB`.
    command.env("LD_PRELOAD", "/usr/$LIB/faketime/libfaketimeMT.so.1").env("FAKETIME_DONT_FAKE_MONOTONIC", "1");
    command.env("FAKETIME_TIMESTAMP_FILE", set_clock(store, offset)).env("FAKETIME_NO_CACHE", "1");
    let node = Node::launch(command.args(["--store", &store.location, "--grace", grace])).await;
    assert!(!node.log().contains("LD_PRELOAD"), "libfaketime is not installed");
    node
}

fn slow_player() -> Value {
    json!({"ladders": {"rules": {"turnTimeout": "600s"}}, "idleTimeout": "3600s"})
}

async fn a_jump_that_does_not_last_changes_nothing(store: Store) {
    let node = serve(&store, "+0", "1h").await;
    node.create("slow", slow_player()).await;
    let bot = json!({"players": [{"id": "bot", "bot": true}], "rules": {"botDelay": "0.05s"}, "board": {"width": 100}});
    node.create("bot", json!({"ladders": bot})).await;
    let mut watch = node.watch(json!({"gameId": "bot"})).await.unwrap();
    for offset in ["+1d", "+0", "-1d", "+0"] {
        let began = now();
        set_clock(&store, offset);
        while nanos(watch.next().await.time) < began + 500 * MILLI {}
    }
    assert_eq!(node.get("slow").await.version, 1);
    assert!(node.history("bot").await.iter().all(|event| nanos(event.time) <= now()));
}

async fn a_jump_that_lasts_is_followed_and_costs_nobody_a_turn(store: Store) {
    let node = serve(&store, "+0", "1h").await;
    node.create("slow", slow_player()).await;
    set_clock(&store, "+1d");
    until(async || nanos(node.create("", classic()).await.create_time) > now() + DAY / 2).await;
    assert!(node.log().contains("the system's clock has jumped"), "{}", node.log());
    assert_eq!(node.just("Roll", "slow").await.version, 2);
}

/// One game for each kind of deadline. None is due within two seconds.
async fn play_tomorrow(node: &Node) {
    let bot = json!({"players": [{"id": "bot", "bot": true}], "rules": {"botDelay": "2s"}});
    let games = [
        ("turn", json!({"ladders": {"rules": {"turnTimeout": "2s"}}, "maxMoves": 2})),
        ("bot", json!({"ladders": bot, "maxMoves": 2})),
        ("lobby", json!({"ladders": {"autoStart": {"seats": 2, "wait": "2s"}}})),
        ("idle", json!({"ladders": {}, "idleTimeout": "2s"})),
        ("tick", json!({"snake": {"width": 3, "height": 1, "food": {}, "tick": "2s"}})),
        ("slow", slow_player()),
    ];
    for (id, spec) in games {
        assert!(nanos(node.create(id, spec).await.create_time) > now() + DAY / 2);
    }
    node.call("SnakeMove", "tick", json!({"path": "R"})).await.unwrap();
}

async fn expect_them_to_go_on(node: &Node) {
    // A listing does not load the games, as a call for them would.
    until(async || node.list(json!({"phase": "PHASE_FINISHED"})).await.unwrap().games.len() == 5).await;
    let rolled = node.just("Roll", "slow").await;
    assert_eq!(rolled.version, 2);
    assert!((now()..now() + DAY / 2).contains(&nanos(ladders(&rolled).turn_deadline)));
    for id in ["turn", "bot", "lobby", "idle", "tick", "slow"] {
        assert!(node.history(id).await.is_sorted_by_key(|event| nanos(event.time)));
        node.duplicate(id, &format!("{id}-again")).await;
    }
}

async fn games_go_on_when_a_fast_clock_is_set_right(store: Store) {
    let node = serve(&store, "+1d", "0s").await;
    let bot = json!({"players": [{"id": "bot", "bot": true}], "rules": {"botDelay": "0.2s"}, "board": {"width": 100}});
    node.create("long", json!({"ladders": bot})).await;
    play_tomorrow(&node).await;
    set_clock(&store, "+0");
    until(async || nanos(node.create("", classic()).await.create_time) < now() + DAY / 2).await;
    let version = node.get("long").await.version;
    until(async || node.get("long").await.version > version + 2).await;
    expect_them_to_go_on(&node).await;
}

async fn games_go_on_after_a_restart_with_the_right_time(store: Store) {
    let node = serve(&store, "+1d", "0s").await;
    play_tomorrow(&node).await;
    until(async || store.number("SELECT clock FROM meta", "SELECT clock FROM snakepit.meta").await > 0).await;
    node.kill().await;
    expect_them_to_go_on(&store.serve_with(&["--grace", "0s"]).await).await;
}
