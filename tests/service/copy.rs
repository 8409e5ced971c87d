//! `snakepit copy`.

use std::process::Stdio;

use tokio::io::{AsyncBufReadExt, BufReader};

use crate::harness::*;

on_both_stores!(a_copy_there_and_back_keeps_everything, a_copy_that_was_killed_is_refused);

async fn a_copy_that_was_killed_is_refused(target: Store) {
    let source = Store::sqlite();
    let node = source.serve().await;
    node.create("long", endless()).await;
    node.roll_many("long", 20_000).await;
    node.kill().await;
    let mut copy = command(BINARY);
    let copy = copy.args(["copy", &source.location, &target.location]).stderr(Stdio::piped()).kill_on_drop(true);
    let mut copy = copy.spawn().unwrap();
    // The first report follows the first of several commits.
    let report = BufReader::new(copy.stderr.as_mut().unwrap()).lines().next_line().await.unwrap().unwrap();
    copy.kill().await.unwrap();
    assert!(report.starts_with("copying"), "{report}");

    let remedy = if target.is_postgres() { "DROP SCHEMA snakepit CASCADE" } else { "remove the file" };
    snakepit(&["--store", &target.location]).await.fails_with(remedy);
    snakepit(&["copy", &target.location, &Store::sqlite().location]).await.fails_with("has not finished");
    snakepit(&["copy", &source.location, &target.location]).await.fails_with("has not finished");

    if target.is_postgres() {
        connect(&target.location).await.batch_execute(remedy).await.unwrap();
    } else {
        std::fs::remove_file(&target.location).unwrap();
    }
    snakepit(&["copy", &source.location, &target.location]).await.output();
    assert_eq!(target.serve().await.get("long").await.version, 20_001);
}

async fn a_copy_there_and_back_keeps_everything(middle: Store) {
    let (first, last) = (Store::sqlite(), Store::sqlite());
    snakepit(&["copy", &middle.location, &last.location]).await.fails_with("there is no store there");
    assert!(!std::path::Path::new(&last.location).exists());
    let node = first.serve().await;
    let unnamed = json!({"spec": endless(), "requestId": "c"});
    let long = node.try_create(unnamed.clone()).await.unwrap();
    let roll = node.roll_as(&long.game_id, "r").await.unwrap();
    node.roll_many(&long.game_id, 12_000).await;
    for id in ["kept", "deleted"] {
        node.create(id, json!({"ladders": {"players": [{"id": "a"}, {"id": "b"}]}, "ranked": true})).await;
        node.roll_to_the_end(id).await;
    }
    node.delete("deleted").await.unwrap();
    node.create("timed", json!({"ladders": {"rules": {"turnTimeout": "2s"}}, "group": "timed"})).await;
    let state = async |node: &Node| {
        let leaders = node.leaderboard(json!({"kind": "GAME_KIND_LADDERS"})).await.unwrap();
        (
            node.list(json!({"group": "default"})).await.unwrap(),
            node.history("kept").await,
            node.get(&long.game_id).await,
            leaders,
        )
    };
    let (before, cursor) = (state(&node).await, node.feed(json!({})).await.unwrap().cursor);
    snakepit(&["copy", &first.location, &middle.location]).await.fails_with("another snakepit");
    let timed_version = node.get("timed").await.version;
    node.kill().await;

    assert!(snakepit(&["copy", &first.location, &middle.location]).await.output().contains("3 games"));
    snakepit(&["copy", &first.location, &middle.location]).await.fails_with("already holds games");
    snakepit(&["copy", &middle.location, &last.location]).await.output();
    for store in [middle, last] {
        let node = store.serve().await;
        node.feed(json!({"fromStart": true, "group": "timed"})).await.unwrap().take(timed_version as usize + 1).await;
        assert_eq!(state(&node).await, before);
        assert_eq!(node.try_create(unnamed.clone()).await.unwrap(), long);
        assert_eq!(node.roll_as(&long.game_id, "r").await.unwrap(), roll);
        assert_eq!(bad_fields(node.feed(json!({"cursor": cursor})).await), ["cursor"]);
    }
}
