//! `play` and `watch` without a terminal. `tests/terminal.py` gives them one.

use crate::harness::*;

#[tokio::test]
async fn play_runs_to_the_end_with_a_line_a_move() {
    let lines = snakepit(&["play", "--seed", "abc", "--players", "ann", "--bots", "1"]).await.output();
    assert!(
        lines.starts_with("ann rolls 4: 0 → 4, up a ladder to 14\nbot1 rolls 4") && lines.ends_with(" wins\n"),
        "{lines}"
    );
    let lines = snakepit(&["play", "snake", "--size", "5"]).await.output();
    assert!(lines.lines().last().unwrap().starts_with("game over with a score of"), "{lines}");
    snakepit(&["play", "--board", "nope"]).await.fails_with("neither a file nor a preset");
    snakepit(&["play", "--players", "ann,ann"]).await.fails_with("seated twice");
}

#[tokio::test]
async fn two_clients_play_each_other_and_a_third_watches() {
    let node = Node::start(&["--store", "memory"]).await;
    let play = async |me| {
        snakepit(&["play", "--server", &node.address, "--game", "g", "--as", me, "--board", "kids"]).await.output()
    };
    let (ann, bob) = tokio::join!(play("ann"), play("bob"));
    let watched = snakepit(&["watch", "g", "--server", &node.address]).await.output();
    assert_eq!(watched.lines().count() as i64, node.get("g").await.version);
    assert!(
        watched.ends_with(&ann) && watched.ends_with(&bob) && ann.contains("bob rolls") && bob.contains("ann rolls")
    );
    node.create("open", classic()).await;
    snakepit(&["play", "snake", "--server", &node.address, "--game", "open", "--as", "cy"])
        .await
        .fails_with("other kind");
    assert_eq!(node.get("open").await.version, 1, "nobody has joined");
    snakepit(&["watch", "none", "--server", &node.address]).await.fails_with("GAME_NOT_FOUND");
}

#[tokio::test]
async fn a_client_leaves_the_start_to_a_lobby_that_starts_itself() {
    let node = Node::start(&["--store", "memory"]).await;
    let auto_start = json!({"seats": 3, "wait": "2s", "fillWithBots": true});
    let ladders = json!({"board": {"width": 3}, "players": [{"id": "b", "bot": true}], "autoStart": auto_start, "rules": {"botDelay": "0s"}});
    node.create("g", json!({"ladders": ladders})).await;
    node.join("g", "ann").await.unwrap();
    snakepit(&["play", "--server", &node.address, "--game", "g", "--as", "ann"]).await.output();
    assert_eq!(kinds(&node.history("g").await)[..4], ["created", "joined", "joined", "started"]);
}

#[tokio::test]
async fn a_game_that_nobody_won_is_listed_by_its_end() {
    let node = Node::start(&["--store", "memory"]).await;
    node.create("g", one_roll()).await;
    node.call("LeaveGame", "g", json!({"playerId": "ann"})).await.unwrap();
    assert!(snakepit(&["list", "--server", &node.address]).await.output().contains("players left"));
}
