//! A token never undoes what the backend has decided, and tells nothing of what is not its own.

use futures_util::FutureExt;
use futures_util::future::join_all;

use crate::harness::Protocol::Grpc;
use crate::harness::*;

on_both_stores!(
    a_tokens_name_is_fixed_when_it_is_made,
    a_removal_by_a_key_revokes_older_tokens,
    an_erasure_revokes_older_tokens_even_in_a_copy,
    an_erasure_either_stops_a_join_or_finds_it,
    one_token_plays_all_of_a_players_games,
    one_who_has_left_a_lobby_may_repeat_that_and_sees_no_more,
    cursors_do_not_show_how_busy_others_are,
);

fn lobby() -> Value {
    json!({"ladders": {"autoStart": {"seats": 9}, "players": [{"id": "bob"}]}, "group": "cup"})
}

async fn invite(node: &Node, game: &str) -> String {
    node.token(json!({"gameId": game, "playerId": "ann"})).await.unwrap()
}

/// Returns the name that she is seated under.
async fn join(node: &Node, token: &str, game: &str) -> Result<Value, String> {
    let joined = node.ask(Grpc, token, "JoinGame", json!({"gameId": game, "player": {"name": "Admin"}})).await?;
    Ok(joined["event"]["joined"]["player"]["name"].clone())
}

async fn leave(node: &Node, token: &str) {
    node.ask(Grpc, token, "LeaveGame", json!({"gameId": "g"})).await.unwrap();
}

async fn a_tokens_name_is_fixed_when_it_is_made(store: Store) {
    let node = store.serve().await;
    node.create("g", lobby()).await;
    let named = node.token(json!({"gameId": "g", "playerId": "ann", "playerName": "Ann"})).await.unwrap();
    assert_eq!(join(&node, &named, "g").await.unwrap(), "Ann");
    let seated = invite(&node, "g").await;
    leave(&node, &seated).await;
    assert_eq!(join(&node, &seated, "g").await.unwrap(), "Ann");
    let listed = node.list(json!({})).await.unwrap().games.remove(0);
    assert_eq!(Vec::from_iter(listed.players.iter().map(|player| &*player.name)), ["bob", "Ann"]);
    assert_eq!(bad_fields(node.token(json!({"gameId": "g", "playerName": "Ann"})).await), ["player_name"]);
}

async fn a_removal_by_a_key_revokes_older_tokens(store: Store) {
    let node = store.serve().await;
    node.create("g", lobby()).await;
    let old = invite(&node, "g").await;
    join(&node, &old, "g").await.unwrap();
    node.leave("g", "ann").await;
    assert_eq!(join(&node, &old, "g").await.unwrap_err(), "TOKEN_REVOKED");
    let new = invite(&node, "g").await;
    join(&node, &new, "g").await.unwrap();
    leave(&node, &new).await;
    // Past a checkpoint, so that a load does not read the removal itself.
    for _ in 0..65 {
        let passers = ["a", "b", "c", "d"].map(async |id| {
            for _ in 0..2 {
                node.join("g", id).await.unwrap();
                node.leave("g", id).await;
            }
        });
        join_all(passers).await;
    }
    until(async || {
        store.number("SELECT count(*) FROM checkpoints", "SELECT count(*) FROM snakepit.checkpoints").await > 0
    })
    .await;
    node.kill().await;
    let node = store.serve().await;
    assert_eq!(join(&node, &old, "g").await.unwrap_err(), "TOKEN_REVOKED");
    join(&node, &new, "g").await.unwrap();
}

async fn an_erasure_revokes_older_tokens_even_in_a_copy(store: Store) {
    let node = store.serve().await;
    node.create("g", lobby()).await;
    let first = invite(&node, "g").await;
    node.erase("ann").await.unwrap();
    let second = invite(&node, "g").await;
    assert_eq!(join(&node, &first, "g").await.unwrap_err(), "TOKEN_REVOKED");
    join(&node, &second, "g").await.unwrap();
    assert_eq!(reason(node.erase("ann").await), "PLAYER_IN_GAME");
    leave(&node, &second).await;
    join(&node, &second, "g").await.expect("an erasure that was refused changes nothing");
    leave(&node, &second).await;
    node.erase("ann").await.unwrap();
    node.kill().await;

    let copy = Store::sqlite();
    snakepit(&["copy", &store.location, &copy.location]).await.output();
    let node = copy.serve().await;
    assert_eq!(join(&node, &second, "g").await.unwrap_err(), "TOKEN_REVOKED");
    join(&node, &invite(&node, "g").await, "g").await.unwrap();
}

async fn an_erasure_either_stops_a_join_or_finds_it(store: Store) {
    let node = store.serve().await;
    let (other, _second_node) = store.beside(&node).await;
    node.create("g", lobby()).await;
    for round in 0..60 {
        let token = invite(&node, "g").await;
        // Each side gets every head start, up to a few calls.
        let wait = async |calls: i32| {
            for _ in 0..calls {
                other.is_serving().await;
            }
        };
        let lead = round % 20 - 10;
        let (joined, erased) =
            tokio::join!(wait(lead).then(|()| join(&node, &token, "g")), wait(-lead).then(|()| other.erase("ann")));
        assert!(joined.is_ok() != erased.is_ok(), "{joined:?} {erased:?}");
        if joined.is_ok() {
            node.leave("g", "ann").await;
        }
    }
}

async fn one_token_plays_all_of_a_players_games(store: Store) {
    let node = store.serve().await;
    for (id, first) in [("one", "ann"), ("two", "ann"), ("theirs", "cy")] {
        node.create(id, json!({"ladders": {"players": [{"id": first}, {"id": "bob"}]}, "group": "cup"})).await;
    }
    let token = node.token(json!({"group": "cup", "playerId": "ann"})).await.unwrap();
    let listed = node.ask(Grpc, &token, "ListGames", json!({})).await.unwrap();
    assert_eq!(Vec::from_iter(listed["games"].as_array().unwrap().iter().map(|game| &game["gameId"])), ["two", "one"]);
    for id in ["one", "two"] {
        node.ask(Grpc, &token, "Roll", json!({"gameId": id})).await.unwrap();
    }
    for method in ["GetGame", "WatchGame", "GetOdds", "Roll", "LeaveGame"] {
        assert_eq!(node.ask(Grpc, &token, method, json!({"gameId": "theirs"})).await.unwrap_err(), "TOKEN_SCOPE");
    }
}

async fn one_who_has_left_a_lobby_may_repeat_that_and_sees_no_more(store: Store) {
    let node = store.serve().await;
    node.create("g", lobby()).await;
    let token = node.token(json!({"group": "cup", "playerId": "bob"})).await.unwrap();
    let mut watch = Call::begin(&node, Grpc, &token, "WatchGame", json!({"gameId": "g", "afterVersion": 1})).await;
    let leave = async || node.ask(Grpc, &token, "LeaveGame", json!({"gameId": "g", "requestId": "r"})).await.unwrap();
    let left = leave().await;
    assert_eq!(leave().await, left);
    assert_eq!(watch.next().await.unwrap()["event"], left["event"]);
    assert_eq!(watch.next().await.unwrap_err(), "TOKEN_SCOPE");
}

async fn cursors_do_not_show_how_busy_others_are(store: Store) {
    let node = store.serve().await;
    let token = node.token(json!({"group": "cup"})).await.unwrap();
    let cursor =
        async || node.ask(Grpc, &token, "WatchGames", json!({})).await.unwrap()["cursor"].as_str().unwrap().to_owned();
    let (first, again) = (cursor().await, cursor().await);
    node.create("busy", endless()).await;
    node.roll_many("busy", 300).await;
    let later = cursor().await;
    let alike = |a: &str, b: &str| a.bytes().zip(b.bytes()).filter(|(a, b)| a == b).count();
    assert!(alike(&first, &again) < 16 && alike(&first, &later) < 16 && first.len() == later.len());
}
