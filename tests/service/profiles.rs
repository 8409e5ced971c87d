//! Games by their finish, and groups.

use crate::harness::*;

on_both_stores!(
    games_are_listed_by_their_first_finish_under_every_filter,
    a_summary_has_what_a_profile_shows,
    games_of_release_1_are_listed_by_their_finish,
    groups_are_those_with_a_game_or_a_result,
);

async fn by_finish(node: &Node, mut request: Value) -> Vec<GameSummary> {
    request["byFinishTime"] = true.into();
    request["pageSize"] = 2.into();
    let mut games = Vec::new();
    loop {
        let page = node.list(request.clone()).await.unwrap();
        games.extend(page.games);
        if page.next_page_token.is_empty() {
            return games;
        }
        request["pageToken"] = page.next_page_token.into();
    }
}

async fn games_are_listed_by_their_first_finish_under_every_filter(store: Store) {
    let node = store.serve().await;
    for (id, group, player) in
        [("a", "cup", "ann"), ("b", "cup", "bob"), ("c", "default", "ann"), ("d", "cup", "ann"), ("e", "cup", "ann")]
    {
        let players = json!([{"id": player}, {"id": format!("rival-{id}")}]);
        node.create(id, json!({"ladders": {"players": players}, "maxMoves": 1, "group": group})).await;
    }
    node.create("s", json!({"snake": {"playerId": "ann"}, "group": "cup"})).await;
    node.create("open", classic()).await;
    for id in ["d", "b", "e"] {
        node.just("Roll", id).await;
    }
    store.wait_for_indexing().await;
    node.call("SnakeMove", "s", json!({"path": "U"})).await.unwrap();
    node.just("Roll", "a").await;
    node.just("CancelGame", "c").await;
    // Only the last of these is a new finish.
    node.just("CancelGame", "b").await;
    node.erase("rival-a").await.unwrap();
    node.just("Undo", "e").await;
    node.just("Undo", "d").await;
    node.just("Roll", "d").await;

    let check = async |node: &Node| {
        for (request, expected) in [
            (json!({}), "dcasb"),
            (json!({"phase": "PHASE_FINISHED", "group": "cup"}), "dasb"),
            (json!({"playerId": "ann"}), "dcas"),
            (json!({"playerId": "ann", "group": "cup", "kind": "GAME_KIND_LADDERS"}), "da"),
            (json!({"kind": "GAME_KIND_SNAKE"}), "s"),
        ] {
            let games = by_finish(node, request).await;
            assert_eq!(String::from_iter(games.iter().map(|game| &*game.game_id)), expected);
            assert!(games.iter().rev().map(|game| nanos(game.finish_time)).is_sorted());
        }
    };
    check(&node).await;
    assert_eq!(bad_fields(node.list(json!({"byFinishTime": true, "phase": "PHASE_PLAYING"})).await), ["phase"]);
    let token = node.list(json!({"pageSize": 1})).await.unwrap().next_page_token;
    assert_eq!(bad_fields(node.list(json!({"byFinishTime": true, "pageToken": token})).await), ["page_token"]);
    node.kill().await;
    let node = store.serve().await;
    check(&node).await;
    store.wait_for_indexing().await;
    check(&node).await;
    node.kill().await;
    let copy = Store::sqlite();
    snakepit(&["copy", &store.location, &copy.location]).await.output();
    check(&copy.serve().await).await;
}

async fn a_summary_has_what_a_profile_shows(store: Store) {
    let node = store.serve().await;
    node.create("race", json!({"ladders": {"players": [{"id": "a"}, {"id": "b"}, {"id": "c"}]}})).await;
    node.leave("race", "b").await;
    let last = node.leave("race", "a").await;
    node.create(
        "snake",
        json!({"snake": {"width": 3, "height": 1, "playerId": "a", "food": {"cells": [{"col": 1}, {"col": 2}]}}}),
    )
    .await;
    node.call("SnakeMove", "snake", json!({"path": "RRR"})).await.unwrap();
    let games = by_finish(&node, json!({"playerId": "a"})).await;
    assert_eq!((games[0].score, games[0].end_reason()), (2, EndReason::HitWall));
    assert_eq!((games[1].ranked_player_ids.join(""), games[1].finish_time), ("cab".into(), last.time));
    let voided = node.just("CancelGame", "race").await;
    let race = by_finish(&node, json!({"playerId": "c"})).await.remove(0);
    assert_eq!((race.ranked_player_ids.len(), race.finish_time, voided.finish_time), (0, last.time, last.time));
}

async fn games_of_release_1_are_listed_by_their_finish(store: Store) {
    store.restore_release(1).await;
    let node = store.serve().await;
    for request in [json!({}), json!({"group": "cup", "playerId": "a"})] {
        let mut expected = node.list(request.clone()).await.unwrap().games;
        expected.retain(|game| game.phase() == Phase::Finished);
        expected.sort_by_key(|game| -nanos(game.update_time));
        assert!(expected.len() > 2);
        assert_eq!(by_finish(&node, request).await, expected);
    }
}

async fn groups_are_those_with_a_game_or_a_result(store: Store) {
    let node = store.serve().await;
    for group in ["cup 2", "cup", "Zed", "gone", "über", "cup%"] {
        node.create(&hex::encode(group), json!({"snake": {}, "group": group})).await;
    }
    node.delete(&hex::encode("gone")).await.unwrap();
    node.create("old", json!({"snake": {"playerId": "a"}, "group": "cup-1", "ranked": true})).await;
    node.call("SnakeMove", "old", json!({"path": "U"})).await.unwrap();
    node.delete("old").await.unwrap();
    let groups = async |prefix: &str| {
        let (mut groups, mut token) = (Vec::new(), String::new());
        loop {
            let page = node.groups(json!({"prefix": prefix, "pageSize": 2, "pageToken": token})).await.unwrap();
            groups.extend(page.groups);
            token = page.next_page_token;
            if token.is_empty() {
                return groups;
            }
        }
    };
    for _ in 0..2 {
        assert_eq!(groups("").await, ["Zed", "cup", "cup 2", "cup%", "cup-1", "über"]);
        assert_eq!(groups("cup").await, ["cup", "cup 2", "cup%", "cup-1"]);
        assert_eq!((groups("cup%").await, groups("x").await), (vec!["cup%".into()], vec![]));
        store.wait_for_indexing().await;
    }
    assert!(node.page("/v1/groups?prefix=Z").await.body.contains(r#"["Zed"]"#));
    assert_eq!(bad_fields(node.groups(json!({"prefix": "\n", "pageToken": "x"})).await), ["prefix", "page_token"]);
}
