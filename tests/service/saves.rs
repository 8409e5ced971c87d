//! ExportGame and ImportGame.

use snakepit::proto::import_game_request::Record;

use crate::harness::*;

on_both_stores!(
    an_import_is_the_same_game_and_plays_on_alike,
    an_altered_or_cut_save_imports_nothing,
    an_imported_game_never_counts,
    a_long_game_appears_all_at_once,
    the_servers_own_moves_import_too,
    a_create_is_still_a_repeat_after_its_game_was_imported,
);

pub fn header(save: &mut [ImportGameRequest]) -> &mut SaveHeader {
    let Some(Record::Header(header)) = &mut save[0].record else { panic!("no header") };
    header
}

fn event(save: &mut [ImportGameRequest], version: usize) -> &mut Event {
    let Some(Record::Event(event)) = &mut save[version].record else { panic!("no event") };
    event
}

async fn export_as(node: &Node, id: &str, new_id: &str) -> Vec<ImportGameRequest> {
    let mut save = node.export(id).await.unwrap();
    header(&mut save).game_id = new_id.into();
    save
}

async fn an_import_is_the_same_game_and_plays_on_alike(store: Store) {
    let node = store.serve().await;
    node.create("g", classic()).await;
    let first = node.roll_as("g", "r").await.unwrap();
    assert_eq!(reason(node.import(node.export("g").await.unwrap()).await), "GAME_EXISTS");

    let mut save = export_as(&node, "g", "").await;
    assert_eq!(
        *event(&mut save, 2),
        Event { game_id: String::new(), game_uid: String::new(), group: String::new(), state: None, ..first.clone() }
    );
    header(&mut save).request_id = "import".into();
    let (copy, original) = (node.import(save.clone()).await.unwrap(), node.get("g").await);
    assert_eq!(
        (copy.version, copy.imported, &copy.state, copy.create_time),
        (3, true, &original.state, original.create_time)
    );
    assert_eq!(node.just("Roll", &copy.game_id).await.change, node.just("Roll", "g").await.change);
    assert_eq!(node.import(save).await.unwrap(), copy);
    assert_eq!(
        node.roll_as(&copy.game_id, "r").await.unwrap(),
        Event { game_id: copy.game_id.clone(), game_uid: copy.game_uid, ..first }
    );
    assert_eq!(reason(node.call("Undo", &copy.game_id, json!({"requestId": "r"})).await), "REQUEST_ID_REUSED");
    assert_eq!(node.import(export_as(&node, &copy.game_id, "twice").await).await.unwrap().version, 5);
}

async fn an_altered_or_cut_save_imports_nothing(store: Store) {
    let node = store.serve().await;
    node.create("g", json!({"ladders": {}, "seed": "abc"})).await;
    for id in ["a", "b", "c"] {
        node.roll_as("g", id).await.unwrap();
    }
    let save = export_as(&node, "g", "copy").await;
    type Alter = fn(&mut Vec<ImportGameRequest>);
    let cases: [(Alter, &str); 12] = [
        (|save| save.clear(), "the header"),
        (|save| header(save).format_version = 2, "the header"),
        (|save| save.truncate(1), "version 1"),
        (|save| header(save).spec.as_mut().unwrap().max_moves = 7, "version 1"),
        (|save| header(save).spec.as_mut().unwrap().seed = "other".into(), "version 2"),
        (|save| save.swap(2, 3), "version 2"),
        (|save| event(save, 3).change = event(save, 2).change.clone(), "version 3"),
        (|save| event(save, 3).time = Some(prost_types::Timestamp::default()), "version 3"),
        (|save| event(save, 4).time.as_mut().unwrap().seconds += 20 * 365 * 86_400, "version 4"),
        (|save| event(save, 4).request_id = "a".into(), "version 4"),
        (|save| save.truncate(4), "version 4"),
        (|save| header(save).version = 3, "version 4"),
    ];
    for (alter, place) in cases {
        let mut altered = save.clone();
        alter(&mut altered);
        let status = node.import(altered).await.unwrap_err();
        assert!(status.message().starts_with(place), "{place}: {status:?}");
        assert_eq!(reason::<()>(Err(status)), "INVALID_SAVE");
    }
    assert_eq!(reason(node.get_at("copy", None).await), "GAME_NOT_FOUND");
}

async fn an_imported_game_never_counts(store: Store) {
    let node = store.serve().await;
    node.create("g", json!({"ladders": {"players": [{"id": "a"}, {"id": "b"}]}, "ranked": true})).await;
    node.roll_to_the_end("g").await;
    let board = node.leaderboard(json!({"kind": "GAME_KIND_LADDERS"})).await.unwrap();
    let mut save = export_as(&node, "g", "copy").await;
    assert_eq!(node.import(save.clone()).await.unwrap().fairness, None);
    assert!(node.history("copy").await.iter().all(|event| event.fairness.is_none() && !event.ranked));
    assert_eq!(node.leaderboard(json!({"kind": "GAME_KIND_LADDERS"})).await.unwrap(), board);

    save.pop();
    header(&mut save).version -= 1;
    assert!(node.import(save).await.unwrap_err().message().contains("must have finished"));
}

async fn a_long_game_appears_all_at_once(store: Store) {
    let node = store.serve().await;
    node.create("g", endless()).await;
    node.roll_many("g", 8000).await;
    let save = export_as(&node, "g", "copy").await;
    let mut feed = node.feed(json!({})).await.unwrap();
    assert_eq!(reason(node.import(save[..7000].to_vec()).await), "INVALID_SAVE");
    assert_eq!(node.list(json!({})).await.unwrap().games.len(), 1);
    node.import(save).await.unwrap();
    let shown: Vec<Event> = eventually(async || {
        Some(feed.batch().await).filter(|events| events.iter().any(|event| event.game_id == "copy"))
    })
    .await;
    assert_eq!(versions(&shown.into_iter().filter(|event| event.game_id == "copy").collect::<Vec<_>>()), [8002]);
    node.kill().await;

    store.tamper("UPDATE games SET state_since = 0", "UPDATE snakepit.games SET state_since = 'epoch'").await;
    let node = store.serve().await;
    until(async || store.records().await == 8002 + 8003).await;
    assert_eq!(node.get("copy").await.state, node.get("g").await.state);
}

async fn the_servers_own_moves_import_too(store: Store) {
    let node = store.serve().await;
    for action in ["TIMEOUT_ACTION_ROLL", "TIMEOUT_ACTION_SKIP"] {
        let rules = json!({"turnTimeout": "0.01s", "botDelay": "0s", "maxMissedTurns": 3, "timeoutAction": action});
        let id = node
            .create("", json!({"ladders": {"players": [{"id": "a"}, {"id": "b", "bot": true}], "rules": rules}}))
            .await
            .game_id;
        node.watch(json!({"gameId": id})).await.unwrap().rest().await.unwrap();
        assert_eq!(node.import(export_as(&node, &id, "").await).await.unwrap().state, node.get(&id).await.state);
    }
}

async fn a_create_is_still_a_repeat_after_its_game_was_imported(store: Store) {
    let node = store.serve().await;
    let request = |spec: Value| json!({"gameId": "g", "requestId": "c", "spec": spec});
    let first = node.try_create(request(classic())).await.unwrap();
    let save = node.export("g").await.unwrap();
    node.delete("g").await.unwrap();
    node.import(save).await.unwrap();
    assert_eq!(node.try_create(request(classic())).await.unwrap().create_time, first.create_time);
    assert_eq!(reason(node.try_create(request(one_roll())).await), "REQUEST_ID_REUSED");
}
