//! The feed with `results_only`.

use crate::harness::*;

on_both_stores!(
    a_reader_of_results_gets_every_finished_event_and_no_other,
    results_are_found_without_reading_the_moves
);

async fn a_reader_of_results_gets_every_finished_event_and_no_other(store: Store) {
    let node = store.serve().await;
    let other_node = if store.is_postgres() { Some(store.serve().await) } else { None };
    let reader = other_node.as_ref().unwrap_or(&node);
    let mut results = reader.feed(json!({"resultsOnly": true})).await.unwrap();
    let mut of_cup = reader.feed(json!({"resultsOnly": true, "group": "cup"})).await.unwrap();
    let beginning = results.cursor.clone();

    node.create("long", endless()).await;
    node.roll_many("long", 300).await;
    node.create("won", one_roll()).await;
    let mut expected = vec![node.just("Roll", "won").await];
    assert_eq!(results.take(1).await, expected);

    // From here on, the node follows all events for another reader.
    let mut everything = reader.feed(json!({})).await.unwrap();
    node.just("Undo", "won").await;
    expected.push(node.just("Roll", "won").await);
    node.create("cup", json!({"ladders": {}, "group": "cup"})).await;
    expected.push(node.just("CancelGame", "cup").await);
    node.duplicate("cup", "imported").await;
    expected.extend(node.history("imported").await.pop());
    assert_eq!(results.take(3).await, expected[1..]);
    assert_eq!(of_cup.take(2).await, expected[2..]);
    assert_eq!(kinds(&everything.take(5).await), ["undone", "rolled", "created", "cancelled", "imported"]);
    assert_eq!(reader.feed(json!({"cursor": beginning, "resultsOnly": true})).await.unwrap().take(4).await, expected);

    assert_eq!(bad_fields(node.feed(json!({"cursor": beginning})).await), ["cursor"]);
    assert_eq!(bad_fields(node.feed(json!({"cursor": everything.cursor, "resultsOnly": true})).await), ["cursor"]);

    node.delete("long").await.unwrap();
    node.delete("won").await.unwrap();
    let deleted = results.take(1).await;
    assert_eq!((kinds(&deleted), &*deleted[0].game_id), (vec!["deleted".into()], "won"));
    let finishes =
        async || store.number("SELECT count(*) FROM finishes", "SELECT count(*) FROM snakepit.finishes").await;
    until(async || finishes().await == 3).await;
    let mut again = node.feed(json!({"fromStart": true, "resultsOnly": true})).await.unwrap();
    assert_eq!(again.take(3).await, [&expected[2..], &deleted].concat());
}

/// A reader that went through the moves would take many pages to get from the first result to the second.
async fn results_are_found_without_reading_the_moves(store: Store) {
    let node = store.serve().await;
    for id in ["first", "second"] {
        node.create(id, endless()).await;
        node.roll_many(id, 5000).await;
        node.just("CancelGame", id).await;
    }
    let query = json!({"fromStart": true, "resultsOnly": true});
    until(async || node.feed(query.clone()).await.unwrap().batch().await.len() == 2).await;
}
