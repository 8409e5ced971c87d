//! A write that was answered is as durable as the database's owner has asked for, and at least synced.

use crate::harness::*;

/// What is not synced at its commit stays in the database's memory for longer than a test takes.
pub const LAZY: &str = "wal_writer_delay = '10s'\nbgwriter_delay = '10s'\nautovacuum = off";

async fn serve_refused(location: &str, cause: &str) {
    patiently(snakepit(&["serve", "--listen", "127.0.0.1:0", "--store", location])).await.fails_with(cause);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_reload_that_turns_syncs_off_loses_nothing() {
    let database = Database::start(LAZY, &[]);
    let store = database.store().await;
    let node = store.serve().await;
    node.create("game", endless()).await;
    database.set("synchronous_commit", "off").await;
    for _ in 0..8 {
        node.just("Roll", "game").await;
    }
    database.crash();
    database.resume();
    assert_eq!(store.serve().await.get("game").await.version, 9);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_database_that_cannot_be_durable_takes_no_write() {
    let database = Database::start("", &[]);
    let store = database.store().await;
    let node = store.serve().await;
    node.create("game", endless()).await;

    database.set("fsync", "off").await;
    assert_eq!(reason(node.roll_as("game", "one").await), "STORE_UNAVAILABLE");
    serve_refused(&store.location, "`fsync` off").await;
    database.set("fsync", "on").await;
    assert_eq!(eventually(async || node.roll_as("game", "one").await.ok()).await.version, 2);

    store.tamper("", "ALTER TABLE snakepit.log SET UNLOGGED").await;
    assert_eq!(reason(node.roll_as("game", "two").await), "STORE_UNAVAILABLE");
    serve_refused(&store.location, "unlogged").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn only_a_pooler_that_keeps_sessions_is_used() {
    let database = Database::start(&format!("{LAZY}\nsynchronous_commit = off"), &[]);
    let store = database.store().await;
    for mode in ["transaction", "statement"] {
        serve_refused(&Pooler::start(&database, mode).await.location(&store), "session pooling").await;
    }
    let pooler = Pooler::start(&database, "session").await;
    let node = Node::start(&["--store", &pooler.location(&store)]).await;
    node.create("game", endless()).await;
    node.roll_many("game", 8).await;
    database.crash();
    database.resume();
    assert_eq!(store.serve().await.get("game").await.version, 9);
}

/// A node with one game, on a database whose synchronous standby is down.
async fn without_the_standby(settings: &str) -> (Database, Store, Node) {
    let database = Database::start(settings, &[]);
    let store = database.store().await;
    let node = store.serve().await;
    node.create("game", endless()).await;
    database.set("synchronous_standby_names", "absent").await;
    // Commits wait only once the checkpointer has seen the setting.
    store.tamper("", "CHECKPOINT").await;
    (database, store, node)
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn no_write_is_answered_before_the_synchronous_standby_has_it() {
    let (_database, _store, node) = without_the_standby("synchronous_commit = local").await;
    assert_eq!(reason(node.roll_as("game", "one").await), "STORE_UNAVAILABLE");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_wait_for_the_standby_that_is_cut_short_confirms_nothing() {
    for cut in ["pg_cancel_backend", "pg_terminate_backend"] {
        let (database, store, node) = without_the_standby("client_min_messages = error").await;
        let client = connect(&store.location).await;
        let cut_waits = format!("SELECT {cut}(pid) FROM pg_stat_activity WHERE wait_event = 'SyncRep'");
        let attempts = async {
            for _ in 0..3 {
                assert_eq!(reason(node.roll_as("game", "one").await), "STORE_UNAVAILABLE", "{cut}");
                until(async || node.get_at("game", None).await.is_ok_and(|game| game.version == 2)).await;
            }
            assert_eq!(reason(node.erase("nobody").await), "STORE_UNAVAILABLE");
        };
        tokio::select! {
            () = attempts => {}
            () = until(async || client.batch_execute(&cut_waits).await.is_err()) => panic!("the database has gone"),
        }
        database.set("synchronous_standby_names", "").await;
        assert_eq!(eventually(async || node.roll_as("game", "one").await.ok()).await.version, 2);
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_start_outwaits_a_short_lock_timeout() {
    let database = Database::start("lock_timeout = 1", &[]);
    let store = database.store().await;
    let other_node = connect(&store.location).await;
    other_node.batch_execute("BEGIN; SELECT pg_advisory_xact_lock(x'536e6b50'::int, 1)").await.unwrap();
    let finish = async {
        let waiting =
            "SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'advisory' AND now() > query_start + '0.1s'";
        until(async || store.number("", waiting).await > 0).await;
        other_node.batch_execute("COMMIT").await.unwrap();
    };
    tokio::join!(store.serve(), finish).0.create("game", endless()).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_hosted_database_need_not_tell_its_timeline() {
    let store = Store::postgres().await;
    let refuse = "CREATE OR REPLACE FUNCTION pg_catalog.pg_walfile_name(lsn pg_lsn) RETURNS text LANGUAGE plpgsql
                  AS 'BEGIN RAISE object_not_in_prerequisite_state; END'";
    store.tamper("", refuse).await;
    store.serve().await.create("game", endless()).await;
}
