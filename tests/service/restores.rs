//! A store that has been restored or moved misleads no reader.

use crate::failover::{resume, resume_after};
use crate::harness::*;

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn dumps_are_restored_into_new_clusters_under_a_running_node() {
    let mut database = Database::start("", &[]);
    let store = database.store().await;
    let node = store.serve().await;
    node.create("game", endless()).await;
    for _ in 0..3 {
        for _ in 0..30 {
            node.just("Roll", "game").await;
        }
        let dump = store.dump();
        let mut feed = node.feed(json!({})).await.unwrap();
        let lost = node.just("Roll", "game").await;
        feed.take(1).await;

        database.crash();
        database = Database::start_on(database.port, "", &[]);
        let name = store.location.rsplit('/').next().unwrap();
        connect(&database.url()).await.batch_execute(&format!("CREATE DATABASE {name}")).await.unwrap();
        store.restore_dump(&dump);

        assert_eq!(eventually(async || node.roll_as("game", &feed.cursor).await.ok()).await.version, lost.version);
        until(async || node.is_serving().await).await;
        assert_eq!(bad_fields(node.feed(json!({"cursor": feed.cursor})).await), ["cursor"]);
        assert_eq!(reason(resume(&node, "game", lost.version).await), "VERSION_OUT_OF_RANGE");
        let fed = node.whole_feed().await.into_iter().filter(|event| event.game_id == "game");
        assert_eq!(Vec::from_iter(fed), node.history("game").await);
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_store_that_logical_replication_has_moved_plays_on() {
    let (old, new) = (Database::start("wal_level = logical", &[]), Database::start("", &[]));
    let (source, target) = (old.store().await, new.store().await);
    let node = source.serve().await;
    node.create("first", endless()).await;
    node.roll_many("first", 3).await;
    node.terminate().await;
    let schema = Database::program("pg_dump").args(["--schema-only", &source.location]).output().unwrap().stdout;
    target.restore_dump(&target.file("schema.sql", schema));
    source.tamper("", "CREATE PUBLICATION everything FOR ALL TABLES").await;
    target
        .tamper("", &format!("CREATE SUBSCRIPTION moving CONNECTION '{}' PUBLICATION everything", source.location))
        .await;
    until(async || {
        target.number("", "SELECT count(*) FROM pg_subscription_rel WHERE srsubstate IN ('i', 'd')").await == 0
    })
    .await;
    target.tamper("", "ALTER SUBSCRIPTION moving DISABLE").await;

    let node = target.serve().await;
    node.just("Roll", "first").await;
    node.create("second", endless()).await;
    let histories = [node.history("first").await, node.history("second").await].concat();
    assert!(node.whole_feed().await.starts_with(&histories));
}

/// `back_up` saves the store's directory in its own way, and returns the files to put back.
async fn restore_sqlite(back_up: impl AsyncFn(&Store) -> Vec<(&'static str, Vec<u8>)>) {
    let store = Store::sqlite();
    let node = store.serve().await;
    node.create("game", endless()).await;
    node.terminate().await;
    let node = store.serve().await;
    let kept = node.just("Roll", "game").await;
    assert_eq!(resume(&node, "game", kept.version).await.unwrap(), [0; 0], "a restart is no break");
    let backup = back_up(&store).await;
    let mut feed = node.feed(json!({})).await.unwrap();
    let lost = node.just("Roll", "game").await;
    feed.take(1).await;
    let sent = node.page("/v1/games/game/events?afterVersion=2&until=UNTIL_CAUGHT_UP").await.body;
    let id = sent.lines().find_map(|line| line.strip_prefix("id: ")).unwrap();
    node.terminate().await;

    for (suffix, contents) in backup {
        let path = format!("{}{suffix}", store.location);
        std::fs::write(format!("{path}.new"), contents).unwrap();
        std::fs::rename(format!("{path}.new"), path).unwrap();
    }
    let node = store.serve().await;
    let new = node.just("Roll", "game").await;
    node.just("Roll", "game").await;
    node.terminate().await;

    let node = store.serve().await;
    assert_eq!(reason(resume(&node, "game", lost.version).await), "VERSION_OUT_OF_RANGE");
    let id_without_time = format!("{}@{}", lost.version, lost.game_uid);
    for id in [id, &id_without_time] {
        let page =
            node.http("GET /v1/games/game/events?until=UNTIL_CAUGHT_UP", &[&format!("Last-Event-ID: {id}")], b"").await;
        assert!(page.body.contains("VERSION_OUT_OF_RANGE"), "{}", page.body);
    }
    assert!(node.feed(json!({"cursor": feed.cursor})).await.is_err());
    assert_eq!(resume(&node, "game", kept.version).await.unwrap(), [3, 4]);
    assert_eq!(resume_after(&node, &new).await.unwrap(), [4]);
    node.create("later", endless()).await;
    assert_eq!(resume(&node, "later", 1).await.unwrap(), [0; 0]);
}

fn copies(store: &Store, suffixes: &[&'static str]) -> Vec<(&'static str, Vec<u8>)> {
    suffixes.iter().map(|suffix| (*suffix, std::fs::read(format!("{}{suffix}", store.location)).unwrap())).collect()
}

#[tokio::test]
async fn a_sqlite_backup_is_restored() {
    restore_sqlite(async |store| {
        let file = format!("{}.backup", store.location);
        snakepit(&["backup", &file, "--store", &store.location]).await.output();
        vec![("", std::fs::read(file).unwrap())]
    })
    .await;
}

#[tokio::test]
async fn a_copy_of_a_sqlite_file_is_put_back() {
    restore_sqlite(async |store| copies(store, &["", "-wal"])).await;
}

#[tokio::test]
async fn a_copy_of_its_whole_directory_is_put_back() {
    restore_sqlite(async |store| copies(store, &["", "-wal", ".lock"])).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_dump_that_is_under_way_keeps_no_node_from_beginning_an_era() {
    let database = Database::start("", &[]);
    let store = database.store().await;
    store.serve().await.create("game", endless()).await;
    database.crash();
    database.resume();
    let dump = connect(&store.location).await;
    dump.batch_execute("BEGIN; LOCK snakepit.current_era IN ACCESS SHARE MODE").await.unwrap();
    assert_eq!(patiently(store.serve()).await.just("Roll", "game").await.version, 2);
}
