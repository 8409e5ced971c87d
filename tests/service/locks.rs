//! What others do to a PostgreSQL that nodes share: locks, long transactions, and taking every connection.

use futures_util::future::join_all;

use crate::harness::*;

fn ranked(players: [&str; 2]) -> Value {
    json!({"ladders": {"players": players.map(|id| json!({"id": id}))}, "ranked": true, "maxMoves": 1})
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn only_the_game_whose_row_is_locked_waits() {
    let store = Store::postgres().await;
    let node = store.serve().await;
    join_all(["locked", "free"].map(|id| node.create(id, endless()))).await;
    for (id, players) in [("counted", ["ann", "bob"]), ("ann", ["ann", "cy"]), ("others", ["cy", "di"])] {
        node.create(id, ranked(players)).await;
    }
    node.just("Roll", "counted").await;
    let locker = connect(&store.location).await;
    let lock = "BEGIN; UPDATE snakepit.games SET version = version WHERE id = 'locked';
                UPDATE snakepit.standings SET games = games WHERE player = 'ann'";
    locker.batch_execute(lock).await.unwrap();
    assert_eq!(reason(node.try_create(json!({"gameId": "locked", "spec": classic()})).await), "GAME_EXISTS");

    let others = async {
        assert_eq!(node.just("Roll", "others").await.phase(), Phase::Finished);
        loop {
            node.just("Roll", "free").await;
        }
    };
    let waiting = join_all(["locked", "ann"].map(|id| node.roll_as(id, "r")));
    let refused = tokio::select! { refused = patiently(waiting) => refused, () = others => return };
    assert_eq!(refused.into_iter().map(reason).collect::<Vec<_>>(), ["OVERLOADED"; 2]);
    assert!(node.get("free").await.version > 20 && node.is_serving().await);
    assert!(node.log().contains("holds it locked") && !node.log().contains("unavailable"), "{}", node.log());

    let unlock = async {
        node.just("Roll", "free").await;
        locker.batch_execute("COMMIT").await.unwrap();
    };
    let (answers, ()) = tokio::join!(join_all(["locked", "ann"].map(|id| node.roll_as(id, "r"))), unlock);
    assert_eq!(answers.into_iter().map(|event| event.unwrap().version).collect::<Vec<_>>(), [2, 2]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_node_that_freezes_holds_no_lock() {
    let store = Store::postgres().await;
    let (frozen, database) = tokio::join!(store.serve(), connect(&store.location));
    let finish_games = join_all((0..8).map(async |_| {
        loop {
            let game = frozen.create("", ranked(["ann", "bob"])).await;
            frozen.just("Roll", &game.game_id).await;
        }
    }));
    let freeze = async {
        for _ in 0..30 {
            frozen.create("", classic()).await;
            frozen.signal("STOP").await;
            let sessions = async |condition: &str| {
                let query = format!("SELECT FROM pg_stat_activity WHERE datname = current_database() AND {condition}");
                database.query(&query, &[]).await.unwrap().len()
            };
            until(async || {
                sessions("application_name = 'snakepit' AND wait_event IS DISTINCT FROM 'ClientRead'").await == 0
            })
            .await;
            assert_eq!(sessions("backend_xid IS NOT NULL AND application_name = 'snakepit'").await, 0);
            frozen.signal("CONT").await;
        }
    };
    tokio::select! { _ = finish_games => {} () = patiently(freeze) => {} }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_long_transaction_delays_the_feed_and_no_watcher() {
    // A cluster of its own, since the transaction holds back the feeds of all its databases.
    let database = Database::start("", &[]);
    let store = database.store().await;
    let (a, b) = tokio::join!(store.serve(), store.serve());
    a.create("g", endless()).await;
    let mut feed = b.feed(json!({})).await.unwrap();
    let other = connect(&store.location).await;
    other.batch_execute("BEGIN; SELECT pg_current_xact_id()").await.unwrap();
    let mut watch = b.watch(json!({"gameId": "g", "afterVersion": 1})).await.unwrap();
    for _ in 0..5 {
        let roll = a.just("Roll", "g").await;
        assert_eq!(patiently(watch.next()).await, roll);
    }
    other.batch_execute("COMMIT").await.unwrap();
    assert_eq!(versions(&patiently(feed.take(5)).await), [2, 3, 4, 5, 6]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_database_with_no_connection_to_spare_shows_in_health_and_the_log() {
    let database = Database::start("max_connections = 12\nsuperuser_reserved_connections = 0", &[]);
    let store = database.store().await;
    let node = store.serve().await;
    node.create("cold", endless()).await;
    node.kill().await;
    let mut others = Vec::new();
    while others.len() < 12 {
        others.push(eventually(async || try_connect(&store.location).await).await);
    }
    // Enough for the node to start.
    others.truncate(10);
    until(async || {
        others[0]
            .query("SELECT FROM pg_stat_activity WHERE usename IS NOT NULL AND datname IS NOT NULL", &[])
            .await
            .unwrap()
            .len()
            == 10
    })
    .await;
    let node = store.serve().await;
    until(async || node.page("/healthz").await.status == 503 && node.log().contains("too many clients")).await;

    others.clear();
    until(async || node.is_serving().await).await;
    assert_eq!(node.roll_as("cold", "r").await.unwrap().version, 2);
}
