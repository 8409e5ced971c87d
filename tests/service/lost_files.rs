//! A SQLite store whose files are removed or replaced under its server.

use std::fs;

use crate::harness::*;

/// Harms the files of a server that has answered three rolls. Returns once it has refused a fourth, and has stopped.
async fn lose_files(store: &Store, harm: impl AsyncFnOnce(&str)) {
    let node = store.serve().await;
    node.create("g", endless()).await;
    node.roll_many("g", 3).await;
    harm(&store.location).await;
    // The repeat must not be answered from what the first try left in the lost files.
    for _ in 0..2 {
        assert_eq!(reason(node.roll_as("g", "fourth").await), "STORE_UNAVAILABLE");
    }
    assert_eq!(reason(node.try_create(json!({"spec": classic()})).await), "STORE_UNAVAILABLE");
    until(async || !node.is_serving().await && node.page("/healthz").await.status == 503).await;
    assert_eq!(node.log().matches("the store's files are lost").count(), 1, "{}", node.log());
    assert!(node.terminate().await.success());
}

/// A stopped store that has only the game "other".
async fn other_store() -> Store {
    let store = Store::sqlite();
    let node = store.serve().await;
    node.create("other", endless()).await;
    node.terminate().await;
    store
}

#[tokio::test]
async fn no_write_is_answered_once_a_file_is_removed() {
    lose_files(&Store::sqlite(), async |path| fs::remove_file(path).unwrap()).await;
    let store = Store::sqlite();
    lose_files(&store, async |_| fs::remove_dir_all(store.directory()).unwrap()).await;
    for suffix in ["-wal", "-shm", ".lock"] {
        let store = Store::sqlite();
        lose_files(&store, async |path| fs::remove_file(format!("{path}{suffix}")).unwrap()).await;
        assert!(store.serve().await.get("g").await.version >= 4, "the answered rolls are kept");
    }
}

#[tokio::test]
async fn no_write_is_answered_once_a_file_is_replaced() {
    let (store, moved, other) = (Store::sqlite(), Store::sqlite(), other_store().await);
    lose_files(&store, async |path| {
        fs::rename(path, &moved.location).unwrap();
        fs::rename(&other.location, path).unwrap();
    })
    .await;
    // Neither file has been harmed by the WAL that lay between them.
    assert!(moved.serve().await.get("g").await.version >= 4);
    let node = store.serve().await;
    assert_eq!(reason(node.get_at("g", None).await), "GAME_NOT_FOUND");
    assert_eq!(node.just("Roll", "other").await.version, 2);

    let store = Store::sqlite();
    lose_files(&store, async |path| fs::rename(store.file("new", ""), format!("{path}-wal")).unwrap()).await;
    assert!(store.serve().await.get("g").await.version >= 4);
}

#[tokio::test]
async fn no_write_is_answered_once_a_file_is_overwritten() {
    let (stores, other) = ([(); 4].map(|()| Store::sqlite()), other_store().await);
    let backup = Store::sqlite();
    tokio::join!(
        lose_files(&stores[0], async |path| fs::write(path, "").unwrap()),
        lose_files(&stores[1], async |path| fs::write(format!("{path}-wal"), "").unwrap()),
        lose_files(&stores[2], async |path| _ = fs::copy(&other.location, path).unwrap()),
        lose_files(&stores[3], async |path| {
            snakepit(&["backup", &backup.location, "--store", path]).await.output();
            fs::copy(&backup.location, path).unwrap();
        }),
    );
}

#[tokio::test]
async fn a_server_that_nobody_calls_notices_its_loss() {
    let store = Store::sqlite();
    let node = store.serve().await;
    // By now the server has stopped looking at the WAL itself, and looks only at its directory.
    node.create("g", json!({"ladders": {"rules": {"turnTimeout": "3s"}}})).await;
    node.watch(json!({"gameId": "g", "afterVersion": 1})).await.unwrap().next().await;
    node.delete("g").await.unwrap();
    fs::remove_file(format!("{}-wal", store.location)).unwrap();
    until(async || !node.is_serving().await).await;
    assert!(node.log().contains("games.db-wal has been removed"));
}

#[tokio::test]
async fn what_other_programs_may_do_is_not_taken_for_a_loss() {
    let store = Store::sqlite();
    let node = store.serve().await;
    node.create("g", endless()).await;
    for sql in ["PASSIVE", "RESTART", "TRUNCATE"].map(|mode| format!("PRAGMA wal_checkpoint({mode})")) {
        node.roll_many("g", 300).await;
        store.tamper(&sql, "").await;
    }
    node.just("Roll", "g").await;
    store.tamper("VACUUM", "").await;
    store.file("neighbour", "");
    assert!(command("touch").arg(&store.location).status().await.unwrap().success());
    assert_eq!(node.just("Roll", "g").await.version, 903);
    assert!(node.is_serving().await);
}
