//! Deadlines and bots.

use std::collections::HashSet;

use futures_util::future::join_all;

use crate::harness::*;

on_both_stores!(
    a_slow_player_is_rolled_for_and_then_removed,
    a_join_leaves_the_clock_running,
    undo_takes_the_servers_moves_with_it,
    a_roll_that_races_its_deadline_is_one_event,
    a_deadline_fires_once_after_a_restart_untouched,
    a_restart_loads_only_the_games_that_are_due,
    deadlines_fire_for_games_that_have_left_the_cache,
    tireless_bots_starve_nobody,
);

fn timed(rules: Value) -> Value {
    json!({"ladders": {"board": {"width": 100}, "rules": rules}, "seed": "abc"})
}

async fn a_slow_player_is_rolled_for_and_then_removed(store: Store) {
    let node = store.serve().await;
    node.create("g", timed(json!({"turnTimeout": "0.02s", "maxMissedTurns": 2}))).await;
    let events = node.whole_game("g").await;
    assert_eq!(events[1..3].iter().map(|event| rolled(event).roller()).collect::<Vec<_>>(), [Roller::Timeout; 2]);
    assert_eq!(events[3].change, Some(Change::Left(Left { player_id: "p1".into(), timed_out: true })));
    assert_eq!((events[3].end_reason(), &*ladders(&events[3]).winner_id), (EndReason::PlayersLeft, "p2"));
    assert_eq!(ladders(&events[3]).players.iter().map(|player| player.missed_turns).collect::<Vec<_>>(), [2, 1]);
    for pair in events.windows(2) {
        assert_eq!(nanos(ladders(&pair[0]).turn_deadline), nanos(pair[0].time) + 20_000_000);
        assert!(nanos(pair[1].time) >= nanos(ladders(&pair[0]).turn_deadline));
    }
}

#[tokio::test]
async fn a_skip_draws_nothing() {
    let node = Node::for_tests().await;
    node.create("g", timed(json!({"turnTimeout": "30s", "timeoutAction": "TIMEOUT_ACTION_SKIP"}))).await;
    node.advance("30s").await;
    assert_eq!(node.history("g").await[1].change, Some(Change::TurnSkipped(TurnSkipped { player_id: "p1".into() })));
    for face in [4, 4, 1] {
        node.just("Roll", "g").await;
        let event = node.just("Roll", "g").await;
        assert_eq!((rolled(&event).total, ladders(&event).players[0].missed_turns), (face, 0));
    }
}

#[tokio::test]
async fn a_pause_stops_the_clock() {
    let node = Node::for_tests().await;
    node.create("g", timed(json!({"turnTimeout": "30s"}))).await;
    node.advance("29s").await;
    assert_eq!(ladders(&node.just("PauseGame", "g").await).turn_deadline, None);
    node.advance("3600s").await;
    let resumed = node.just("ResumeGame", "g").await;
    assert_eq!(resumed.version, 3);
    let due = node.advance("30s").await;
    assert_eq!(nanos(ladders(&resumed).turn_deadline), due);
    let next = node.history("g").await.remove(3);
    assert_eq!((rolled(&next).roller(), nanos(next.time)), (Roller::Timeout, due));
}

async fn a_join_leaves_the_clock_running(store: Store) {
    let node = store.serve().await;
    let created = node.create("g", timed(json!({"turnTimeout": "3600s"}))).await;
    let joined = node.call("JoinGame", "g", json!({"player": {"id": "p3"}})).await.unwrap();
    assert_eq!(nanos(ladders(&joined).turn_deadline), nanos(created.create_time) + 3_600_000_000_000);
}

async fn undo_takes_the_servers_moves_with_it(store: Store) {
    let node = store.serve().await;
    let players = json!([{"id": "first", "bot": true}, {"id": "ann"}, {"id": "last", "bot": true}]);
    node.create("g", json!({"ladders": {"players": players, "rules": {"botDelay": "0s"}}})).await;
    let mut watch = node.watch(json!({"gameId": "g", "afterVersion": 1})).await.unwrap();
    let before = watch.next().await;
    assert_eq!(rolled(&before).roller(), Roller::Bot);
    assert_eq!(reason(node.call("Undo", "g", json!({})).await), "NOTHING_TO_UNDO");
    node.just("Roll", "g").await;
    while watch.next().await.version < 5 {}
    let undone = node.call("Undo", "g", json!({"playerId": "ann"})).await.unwrap();
    assert_eq!(
        (undone.change, undone.state),
        (Some(Change::Undone(Undone { move_version: 3, restored_tail: vec![] })), before.state)
    );
}

async fn a_roll_that_races_its_deadline_is_one_event(store: Store) {
    let node = store.serve().await;
    node.create("g", timed(json!({"turnTimeout": "0.01s"}))).await;
    let (mut version, mut won, mut lost) = (1, HashSet::new(), 0);
    // The pause is steered toward the deadline, so that each side wins some races.
    let mut pause = 10;
    while won.len() < 25 || lost < 25 {
        tokio::time::sleep(std::time::Duration::from_millis(pause)).await;
        match node.call("Roll", "g", json!({"expectedVersion": version})).await {
            Ok(event) => (version, pause) = (event.version, pause + u64::from(won.insert(event.version))),
            Err(_) => (version, pause, lost) = (node.get("g").await.version, pause.saturating_sub(1), lost + 1),
        }
    }
    for pair in node.history("g").await.windows(2) {
        assert_eq!(rolled(&pair[1]).player_id, ladders(&pair[0]).current_player_id);
        assert_eq!(rolled(&pair[1]).roller() == Roller::Caller, won.contains(&pair[1].version));
        assert!(won.contains(&pair[1].version) || nanos(pair[1].time) >= nanos(ladders(&pair[0]).turn_deadline));
    }
}

async fn a_deadline_fires_once_after_a_restart_untouched(store: Store) {
    let node = store.serve().await;
    let created = node.create("g", timed(json!({"turnTimeout": "0.3s"}))).await;
    node.kill().await;
    until(async || now() > nanos(created.create_time) + 1000 * MILLI).await;
    let node = store.serve().await;
    // The feed does not load the game, as a call for it would.
    let events = node.feed(json!({"fromStart": true})).await.unwrap().take(4).await;
    assert!(events[1..].windows(2).all(|pair| nanos(pair[1].time) - nanos(pair[0].time) >= 300_000_000), "{events:?}");
}

async fn a_restart_loads_only_the_games_that_are_due(store: Store) {
    let node = store.serve().await;
    node.create("untimed", json!({"ladders": {}})).await;
    node.create("later", timed(json!({"turnTimeout": "3600s"}))).await;
    node.create("due", timed(json!({"turnTimeout": "0.1s"}))).await;
    node.kill().await;
    let (node, restarted) = (store.serve().await, now());
    let mut feed = node.feed(json!({"fromStart": true})).await.unwrap();
    while !patiently(feed.batch()).await.iter().any(|event| nanos(event.time) > restarted + 300 * MILLI) {}
    assert!(node.metric("cached_games").await <= 1.0);
}

async fn deadlines_fire_for_games_that_have_left_the_cache(store: Store) {
    let node = store.serve_with(&["--cache-mib", "1"]).await;
    let mut feed = node.feed(json!({})).await.unwrap();
    let mut spec = timed(json!({"turnTimeout": "0.5s"}));
    spec["maxMoves"] = 2.into();
    join_all((0..40).map(|_| node.create("", spec.clone()))).await;
    assert_eq!(feed.take(120).await.iter().filter(|event| event.end_reason() == EndReason::MoveLimit).count(), 40);
    assert!(node.metric("cached_games").await < 10.0);
}

async fn tireless_bots_starve_nobody(store: Store) {
    let node = store.serve().await;
    let mut bots = endless();
    bots["ladders"]["players"] = json!([{"id": "bot", "bot": true}]);
    bots["ladders"]["rules"] = json!({"botDelay": "0s"});
    join_all((0..600).map(|_| node.create("", bots.clone()))).await;
    node.create("person", json!({"ladders": {}, "maxMoves": 10})).await;
    node.roll_to_the_end("person").await;
    until(async || {
        node.list(json!({"playerId": "bot", "pageSize": 500})).await.unwrap().games.iter().all(|game| game.version > 5)
    })
    .await;
}
