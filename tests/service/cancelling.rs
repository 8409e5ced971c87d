//! CancelGame, and `idle_timeout`.

use futures_util::future::join_all;

use crate::harness::*;

on_both_stores!(
    a_game_can_be_cancelled_in_every_phase_and_never_reopened,
    voiding_takes_a_result_off_the_leaderboard,
    a_best_score_falls_back_to_the_next_best,
    a_finish_and_its_void_in_one_round_leave_nothing,
    an_idle_game_is_abandoned_in_every_phase,
    only_a_call_puts_abandonment_off,
    a_table_where_nobody_ever_rolls_has_no_winner,
    the_flag_fills_in_new_games_only,
    games_are_counted_by_kind_and_end_reason,
);

fn ranked(players: &[&str]) -> Value {
    json!({"ladders": {"players": Vec::from_iter(players.iter().map(|id| json!({"id": id})))}, "ranked": true})
}

/// Each as its player, games, wins and best score.
async fn standings(node: &Node, kind: &str) -> Vec<(String, i32, i32, i32)> {
    let page = node.leaderboard(json!({"kind": kind})).await.unwrap();
    page.standings.into_iter().map(|row| (row.player_id, row.game_count, row.win_count, row.best_score)).collect()
}

async fn a_game_can_be_cancelled_in_every_phase_and_never_reopened(store: Store) {
    let node = store.serve().await;
    let timed = json!({"ladders": {"rules": {"turnTimeout": "3600s"}}, "idleTimeout": "7200s"});
    let roll = ("Roll", json!({}));
    let step = |path| ("SnakeMove", json!({"path": path}));
    let pause = ("PauseGame", json!({}));
    let cases = [
        ("lobby", json!({"ladders": {"autoStart": {"seats": 3, "wait": "3600s"}}}), vec![]),
        ("playing", timed.clone(), vec![roll.clone()]),
        ("paused", timed, vec![roll.clone(), pause.clone()]),
        ("finished", one_roll(), vec![roll.clone()]),
        ("snake-playing", json!({"snake": {"tick": "3600s"}}), vec![step("R")]),
        ("snake-paused", json!({"snake": {}}), vec![step("R"), pause]),
        ("snake-finished", json!({"snake": {}}), vec![step("U")]),
    ];
    let request = json!({"reason": "a dispute", "requestId": "c"});
    let mut answers = Vec::new();
    for (id, spec, calls) in &cases {
        node.create(id, spec.clone()).await;
        for (method, request) in calls {
            node.call(method, id, request.clone()).await.unwrap();
        }
        let before = node.history(id).await.pop().unwrap();
        let event = node.call("CancelGame", id, request.clone()).await.unwrap();
        let cancelled = Cancelled { reason: "a dispute".into(), voided: id.ends_with("finished") };
        assert_eq!(event.change, Some(Change::Cancelled(cancelled)));
        assert_eq!(
            (event.phase(), event.end_reason(), event.idle_deadline),
            (Phase::Finished, EndReason::Cancelled, None)
        );
        let expected = match before.state.unwrap() {
            State::Ladders(state) => State::Ladders(LaddersState {
                players: state.players.into_iter().map(|player| PlayerState { rank: 0, ..player }).collect(),
                move_count: state.move_count,
                ..Default::default()
            }),
            State::Snake(state) => State::Snake(SnakeState { step_deadline: None, ..state }),
            other => panic!("{other:?}"),
        };
        assert_eq!(event.state, Some(expected), "{id}");
        answers.push((node.get(id).await, event));
    }
    node.kill().await;

    let node = store.serve().await;
    for ((id, ..), (game, event)) in cases.iter().zip(answers) {
        let (own, other) = if id.starts_with("snake") { (step("R"), roll.clone()) } else { (roll.clone(), step("R")) };
        let mut refused = vec![own];
        refused.extend(["Undo", "CancelGame", "PauseGame", "ResumeGame"].map(|method| (method, json!({}))));
        if !id.starts_with("snake") {
            refused.extend([("StartGame", json!({})), ("JoinGame", json!({"player": {"id": "late"}}))]);
            refused.push(("LeaveGame", json!({"playerId": "p1"})));
            let odds = node.boards().get_odds(GetOddsRequest { game_id: (*id).into(), version: None }).await;
            assert!(odds.unwrap().into_inner().win_chances.values().all(|chance| *chance == 0.0));
        }
        for (method, request) in refused {
            assert_eq!(reason(node.call(method, id, request).await), "GAME_CANCELLED", "{id} {method}");
        }
        assert_eq!(reason(node.call(other.0, id, other.1).await), "WRONG_GAME_KIND");
        assert_eq!(node.call("CancelGame", id, request.clone()).await.unwrap(), event);
        assert_eq!(node.get(id).await, game);

        let twin = format!("twin-{id}");
        let imported = node.duplicate(id, &twin).await;
        assert_eq!((imported.end_reason(), &imported.state), (EndReason::Cancelled, &game.state));
        assert_eq!(node.get_at(&twin, Some(game.version)).await.unwrap().state, game.state);
        assert_eq!(reason(node.call("Undo", &twin, json!({})).await), "GAME_CANCELLED");
        node.delete(id).await.unwrap();
    }
    for bad in ["x".repeat(1025), "two\nlines".into()] {
        assert_eq!(bad_fields(node.call("CancelGame", "twin-lobby", json!({"reason": bad})).await), ["reason"]);
    }
}

async fn voiding_takes_a_result_off_the_leaderboard(store: Store) {
    let node = store.serve().await;
    for (id, players) in [("kept", ["ann", "bob"]), ("voided", ["ann", "cy"]), ("unplayed", ["ann", "dee"])] {
        node.create(id, ranked(&players)).await;
    }
    node.call("LeaveGame", "kept", json!({"playerId": "bob"})).await.unwrap();
    let before = standings(&node, "GAME_KIND_LADDERS").await;
    node.call("LeaveGame", "voided", json!({"playerId": "cy"})).await.unwrap();
    assert_eq!(standings(&node, "GAME_KIND_LADDERS").await[0], ("ann".into(), 2, 2, 0));

    for id in ["voided", "unplayed"] {
        let event = node.just("CancelGame", id).await;
        assert!(event.ranked && !event.fairness.unwrap().seed.is_empty());
        assert_eq!(standings(&node, "GAME_KIND_LADDERS").await, before);
        let save = store.file(id, snakepit(&["export", id, "--server", &node.address]).await.output());
        let verdict = snakepit(&["verify", &save]).await.output();
        assert!(verdict.contains("matches the commitment") && verdict.ends_with("(it was cancelled)\n"), "{verdict}");
    }
    let listed = node.list(json!({"playerId": "cy"})).await.unwrap().games.remove(0);
    assert_eq!((listed.end_reason(), &*listed.winner_id), (EndReason::Cancelled, ""));
}

/// Plays a ranked snake on a ring of cells until it has this score, and then into the wall.
async fn score(node: &Node, id: &str, score: i32) {
    node.create(id, json!({"snake": {"width": 4, "height": 2, "playerId": "ann"}, "ranked": true})).await;
    for step in "RRRDLLLU".chars().cycle() {
        if snake(&node.call("SnakeMove", id, json!({"path": step.to_string()})).await.unwrap()).score == score {
            break;
        }
    }
    let head = snake(node.history(id).await.last().unwrap()).head.unwrap();
    node.call("SnakeMove", id, json!({"path": if head.row == 0 { "U" } else { "D" }})).await.unwrap();
}

async fn a_best_score_falls_back_to_the_next_best(store: Store) {
    let node = store.serve().await;
    for (id, points) in [("one", 1), ("three", 3), ("two", 2)] {
        score(&node, id, points).await;
    }
    node.delete("one").await.unwrap();
    for (id, games, best) in [("three", 2, 2), ("two", 1, 1)] {
        node.just("CancelGame", id).await;
        assert_eq!(standings(&node, "GAME_KIND_SNAKE").await, [("ann".into(), games, 0, best)]);
    }
}

async fn a_finish_and_its_void_in_one_round_leave_nothing(store: Store) {
    let node = store.serve().await;
    let race = async |number: usize| {
        let id = number.to_string();
        node.create(&id, ranked(&["ann", "bob"])).await;
        let leave = node.call("LeaveGame", &id, json!({"playerId": "bob"}));
        tokio::join!(leave, node.just("CancelGame", &id)).0.is_ok()
    };
    assert!(join_all((0..50).map(race)).await.contains(&true));
    assert_eq!(standings(&node, "GAME_KIND_LADDERS").await, []);
    assert_eq!(store.number("SELECT count(*) FROM results", "SELECT count(*) FROM snakepit.results").await, 0);
}

async fn an_idle_game_is_abandoned_in_every_phase(store: Store) {
    let node = store.serve().await;
    let idle = |mut spec: Value| {
        spec["idleTimeout"] = "1s".into();
        spec
    };
    node.create("finished", idle(one_roll())).await;
    assert_eq!(node.just("Roll", "finished").await.idle_deadline, None);
    node.create("paused", idle(classic())).await;
    node.just("PauseGame", "paused").await;
    node.create("lobby", idle(json!({"ladders": {"lobby": true}}))).await;
    node.create("playing", idle(classic())).await;
    node.create("snake", idle(json!({"snake": {}}))).await;
    for id in ["paused", "lobby", "playing", "snake"] {
        let [.., before, last] = &node.whole_game(id).await[..] else { panic!("{id} has one event") };
        assert_eq!(
            (&last.change, last.end_reason()),
            (&Some(Change::Cancelled(Cancelled::default())), EndReason::Abandoned)
        );
        assert_eq!(nanos(before.idle_deadline), nanos(before.time) + 1000 * MILLI);
        assert!(nanos(last.time) >= nanos(before.idle_deadline));
        assert_eq!(node.duplicate(id, "").await.end_reason(), EndReason::Abandoned);
    }
    assert_eq!(node.get("finished").await.end_reason(), EndReason::ReachedLastCell);
    for timeout in ["0s", "0.09s", "32000000s", "-1s"] {
        let spec = json!({"ladders": {}, "idleTimeout": timeout});
        assert_eq!(bad_fields(node.try_create(json!({"spec": spec})).await), ["spec.idle_timeout"]);
    }
    node.create("longest", json!({"ladders": {}, "idleTimeout": "31622400s"})).await;
}

async fn only_a_call_puts_abandonment_off(store: Store) {
    let node = store.serve().await;
    let mut spec = endless();
    spec["ladders"]["rules"] = json!({"turnTimeout": "0.05s"});
    spec["idleTimeout"] = "1s".into();
    node.create("g", spec).await;
    let call = node.just("Roll", "g").await;
    let imported = node.duplicate("g", "twin").await;
    assert_eq!(nanos(imported.idle_deadline), nanos(imported.update_time) + 1000 * MILLI);
    let [.., last] = &node.whole_game("g").await[..] else { panic!() };
    assert_eq!(last.end_reason(), EndReason::Abandoned);
    node.kill().await;

    let events = store.serve().await.history("g").await;
    let by_server = &events[call.version as usize..events.len() - 1];
    assert!(!by_server.is_empty());
    assert!(by_server.iter().all(|event| nanos(event.idle_deadline) == nanos(call.time) + 1000 * MILLI));
}

/// The settings are those that the API advises, beside `max_missed_turns`.
async fn a_table_where_nobody_ever_rolls_has_no_winner(store: Store) {
    let node = store.serve().await;
    let mut spec = ranked(&["ann", "bob"]);
    spec["ladders"]["rules"] =
        json!({"turnTimeout": "0.05s", "timeoutAction": "TIMEOUT_ACTION_SKIP", "maxMissedTurns": 3});
    spec["idleTimeout"] = "0.15s".into();
    node.create("g", spec).await;
    assert_eq!(node.whole_game("g").await.last().unwrap().end_reason(), EndReason::Abandoned);
    assert_eq!(standings(&node, "GAME_KIND_LADDERS").await, []);
}

async fn the_flag_fills_in_new_games_only(store: Store) {
    let node = store.serve().await;
    node.create("stored", classic()).await;
    node.kill().await;
    let node = store.serve_with(&["--idle-timeout", "200ms"]).await;
    node.duplicate("stored", "imported").await;
    let own = node.create("own", json!({"ladders": {}, "idleTimeout": "3600s"})).await;
    assert_eq!(own.spec.unwrap().idle_timeout.unwrap().seconds, 3600);
    let found = node.find(&json!({"ladders": {"autoStart": {"seats": 2}}}), "ann").await.unwrap();
    for game in [node.create("new", classic()).await, found] {
        assert_eq!(game.spec.unwrap().idle_timeout.unwrap().nanos, 200 * MILLI as i32);
        assert_eq!(node.whole_game(&game.game_id).await.last().unwrap().end_reason(), EndReason::Abandoned);
    }
    for id in ["stored", "imported"] {
        assert_eq!(node.just("Roll", id).await.idle_deadline, None);
    }
    let refused = snakepit(&["--store", "memory", "--idle-timeout", "10ms"]).await;
    assert!(!refused.ok && refused.err.contains("100ms to a year"), "{refused:?}");
}

async fn games_are_counted_by_kind_and_end_reason(store: Store) {
    let node = store.serve().await;
    let request = json!({"gameId": "won", "requestId": "once", "spec": one_roll()});
    for _ in 0..2 {
        node.try_create(request.clone()).await.unwrap();
        node.roll_as("won", "r").await.unwrap();
    }
    node.create("snake", json!({"snake": {}})).await;
    node.just("CancelGame", "snake").await;
    node.delete("snake").await.unwrap();
    let metrics = node.page("/metrics").await.body;
    let mut counted = Vec::from_iter(metrics.lines().filter_map(|line| line.strip_prefix("snakepit_games_")));
    counted.sort_unstable();
    let expected = [
        r#"created_total{kind="LADDERS"} 1"#,
        r#"created_total{kind="SNAKE"} 1"#,
        r#"ended_total{kind="LADDERS",reason="REACHED_LAST_CELL"} 1"#,
        r#"ended_total{kind="SNAKE",reason="CANCELLED"} 1"#,
    ];
    assert_eq!(counted, expected);
}
