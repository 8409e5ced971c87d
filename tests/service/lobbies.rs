//! Lobbies that start themselves.

use futures_util::future::join_all;

use crate::harness::*;

on_both_stores!(
    the_join_that_fills_a_lobby_starts_it,
    a_wait_outlives_a_kill_and_begins_afresh_on_import,
    a_bad_auto_start_is_refused,
);

fn lobby(auto_start: Value, players: Value) -> Value {
    json!({"ladders": {"autoStart": auto_start, "players": players, "rules": {"botDelay": "3600s"}}})
}

async fn the_join_that_fills_a_lobby_starts_it(store: Store) {
    let node = store.serve().await;
    let spec = json!({"ladders": {"autoStart": {"seats": 3}}, "ranked": true});
    assert_eq!(node.create("g", spec).await.phase(), Phase::Lobby);
    node.join("g", "gone").await.unwrap();
    node.call("LeaveGame", "g", json!({"playerId": "gone"})).await.unwrap();
    let answers = join_all(["a", "b", "c", "d", "e"].map(|player| node.join("g", player))).await;
    let joins = Vec::from_iter(answers.iter().flatten().cloned());
    assert_eq!(kinds(&joins), ["joined"; 3]);
    let started = node.history("g").await.pop().unwrap();
    assert_eq!((&started.change, started.version), (&Some(Change::Started(Started::default())), 7));
    assert_eq!(started.fairness.unwrap().entropy, "");

    node.create("open", lobby(json!({"seats": 3}), json!([{"id": "a"}]))).await;
    let early = node.call("StartGame", "open", json!({"entropy": "ours"})).await.unwrap();
    assert_eq!(early.phase(), Phase::Playing);
    for player in ["b", "c"] {
        node.join("open", player).await.unwrap();
    }
    assert_eq!(reason(node.join("open", "d").await), "GAME_FULL");
    assert_eq!(kinds(&node.history("open").await), ["created", "started", "joined", "joined"]);
    assert_eq!(node.page("/v1/games/open/analysis").await.status, 200);
}

#[tokio::test]
async fn a_lobby_whose_wait_is_up_starts_or_is_abandoned() {
    let node = Node::for_tests().await;
    let person = |id| json!({"id": id});
    let bot = |id| json!({"id": id, "bot": true});
    let cases = [
        ("two", false, json!([person("a"), bot("b")]), &["started"][..]),
        ("alone", false, json!([person("a")]), &["cancelled"]),
        ("bots", false, json!([bot("a"), bot("b")]), &["cancelled"]),
        ("empty", true, json!([]), &["cancelled"]),
        ("only-a-bot", true, json!([bot("a")]), &["cancelled"]),
        ("filled", true, json!([person("a"), person("bot-1")]), &["joined", "joined", "started"]),
    ];
    for (id, fill, players, expected) in cases {
        let mut spec = lobby(json!({"seats": 4, "wait": "0.05s", "fillWithBots": fill}), players);
        spec["idleTimeout"] = "3600s".into();
        node.create(id, spec).await;
        node.advance("0.05s").await;
        let events = node.history(id).await;
        assert_eq!(kinds(&events[1..]), expected, "{id}");
        let [created, .., last] = &events[..] else { panic!() };
        assert_eq!(nanos(ladders(created).start_deadline), nanos(created.time) + 50 * MILLI);
        assert!(
            nanos(events[1].time) >= nanos(ladders(created).start_deadline) && ladders(last).start_deadline.is_none()
        );
        match last.phase() {
            Phase::Finished => assert_eq!(last.end_reason(), EndReason::Abandoned),
            _ => assert!(created.idle_deadline.is_none() && last.idle_deadline.is_some(), "it runs from the start"),
        }
        assert_eq!(node.duplicate(id, "").await.phase(), last.phase());
    }
    let last = node.history("filled").await.pop().unwrap();
    let seated = Vec::from_iter(ladders(&last).players.iter().map(|player| (&*player.id, player.bot)));
    assert_eq!(seated, [("a", false), ("bot-1", false), ("bot-2", true), ("bot-3", true)]);
}

async fn a_wait_outlives_a_kill_and_begins_afresh_on_import(store: Store) {
    let node = store.serve().await;
    node.create("g", lobby(json!({"seats": 3, "wait": "2s"}), json!([{"id": "a"}]))).await;
    let joined = node.join("g", "b").await.unwrap();
    assert_eq!(ladders(&joined).start_deadline, ladders(&node.history("g").await[0]).start_deadline);
    node.duplicate("g", "twin").await;
    let imported = node.history("twin").await.remove(2);
    assert_eq!(nanos(ladders(&imported).start_deadline), nanos(imported.time) + 2000 * MILLI);
    node.kill().await;
    // The feed does not load the games, as a call for them would.
    let node = store.serve().await;
    let events = node.feed(json!({"fromStart": true})).await.unwrap().take(5).await;
    assert_eq!(kinds(&events[3..]), ["started"; 2]);
}

async fn a_bad_auto_start_is_refused(store: Store) {
    let node = store.serve().await;
    for (auto_start, players, field) in [
        (json!({}), json!([]), "auto_start.seats"),
        (json!({"seats": 1}), json!([]), "auto_start.seats"),
        (json!({"seats": 65}), json!([]), "auto_start.seats"),
        (json!({"seats": -2}), json!([]), "auto_start.seats"),
        (json!({"seats": 2}), json!([{"id": "a"}, {"id": "b"}]), "players"),
        (json!({"seats": 2, "wait": "0s"}), json!([]), "auto_start.wait"),
        (json!({"seats": 2, "wait": "2592001s"}), json!([]), "auto_start.wait"),
        (json!({"seats": 2, "fillWithBots": true}), json!([]), "auto_start.fill_with_bots"),
    ] {
        let refused = node.try_create(json!({"spec": lobby(auto_start, players)})).await;
        assert_eq!(bad_fields(refused), [format!("spec.ladders.{field}")]);
    }
    node.create("longest", lobby(json!({"seats": 64, "wait": "2592000s"}), json!([]))).await;
}
