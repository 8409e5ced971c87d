//! ListGames.

use futures_util::future::join_all;
use prost::Message;

use crate::harness::*;

on_both_stores!(every_filter_lists_its_games_newest_first, pages_cover_every_game_once, a_page_ends_at_one_mebibyte);

async fn ids(node: &Node, filter: Value) -> String {
    node.list(filter).await.unwrap().games.into_iter().map(|game| game.game_id).collect()
}

async fn check_filters(node: &Node) {
    for (filter, expected) in [
        (json!({}), "dcba"),
        (json!({"group": "cup"}), "cb"),
        (json!({"group": "default"}), "da"),
        (json!({"kind": "GAME_KIND_SNAKE"}), "b"),
        (json!({"phase": "PHASE_PLAYING"}), "d"),
        (json!({"phase": "PHASE_LOBBY", "kind": "GAME_KIND_LADDERS"}), "c"),
        (json!({"playerId": "ann"}), "dba"),
        (json!({"playerId": "bob"}), "d"),
        (json!({"playerId": "cy", "group": "cup"}), "c"),
        (json!({"playerId": "' OR 1=1 --"}), ""),
    ] {
        assert_eq!(ids(node, filter.clone()).await, expected, "{filter}");
    }
}

async fn every_filter_lists_its_games_newest_first(store: Store) {
    let node = store.serve().await;
    node.create("a", one_roll()).await;
    node.create("b", json!({"snake": {"playerId": "ann"}, "group": "cup"})).await;
    node.create("c", json!({"ladders": {"lobby": true, "players": [{"id": "bob"}]}, "group": "cup"})).await;
    node.create("d", json!({"ladders": {"players": [{"id": "ann"}, {"id": "bob"}, {"id": "cy"}]}})).await;
    assert_eq!(ids(&node, json!({"phase": "PHASE_PLAYING"})).await, "dba");
    // SQLite has indexed the games as they began, and only remembers what follows.
    store.wait_for_indexing().await;
    let finish = node.just("Roll", "a").await;
    node.just("PauseGame", "b").await;
    node.call("JoinGame", "c", json!({"player": {"id": "cy"}})).await.unwrap();
    node.call("LeaveGame", "c", json!({"playerId": "bob"})).await.unwrap();
    node.call("LeaveGame", "d", json!({"playerId": "bob"})).await.unwrap();
    check_filters(&node).await;
    node.kill().await;
    let node = store.serve().await;
    check_filters(&node).await;
    store.wait_for_indexing().await;
    check_filters(&node).await;
    let summary = node.list(json!({"phase": "PHASE_FINISHED"})).await.unwrap().games.remove(0);
    assert_eq!(
        (summary.version, &*summary.winner_id, summary.update_time, summary.game_uid),
        (2, "ann", finish.time, finish.game_uid)
    );
    node.delete("d").await.unwrap();
    assert_eq!(ids(&node, json!({"playerId": "ann"})).await, "ba");
    assert_eq!(bad_fields(node.list(json!({"kind": 9, "pageSize": -1})).await), ["kind", "page_size"]);
}

async fn pages_cover_every_game_once(store: Store) {
    let node = store.serve().await;
    for id in "abcdef".chars() {
        node.create(&id.to_string(), classic()).await;
    }
    let first = node.list(json!({"pageSize": 3})).await.unwrap();
    node.create("later", classic()).await;
    let next = json!({"pageSize": 3, "pageToken": first.next_page_token});
    assert_eq!(ids(&node, next.clone()).await, "cba");
    assert_eq!(node.list(next.clone()).await.unwrap().next_page_token, "");

    let elsewhere = Node::start(&["--store", "memory"]).await;
    assert_eq!(bad_fields(elsewhere.list(next).await), ["page_token"]);
    assert_eq!(
        bad_fields(node.list(json!({"group": "cup", "pageToken": first.next_page_token})).await),
        ["page_token"]
    );
    assert_eq!(bad_fields(node.list(json!({"pageToken": "%%%"})).await), ["page_token"]);
}

async fn a_page_ends_at_one_mebibyte(store: Store) {
    let node = store.serve().await;
    let players: Vec<Value> = (0..64).map(|seat| json!({"id": format!("{seat:0128}"), "name": "n"})).collect();
    join_all((0..150).map(|_| node.create("", json!({"ladders": {"players": players}})))).await;
    let (mut token, mut listed) = (String::new(), 0);
    while listed == 0 || !token.is_empty() {
        let page = node.list(json!({"pageSize": 9999, "pageToken": token})).await.unwrap();
        assert!(page.encoded_len() <= 1 << 20);
        (token, listed) = (page.next_page_token, listed + page.games.len());
    }
    assert_eq!(listed, 150);
}
