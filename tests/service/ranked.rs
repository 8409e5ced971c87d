//! Fair dice, and leaderboards.

use std::collections::HashMap;

use futures_util::{StreamExt, stream};
use sha2::{Digest, Sha256};

use crate::harness::*;

on_both_stores!(
    the_seed_is_committed_to_and_stays_secret_until_the_finish,
    scripts_and_food_to_come_are_never_shown,
    the_leaderboard_ranks_ties_together_across_pages,
    only_people_count_and_only_against_people,
    a_tournament_of_bots_adds_up_to_its_feed,
);

async fn the_seed_is_committed_to_and_stays_secret_until_the_finish(store: Store) {
    let node = store.serve_with(&["--log-level", "trace"]).await;
    let created = node.create("g", json!({"ladders": {"lobby": true, "players": [{"id": "a"}]}, "ranked": true})).await;
    node.call("JoinGame", "g", json!({"player": {"id": "b"}})).await.unwrap();
    let started = node.call("StartGame", "g", json!({"entropy": "ours"})).await.unwrap();
    node.just("Roll", "g").await;
    let refusals = [
        node.call("Undo", "g", json!({})).await.unwrap_err(),
        node.call("JoinGame", "g", json!({"player": {"id": "c"}})).await.unwrap_err(),
        node.export("g").await.unwrap_err(),
    ];
    assert!(refusals.iter().all(|status| reason::<()>(Err(status.clone())) == "GAME_RANKED"));
    let shown = format!(
        "{:?}",
        (&created, &refusals, node.get("g").await, node.history("g").await, node.page("/metrics").await)
    );

    let fairness = node.roll_to_the_end("g").await.fairness.unwrap();
    assert_eq!(
        (fairness.seed.len(), hex::encode(Sha256::digest(&fairness.seed))),
        (64, created.fairness.unwrap().commitment)
    );
    assert_eq!(started.fairness, Some(Fairness { seed: String::new(), ..fairness.clone() }));
    assert_eq!((&*fairness.entropy, node.get("g").await.fairness), ("ours", Some(fairness.clone())));
    assert!(!shown.contains(&fairness.seed) && !node.log().contains(&fairness.seed));
}

async fn scripts_and_food_to_come_are_never_shown(store: Store) {
    let node = store.serve_with(&["--log-level", "trace"]).await;
    node.create("dice", json!({"ladders": {"dice": {"script": [5, 4, 3]}}, "seed": "hush"})).await;
    node.create("food", json!({"snake": {"food": {"cells": [{"col": 1}, {"row": 17, "col": 19}]}}})).await;
    let shown = format!(
        "{:?}",
        (
            node.get("dice").await,
            node.history("dice").await,
            node.get("food").await,
            node.history("food").await,
            node.log()
        )
    );
    assert!(!["hush", "5, 4, 3", "row: 17"].iter().any(|secret| shown.contains(secret)), "{shown}");
}

/// A game that `players[0]` wins, since all the others leave.
async fn walkover(node: &Node, players: &[&str]) -> String {
    let seats: Vec<Value> = players.iter().map(|id| json!({"id": id, "bot": id.starts_with("bot")})).collect();
    let id = node
        .create("", json!({"ladders": {"players": seats, "rules": {"botDelay": "3600s"}}, "ranked": true}))
        .await
        .game_id;
    for leaver in &players[1..] {
        node.call("LeaveGame", &id, json!({"playerId": leaver})).await.unwrap();
    }
    id
}

async fn standings(node: &Node, mut request: Value) -> Vec<(i32, String, i32, i32, i32)> {
    let mut rows = Vec::new();
    loop {
        let page = node.leaderboard(request.clone()).await.unwrap();
        rows.extend(page.standings.into_iter().map(|s| (s.rank, s.player_id, s.game_count, s.win_count, s.best_score)));
        if page.next_page_token.is_empty() {
            return rows;
        }
        request["pageToken"] = page.next_page_token.into();
    }
}

async fn the_leaderboard_ranks_ties_together_across_pages(store: Store) {
    let node = store.serve().await;
    for players in [["dee", "al"], ["dee", "al"], ["Cy", "al"], ["bo", "al"]] {
        node.delete(&walkover(&node, &players).await).await.unwrap();
    }
    let expected =
        [(1, "dee".into(), 2, 2, 0), (2, "Cy".into(), 1, 1, 0), (2, "bo".into(), 1, 1, 0), (4, "al".into(), 4, 0, 0)];
    for size in 1..=5 {
        assert_eq!(standings(&node, json!({"kind": "GAME_KIND_LADDERS", "pageSize": size})).await, expected);
    }
    assert_eq!(bad_fields(node.leaderboard(json!({})).await), ["kind"]);
}

async fn only_people_count_and_only_against_people(store: Store) {
    let node = store.serve().await;
    walkover(&node, &["ann", "bot"]).await;
    node.create("unranked", one_roll()).await;
    node.just("Roll", "unranked").await;
    assert_eq!(standings(&node, json!({"kind": "GAME_KIND_LADDERS"})).await, [(1, "ann".into(), 1, 0, 0)]);

    for path in ["R", "L"] {
        let id = node
            .create("", json!({"snake": {"width": 2, "height": 1, "playerId": "sam"}, "ranked": true}))
            .await
            .game_id;
        node.call("SnakeMove", &id, json!({"path": path})).await.unwrap();
    }
    assert_eq!(standings(&node, json!({"kind": "GAME_KIND_SNAKE"})).await, [(1, "sam".into(), 2, 0, 1)]);
    assert_eq!(standings(&node, json!({"kind": "GAME_KIND_SNAKE", "group": "cup"})).await, []);
}

/// No caller moves. Bots are left off a leaderboard, so beside one sit two players whom the timer rolls for.
async fn a_tournament_of_bots_adds_up_to_its_feed(store: Store) {
    let node = store.serve().await;
    let mut feed = node.feed(json!({"group": "cup"})).await.unwrap();
    let create = |game: usize| {
        let players =
            json!([{"id": format!("a{}", game % 7)}, {"id": "house", "bot": true}, {"id": format!("b{}", game % 11)}]);
        let rules = json!({"turnTimeout": "0.01s", "botDelay": "0s"});
        node.create("", json!({"ladders": {"board": {"width": 5}, "players": players, "rules": rules}, "group": "cup", "ranked": true}))
    };
    stream::iter(0..1000).map(create).buffer_unordered(100).count().await;
    let (mut counted, mut finished) = (HashMap::<String, (i32, i32)>::new(), 0);
    while finished < 1000 {
        for event in feed.batch().await.iter().filter(|event| event.ranked && event.phase() == Phase::Finished) {
            finished += 1;
            for player in ladders(event).players.iter().filter(|player| !player.bot) {
                let (games, wins) = counted.entry(player.id.clone()).or_default();
                (*games, *wins) = (*games + 1, *wins + i32::from(player.id == ladders(event).winner_id));
            }
        }
    }
    let board = standings(&node, json!({"kind": "GAME_KIND_LADDERS", "group": "cup"})).await;
    assert_eq!(
        board.into_iter().map(|(_, id, games, wins, _)| (id, (games, wins))).collect::<HashMap<_, _>>(),
        counted
    );
}
