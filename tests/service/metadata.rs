//! A game's metadata.

use std::collections::BTreeMap;

use prost::Message;

use crate::harness::*;

on_both_stores!(
    metadata_is_on_every_event_and_summary,
    metadata_adds_nothing_to_a_stored_move,
    bad_metadata_is_refused
);

async fn metadata_is_on_every_event_and_summary(store: Store) {
    let node = store.serve().await;
    let given = json!({"stake": "5", "channel": "<b>général</b>", "empty": ""});
    let metadata: BTreeMap<String, String> = serde_json::from_value(given.clone()).unwrap();
    let mut live = node.feed(json!({})).await.unwrap();
    let request = json!({"gameId": "g", "requestId": "c", "spec": {"ladders": {}, "metadata": given}});
    let created = node.try_create(request.clone()).await.unwrap();
    assert_eq!(created.spec.as_ref().unwrap().metadata, metadata);
    let roll = node.roll_as("g", "r").await.unwrap();
    let fed = live.take(2).await;
    node.kill().await;

    let node = store.serve().await;
    assert_eq!(node.try_create(request).await.unwrap(), created);
    assert_eq!(node.roll_as("g", "r").await.unwrap(), roll);
    assert_eq!(node.history("g").await, fed);
    assert_eq!(node.feed(json!({"fromStart": true})).await.unwrap().take(2).await, fed);
    assert_eq!(node.list(json!({})).await.unwrap().games[0].metadata, metadata);
    let page: Value = serde_json::from_str(&node.page("/v1/games").await.body).unwrap();
    assert_eq!(page["games"][0]["metadata"], given);

    let save = snakepit(&["export", "g", "--server", &node.address]).await.output();
    assert!(save.lines().next().unwrap().contains("stake") && !save.lines().last().unwrap().contains("stake"));
    snakepit(&["import", &store.file("save", save), "--game", "twin", "--server", &node.address]).await.output();
    let mut feed = node.feed(json!({})).await.unwrap();
    node.delete("g").await.unwrap();
    for event in fed.iter().chain(&node.history("twin").await).chain(&feed.take(1).await) {
        assert_eq!(event.metadata, metadata, "{event:?}");
    }
}

async fn metadata_adds_nothing_to_a_stored_move(store: Store) {
    let node = store.serve().await;
    let large = json!({"note": "x".repeat(2044)});
    node.create("ladders", json!({"ladders": {"board": {"width": 100}}, "metadata": large})).await;
    node.create("snake", json!({"snake": {}, "metadata": large})).await;
    node.roll_many("ladders", 600).await;
    node.call("SnakeMove", "snake", json!({"path": "R"})).await.unwrap();
    let longest = store.number(
        "SELECT max(length(data)) FROM log WHERE version > 1",
        "SELECT max(length(record))::bigint FROM snakepit.log WHERE version > 1",
    );
    assert!(longest.await < 100);

    let mut feed = node.feed(json!({"fromStart": true})).await.unwrap();
    let mut seen = 0;
    while seen < 603 {
        let events = feed.batch().await;
        assert!(events.iter().map(Event::encoded_len).sum::<usize>() < 128 << 10, "a response counts its metadata");
        seen += events.len();
    }
}

async fn bad_metadata_is_refused(store: Store) {
    let node = store.serve().await;
    let entries = |count: usize| Value::from_iter((0..count).map(|number| (number.to_string(), "v")));
    let create = async |metadata| node.try_create(json!({"spec": {"snake": {}, "metadata": metadata}})).await;
    create(entries(16)).await.unwrap();
    create(json!({"k".repeat(64): ""})).await.unwrap();
    assert_eq!(bad_fields(create(entries(17)).await), ["spec.metadata"]);
    assert_eq!(bad_fields(create(json!({"note": "x".repeat(2045)})).await), ["spec.metadata"]);
    assert_eq!(bad_fields(create(json!({"": "v"})).await), [r#"spec.metadata[""]"#]);
    assert_eq!(bad_fields(create(json!({"k".repeat(65): "v"})).await).len(), 1);
    assert_eq!(
        bad_fields(create(json!({"a\tb": "v", "c": "\u{1b}"})).await),
        [r#"spec.metadata["a\tb"]"#, r#"spec.metadata["c"]"#]
    );
}
