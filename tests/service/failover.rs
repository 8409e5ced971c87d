//! A failover or a restore of PostgreSQL may lose the last writes, and nothing else.

use tonic::Status;

use crate::harness::*;

const WAL_IS_KEPT: &str = "wal_keep_size = '1GB'";

fn grid() -> Value {
    json!({"snake": {"width": 40, "food": {}}})
}

async fn step(node: &Node, direction: &str, times: usize) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..times {
        events.push(node.call("SnakeMove", "snake", json!({"path": direction})).await.unwrap());
    }
    events
}

/// Returns once the node has taken up the new history.
async fn recovery(node: &Node, failovers: f64) {
    until(async || node.metric("failovers_total").await == failovers && node.is_serving().await).await;
}

/// The versions that a watch gets after `version`, from a caller who has no event's time to show.
pub async fn resume(node: &Node, id: &str, version: i64) -> Result<Vec<i64>, Status> {
    let request = json!({"gameId": id, "afterVersion": version, "until": "UNTIL_CAUGHT_UP"});
    Ok(versions(&node.watch(request).await?.rest().await?))
}

/// The same, from one who sends the time of the last event that they have seen.
pub async fn resume_after(node: &Node, seen: &Event) -> Result<Vec<i64>, Status> {
    let time = seen.time.unwrap().to_string();
    let request =
        json!({"gameId": seen.game_id, "afterVersion": seen.version, "afterTime": time, "until": "UNTIL_CAUGHT_UP"});
    Ok(versions(&node.watch(request).await?.rest().await?))
}

async fn end_of(mut feed: Feed) -> Result<(), Status> {
    while feed.stream.message().await?.is_some() {}
    Ok(())
}

/// A snake's versions up to 4 are in a backup. Those up to 12 are lost, and `take_over` then starts that backup.
async fn lose_the_last_writes(take_over: impl AsyncFn(&Database, &Database)) {
    let primary = Database::start(WAL_IS_KEPT, &[]);
    let store = primary.store().await;
    let nodes = [store.serve().await, store.serve().await];
    let [mover, other] = &nodes;
    let mut feed = other.feed(json!({})).await.unwrap();
    mover.create("quiet", endless()).await;
    mover.create("snake", grid()).await;
    let kept = step(mover, "R", 3).await;
    feed.take(5).await;
    let kept_cursor = feed.cursor.clone();
    let backup = primary.base_backup();
    connect(&store.location).await.batch_execute("SELECT pg_create_restore_point('good')").await.unwrap();

    let mut watch = other.watch(json!({"gameId": "snake", "afterVersion": 4})).await.unwrap();
    let lost = step(mover, "D", 8).await;
    mover.create("gone", classic()).await;
    while watch.next().await.version < 12 {}
    feed.take(9).await;
    let lost_cursor = feed.cursor.clone();
    assert_eq!(other.get("snake").await.version, 12);
    primary.crash();
    take_over(&primary, &backup).await;

    assert_eq!(reason(watch.rest().await), "STORE_UNAVAILABLE");
    assert_eq!(reason(end_of(feed).await), "STORE_UNAVAILABLE");
    for node in &nodes {
        recovery(node, 1.0).await;
        assert_eq!(node.get("snake").await.version, 4);
        assert_eq!(reason(node.get_at("gone", None).await), "GAME_NOT_FOUND");
        assert_eq!(reason(resume(node, "snake", 12).await), "VERSION_OUT_OF_RANGE");
    }
    assert!(mover.log().contains("has lost writes that this node had answered"), "{}", mover.log());

    // The new history passes the versions that were lost.
    let new = step(other, "R", 10).await;
    mover.just("Roll", "quiet").await;
    mover.just("Roll", "quiet").await;
    let newcomer = store.serve().await;
    for node in [mover, other, &newcomer] {
        assert_eq!(node.history("snake").await[1..], [&kept[..], &new[..]].concat());
        for seen in [&lost[0], &lost[7]] {
            assert_eq!(reason(resume(node, "snake", seen.version).await), "VERSION_OUT_OF_RANGE");
            assert_eq!(reason(resume_after(node, seen).await), "VERSION_OUT_OF_RANGE");
        }
        assert_eq!(resume(node, "snake", 4).await.unwrap(), versions(&new));
        assert_eq!(resume_after(node, &new[7]).await.unwrap(), [13, 14]);
        assert_eq!(resume(node, "quiet", 1).await.unwrap(), [2, 3]);
        assert_eq!(reason(resume(node, "quiet", 2).await), "VERSION_OUT_OF_RANGE", "another node may have had one");

        assert_eq!(reason(node.feed(json!({"cursor": lost_cursor})).await), "CURSOR_EXPIRED");
        let mut resumed = node.feed(json!({"cursor": kept_cursor})).await.unwrap();
        assert_eq!(resumed.take(12).await[..10], new);
        assert!(node.feed(json!({"cursor": resumed.cursor})).await.is_ok());
    }
    assert_eq!(mover.duplicate("snake", "verified").await.version, 15);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_lagging_replica_is_promoted() {
    patiently(lose_the_last_writes(async |_, backup| {
        backup.recover("standby.signal", "");
        backup.promote();
    }))
    .await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_base_backup_is_started_on_the_same_timeline() {
    patiently(lose_the_last_writes(async |_, backup| backup.resume())).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_point_in_time_is_restored() {
    patiently(lose_the_last_writes(async |primary, backup| {
        let source = format!("restore_command = 'cp {}/%f %p'", primary.wal_directory());
        backup.recover(
            "recovery.signal",
            &format!("{source}\nrecovery_target_name = good\nrecovery_target_action = promote"),
        );
    }))
    .await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_failover_that_no_node_has_seen_lets_nobody_skip() {
    let primary = Database::start("", &[]);
    let store = primary.store().await;
    let node = store.serve().await;
    let mut feed = node.feed(json!({})).await.unwrap();
    node.create("snake", grid()).await;
    let backup = primary.base_backup();
    let lost = step(&node, "D", 2).await;
    feed.take(3).await;
    node.kill().await;
    primary.crash();
    backup.recover("standby.signal", "");
    backup.promote();

    let node = store.serve().await;
    let new = step(&node, "R", 3).await;
    assert_eq!(reason(node.feed(json!({"cursor": feed.cursor})).await), "CURSOR_EXPIRED");
    assert_eq!(reason(resume(&node, "snake", lost[1].version).await), "VERSION_OUT_OF_RANGE");
    assert_eq!(resume(&node, "snake", 1).await.unwrap(), [2, 3, 4]);
    assert_eq!(resume_after(&node, &new[1]).await.unwrap(), [4]);
    node.create("later", endless()).await;
    node.roll_many("later", 2).await;
    assert_eq!(resume(&node, "later", 2).await.unwrap(), [3]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_restart_of_the_database_is_no_failover() {
    let database = Database::start("", &[]);
    let store = database.store().await;
    let node = store.serve().await;
    let mut feed = node.feed(json!({})).await.unwrap();
    node.create("snake", grid()).await;
    let mut watch = node.watch(json!({"gameId": "snake", "afterVersion": 1})).await.unwrap();
    let mut cursors = Vec::new();
    for version in 2..=3 {
        feed.take(1).await;
        cursors.push(feed.cursor.clone());
        database.crash();
        database.resume();
        let request = json!({"path": "R", "requestId": version.to_string()});
        eventually(async || node.call("SnakeMove", "snake", request.clone()).await.ok()).await;
        assert_eq!(watch.next().await.version, version);
    }
    recovery(&node, 0.0).await;
    for (cursor, version) in cursors.iter().zip(2..) {
        assert_eq!(node.feed(json!({"cursor": cursor})).await.unwrap().take(1).await[0].version, version);
    }
    assert_eq!(resume(&node, "snake", 2).await.unwrap(), [3]);
}

/// Rolls with retries, as a backend does, until it has 40 answers from after the failover.
async fn roll_through_a_failover(node: &Node, id: &str) -> Vec<Event> {
    let (mut answers, mut since_failure) = (Vec::new(), None);
    while since_failure.is_none_or(|first| answers.len() < first + 40) {
        match node.roll_as(id, &answers.len().to_string()).await {
            Ok(event) => answers.push(event),
            Err(status) => {
                assert_eq!(status.code(), tonic::Code::Unavailable, "{status:?}");
                since_failure = Some(answers.len());
                until(async || node.is_serving().await).await;
            }
        }
    }
    answers
}

/// Reads the feed until the game `end` is made, and resumes from its cursor whenever it breaks off.
async fn read_through_a_failover(node: &Node, mut feed: Feed) -> Vec<Event> {
    let mut events = Vec::<Event>::new();
    while events.last().is_none_or(|event| event.game_id != "end") {
        if let Ok(Some(response)) = feed.stream.message().await {
            feed.cursor = response.cursor;
            events.extend(response.events);
            continue;
        }
        feed = eventually(async || {
            let resumed = node.feed(json!({"cursor": feed.cursor})).await;
            resumed.inspect_err(|status| assert_eq!(status.code(), tonic::Code::Unavailable, "{status:?}")).ok()
        })
        .await;
    }
    events
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL"]
async fn a_synchronous_replica_loses_nothing() {
    let primary = Database::start("", &[]);
    let store = primary.store().await;
    let standby = primary.standby();
    primary.set("synchronous_standby_names", "*").await;
    let synchronous = "SELECT count(*) FROM pg_stat_replication WHERE sync_state = 'sync'";
    until(async || store.number("", synchronous).await == 1).await;
    let both = store
        .location
        .replace(&format!(":{}/", primary.port), &format!(":{},127.0.0.1:{}/", primary.port, standby.port));
    let both = format!("{both}?target_session_attrs=read-write");
    let nodes = [Node::start(&["--store", &both]).await, Node::start(&["--store", &both]).await];
    let feed = nodes[0].feed(json!({})).await.unwrap();
    let games = Vec::from_iter((0..8).map(|game| (&nodes[game % 2], format!("game-{game}"))));
    for (node, id) in &games {
        node.create(id, endless()).await;
    }

    let fail_over = async {
        until(async || nodes[0].get("game-7").await.version > 40).await;
        primary.crash();
        standby.promote();
    };
    let play = async {
        let players = games.iter().map(|(node, id)| roll_through_a_failover(node, id));
        let answers = futures_util::future::join_all(players).await;
        nodes[0].create("end", classic()).await;
        answers
    };
    let all = async { tokio::join!(fail_over, play, read_through_a_failover(&nodes[0], feed)) };
    let ((), answers, fed) = patiently(all).await;

    for ((node, id), answers) in games.iter().zip(answers) {
        let history = node.history(id).await;
        assert_eq!(history[1..], answers);
        assert_eq!(Vec::from_iter(fed.iter().filter(|event| event.game_id == *id).cloned()), history);
        let [.., seen, last] = &answers[..] else { panic!() };
        assert_eq!(resume_after(node, seen).await.unwrap(), [last.version]);
    }
    assert!(nodes.iter().all(|node| !node.log().contains("has lost writes")));
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_publication_of_all_tables_stops_nothing() {
    let (new, old) = (Store::postgres().await, Store::postgres().await);
    old.restore_release(1).await;
    for store in [new, old] {
        store.tamper("", "CREATE PUBLICATION everything FOR ALL TABLES").await;
        let node = store.serve().await;
        node.create("published", one_roll()).await;
        node.just("Roll", "published").await;
        node.delete("published").await.unwrap();
        assert!(node.is_serving().await);
        let without_identity = "SELECT count(*) FROM pg_class
            WHERE relnamespace = 'snakepit'::regnamespace AND relkind = 'r' AND relreplident <> 'f'
              AND NOT EXISTS (SELECT FROM pg_index WHERE indrelid = pg_class.oid AND indisprimary)";
        assert_eq!(store.number("", without_identity).await, 0);
    }
}

on_both_stores!(a_resumed_watch_shows_the_time_of_its_last_event);

async fn a_resumed_watch_shows_the_time_of_its_last_event(store: Store) {
    let node = store.serve().await;
    let game = node.create("game", endless()).await;
    let mut first = node.just("Roll", "game").await;
    node.just("Roll", "game").await;
    assert_eq!(resume_after(&node, &first).await.unwrap(), [3]);
    let created = Event { version: 1, time: game.update_time, ..first.clone() };
    assert_eq!(resume_after(&node, &created).await.unwrap(), [2, 3]);

    let time = first.time.as_mut().unwrap();
    time.nanos -= time.nanos % MILLI as i32;
    assert_eq!(resume_after(&node, &first).await.unwrap(), [3]);
    first.time.as_mut().unwrap().seconds -= 1;
    assert_eq!(reason(resume_after(&node, &first).await), "VERSION_OUT_OF_RANGE");
    assert_eq!(
        bad_fields(node.watch(json!({"gameId": "game", "afterTime": "2026-01-01T00:00:00Z"})).await),
        ["after_time"]
    );
}
