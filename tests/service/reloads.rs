//! A game that is loaded again is the game that was played.

use std::collections::BTreeSet;

use crate::harness::*;
use crate::saves::header;

on_both_stores!(every_kind_of_event_survives_a_reload);

/// The kinds are read from the API, so a new one fails this test until it is played here.
async fn every_kind_of_event_survives_a_reload(store: Store) {
    let node = store.serve().await;
    let mut feed = node.feed(json!({})).await.unwrap();
    node.create("ladders", json!({"ladders": {"lobby": true}})).await;
    node.create("snake", json!({"snake": {"tick": "3600s"}})).await;
    let join = |id| ("JoinGame", json!({"player": {"id": id}}));
    let leave = |id| ("LeaveGame", json!({"playerId": id}));
    let bare = |method| (method, json!({}));
    let seating = [join("a"), join("b"), join("c"), join("d"), leave("a"), bare("StartGame"), leave("b"), bare("Roll")];
    let slither = ("SnakeMove", json!({"path": "RRD"}));
    for (id, calls) in [("ladders", &seating[..]), ("snake", &[slither.clone(), slither])] {
        for (method, request) in calls.iter().chain(&["PauseGame", "ResumeGame", "Undo"].map(bare)) {
            node.call(method, id, request.clone()).await.unwrap();
        }
        let mut save = node.export(id).await.unwrap();
        header(&mut save).game_id = format!("imported-{id}");
        node.import(save).await.unwrap();
    }
    let rules = json!({"turnTimeout": "0.01s", "timeoutAction": "TIMEOUT_ACTION_SKIP", "maxMissedTurns": 2});
    node.create("timed", json!({"ladders": {"rules": rules}})).await;
    node.watch(json!({"gameId": "timed"})).await.unwrap().rest().await.unwrap();
    node.erase("b").await.unwrap();
    node.create("cancelled", classic()).await;
    node.just("CancelGame", "cancelled").await;
    node.create("deleted", classic()).await;
    node.delete("deleted").await.unwrap();
    let deleted = eventually(async || feed.batch().await.into_iter().find(|event| kind_of(event) == "deleted")).await;

    let mut played = Vec::new();
    for id in ["ladders", "snake", "imported-ladders", "imported-snake", "timed", "cancelled"] {
        played.push((node.get(id).await, node.history(id).await));
    }
    node.kill().await;
    let node = store.serve().await;
    let mut kinds = BTreeSet::from([kind_of(&deleted)]);
    for (game, events) in played {
        assert_eq!(node.get(&game.game_id).await, game);
        assert_eq!(node.history(&game.game_id).await, events);
        kinds.extend(events.iter().map(kind_of));
    }
    let mut feed = node.feed(json!({"fromStart": true})).await.unwrap();
    until(async || feed.batch().await.contains(&deleted)).await;
    assert_eq!(reason(node.get_at("deleted", None).await), "GAME_NOT_FOUND");

    let event = POOL.get_message_by_name("snakepit.v1.Event").unwrap();
    let change = event.oneofs().find(|oneof| oneof.name() == "change").unwrap();
    assert_eq!(kinds, change.fields().map(|field| field.name().into()).collect());
}
