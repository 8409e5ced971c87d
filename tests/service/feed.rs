//! WatchGames.

use futures_util::future::join_all;
use prost::Message;

use crate::harness::*;

on_both_stores!(
    the_feed_begins_now_or_at_the_start_and_keeps_to_its_group,
    a_reader_that_keeps_dying_sees_every_event_once,
    a_deleted_game_still_tells_its_result,
    a_cursor_expires_only_if_it_has_missed_something,
    a_response_ends_at_one_mebibyte,
);

async fn the_feed_begins_now_or_at_the_start_and_keeps_to_its_group(store: Store) {
    let node = store.serve().await;
    node.create("old", classic()).await;
    let mut all = node.feed(json!({"fromStart": true})).await.unwrap();
    assert_eq!(all.take(1).await, node.history("old").await);
    let (mut now, mut cup) = (node.feed(json!({})).await.unwrap(), node.feed(json!({"group": "cup"})).await.unwrap());
    let roll = node.just("Roll", "old").await;
    node.create("new", json!({"snake": {}, "group": "cup"})).await;
    let expected = [roll, node.history("new").await.remove(0)];
    assert_eq!((all.take(2).await, now.take(2).await), (expected.to_vec(), expected.to_vec()));
    assert_eq!(cup.take(1).await, expected[1..]);

    assert_eq!(bad_fields(node.feed(json!({"cursor": cup.cursor})).await), ["cursor"]);
    assert_eq!(
        bad_fields(Node::start(&["--store", "memory"]).await.feed(json!({"cursor": all.cursor})).await),
        ["cursor"]
    );
}

async fn a_reader_that_keeps_dying_sees_every_event_once(store: Store) {
    let mut node = store.serve().await;
    let (mut cursor, mut seen) = (node.feed(json!({})).await.unwrap().cursor, Vec::new());
    let ids = ["a", "b", "c", "d"];
    join_all(ids.map(|id| node.create(id, endless()))).await;
    for round in 1..=3 {
        let write = |id| {
            let node = &node;
            async move {
                for _ in 0..30 {
                    node.just("Roll", id).await;
                }
            }
        };
        let read = async {
            while seen.len() < 4 + round * 100 {
                let mut feed = node.feed(json!({"cursor": cursor})).await.unwrap();
                seen.extend(feed.batch().await);
                cursor = feed.cursor;
            }
        };
        tokio::join!(join_all(ids.map(write)), read);
        node.kill().await;
        node = store.serve().await;
    }
    seen.extend(node.feed(json!({"cursor": cursor})).await.unwrap().take(364 - seen.len()).await);
    for id in ids {
        assert_eq!(
            seen.iter().filter(|event| event.game_id == id).cloned().collect::<Vec<_>>(),
            node.history(id).await
        );
    }
}

async fn a_deleted_game_still_tells_its_result(store: Store) {
    let node = store.serve().await;
    let cursor = node.feed(json!({})).await.unwrap().cursor;
    node.create("g", one_roll()).await;
    node.just("Roll", "g").await;
    node.delete("g").await.unwrap();
    let events = node.feed(json!({"cursor": cursor})).await.unwrap().take(1).await;
    assert_eq!(
        (versions(&events), events[0].phase(), &*ladders(&events[0]).winner_id),
        (vec![3], Phase::Finished, "ann")
    );
}

async fn a_cursor_expires_only_if_it_has_missed_something(store: Store) {
    let node = store.serve().await;
    let mut reader = node.feed(json!({})).await.unwrap();
    let stale = reader.cursor.clone();
    node.create("kept", classic()).await;
    node.create("gone", classic()).await;
    node.delete("gone").await.unwrap();
    while !reader.batch().await.iter().any(|event| matches!(event.change, Some(Change::Deleted(_)))) {}
    let catching_up = node.feed(json!({"fromStart": true})).await.unwrap().cursor;
    node.kill().await;

    store.tamper("UPDATE games SET state_since = 0", "UPDATE snakepit.games SET state_since = 'epoch'").await;
    let node = store.serve().await;
    until(async || store.records().await == 2).await;
    assert_eq!(reason(node.feed(json!({"cursor": stale})).await), "CURSOR_EXPIRED");
    assert_eq!(node.feed(json!({"cursor": catching_up})).await.unwrap().take(1).await, node.history("kept").await);
    node.kill().await;

    let node = store.serve().await;
    let roll = node.just("Roll", "kept").await;
    assert_eq!(node.feed(json!({"cursor": reader.cursor})).await.unwrap().take(1).await, [roll]);
}

async fn a_response_ends_at_one_mebibyte(store: Store) {
    let node = store.serve().await;
    node.create("g", json!({"snake": {"food": {}}, "maxMoves": 1_000_000})).await;
    for _ in 0..40 {
        node.call("SnakeMove", "g", json!({"path": "RDLU".repeat(2500)})).await.unwrap();
    }
    let (mut feed, mut events) = (node.feed(json!({"fromStart": true})).await.unwrap(), Vec::new());
    while events.len() < 41 {
        let response = feed.stream.message().await.unwrap().unwrap();
        assert!(response.encoded_len() <= 1 << 20);
        events.extend(response.events);
    }
    assert_eq!(versions(&events), (1..=41).collect::<Vec<_>>());
}
