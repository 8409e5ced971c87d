//! Backups of a live store, and what `copy` saves of a damaged one.

use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use crate::harness::*;

on_both_stores!(a_copy_leaves_out_damaged_games_when_asked);

async fn back_up(store: &Store, file: &str) -> Ran {
    snakepit(&["backup", file, "--store", &store.location]).await
}

fn names_in(directory: &Path) -> Vec<String> {
    std::fs::read_dir(directory).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

#[tokio::test]
async fn a_backup_of_a_busy_store_is_whole_and_private() {
    let (store, backup) = (Store::sqlite(), Store::sqlite());
    let node = store.serve().await;
    node.create("g", endless()).await;
    node.roll_many("g", 3000).await;
    let mut command = command("sh");
    command.args(["-c", r#"umask 0; exec "$@""#, "sh", BINARY, "backup", &backup.location, "--store", &store.location]);
    let mut running = command.stdout(std::process::Stdio::null()).spawn().unwrap();
    while running.try_wait().unwrap().is_none() {
        node.just("Roll", "g").await;
        for metadata in std::fs::read_dir(backup.directory()).unwrap().filter_map(|entry| entry.ok()?.metadata().ok()) {
            assert_eq!(metadata.permissions().mode() & 0o077, 0);
        }
    }
    assert!(running.wait().await.unwrap().success());
    assert_eq!(names_in(backup.directory()), ["games.db"]);
    assert_eq!(std::fs::metadata(&backup.location).unwrap().permissions().mode() & 0o777, 0o600);

    let restored = backup.serve().await.history("g").await;
    assert!(restored.len() > 3000 && node.history("g").await.starts_with(&restored));
}

#[tokio::test]
async fn each_restore_of_a_backup_refuses_older_cursors() {
    let (store, backup) = (Store::sqlite(), Store::sqlite());
    let node = store.serve().await;
    node.create("g", endless()).await;
    back_up(&store, &backup.location).await.output();
    node.roll_many("g", 3).await;
    let mut cursors = vec![node.feed(json!({})).await.unwrap().cursor];
    // Reading a backup must leave it a backup.
    snakepit(&["copy", &backup.location, &Store::sqlite().location]).await.output();

    for _ in 0..2 {
        let restored = Store::sqlite();
        std::fs::copy(&backup.location, &restored.location).unwrap();
        let node = restored.serve().await;
        node.roll_many("g", 3).await;
        let own = node.feed(json!({})).await.unwrap().cursor;
        node.roll_many("g", 3).await;
        for cursor in &cursors {
            assert_eq!(bad_fields(node.feed(json!({"cursor": cursor})).await), ["cursor"]);
        }
        node.kill().await;
        let node = restored.serve().await;
        assert_eq!(versions(&node.feed(json!({"cursor": own})).await.unwrap().take(3).await), [5, 6, 7]);
        cursors.push(own);
    }
}

#[tokio::test]
async fn a_backup_that_cannot_be_made_says_why_and_leaves_nothing() {
    let (store, backup) = (Store::sqlite(), Store::sqlite());
    back_up(&store, &backup.location).await.fails_with("there is no store there");
    assert!(names_in(store.directory()).is_empty());
    let node = store.serve().await;
    node.create("g", endless()).await;
    for (location, cause) in [("postgres://ann:secret@127.0.0.1:1/games", "pg_dump"), ("memory", "in memory")] {
        let ran = snakepit(&["backup", &backup.location, "--store", location]).await;
        assert!(!ran.err.contains("secret"));
        ran.fails_with(cause);
    }
    back_up(&store, &format!("{}/no/such.db", backup.directory().display())).await.fails_with("No such file");
    back_up(&store, &store.location).await.fails_with("exists");
    back_up(&store, "-").await.fails_with("name a file");
    // The disk fills up halfway.
    let limited =
        ["-c", r#"ulimit -f 80; exec "$@""#, "sh", BINARY, "backup", &backup.location, "--store", &store.location];
    assert_eq!(command("sh").args(limited).output().await.unwrap().status.code(), Some(1));
    assert!(names_in(backup.directory()).is_empty());

    let earlier = backup.file("earlier.db", "an earlier backup");
    back_up(&store, &earlier).await.fails_with("exists");
    assert_eq!(std::fs::read_to_string(earlier).unwrap(), "an earlier backup");
    backup.file("games.db-wal", "another store's");
    back_up(&store, &backup.location).await.fails_with("games.db-wal exists");

    node.kill().await;
    store.tamper("UPDATE meta SET copying = 1", "").await;
    back_up(&store, &Store::sqlite().location).await.fails_with("has not finished");
}

#[tokio::test]
async fn a_backup_does_not_upgrade_a_store_of_release_1() {
    let (store, backup) = (Store::sqlite(), Store::sqlite());
    store.restore_release(1).await;
    back_up(&store, &backup.location).await.output();
    assert_eq!(backup.records().await, store.records().await);
    for store in [&store, &backup] {
        assert_eq!(store.number("PRAGMA user_version", "").await, 1);
    }
    assert_eq!(backup.serve().await.list(json!({})).await.unwrap(), store.serve().await.list(json!({})).await.unwrap());
}

async fn a_copy_leaves_out_damaged_games_when_asked(store: Store) {
    let node = store.serve().await;
    for id in ["emptied", "gap", "short", "sound"] {
        node.create(id, endless()).await;
        node.roll_many(id, 5).await;
    }
    let history = node.history("sound").await;
    store.wait_for_indexing().await;
    node.kill().await;
    store
        .tamper(
            "UPDATE log SET data = x'00' WHERE version = 3 AND game = (SELECT game FROM games WHERE id = 'emptied');
             DELETE FROM log WHERE (version, game) IN (SELECT iif(id = 'gap', 3, 6), game FROM games WHERE id IN ('gap', 'short'))",
            "UPDATE snakepit.log SET record = '0' WHERE version = 3 AND uid = (SELECT uid FROM snakepit.games WHERE id = 'emptied');
             DELETE FROM snakepit.log WHERE (version, uid) IN
             (SELECT CASE id WHEN 'gap' THEN 3 ELSE 6 END, uid FROM snakepit.games WHERE id IN ('gap', 'short'))",
        )
        .await;
    let target = Store::sqlite();
    let report = snakepit(&["copy", "--skip-damaged", &store.location, &target.location]).await.output();
    let left_out = Vec::from_iter(report.lines().filter_map(|line| line.strip_prefix("left out the damaged game ")));
    assert_eq!(left_out, ["emptied", "gap", "short"]);
    let node = target.serve().await;
    assert_eq!(node.list(json!({})).await.unwrap().games.len(), 1);
    assert_eq!(node.history("sound").await, history);
}
