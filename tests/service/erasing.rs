//! ErasePlayer.

use tonic_types::StatusExt;

use crate::harness::*;

on_both_stores!(
    the_id_and_the_name_are_gone_from_every_call_and_from_a_backup,
    a_player_who_is_in_a_game_is_not_erased,
    a_game_under_way_plays_on_and_its_alias_gets_no_standing,
    open_streams_are_told_and_new_ones_see_only_the_alias,
    a_long_game_loads_from_its_checkpoints_with_the_alias,
    lobbies_that_were_left_are_found_after_an_import_and_a_copy,
    an_import_that_failed_keeps_no_trace,
    games_from_release_1_are_rewritten,
    a_damaged_game_is_named_and_can_be_deleted,
    a_copied_game_whose_last_record_is_damaged_is_still_found,
);

pub const ID: &str = "ann-5f3c";
pub const NAME: &str = "Annabel Lee";

pub fn ann() -> Value {
    json!({"id": ID, "name": NAME})
}

pub fn names_her(shown: &impl std::fmt::Debug) -> bool {
    let text = format!("{shown:?}");
    text.contains(ID) || text.contains(NAME)
}

pub fn alias_in(event: &Event) -> &str {
    let Some(Change::Erased(erased)) = &event.change else { panic!("not an erasure: {event:?}") };
    &erased.alias
}

/// The events as they must be once she has this alias.
pub fn renamed(events: &[Event], alias: &str) -> String {
    format!("{events:?}").replace(ID, alias).replace(NAME, alias)
}

async fn the_id_and_the_name_are_gone_from_every_call_and_from_a_backup(store: Store) {
    let node = store.serve_with(&["--log-level", "debug"]).await;
    let (other, _second) = store.beside(&node).await;
    let rules = json!({"capture": true, "overshoot": "OVERSHOOT_WIN"});
    let duel =
        json!({"ladders": {"board": {"width": 6}, "players": [ann(), {"id": "bob"}], "rules": rules}, "ranked": true});
    for id in ["won", "deleted", "voided"] {
        node.create(id, duel.clone()).await;
        node.call("Roll", id, json!({"playerId": ID, "requestId": "hers"})).await.unwrap();
        node.roll_to_the_end(id).await;
    }
    node.just("CancelGame", "voided").await;
    node.duplicate("won", "imported").await;
    node.create("lobby", json!({"ladders": {"lobby": true, "players": [{"id": "bob"}]}})).await;
    node.call("JoinGame", "lobby", json!({"player": ann()})).await.unwrap();
    node.leave("lobby", ID).await;
    for id in ["snake", "deleted-snake"] {
        node.create(id, json!({"snake": {"playerId": ID}, "ranked": true})).await;
        node.call("SnakeMove", id, json!({"path": "U", "playerId": ID})).await.unwrap();
    }
    node.create("deleted-lobby", json!({"ladders": {"lobby": true, "players": [ann()]}})).await;
    node.leave("deleted-lobby", ID).await;
    for id in ["deleted", "deleted-snake", "deleted-lobby"] {
        node.delete(id).await.unwrap();
    }
    let ids = ["won", "voided", "imported", "lobby", "snake"];
    let mut before = Vec::new();
    for id in ids {
        before.push(other.history(id).await);
    }
    let board =
        async |kind| other.leaderboard(json!({"kind": kind, "period": "PERIOD_MONTH"})).await.unwrap().standings;
    let bob = board("GAME_KIND_LADDERS").await.into_iter().find(|standing| standing.player_id == "bob").unwrap();
    assert!(store.backup_holds(ID) && store.backup_holds(NAME));

    assert_eq!(node.erase(ID).await.unwrap(), 5);
    assert!(!store.backup_holds(ID) && !store.backup_holds(NAME));
    let mut aliases = std::collections::HashSet::new();
    for (id, before) in ids.into_iter().zip(before) {
        let history = other.history(id).await;
        let (erased, earlier) = history.split_last().unwrap();
        let alias = alias_in(erased);
        assert!(alias.starts_with("erased-") && aliases.insert(alias.to_owned()));
        assert_eq!(format!("{earlier:?}"), renamed(&before, alias), "{id}");
        assert_eq!(erased.state, earlier.last().unwrap().state);
        assert!(!names_her(&(other.get(id).await, other.get_at(id, Some(2)).await.unwrap())));
        let save = snakepit(&["export", id, "--server", &node.address]).await.output();
        assert!(!names_her(&save));
        snakepit(&["verify", &store.file("save.jsonl", save)]).await.output();
        other.duplicate(id, &format!("{id}-again")).await;
    }
    assert!(!names_her(&(other.whole_feed().await, other.list(json!({})).await.unwrap(), node.log())));
    for by_finish_time in [false, true] {
        assert_eq!(other.list(json!({"playerId": ID, "byFinishTime": by_finish_time})).await.unwrap().games, []);
    }
    assert_eq!(board("GAME_KIND_LADDERS").await, [Standing { rank: 1, ..bob }]);
    assert_eq!(board("GAME_KIND_SNAKE").await, []);
    assert_eq!((node.erase(ID).await.unwrap(), node.erase("nobody").await.unwrap()), (0, 0));
    assert_eq!(bad_fields(node.erase("").await), ["player_id"]);
}

async fn a_player_who_is_in_a_game_is_not_erased(store: Store) {
    let node = store.serve().await;
    node.create("done", json!({"snake": {"playerId": ID}, "ranked": true})).await;
    let last = node.call("SnakeMove", "done", json!({"path": "U"})).await.unwrap();
    let specs = [
        json!({"ladders": {"lobby": true, "players": [ann()]}}),
        json!({"ladders": {"players": [ann(), {"id": "bob"}]}}),
        json!({"snake": {"playerId": ID}}),
    ];
    for (nth, spec) in specs.into_iter().enumerate() {
        node.create("busy", spec).await;
        if nth == 2 {
            node.just("PauseGame", "busy").await;
        }
        // More than are looked through at once, and all newer.
        for _ in 0..20 * usize::from(nth == 1) {
            let id = node.create("", json!({"ladders": {"players": [ann(), {"id": "a"}, {"id": "b"}]}})).await.game_id;
            node.leave(&id, ID).await;
        }
        let info = node.erase(ID).await.unwrap_err().get_details_error_info().unwrap();
        assert_eq!((&*info.reason, &*info.metadata["game_id"]), ("PLAYER_IN_GAME", "busy"));
        assert_eq!(node.get("done").await.version, last.version);
        assert_eq!(node.leaderboard(json!({"kind": "GAME_KIND_SNAKE"})).await.unwrap().standings.len(), 1);
        node.delete("busy").await.unwrap();
    }
    assert_eq!(node.erase(ID).await.unwrap(), 21);
}

async fn a_game_under_way_plays_on_and_its_alias_gets_no_standing(store: Store) {
    let node = store.serve().await;
    let players = json!([ann(), {"id": "bob"}, {"id": "house", "bot": true}]);
    let rules = json!({"turnTimeout": "3600s", "botDelay": "0s"});
    node.create("g", json!({"ladders": {"players": players, "rules": rules}, "ranked": true})).await;
    let left = node.leave("g", ID).await;
    node.erase(ID).await.unwrap();
    assert_eq!(ladders(node.history("g").await.last().unwrap()).turn_deadline, ladders(&left).turn_deadline);
    node.kill().await;

    let node = store.serve().await;
    node.leave("g", "house").await;
    let standings = node.leaderboard(json!({"kind": "GAME_KIND_LADDERS"})).await.unwrap().standings;
    let bob = json!({"rank": 1, "playerId": "bob", "name": "bob", "gameCount": 1, "winCount": 1, "contestedCount": 1});
    assert_eq!(standings, [message(bob)]);

    let rules = json!({"turnTimeout": "1s", "timeoutAction": "TIMEOUT_ACTION_SKIP", "maxMissedTurns": 1});
    node.create("timed", json!({"ladders": {"players": [ann(), {"id": "a"}, {"id": "b"}], "rules": rules}})).await;
    node.leave("timed", ID).await;
    node.erase(ID).await.unwrap();
    until(async || node.list(json!({"playerId": "a"})).await.unwrap().games[0].phase() == Phase::Finished).await;
}

async fn open_streams_are_told_and_new_ones_see_only_the_alias(store: Store) {
    let node = store.serve().await;
    let (other, _second) = store.beside(&node).await;
    let mut feed = other.feed(json!({})).await.unwrap();
    let cursor = feed.cursor.clone();
    node.create("g", json!({"ladders": {"players": [ann(), {"id": "a"}, {"id": "b"}]}})).await;
    let mut watch = other.watch(json!({"gameId": "g"})).await.unwrap();
    node.just("Roll", "g").await;
    node.leave("g", ID).await;
    assert!(names_her(&watch.next().await) && names_her(&watch.next().await) && names_her(&feed.take(3).await));

    node.erase(ID).await.unwrap();
    // The open streams keep the old events in memory.
    let history = other.history("g").await;
    assert!(!names_her(&history));
    assert_eq!(other.feed(json!({"cursor": cursor})).await.unwrap().take(4).await, history);
    let roll = other.just("Roll", "g").await;
    let expected = [history[3].clone(), roll];
    assert_eq!([watch.next().await, watch.next().await], expected);
    assert_eq!(feed.take(2).await, expected);
}

async fn a_long_game_loads_from_its_checkpoints_with_the_alias(store: Store) {
    let node = store.serve().await;
    let mut spec = endless();
    spec["ladders"]["players"] = json!([ann(), {"id": "a"}, {"id": "b"}]);
    node.create("g", spec).await;
    let first = node.roll_as("g", "first").await.unwrap();
    node.roll_many("g", 3000).await;
    node.leave("g", ID).await;
    until(async || {
        store.number("SELECT count(*) FROM checkpoints", "SELECT count(*) FROM snakepit.checkpoints").await == 2
    })
    .await;
    node.erase(ID).await.unwrap();
    assert!(!store.backup_holds(ID) && !store.backup_holds(NAME));
    node.roll_many("g", 1000).await;
    let played = node.get("g").await;
    node.kill().await;

    let node = store.serve().await;
    assert_eq!(node.get("g").await, played);
    let history = node.history("g").await;
    assert!(!names_her(&(&history, node.get_at("g", Some(1500)).await.unwrap())));
    assert_eq!(
        format!("{:?}", [node.roll_as("g", "first").await.unwrap()]),
        renamed(&[first], alias_in(&history[3003]))
    );
    assert!(!node.log().contains("checkpoints cannot be used"));
}

/// A lobby that she has left, followed by more moves than an import keeps in memory.
async fn long_game_that_she_left(node: &Node) {
    let mut spec = endless();
    spec["ladders"]["lobby"] = true.into();
    spec["ladders"]["players"] = json!([ann(), {"id": "a"}]);
    node.create("g", spec).await;
    node.leave("g", ID).await;
    node.just("StartGame", "g").await;
    node.roll_many("g", 4000).await;
}

async fn lobbies_that_were_left_are_found_after_an_import_and_a_copy(store: Store) {
    let first = Store::sqlite();
    let node = first.serve().await;
    long_game_that_she_left(&node).await;
    node.duplicate("g", "staged").await;
    node.create("short", json!({"ladders": {"lobby": true, "players": [ann()]}})).await;
    node.leave("short", ID).await;
    let saves = [node.export("g").await.unwrap(), node.export("short").await.unwrap()];
    node.kill().await;
    snakepit(&["copy", &first.location, &store.location]).await.output();

    let node = store.serve().await;
    assert_eq!(node.erase(ID).await.unwrap(), 3);
    for mut save in saves {
        crate::saves::header(&mut save).game_id.clear();
        node.import(save).await.unwrap();
    }
    assert_eq!(node.erase(ID).await.unwrap(), 2);
    assert!(!store.backup_holds(ID));
}

async fn an_import_that_failed_keeps_no_trace(store: Store) {
    let source = Node::start(&["--store", "memory"]).await;
    long_game_that_she_left(&source).await;
    let mut save = source.export("g").await.unwrap();
    save.pop();
    let node = store.serve().await;
    assert_eq!(reason(node.import(save).await), "INVALID_SAVE");
    assert!(store.backup_holds(ID));
    assert_eq!(node.erase(ID).await.unwrap(), 0);
    assert!(!store.backup_holds(ID));
}

async fn games_from_release_1_are_rewritten(store: Store) {
    store.restore_release(1).await;
    let node = store.serve().await;
    let games = node.list(json!({})).await.unwrap().games;
    for game in games.iter().filter(|game| game.phase() != Phase::Finished) {
        node.just("CancelGame", &game.game_id).await;
    }
    let mut before = Vec::new();
    for game in &games {
        before.push(node.history(&game.game_id).await);
    }
    // "b" has also left a lobby, and "p1" was also in a game that has been deleted.
    let players = ["b", "p1", "s"].map(|id| format!("{id:?}"));
    let names = |events: &[Event], quoted: &String| format!("{events:?}").contains(quoted);
    assert!(store.backup_holds("b ♟"));
    for quoted in &players {
        let expected = before.iter().filter(|events| names(events, quoted)).count();
        assert!(expected > 0);
        assert_eq!(node.erase(quoted.trim_matches('"')).await.unwrap(), expected as i32, "{quoted}");
    }
    assert!(!store.backup_holds("b ♟"));
    let whole_feed = node.whole_feed().await;
    assert!(whole_feed.iter().any(|event| kind_of(event) == "deleted"));
    assert!(!players.iter().any(|quoted| names(&whole_feed[..whole_feed.len() - 1], quoted)));
    for (game, before) in games.iter().zip(before) {
        let cells = |event: &Event| (event.version, event.time, kind_of(event), event.state.clone().map(cells_of));
        let after = node.history(&game.game_id).await;
        assert!(before.iter().map(cells).eq(after.iter().take(before.len()).map(cells)));
        node.duplicate(&game.game_id, "").await;
    }
    let standings = node.leaderboard(json!({"group": "cup", "kind": "GAME_KIND_LADDERS"})).await.unwrap().standings;
    assert_eq!(Vec::from_iter(standings.iter().map(|standing| &*standing.player_id)), ["c", "a"]);
}

fn cells_of(state: State) -> Vec<(i32, i32)> {
    match state {
        State::Ladders(state) => state.players.iter().map(|player| (player.cell, player.rank)).collect(),
        State::Snake(state) => vec![(state.length, state.score)],
        other => panic!("{other:?}"),
    }
}

async fn a_damaged_game_is_named_and_can_be_deleted(store: Store) {
    let node = store.serve().await;
    node.create("g", json!({"ladders": {"players": [ann(), {"id": "bob"}]}})).await;
    node.leave("g", ID).await;
    store.wait_for_indexing().await;
    node.kill().await;
    let damage = [
        "UPDATE log SET data = CAST(data || x'00' AS BLOB) WHERE version = 1",
        "UPDATE snakepit.log SET record = record || '\\x00' WHERE version = 1",
    ];
    store.tamper(damage[0], damage[1]).await;
    let node = store.serve().await;
    let info = node.erase(ID).await.unwrap_err().get_details_error_info().unwrap();
    assert_eq!((&*info.reason, &*info.metadata["game_id"]), ("GAME_CORRUPT", "g"));
    node.delete("g").await.unwrap();
    node.erase(ID).await.unwrap();
    assert!(!store.backup_holds(ID));
}

async fn a_copied_game_whose_last_record_is_damaged_is_still_found(store: Store) {
    let first = Store::sqlite();
    let node = first.serve().await;
    node.create("g", json!({"ladders": {"players": [ann(), {"id": "bob"}]}})).await;
    node.leave("g", ID).await;
    node.kill().await;
    first.tamper("UPDATE log SET data = x'00' WHERE version = 2", "").await;
    snakepit(&["copy", &first.location, &store.location]).await.output();
    let node = store.serve().await;
    assert_eq!(reason(node.erase(ID).await), "GAME_CORRUPT");
    node.delete("g").await.unwrap();
    node.erase(ID).await.unwrap();
    assert!(!store.backup_holds(ID));
}
